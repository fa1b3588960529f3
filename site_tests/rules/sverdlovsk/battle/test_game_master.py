import pytest

from rules_core.common import forum
from rules_core.common.wording import say
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle import options, text_map
from rules_core.sverdlovsk.battle.knowledge import as_seen_by
from site_tests.rules.sverdlovsk.battle.table import (
    BLUE,
    BOW_GUN,
    CORE,
    ENGINEER,
    RED,
    Table,
    ship,
)


@pytest.mark.parametrize(
    ("command", "holds"),
    [
        (do.Override(BLUE, "hull", 3), lambda t: t.blue.hull == 3),
        (do.Override(BLUE, "shields", 1), lambda t: t.blue.shields == 1),
        (do.Override(BLUE, "defence", -2), lambda t: t.blue.defence == -2),
        (do.Override(BLUE, "points", 9), lambda t: t.turn.points == 9),
        (do.Override(BLUE, "weapons_energy", 4), lambda t: t.blue.energy.weapons == 4),
        (do.Override(BLUE, "threat", 2, CORE), lambda t: t.blue.threat == {CORE: 2}),
        (do.Place(BLUE, 5, 6, 7), lambda t: t.blue.pose == (5, 6, 7)),
        (do.SetHand(BLUE, ENGINEER, 1), lambda t: t.blue.crew[ENGINEER].compartment == 1),
        (do.SetStatus(RED, "captured"), lambda t: t.battle.winner == "blue"),
        (do.Assign(RED, team="blue"), lambda t: t.battle.winner == "blue"),
    ],
)
def test_an_override_takes_effect_and_is_logged_as_one(command, holds):
    table = Table().do(do.Manoeuvre(), 10).do(command)
    assert holds(table)
    assert table.events[0].mark == "override"


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (do.Override(BLUE, "hull", 21), "out_of_bounds"),
        (do.Override(BLUE, "shields", -1), "out_of_bounds"),
        (do.Override(BLUE, "engines_energy", 5), "out_of_bounds"),
        (do.Override(BLUE, "threat", 1), "name_compartment"),
        (do.Override(BLUE, "threat", 1, 30), "no_module"),
        (do.Override(RED, "defence", 9), "not_flown"),
        (do.Override(9, "hull", 1), "no_such_ship"),
        (do.OverrideHit(0, 1), "no_such_hit"),
        (do.SetHand(BLUE, 9, wounded=True), "no_such_member"),
        (do.Place(BLUE, 0, -3, 0), "occupied"),
        (do.Modify(BLUE, "luck", 1), "packs.unknown_id"),
    ],
)
def test_an_impossible_override_says_what_is_wrong(command, why):
    assert Table().refuses(command) == why


def test_a_modifier_lasts_its_rounds_or_until_it_is_lifted():
    table = Table().do(do.Modify(BLUE, "manoeuvre_advantage", -1, rounds=2))
    defences = []
    for _ in range(3):
        defences.append(table.do(do.Manoeuvre(), 10).blue.defence)
        table.sit_out()
    assert defences == [8, 8, 10]
    table.do(do.Modify(BLUE, "defence", 5, rounds=9)).do(do.Modify(BLUE, "defence", 0))
    assert table.do(do.Manoeuvre(), 10).blue.defence == 10


def test_a_waiting_shot_and_a_hit_can_be_changed_before_they_land():
    table = Table().do(do.Fire(BOW_GUN, RED), 10, 3).do(do.OverrideShot(0, 10))
    table.do(do.EndTurn()).do(do.Manoeuvre(), 10, 9)
    assert table.do(do.OverrideHit(0, 2)).do(do.EndTurn(), 15, 5).red.shields == 4


def test_new_initiative_reorders_only_the_ships_still_to_act():
    table = Table(initiative=None).do(do.AddShip(ship("Third"), "red")).do(do.Start(), 15, 10, 5)
    assert table.do(do.Override(3, "initiative", 30)).battle.order == (BLUE, 3, RED)


def test_a_fault_is_rolled_at_resolution():
    table = Table().do(do.AddFault(BLUE))
    short_circuit = next(row.low for row in table.rules.table["fumble"].rows if row.threat)
    assert table.sit_out(short_circuit, CORE).blue.threat == {CORE: 1}


def test_giving_hull_back_to_the_loser_resumes_the_battle():
    table = Table().do(do.Override(RED, "hull", 0))
    assert table.battle.winner == "blue"
    assert table.do(do.Override(RED, "hull", 4), 15, 5).battle.stage == "playing"


def told_to(events, *, players):
    return [each for each in events if each.audience in ("all", "players" if players else "gm")]


def what_players_get(table):
    seen = as_seen_by(table.battle, "blue", table.rules)
    choices = options.options(seen, table.rules)
    forecasts = [options.forecast(seen, each.command, table.rules) for each in choices]
    log = [(each.text, each.details) for each in told_to(table.log, players=True)]
    return seen, choices, forecasts, log, text_map.map_post(table.battle, table.rules, "blue")


def test_players_cannot_tell_apart_enemies_that_differ_only_in_their_secrets():
    views = []
    # The dice differ by just what the energy adds, so the totals, which are public, agree.
    for energy, hull, face in [({"engines": 1, "weapons": 1, "shields": 2}, 9, 8), ({}, 20, 10)]:
        table = Table(red=ship("Red", **energy)).do(do.Override(RED, "hull", hull))
        table.do(do.Fire(BOW_GUN, RED), 10, 12).do(do.EndTurn())
        table.damage(RED, CORE).do(do.EndTurn(), face, 8, 5, 15)
        table.do(do.Fire(BOW_GUN, BLUE), face, face)
        views.append(what_players_get(table))
    assert views[0] == views[1]


def test_a_scan_needs_no_roll_and_shows_hull_shields_and_energy_from_then_on():
    table = Table(red=ship("Red", weapons=3)).do(do.Override(RED, "hull", 13)).do(do.Scan(RED))
    assert table.said()[0] == "Cosmonaut 3 scans Red. Hull 13, shields 6, energy 4."
    table.shoot(12, 8)
    assert as_seen_by(table.battle, "blue", table.rules).vessel(RED) == table.red
    assert as_seen_by(table.battle, "red", table.rules).vessel(BLUE).scanned_by == ()
    told = [say(each.text, "en") for each in told_to(table.events, players=True)]
    assert "Red takes 8 damage. Shields 0, hull 11." in told


def test_the_game_master_reads_what_the_players_do_not():
    events = Table().shoot(12, 8).events
    gm, players = ([say(e.text, "en") for e in told_to(events, players=p)] for p in (False, True))
    assert set(gm) - set(players) == {"Red takes 8 damage. Shields 0, hull 18."}
    assert set(players) - set(gm) == {"Red takes 8 damage."}


def test_the_text_map_shows_ships_between_rulers_and_folds_empty_space():
    table = Table(gap=1).do(do.Place(RED, 500, -1, 5))
    assert forum.write(text_map.map_post(table.battle, table.rules, "blue"), "text", "en") == (
        "+     -1   0   1   ~ 499 500 501\n"
        "  -2   ·   ·   ·   ~   ·   ·   ·\n"
        "  -1   ·   ·   ·   ~   ·  2↙   ·\n"
        "   0   ·  1↑   ·   ~   ·   ·   ·\n"
        "   1   ·   ·   ·   ~   ·   ·   ·\n"
        "1↑ Blue (Blue): hull 20/20, shields 6/6\n"
        "2↙ Red (Red): not scanned"
    )
