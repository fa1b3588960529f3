"""Objectives and reinforcements."""

import pytest

from macros.sverdlovsk.mission_odds import matches
from rules_core.common.schema import encode
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle.knowledge import as_seen_by, is_hidden
from rules_core.sverdlovsk.battle.numbering import last_known
from rules_core.sverdlovsk.battle.scenario import Cue, Objective
from rules_core.sverdlovsk.battle.setup import deploy
from rules_core.sverdlovsk.rules import Rules
from site_tests.rules.sverdlovsk.battle.table import BLUE, BOW_GUN, RED, Table, rules_with, ship

THIRD = 3


def mission(*objectives, gap=3, third=None, start=True):
    table = Table(gap=gap, initiative=None)
    if third:
        table.do(do.AddShip(ship("Third"), "red", x=1, y=0, heading=0))
    for each in objectives:
        table.do(do.SetObjective(Objective(**each)))
    if third:
        table.do(do.SetEntrance(THIRD, **third))
    return table.do(do.Start(), 15, 5) if start else table


def last_round(table):
    return table.do(do.EndTurn(), 10).do(do.EndTurn(), 10).battle


def test_an_escort_is_won_in_the_zone_and_lost_at_the_deadline():
    assert last_round(mission({"goal": "escort", "ship": BLUE})).winner == "blue"
    late = mission({"goal": "escort", "ship": BLUE, "x": 9, "deadline": 2}).sit_out()
    assert last_round(late).winner == "red"


def test_a_zone_is_held_only_in_rounds_with_no_enemy_in_it():
    table = mission({"goal": "hold", "count": 2}).sit_out().do(do.Place(RED, 1, 1, 0)).sit_out()
    assert table.battle.objectives[0].progress == 1
    assert last_round(table.do(do.Place(RED, 2, 2, 0))).winner == "blue"


def test_the_way_out_opens_only_after_the_rest_and_wins_with_nobody_left_on_the_map():
    table = mission({"goal": "escape"}, {"goal": "scan", "ship": RED, "radius": 0}).sit_out()
    assert table.blue.active
    ended = last_round(table.do(do.Scan(RED)))
    assert (ended.winner, table.blue.status, table.red.status) == ("blue", "withdrawn", "active")


def test_a_derelict_can_be_scanned_and_boarded():
    wanted = {"goal": "scan", "ship": THIRD}, {"goal": "board", "ship": THIRD}
    table = (
        mission(*wanted, third={"derelict": True}).do(do.Scan(THIRD)).do(do.Prepare(0)).sit_out()
    )
    assert [each.result for each in table.battle.objectives] == ["met", "open"]
    assert last_round(table.do(do.Board(THIRD))).winner == "blue"


def test_surviving_wins_and_an_optional_objective_decides_nothing():
    table = mission(
        {"goal": "survive", "count": 2}, {"goal": "hold", "x": 9, "deadline": 1, "optional": True}
    )
    assert table.sit_out().battle.objectives[1].result == "failed"
    assert last_round(table).winner == "blue"


def test_two_sides_that_finish_together_both_fail_to_win():
    table = mission({"goal": "survive"}, {"goal": "survive", "team": "red"})
    assert (last_round(table).stage, table.battle.winner) == ("over", None)
    assert "no winner" in table.said()[-1]


def test_clearing_the_map_wins_and_completes_what_was_left():
    battle = mission({"goal": "hold", "x": 9}).do(do.Override(RED, "hull", 0)).battle
    assert (battle.winner, battle.objectives[0].result) == ("blue", "met")


def test_the_game_master_can_end_a_battle_by_its_objective_and_reopen_it():
    table = mission({"goal": "hold", "x": 9}).do(do.RuleOnObjective(1, "met"))
    assert table.battle.winner == "blue"
    assert table.do(do.RuleOnObjective(1, "open"), 15, 5).battle.stage == "playing"


@pytest.mark.parametrize("cue", [Cue(round=2), Cue(objective=1)])
def test_a_reinforcement_comes_on_its_cue_to_the_nearest_free_cell(cue):
    table = mission({"goal": "survive", "optional": True}, third={"cue": cue})
    assert table.battle.order == (BLUE, RED)
    table.do(do.Place(BLUE, 1, 0, 0)).do(do.EndTurn(), 10).do(do.EndTurn(), 10, 15, 5, 9)
    assert table.battle.order == (BLUE, THIRD, RED)
    assert table.battle.vessel(THIRD).cell == (0, -1)


def test_a_side_swept_off_the_map_gets_its_reinforcements_at_once():
    table = mission(third={"cue": Cue(round=50)}).do(do.Override(RED, "hull", 0))
    assert table.do(do.EndTurn(), 10, 15, 5).battle.order == (BLUE, THIRD)


def test_the_enemy_s_reinforcement_is_absent_from_what_the_players_get():
    table = mission(third={"cue": Cue(round=77)})
    assert not {"Third", "77"} & set(
        str(encode(as_seen_by(table.battle, "blue", table.rules)))
        .replace("'", " ")
        .replace(",", " ")
        .split()
    )
    assert table.refuses(do.Scan(THIRD)) == "no_such_ship"


def names(battle):
    return [each.name.en for each in battle.vessels]


def test_a_ship_keeps_its_number_once_it_is_seen_or_while_the_game_master_brings_it_in():
    table = mission(third={"cue": Cue(round=50)}, start=False)
    table.do(do.AddShip(ship("Fourth"), "red")).do(do.SetEntrance(4, Cue(round=50)))
    table.do(do.Start(), 15, 5).do(do.SetStatus(4, "active"))
    table.do(do.AddShip(ship("Fifth"), "red"))
    assert names(table.battle) == ["Blue", "Red", "Third", "Fourth", "Fifth"]


def test_every_mission_is_laid_out_with_its_secret_ships_last():
    laid = [each.vessels[: last_known(each)] for each in matches(Rules()).values()]
    assert laid and not [v for ships in laid for v in ships if is_hidden(v, "blue")]


def test_a_shot_follows_its_target_to_a_new_number():
    table = mission(third={"cue": Cue()}, start=False).do(do.Place(THIRD, 0, -2, 0))
    table.do(do.Start(), 15, 5, 3).do(do.Fire(BOW_GUN, THIRD), 10, 10)
    table.do(do.SetStatus(THIRD, "awaited")).do(do.AddShip(ship("Fourth"), "red"))
    assert names(table.battle) == ["Blue", "Red", "Fourth", "Third"]
    assert [each.target for each in table.battle.shots] == [4]
    assert table.battle.order == (BLUE, RED, 4)


def test_an_objective_follows_its_ship_when_another_is_removed():
    table = mission({"goal": "defeat", "ship": THIRD}, third={"cue": Cue()}, start=False)
    assert table.do(do.RemoveShip(RED)).battle.objectives[0].objective.ship == 2
    table.do(do.AddShip(ship("Other"), "red")).do(do.RemoveShip(2))
    assert table.refuses(do.Start()) == "objective_needs_other_ship"


def test_a_house_rule_leaves_terrain_and_objectives_out():
    full, bare = (deploy("relay", rules_with(battlefield=each)) for each in ("full", "bare"))
    assert full.terrain and full.objectives and not bare.terrain and not bare.objectives
