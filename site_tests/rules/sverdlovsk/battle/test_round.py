from dataclasses import replace

import pytest

from rules_core.common.schema import decode, encode
from rules_core.common.wording import Refusal, say
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle import options, piloting
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.crews.crew import Crew
from rules_core.sverdlovsk.grid import Pose
from rules_core.sverdlovsk.ships.ship import Energy
from site_tests.rules.sverdlovsk.battle.table import (
    BLUE,
    BOW_GUN,
    BRIDGE,
    ENGINEER,
    ENGINES,
    PILOT,
    RED,
    Table,
    ship,
)


def without_crew(name):
    return replace(ship(name), crew=Crew())


def test_a_battle_needs_two_sides():
    table = Table(initiative=None).do(do.Assign(RED, team="blue"))
    assert table.refuses(do.Start()) == "one_side"
    assert table.refuses(do.EndTurn()) == "not_started"


def test_fifty_ships_get_cells_and_names_of_their_own_and_one_more_is_refused():
    table = Table(initiative=None)
    for number in range(48):
        table.do(do.AddShip(ship("Blue"), ("blue", "red", "green", "gold")[number % 4]))
    assert len(table.battle.occupied()) == len({each.name for each in table.battle.vessels}) == 50
    assert table.refuses(do.AddShip(ship("Late"), "red")) == "too_many_ships"


def test_removing_a_ship_renumbers_the_rest():
    table = Table(initiative=None).do(do.RemoveShip(BLUE))
    assert [(each.number, each.team) for each in table.battle.vessels] == [(1, "red")]


def test_energy_is_shared_out_freely_before_battle_but_not_beyond_output():
    table = Table(initiative=None).do(do.Allocate(BLUE, Energy(weapons=4)))
    assert table.blue.energy.weapons == 4
    assert table.refuses(do.Allocate(BLUE, Energy(weapons=4, engines=1))) == "short_of_energy"
    assert table.do(do.Start(), 15, 5).refuses(do.Allocate(BLUE, Energy())) == "started"


def test_initiative_adds_manoeuvrability_and_the_captain_s_profession():
    blue = ship("Blue", ship_class="skiff", crew={"captain": {"profession": "navigator"}})
    table = Table(blue, initiative=(10, 13))
    assert (table.blue.initiative, table.battle.order) == (14, (BLUE, RED))


def test_a_tie_goes_to_the_nimbler_ship_and_then_to_a_reroll():
    assert Table(red=ship("Red", ship_class="skiff"), initiative=(12, 10)).turn.ship == RED
    assert Table(initiative=(10, 10, 7, 7, 3, 4)).turn.ship == RED


def test_initiative_is_rolled_again_each_round_and_is_never_a_fumble():
    table = Table(initiative=(2, 1)).do(do.EndTurn(), 10).do(do.EndTurn(), 10, 5, 6)
    assert (table.battle.round, table.battle.order) == (2, (RED, BLUE))


def test_a_natural_one_keeps_the_manoeuvre_s_total_but_sends_the_ship_last_for_one_round():
    table = Table(ship("Blue", crew={"pilot": {"agility": 9}})).do(do.Manoeuvre(), 1)
    assert (table.blue.defence, table.turn.points) == (10, 2)
    table.do(do.EndTurn()).do(do.EndTurn(), 10, 20, 1)
    assert table.battle.order == (RED, BLUE)
    assert table.do(do.EndTurn(), 10).do(do.EndTurn(), 10, 20, 1).battle.order == (BLUE, RED)


@pytest.mark.parametrize(("face", "points"), [(4, 0), (5, 1), (9, 1), (10, 2), (20, 4)])
def test_each_full_five_is_a_point_and_the_total_is_the_defence(face, points):
    table = Table().do(do.Manoeuvre(), face)
    assert (table.turn.points, table.blue.defence) == (points, face)


def test_the_manoeuvre_adds_agility_manoeuvrability_and_energy_in_the_engines():
    blue = ship("Blue", ship_class="skiff", crew={"pilot": {"agility": 3}}, engines=2)
    assert Table(blue).do(do.Manoeuvre(), 10).blue.defence == 10 + 3 + 2 + 4


@pytest.mark.parametrize(
    ("reading", "faces", "total"),
    [("step", [10], 14), ("one", [10], 12), ("five", [10], 20), ("extra_dice", [4, 11, 7], 11)],
)
def test_the_size_of_an_advantage_is_a_house_rule(reading, faces, total):
    table = Table(ship("Blue", engines=2), advantage=reading).do(do.Manoeuvre(), *faces)
    assert table.blue.defence == total


def test_advantages_and_disadvantages_cancel():
    table = Table(ship("Blue", engines=2)).damage(BLUE, ENGINES, 3).do(do.Manoeuvre(), 10)
    assert table.blue.defence == 8


def test_a_stunt_trades_points_for_defence_and_free_turns_cost_nothing():
    table = Table().do(do.Manoeuvre("t_weave"), 10)
    assert (table.blue.defence, table.turn.points) == (12, 1)
    assert table.do(do.Move(("right", "forward"))).blue.pose == Pose(1, -1, 1)


def test_points_buy_steps_and_turns_in_any_order_and_are_not_carried_over():
    table = Table().do(do.Manoeuvre(), 20).do(do.Move(("forward", "left")))
    assert (table.blue.pose, table.turn.points) == (Pose(0, -1, 7), 2)
    assert table.refuses(do.Move(("forward",) * 3)) == "short_of_points"
    assert table.sit_out().do(do.Manoeuvre(), 5).turn.points == 1


def test_a_ship_cannot_fly_through_another_or_before_the_roll():
    table = Table(gap=2)
    assert table.refuses(do.Move(("forward",))) == "not_flown"
    assert table.do(do.Manoeuvre(), 20).refuses(do.Move(("forward",) * 3)) == "occupied"
    assert all(pose.cell != (0, -2) for pose in piloting.destinations(table.battle, table.rules))


@pytest.mark.parametrize(("reading", "left"), [("one", 3), ("alternating", 2), ("two", 1)])
def test_the_price_of_diagonals_is_a_house_rule(reading, left):
    table = Table(ship("Blue", crew={"pilot": {"agility": 10}}), diagonals=reading)
    table.do(do.Manoeuvre(), 20).do(do.Move(("right", "forward"))).do(do.Move(("forward",)))
    assert table.turn.points == left


def test_a_ship_with_nobody_at_the_helm_drifts_with_defence_five():
    table = Table(without_crew("Blue"))
    assert (table.blue.defence, table.blue.cell, table.turn.ship) == (5, (0, 0), RED)


def test_anyone_may_take_the_helm_with_their_action():
    table = Table(ship("Blue", crew={"engineer": {"agility": 2}})).do(do.Prepare(PILOT))
    assert table.do(do.Manoeuvre(), 10).blue.defence == 12
    assert table.blue.crew[ENGINEER].spent


def test_a_later_command_skips_ahead_and_there_is_no_way_back():
    table = Table().do(do.Manoeuvre(), 10)
    assert table.turn.phase == "manoeuvre"
    assert table.refuses(do.Scan(RED)) == table.refuses(do.Order("t_brace")) == "phase_over"


def test_phases_with_nothing_to_decide_pass_by_themselves():
    table = Table()
    assert table.do(do.Scan(RED)).turn.phase == "abilities"
    assert table.do(do.Order("t_brace")).turn.phase == "manoeuvre"
    assert table.do(do.Manoeuvre(), 4).turn.phase == "attack"
    assert table.do(do.Fire(BOW_GUN, RED), 10).turn.ship == RED


def test_ships_that_can_do_nothing_at_all_still_stop_after_each_round():
    table = Table(without_crew("Blue"), without_crew("Red"))
    assert table.do(do.NextPhase(), 15, 5).battle.round == 2


def test_every_option_that_is_unavailable_says_why():
    table = Table(gap=6).damage(BLUE, BRIDGE)
    why = {each.command: each.why_not for each in options.options(table.battle, table.rules)}
    assert why[do.Scan(RED)] is None
    assert say(why[do.Order("t_brace")], "en") == "This needs a working bridge."
    assert say(why[do.Hack("t_blind", RED)], "ru") == "До цели 6 клеток, а нужно не больше 4."


def test_a_ship_may_leave_only_from_far_enough_and_goes_at_resolution():
    assert Table(gap=11).refuses(do.Withdraw()) == "too_near"
    table = Table(gap=12).do(do.Withdraw())
    assert table.blue.active
    table.do(do.EndTurn(), 10).do(do.EndTurn(), 10)
    assert (table.blue.status, table.battle.winner) == ("withdrawn", "red")
    assert table.refuses(do.EndTurn()) == "over"


def test_a_ship_may_surrender():
    table = Table().do(do.Surrender()).do(do.EndTurn(), 10).do(do.EndTurn(), 10)
    assert table.said()[-2:] == ["Blue surrenders.", "Red wins the battle in round 1."]


def test_reinforcements_act_from_the_next_round():
    table = Table().do(do.AddShip(ship("Late"), "red"))
    assert table.battle.order == (BLUE, RED)
    assert table.do(do.EndTurn(), 10).do(do.EndTurn(), 10, 3, 2, 9).battle.order == (3, BLUE, RED)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda saved: saved["order"].append(7),
        lambda saved: saved["vessels"].pop(0),
        lambda saved: saved["vessels"][0]["crew"].pop(),
        lambda saved: saved["turn"].update(ship=9),
    ],
)
def test_a_save_that_contradicts_itself_is_refused(spoil):
    saved = encode(Table().battle)
    spoil(saved)
    with pytest.raises(Refusal, match="do not agree"):
        decode(Battle, saved)
