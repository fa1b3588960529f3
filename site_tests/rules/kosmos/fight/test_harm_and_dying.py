"""The rules of personal combat that need no fight: harm, injuries, dying and their odds."""

from itertools import product
from math import fsum

import pytest

from rules_core.kosmos import check_odds
from rules_core.kosmos.checks import UNTRAINED, SkillDie, Verdict
from rules_core.kosmos.fight import odds
from rules_core.kosmos.fight.dying import Track, fate, marked
from rules_core.kosmos.fight.harm import Harm, armour_bonus, harm, mended, scar, wounds_healed
from rules_core.kosmos.people.character import Character, Hurt
from site_tests.rules.kosmos.fight.table import RULES, house

D6 = SkillDie(6)


@pytest.mark.parametrize(("margin", "wounds"), [(0, 0), (3, 0), (4, 1), (7, 1), (8, 2)])
def test_a_win_shocks_and_each_raise_wounds(margin, wounds):
    assert harm(margin, 0, RULES) == Harm(True, wounds)


def test_vest_turns_a_margin_of_two_into_nothing():
    assert [harm(margin, 2, RULES) for margin in (0, 2, 3, 5, 6)] == [
        Harm(),
        Harm(),
        Harm(True),
        Harm(True),
        Harm(True, 1),
    ]


def test_house_rule_vest_stops_wounds_but_never_shock():
    rules = house(armour="cuts_wounds")
    assert [harm(margin, 2, rules) for margin in (1, 5, 6)] == [Harm(True)] * 2 + [Harm(True, 1)]


def test_house_rule_vest_is_a_plain_bonus():
    rules = house(armour="flat_bonus")
    assert harm(4, 2, rules) == Harm(True, 1)
    assert (armour_bonus(2, rules), armour_bonus(2, RULES)) == (2, 0)


def test_toughness_check_decides_how_long_an_injury_lasts():
    verdicts = Verdict("failure"), Verdict("success"), Verdict("success", 1)
    assert [scar(verdict) for verdict in verdicts] == ["lasting", "temporary", "none"]


def test_a_success_and_each_raise_heal_one_wound():
    assert wounds_healed(Verdict("success", 2)) == 3
    assert wounds_healed(Verdict("failure"), extra=1) == 0


def test_temporary_injuries_go_with_the_last_wound():
    patient = Character(wounds=2, injuries=(Hurt("ribs"), Hurt("eye", lasting=True)))
    assert len(mended(patient, 1).injuries) == 2
    assert mended(patient, 5) == Character(injuries=(Hurt("eye", lasting=True),))


def test_three_successes_stabilise_and_three_failures_kill():
    fates = [fate(Track(*counts), RULES) for counts in ((2, 2), (3, 2), (2, 3), (3, 3))]
    assert fates == ["dying", "stable", "dead", "stable"]


def test_a_roll_bought_with_a_token_never_counts_as_a_failure():
    assert marked(Track(1, 1), 0, "token", RULES) == Track(1, 1)


@pytest.mark.parametrize(
    ("reading", "after"),
    [("shared_track", Track(2, 1)), ("successes_only", Track(2)), ("own_track", Track(0, 0, 2, 1))],
)
def test_where_a_medics_rolls_are_counted(reading, after):
    rules = house(medic=reading)
    assert marked(marked(Track(), 0, "medic", rules), 2, "medic", rules) == after


def test_known_chances_of_a_d6_patient():
    assert odds.survival_chance((D6, 0), RULES) == pytest.approx(0.60, abs=0.005)
    amateur = {"medic": (UNTRAINED, 0)}
    assert odds.survival_chance((D6, 0), RULES, **amateur) == pytest.approx(0.36, abs=0.005)
    lenient = house(medic="successes_only")
    assert odds.survival_chance((D6, 0), lenient, **amateur) == pytest.approx(0.70, abs=0.005)
    assert odds.scar_chances(D6, -3, RULES)["lasting"] == pytest.approx(5 / 6)


def test_tokens_buy_life():
    last_legs = Track(2, 3)
    assert odds.survival_chance((D6, 0), RULES, tokens=2, track=last_legs) == pytest.approx(0.75)
    assert odds.survival_chance((D6, 0), house(death_token="stabilises"), tokens=1) == 1


@pytest.mark.parametrize("reading", ["cuts_margin", "cuts_wounds", "flat_bonus"])
def test_attack_chances_equal_a_count_over_every_pair_of_totals(reading):
    rules, expert = house(armour=reading), SkillDie(8, specialty=True)
    own, theirs = check_odds.totals(expert, 4, rules), check_odds.totals(D6, 3, rules)
    hits, backfires = [], []
    for (a, p), (b, q) in product(own.items(), theirs.items()):
        margin = a - b - armour_bonus(2, rules)
        done = harm(abs(margin), 2 if margin >= 0 else 0, rules)
        (hits if margin >= 0 else backfires).append((done, p * q))
    chances = odds.attack_chances(odds.Stance(expert, 4), odds.Stance(D6, 3, 2), rules)
    for blow, counted in ((chances.hit, hits), (chances.backfire, backfires)):
        for wounds in range(4):
            expected = fsum(p for done, p in counted if done.shock and done.wounds >= wounds)
            assert blow.at_least(wounds) == pytest.approx(expected, abs=1e-12)
