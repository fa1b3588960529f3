import pytest

from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle import options
from rules_core.sverdlovsk.ships.ship import Energy
from site_tests.rules.sverdlovsk.battle.table import (
    BLUE,
    BOW_GUN,
    CAPTAIN,
    CLEAN,
    CORE,
    ENGINEER,
    ENGINES,
    GENERATOR,
    GUNNER,
    PORT_GUN,
    RED,
    SICK_BAY,
    Table,
    ship,
)

EXPERT = {"engineer": {"analysis": 3, "profession": "engineer"}}


def roll_for(table, command):
    return options.forecast(table.battle, command, table.rules).notation


def test_threat_starts_at_one_grows_each_later_round_and_a_repeat_hit_adds_one():
    table = Table().shoot(20, 1, 1, SICK_BAY, CLEAN)
    assert table.red.threat == {SICK_BAY: 1}
    assert table.sit_out().red.threat == {SICK_BAY: 2}
    assert table.shoot(20, 1, 1, SICK_BAY, CLEAN).red.threat == {SICK_BAY: 4}


@pytest.mark.parametrize(("threat", "face", "left"), [(1, 5, 0), (1, 4, 1), (3, 15, 0), (3, 14, 3)])
def test_repair_is_analysis_and_profession_against_five_and_five_for_each_level(threat, face, left):
    table = Table(ship("Blue", crew=EXPERT)).damage(BLUE, CORE, threat).do(do.Repair(CORE), face)
    assert table.blue.threat.get(CORE, 0) == left


def test_a_critical_mends_the_hopeless_a_fumble_fails_the_trivial_and_hull_stays_lost():
    table = Table().damage(BLUE, CORE, 9).do(do.Override(BLUE, "hull", 7)).do(do.Repair(CORE), 19)
    assert (table.blue.threat, table.blue.hull) == ({}, 7)
    table = Table(ship("Blue", crew={"engineer": {"analysis": 20}})).damage(BLUE, CORE)
    assert table.do(do.Repair(CORE), 1).blue.threat == {CORE: 1}


def test_anyone_in_the_compartment_may_repair_it_and_nobody_elsewhere():
    table = Table().damage(BLUE, BOW_GUN).damage(BLUE, ENGINES)
    assert table.refuses(do.Repair(ENGINES)) == "nobody_there"
    assert table.refuses(do.Repair(BOW_GUN, ENGINEER)) == "not_there"
    assert table.do(do.Repair(BOW_GUN), 10).blue.threat == {ENGINES: 1}
    assert table.blue.crew[GUNNER].spent


def test_the_game_master_sets_the_base_difficulty_of_repairs():
    table = Table().damage(BLUE, CORE).do(do.Override(BLUE, "repair_base", 12))
    assert options.forecast(table.battle, do.Repair(CORE), table.rules).difficulty == 17


def test_threat_in_the_core_cuts_energy_the_crew_picks_which_and_repair_brings_it_back():
    table = Table(ship("Blue", engines=1, weapons=3)).damage(BLUE, CORE)
    assert table.blue.energy == Energy(engines=1, weapons=2)
    assert table.do(do.Shed("weapons", "engines")).blue.energy == Energy(weapons=3)
    assert table.sit_out().blue.energy == Energy(weapons=2)
    assert table.do(do.Repair(CORE), 18).blue.energy == Energy(engines=1, weapons=3)
    assert table.sit_out().refuses(do.Shed("weapons", "engines")) == "nothing_cut"


def test_threat_in_a_weapon_hinders_that_weapon_alone():
    table = Table().do(do.Place(RED, -2, -2, 4)).damage(BLUE, BOW_GUN, 2)
    assert [roll_for(table, do.Fire(gun, RED)) for gun in (BOW_GUN, PORT_GUN)] == ["d20-4", "d20"]


@pytest.mark.parametrize(("reading", "other_gun"), [("device_off", "d20-4"), ("all_off", "d20")])
def test_a_house_rule_switches_damaged_modules_off(reading, other_gun):
    table = Table(damaged_modules=reading).do(do.Place(RED, -2, -2, 4)).damage(BLUE, BOW_GUN, 2)
    assert table.refuses(do.Fire(BOW_GUN, RED)) == "module_off"
    assert roll_for(table, do.Fire(PORT_GUN, RED)) == other_gun
    assert table.damage(BLUE, GENERATOR).blue.shields == 0
    assert table.damage(BLUE, ENGINES).refuses(do.Manoeuvre()) == "no_engines"
    assert table.do(do.EndTurn()).blue.defence == 5


@pytest.mark.parametrize(
    ("energy", "threat", "before", "after"),
    [(0, 0, 0, 0), (1, 0, 0, 1), (4, 0, 0, 2), (4, 1, 0, 1), (4, 5, 3, 3), (2, 0, 5, 6)],
)
def test_recharge_is_paid_in_energy_within_the_generator_s_limit(energy, threat, before, after):
    table = Table(ship("Blue", shields=energy)).damage(BLUE, GENERATOR, threat)
    assert table.do(do.Override(BLUE, "shields", before)).do(do.EndTurn(), 10).blue.shields == after


def test_recharge_comes_before_the_round_s_damage():
    assert Table(red=ship("Red", shields=2)).shoot(12, 4).red.shields == 2


@pytest.mark.parametrize(
    ("points", "face", "moved"), [(1, 5, 1), (1, 4, 0), (2, 15, 2), (2, 14, 0)]
)
def test_rerouting_is_ten_a_point_all_or_nothing_and_it_lasts(points, face, moved):
    table = Table(ship("Blue", crew=EXPERT, shields=3))
    table.do(do.Reroute("shields", "weapons", points), face).sit_out()
    assert table.blue.energy == Energy(shields=3 - moved, weapons=moved)


def test_a_second_reroute_in_a_round_counts_the_points_already_moved():
    table = Table().do(do.Reroute("spare", "weapons", member=CAPTAIN), 10)
    again = do.Reroute("spare", "engines")
    assert options.forecast(table.battle, again, table.rules).difficulty == 20
    assert table.refuses(do.Reroute("spare", "engines", 4)) == "short_of_energy"


def test_a_walk_covers_two_hatches_and_an_engineer_runs_any_way_to_a_crisis():
    table = Table()
    assert table.refuses(do.Walk(SICK_BAY, ENGINEER)) == "long_walk"
    assert table.damage(BLUE, SICK_BAY).refuses(do.Walk(SICK_BAY, GUNNER)) == "long_walk"
    crew = table.do(do.Walk(PORT_GUN, GUNNER)).do(do.Walk(SICK_BAY)).blue.crew
    assert (crew[GUNNER].compartment, crew[ENGINEER].compartment) == (PORT_GUN, SICK_BAY)


@pytest.mark.parametrize(("reading", "jobs"), [("one", 1), ("move_plus_one", 2), ("all_four", 4)])
def test_how_much_an_engineer_gets_done_is_a_house_rule(reading, jobs):
    table = Table(engineer_actions=reading).damage(BLUE, SICK_BAY)
    work = [
        (do.Walk(SICK_BAY, ENGINEER),),
        (do.Repair(SICK_BAY, ENGINEER), 10),
        (do.Reroute("spare", "weapons", member=ENGINEER), 10),
        (do.Scan(RED, ENGINEER),),
    ]
    for job in work[:jobs]:
        table.do(*job)
    assert table.turn.phase == "abilities"
    assert table.refuses(do.Fire(BOW_GUN, RED, member=ENGINEER)) == "acted"


def test_a_boost_helps_for_the_round_and_failing_by_five_damages_the_module():
    table = Table().do(do.Boost("t_heat"), 12)
    assert roll_for(table, do.Fire(BOW_GUN, RED)) == "d20+1"
    assert roll_for(table.sit_out(), do.Fire(BOW_GUN, RED)) == "d20"
    assert table.do(do.Boost("t_heat"), 8).sit_out().blue.threat == {}
    assert table.do(do.Boost("t_heat"), 7).sit_out().blue.threat == {CORE: 1}


def test_a_hack_hinders_a_near_enemy_during_the_next_round_only():
    assert Table(gap=5).refuses(do.Hack("t_blind", RED)) == "too_far"
    table, rolls = Table().do(do.Hack("t_blind", RED), 14), []
    for _ in range(3):
        rolls.append(roll_for(table.do(do.EndTurn(), 10), do.Fire(BOW_GUN, BLUE)))
        table.sit_out()
    assert rolls == ["d20", "d20-4", "d20"]
