"""A ship's bonuses and damage, its supplies and money, and long tasks."""

from dataclasses import replace
from statistics import fmean

import pytest

from rules_core.common.modifiers import total
from rules_core.common.packs import open_pack
from rules_core.common.wording import Refusal
from rules_core.dice.sources import ScriptedDice, SeededDice
from rules_core.kosmos.checks import SkillDie, Verdict, judge, roll_check
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_combat, ship_sheet, trade
from rules_core.kosmos.ships.ship import Cargo, Hit, Ship
from rules_core.kosmos.voyage import long_tasks

RULES = Rules()
GREYWING = RULES.ship["greywing"].ship(RULES)
FAILURE, SUCCESS, TWO_RAISES = Verdict("failure", 1), Verdict("success"), Verdict("success", 2)


def switched(**readings):
    header = {"id": "test", "game": "kosmos", "format": 1}
    return Rules([open_pack({"pack": header, "house_rules": readings})])


def struck(row, faces=(), ship=GREYWING, **options):
    return ship_combat.take_hit(ship, RULES.ship_damage[row], ScriptedDice(faces), RULES, **options)


def bonus(ship, skill, *holding, weapon=""):
    return total(ship_sheet.lines(ship, skill, RULES, holding, weapon))


def test_general_piloting_adds_to_speed_and_stealth():
    assert [bonus(GREYWING, "piloting", when) for when in ("defending", "speed", "ambush")] == [
        2,
        6,
        8,
    ]


def test_a_shot_has_only_its_own_weapon_s_bonus():
    assert [bonus(GREYWING, "shooting", weapon=gun) for gun in ("machine_guns", "octopus")] == [
        2,
        4,
    ]


def test_the_ai_has_a_d8_in_two_skills_and_no_tokens():
    ai = ship_sheet.ai(GREYWING, RULES)
    assert (ai.skills, ai.specialty, ai.tokens) == ({"piloting": 8, "shooting": 8}, "", 0)
    assert ship_sheet.ai(struck("ai_rack").ship, RULES) is None


def test_a_hit_is_one_damage_unless_raises_count():
    gun = RULES.upgrade["octopus"]
    assert [ship_combat.shot_damage(v, gun, RULES) for v in (FAILURE, TWO_RAISES)] == [0, 1]
    assert ship_combat.shot_damage(TWO_RAISES, gun, switched(ship_raises="extra_damage")) == 3


def test_the_damage_dice_do_not_explode():
    assert ship_combat.roll_damage(ScriptedDice([6, 6]), RULES) == (
        12,
        RULES.ship_damage["console"],
    )


def test_a_ship_is_out_only_when_damage_exceeds_strength():
    battered = replace(GREYWING, damage=(Hit(),) * 6)
    assert not ship_sheet.is_out_of_action(battered, RULES)
    assert ship_sheet.is_out_of_action(struck("plating", ship=battered).ship, RULES)


def test_a_jammed_gun_is_rolled_for_unless_the_shot_was_aimed():
    assert bonus(struck("gun_mount", [2]).ship, "shooting", weapon="octopus") == 0
    assert struck("gun_mount", part="machine_guns").hits == (Hit("gun_mount", "machine_guns"),)


def test_the_same_penalty_twice_counts_once():
    twice = struck("engines", ship=struck("engines").ship).ship
    assert (len(twice.damage), bonus(twice, "piloting")) == (2, 1)


def test_a_reactor_flare_does_extra_damage_and_endangers_the_engine_room():
    impact = struck("reactor")
    assert (len(impact.hits), impact.compartment, impact.crew_wounds) == (2, "engine_room", 2)
    assert struck("reactor", spares_crew=True).crew_wounds == 0


def test_a_breach_cannot_lose_more_supplies_than_there_are():
    assert struck("hold_breach", ship=replace(GREYWING, supplies=1)).ship.supplies == 0


def test_a_hit_on_a_compartment_that_the_ship_lacks_is_structural():
    assert struck("medical_bay_hit", ship=Ship(hull="courier")).hits == (Hit(),)


def test_a_wrecked_medical_bay_gives_no_bonus():
    def medicine(ship):
        offers = ship_sheet.offers(ship, RULES, place="medical_bay")
        return [offer.effect.add for offer in offers if offer.effect.to == "medicine"]

    assert (medicine(GREYWING), medicine(struck("medical_bay_hit").ship)) == ([4], [])


def test_repair_removes_one_damage_for_one_supply():
    assert ship_combat.repaired(struck("engines").ship, 0, RULES) == replace(GREYWING, supplies=9)
    with pytest.raises(Refusal, match="Too few supplies"):
        ship_combat.repaired(Ship(damage=(Hit(),)), 0, RULES)
    with pytest.raises(Refusal, match="shipyard"):
        ship_combat.repaired(replace(GREYWING, damage=(Hit(),) * 7), 0, RULES)


def test_no_check_ends_a_chase_that_has_just_begun():
    step = RULES.constants.chase_step
    assert ship_combat.new_lead(0, TWO_RAISES, fleeing=True, most=step) == 2
    assert not ship_combat.has_escaped(2 * step, RULES)
    assert ship_combat.has_escaped(ship_combat.new_lead(3, TWO_RAISES, fleeing=True), RULES)
    assert not ship_combat.has_escaped(ship_combat.new_lead(2, FAILURE, fleeing=True), RULES)
    assert ship_combat.new_lead(2, TWO_RAISES, fleeing=False) == 0


def test_a_new_campaign_has_twenty_money_and_ten_supplies():
    ship = ship_sheet.new_ship(RULES)
    assert (ship.hull, ship.money, ship.supplies, ship.systems) == ("corvette", 20, 10, ())


def test_haggling_moves_the_price_by_one_but_never_below_one():
    verdicts = (FAILURE, SUCCESS, TWO_RAISES)
    assert [trade.haggled(5, v, RULES) for v in verdicts] == [6, 5, 3]
    assert [trade.haggled(5, v, RULES, selling=True) for v in verdicts] == [4, 5, 7]
    assert trade.haggled(2, TWO_RAISES, RULES) == 1


def test_supplies_share_the_hold_with_cargo():
    laden = replace(GREYWING, cargo=(Cargo("Ore", 18),))
    assert trade.stock(laden, 2, RULES).supplies == 12
    with pytest.raises(Refusal, match="room for 2"):
        trade.stock(laden, 3, RULES)


def test_a_jump_on_the_last_supplies_arrives_but_there_is_no_debt():
    cost = ship_sheet.jump_cost(Ship(), RULES)
    assert trade.is_stranded(trade.spend(Ship(supplies=2), supplies=cost))
    with pytest.raises(Refusal, match="Too few supplies"):
        trade.spend(Ship(supplies=1), supplies=cost)
    with pytest.raises(Refusal, match="Too little money"):
        trade.spend(GREYWING, money=18)


def test_flights_cost_by_full_weeks_and_supplies_round_up_in_price():
    assert [trade.flight_cost(days, RULES) for days in (6, 7, 15)] == [0, 1, 2]
    assert trade.supplies_price(5, RULES) == 3


def test_the_days_die_explodes_unless_switched_off():
    assert long_tasks.roll_days(ScriptedDice([4, 2]), RULES) == 6
    assert long_tasks.roll_days(ScriptedDice([4]), switched(task_days="plain")) == 4
    assert long_tasks.roll_days(ScriptedDice([1]), RULES, change=-1) == 1


def test_a_raise_saves_a_day_and_a_failure_wastes_one():
    assert [long_tasks.days_left(4, v) for v in (FAILURE, SUCCESS, TWO_RAISES)] == [4, 3, 1]


def test_the_expected_time_agrees_with_tasks_worked_day_by_day():
    dice, die = SeededDice(7), SkillDie(8, True)

    def work():
        left, spent = long_tasks.roll_days(dice, RULES), 0
        while left:
            left = long_tasks.days_left(left, judge(roll_check(die, 1, dice, RULES), 6, RULES))
            spent += 1
        return spent

    expected = long_tasks.expected_days(die, 1, 6, RULES)
    assert fmean(work() for _ in range(4000)) == pytest.approx(expected, abs=0.2)
    assert long_tasks.expected_days(SkillDie(6), 0, 4, RULES, days=1) == pytest.approx(2)
