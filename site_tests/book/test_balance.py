"""The stored results of simulated battles are current, and bear out what the book says."""

from itertools import combinations, groupby

import pytest

from macros.sverdlovsk import balance_matches as measuring
from macros.sverdlovsk.balance import battles, level_share, results, share
from rules_core.sverdlovsk.rules import Rules
from site_tests.rules.dice.house import house_pack

RULES = Rules()
STALE = "The balance tables are stale: run `python -m macros.sverdlovsk.measure_balance`."


def test_the_results_were_measured_with_today_s_numbers():
    assert results()["fingerprint"] == measuring.fingerprint(RULES), STALE
    assert battles() == measuring.BATTLES, STALE


def test_a_changed_number_makes_them_stale_and_a_changed_name_does_not():
    def fingerprint(**corvette):
        pack = house_pack("sverdlovsk", ship_class={"corvette": corvette})
        return measuring.fingerprint(Rules([pack]))

    assert fingerprint(name="Sloop") == measuring.fingerprint(RULES) != fingerprint(hull=1)


def test_the_first_battle_of_each_match_still_ends_as_it_did():
    endings = {
        key: measuring.ending(measuring.play(key, 0, battle, RULES))
        for key, battle in measuring.matches(RULES).items()
    }
    assert endings == {key: each["first"] for key, each in results()["matches"].items()}, STALE


@pytest.mark.parametrize(("smaller", "bigger"), list(combinations(measuring.FLEET, 2)))
def test_a_bigger_class_usually_beats_a_smaller_one(smaller, bigger):
    assert share(f"ship/{smaller}/{bigger}", "red") > 0.7


@pytest.mark.parametrize("ship", measuring.FLEET)
def test_an_even_duel_lasts_long_enough_for_repairs_and_short_enough_for_an_evening(ship):
    assert 3.5 <= results()["matches"][f"ship/{ship}/{ship}"]["rounds"] / battles() <= 9


def test_no_weapon_is_the_best_of_its_size_against_both_kinds_of_enemy():
    guns = sorted((m for m in RULES.module.values() if m.weapon), key=lambda gun: gun.size)
    for _, rivals in groupby(guns, lambda gun: gun.size):
        ids = [gun.id for gun in rivals]
        nimble, heavy = (
            max((share(f"weapon/{gun}/{kind}"), gun) for gun in ids) for kind in ("nimble", "heavy")
        )
        assert nimble[1] != heavy[1]


@pytest.mark.parametrize("level", ["officer", "ace"])
def test_a_level_beats_the_one_below_in_65_of_100_mirror_battles(level):
    assert level_share(level) >= 0.65


@pytest.mark.parametrize("rule", ["initiative", "leadership"])
def test_an_optional_rule_helps_the_ship_that_it_is_meant_to(rule):
    assert share(f"rule/{rule}/on", "red") < share(f"rule/{rule}/off", "red") - 0.1
