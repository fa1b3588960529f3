"""Terrain, and the optional rules that make position, order and command count."""

import pytest

from rules_core.common.wording import say
from rules_core.dice.sources import ScriptedDice
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import actions, options, piloting, resolution, stats, text_map
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle.play import Play
from site_tests.rules.sverdlovsk.battle.table import BLUE, BOW_GUN, RED, Table, ship

SHOT = do.Fire(BOW_GUN, RED)


def with_terrain(terrain, *cells, **how):
    table = Table(initiative=None, **how)
    for x, y in cells:
        table.do(do.Paint(terrain, x, y))
    return table.do(do.Start(), 15, 5)


def advantages(table):
    return actions.check(table.battle, SHOT, table.rules).net_advantages


def test_a_line_is_the_same_from_both_ends_and_a_touched_corner_is_not_on_it():
    assert grid.crossed(2, 2) == ((1, 1),)
    assert grid.crossed(2, 1) == ((1, 0), (1, 1))
    for dx, dy in grid.square((0, 0), 6):
        assert {(dx + x, dy + y) for x, y in grid.crossed(-dx, -dy)} == set(grid.crossed(dx, dy))


def test_asteroids_stop_ships_and_shots_but_not_scans():
    table = with_terrain("asteroids", (0, -1))
    assert table.refuses(SHOT) == "no_line"
    assert table.refuses(do.Place(RED, 0, -1, 0)) == "solid"
    assert table.refuses(do.Paint("asteroids", 0, 0)) == "occupied"
    table.do(do.Scan(RED)).do(do.Manoeuvre(), 18)
    assert table.refuses(do.Move(("forward",))) == "solid"
    assert (0, -1) not in {pose.cell for pose in piloting.destinations(table.battle, table.rules)}


def test_debris_costs_a_point_more_to_enter():
    table = with_terrain("debris", (0, -1)).do(do.Manoeuvre(), 18).do(do.Move(("forward",)))
    assert table.turn.points == 1


@pytest.mark.parametrize(
    ("cells", "expected"),
    [([(0, 0)], 0), ([(0, -1)], -2), ([(0, -3)], -2), ([(0, -1), (0, -2)], -2), ([(1, -1)], 0)],
)
def test_cover_counts_once_and_never_in_the_gunner_s_own_cell(cells, expected):
    assert advantages(with_terrain("debris", *cells)) == expected


def test_a_cloud_blocks_scans_and_hacks_except_from_close_by():
    table = with_terrain("cloud", (0, 0))
    assert table.refuses(do.Scan(RED)) == table.refuses(do.Hack("t_blind", RED)) == "veiled"
    assert with_terrain("cloud", (0, -2), gap=2).do(do.Scan(RED)).red.known_to("blue")


def test_a_station_helps_whoever_begins_the_round_alongside():
    table = with_terrain("station", (1, 1))
    assert [stats.value(each, "repair", table.rules) for each in (table.blue, table.red)] == [3, 0]
    assert (
        stats.value(table.do(do.Place(BLUE, -2, 0, 0)).sit_out().blue, "repair", table.rules) == 0
    )


def test_painting_joins_cells_into_rows_and_an_empty_brush_clears_them():
    table = Table(initiative=None).do(do.Paint("cloud", 5, 5, 1)).do(do.Paint("", 5, 5))
    assert [each.width for each in table.battle.terrain] == [3, 1, 1, 3]
    assert "".join(text_map.map_post(table.battle, table.rules)[0].lines).count("░") == 8


@pytest.mark.parametrize(
    ("reading", "gap", "expected"),
    [("flat", 11, -1), ("bands", 4, 0), ("bands", 5, -1), ("bands", 7, -3), ("double", 8, -1)],
)
def test_the_price_of_a_long_shot_is_a_house_rule(reading, gap, expected):
    assert advantages(Table(gap=gap, long_shots=reading)) == expected


def test_a_house_rule_forbids_a_shot_beyond_twice_the_range():
    assert Table(gap=9, long_shots="double").refuses(SHOT) == "too_far"


def test_a_first_strike_is_only_for_the_ship_that_goes_first():
    table = Table()
    table.rules = table.rules.with_reading("initiative", "first_strike")
    assert advantages(table) == 2
    table.do(do.EndTurn(), 10)
    assert actions.check(table.battle, do.Fire(BOW_GUN, BLUE), table.rules).net_advantages == 0


@pytest.mark.parametrize(
    ("reading", "member", "bonus"), [("plain", 0, 0), ("authority", 0, 3), ("authority", 2, 0)]
)
def test_only_the_captain_s_own_order_adds_authority(reading, member, bonus):
    blue = ship("Blue", crew={"captain": {"authority": 3}, "engineer": {"authority": 3}})
    table = Table(blue, leadership=reading).do(do.Order("t_brace", member))
    assert [stats.value(table.blue, each, table.rules) for each in ("attack", "damage")] == [
        bonus
    ] * 2


def test_the_turn_waits_for_a_retreat_that_the_last_step_has_made_possible():
    table = Table(gap=11).do(do.Place(BLUE, 0, 0, 4))
    for member in (0, 2, 3):
        table.do(do.Prepare(member))
    table.do(do.Manoeuvre(), 5).do(do.Move(("forward",)))
    assert table.turn.ship == BLUE
    assert table.do(do.Withdraw()).turn.ship == RED


def test_the_turn_waits_for_a_free_hand_and_ends_with_the_last_action():
    table = Table().do(SHOT, 10, 12).do(do.Prepare(0))
    assert options.consider(table.battle, do.Walk(5, 2), table.rules).why_not is None
    assert table.do(do.Walk(5, 2)).turn.ship == RED


def test_whoever_is_asked_for_a_d7_is_told_how_to_roll_it():
    table, told = Table(), []
    dice = ScriptedDice([3])
    dice.about = told.append
    assert resolution._pick(Play(table.battle, dice, table.rules), table.red, range(1, 8)) == 3
    assert "roll a d8 until it shows 7 or less" in say(told[0], "en")
