"""What a fit yields. The parts are made here, so that tuning the game's own changes nothing."""

from dataclasses import replace

from rules_core.common.modifiers import total
from rules_core.common.packs import open_pack
from rules_core.sverdlovsk.crews.crew import Crew, Member
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.readiness import StandingRoll, post
from rules_core.sverdlovsk.ships.ship import Energy, Fitting, Ship


def part(kind, group="", **effects):
    adds = [{"to": stat, "add": add, "group": group} for stat, add in effects.items()]
    return {"name": kind, "kind": kind, "effects": adds}


PARTS = {
    "reactor": part("core", output=5),
    "screen": part("generator", shields=8, recharge=2),
    "drive": part("engines"),
    "gun": {**part("weapon"), "weapon": {"modifier": 2, "dice": 1, "die": 6, "range": 3}},
    "sight": part("support", "sight", attack=1, output=-1, hull=2),
}
CORE, GENERATOR, ENGINES, GUN, OTHER_GUN, SIGHT = range(1, 7)


def rules_with(reading="degrade"):
    document = {
        "pack": {"id": "test", "game": "sverdlovsk", "format": 1},
        "ship_class": {"corvette": {"hull": 10, "manoeuvrability": 4}},
        "module": PARTS,
        "house_rules": {"damaged_modules": reading},
    }
    return Rules([open_pack(document)])


def fitted(*modules):
    return tuple(Fitting(compartment=n, module=each) for n, each in enumerate(modules, 1))


RULES = rules_with()
SHIP = Ship(modules=fitted("reactor", "screen", "drive", "gun", "gun", "sight"))


def test_class_and_modules_add_up_to_the_parameters():
    assert systems.parameters(SHIP, RULES) == systems.Parameters(12, 8, 2, 4, 4)


def test_unknown_doubled_and_misplaced_modules_yield_nothing():
    strays = (Fitting(compartment=1, module="reactor"), Fitting(compartment=30, module="reactor"))
    ship = Ship(modules=(*fitted("reactor", "warp_coil"), *strays))
    assert systems.parameters(ship, RULES).output == 5
    assert systems.installed(replace(ship, ship_class="barge"), RULES) == ()


def test_two_of_a_kind_give_one_bonus_and_both_penalties():
    ship = Ship(modules=fitted("reactor", "sight", "sight"))
    assert total(systems.lines(ship, RULES, "attack")) == 1
    assert systems.parameters(ship, RULES).output == 3


def test_threat_in_a_core_costs_a_point_of_output_per_level():
    assert systems.parameters(SHIP, RULES, {CORE: 3}).output == 1
    assert systems.parameters(SHIP, RULES, {CORE: 9}).output == 0


def test_threat_in_a_generator_lowers_recharge_and_not_the_maximum():
    damaged = systems.parameters(SHIP, RULES, {GENERATOR: 3})
    assert (damaged.shields, damaged.recharge) == (8, 0)


def test_threat_in_engines_is_a_disadvantage_per_level():
    assert total(systems.lines(SHIP, RULES, "manoeuvre_advantage", {ENGINES: 2})) == -2


def test_threat_in_a_weapon_hinders_that_weapon_alone():
    hindrance = [systems.weapon_threat(SHIP, RULES, n, {GUN: 2}) for n in (GUN, OTHER_GUN)]
    assert hindrance == [2, 0]


def test_any_other_module_switches_off_but_keeps_its_penalties_and_hull():
    assert total(systems.lines(SHIP, RULES, "attack", {SIGHT: 1})) == 0
    assert systems.parameters(SHIP, RULES, {SIGHT: 1}) == systems.parameters(SHIP, RULES)


def test_house_rule_switches_a_device_off_and_hinders_the_rest():
    rules = rules_with("device_off")
    assert not systems.has_working(SHIP, rules, "engines", {ENGINES: 1})
    assert systems.weapon_threat(SHIP, rules, OTHER_GUN, {GUN: 2}) == 2
    twin_cores = Ship(modules=fitted("reactor", "reactor"))
    assert systems.parameters(twin_cores, rules, {1: 2}).output == 3


def test_house_rule_simply_switches_everything_off():
    rules = rules_with("all_off")
    assert systems.weapon_threat(SHIP, rules, OTHER_GUN, {GUN: 2}) == 0
    twin_cores = Ship(modules=fitted("reactor", "reactor"))
    assert systems.parameters(twin_cores, rules, {1: 2}).output == 5


def test_energy_past_the_limit_is_wasted():
    advantages = [systems.energy_advantages(Energy(weapons=n), "weapons", RULES) for n in (2, 5)]
    assert advantages == [2, 3]


def test_the_generator_limits_what_energy_restores():
    assert [systems.shield_recovery(Energy(shields=n), 2, RULES) for n in (1, 4)] == [1, 2]


def test_gunners_start_at_different_guns_and_the_engineer_at_the_core():
    members = tuple(Member(role=role) for role in ("gunner", "engineer", "gunner"))
    ship = replace(SHIP, crew=Crew(members=members))
    assert systems.stations(ship, RULES) == (GUN, CORE, OTHER_GUN)


def test_standing_rolls_add_the_cosmonaut_the_ship_and_the_energy():
    members = (
        Member(role="pilot", agility=3),
        Member(role="gunner", attentiveness=2),
        Member(role="engineer", profession="engineer", analysis=1),
    )
    ship = replace(SHIP, crew=Crew(members=members), energy=Energy(engines=1, weapons=2))
    assert post(ship, "captain", RULES).initiative() == StandingRoll(4)
    assert post(ship, "pilot", RULES).manoeuvre().notation(RULES) == "d20+9"
    assert post(ship, "gunner", RULES).attack(RULES.module["gun"].weapon) == StandingRoll(5, 2)
    assert post(ship, "engineer", RULES).engineering("repair") == StandingRoll(3)
    assert post(ship, "pilot", RULES).engineering("repair") == StandingRoll(0)
