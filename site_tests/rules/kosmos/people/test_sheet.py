"""Dice, modifiers, load and experience."""

from dataclasses import replace

import pytest

from rules_core.common.modifiers import Effect, total
from rules_core.common.packs import open_pack
from rules_core.common.wording import Text
from rules_core.kosmos.checks import UNTRAINED, SkillDie
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Advance, Character, Hurt, Possession
from rules_core.kosmos.people.entries import Gear, Skill
from rules_core.kosmos.people.sheet import Situation
from rules_core.kosmos.rules import Rules

RULES = Rules()


def carrying(*gear, **fields):
    return Character(gear=tuple(map(Possession, gear)), **fields)


def bonus(character, skill, rules=RULES, **situation):
    return total(sheet.skill_lines(character, skill, rules, Situation(**situation)))


def test_an_unlearned_skill_is_untrained_and_cannot_be_a_specialty():
    character = Character(skills={"repair": 8}, specialty="combat")
    assert sheet.skill_die(character, "combat", RULES) == UNTRAINED
    assert sheet.skill_die(character, "repair", RULES) == SkillDie(8)


def test_each_step_of_a_die_costs_a_point():
    assert [sheet.die_cost(sides, RULES) for sides in (0, 4, 6, 8, 10, 12)] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("skills", "load"), [({}, 4), ({"athletics": 4}, 6), ({"athletics": 12}, 14)]
)
def test_capacity_is_athletics_plus_two_whatever_the_wounds(skills, load):
    assert sheet.capacity(Character(skills=skills, specialty="athletics", wounds=3), RULES) == load


def test_a_following_drone_weighs_nothing_and_bears_two():
    carried = carrying("drone")
    following = Character(gear=(Possession("drone", kept="following"),))
    assert (sheet.load(carried, RULES), sheet.capacity(carried, RULES)) == (2, 4)
    assert (sheet.load(following, RULES), sheet.capacity(following, RULES)) == (0, 6)


def test_gear_in_the_cabin_or_used_up_neither_weighs_nor_helps():
    character = Character(gear=(Possession("medkit", kept="cabin"), Possession("tablet", count=0)))
    assert sheet.load(character, RULES) == 0
    assert bonus(character, "medicine") == bonus(character, "computers") == 0


def test_only_the_weapon_in_hand_counts():
    character = carrying("knife", "pistol", "rifle")
    assert [gear.id for _, gear in sheet.weapons(character, RULES)] == ["rifle", "pistol", "knife"]
    lines = sheet.skill_lines(character, "combat", RULES, Situation(weapon="pistol"))
    assert total(lines) == 4
    assert [line.source.en for line in lines if line.why_not] == ["Knife", "Rifle"]


def test_a_knife_helps_only_against_a_foe_without_a_gun():
    assert bonus(carrying("knife"), "combat", weapon="knife") == 0
    assert bonus(carrying("knife"), "combat", weapon="knife", holding={"foe_without_gun"}) == 4


def test_only_a_stunner_among_pistols_is_nonlethal():
    pistol = RULES.gear["pistol"]
    assert sheet.is_nonlethal(Possession("pistol", ("stunner",)), pistol)
    assert not sheet.is_nonlethal(Possession("pistol", ("blaster",)), pistol)


def test_the_best_tool_adds_to_place_and_help_unless_everything_stacks():
    doctor, nurse = carrying("medkit", "one_use_medkit"), Character(skills={"medicine": 4})
    scene = {"place": "medical_bay", "helper": nurse, "using": {"one_use_medkit"}}
    header = {"id": "test", "game": "kosmos", "format": 1}
    generous = Rules([open_pack({"pack": header, "house_rules": {"stacking": "everything"}})])
    assert bonus(doctor, "medicine") == 2
    assert bonus(doctor, "medicine", **scene) == 10
    assert bonus(doctor, "medicine", generous, **scene) == 12


def test_two_vests_are_no_better_than_one():
    assert sheet.stat(carrying("vest", "vest"), "armour", RULES) == 2


def test_help_needs_the_skill_and_does_nothing_for_defence_or_endurance():
    helper = Character(skills={"combat": 4, "endurance": 8})
    assert bonus(Character(), "combat", helper=helper) == 2
    assert bonus(Character(), "repair", helper=helper) == 0
    assert bonus(Character(), "combat", helper=helper, holding={"defending"}) == 0
    assert bonus(Character(), "endurance", helper=helper) == 0
    assert bonus(Character(), "combat", helper=replace(helper, edges=("commander",))) == 4


def test_each_wound_is_minus_one_except_while_dying():
    assert bonus(Character(wounds=3), "endurance") == -3
    assert bonus(Character(wounds=3), "endurance", holding={"dying"}) == 0
    assert bonus(Character(wounds=3, edges=("stubborn",)), "endurance") == -2


def test_an_injury_to_every_check_reaches_a_custom_skill():
    character = Character(
        skills={"cooking": 6},
        custom_skills=(Skill(id="cooking", name=Text("Cooking")),),
        custom_gear=(Gear(id="wok", name=Text("Wok"), effects=(Effect("cooking", 3),)),),
        gear=(Possession("wok"),),
        injuries=(Hurt("concussion"),),
    )
    assert "cooking" in sheet.skills(character, RULES)
    assert bonus(character, "cooking") == 2


def test_a_brawler_s_bonus_needs_empty_hands():
    character = carrying("shock_baton", edges=("brawler",))
    assert bonus(character, "combat") == 4
    assert bonus(character, "combat", weapon="shock_baton") == 2


def test_unknown_ids_have_no_effect():
    character = carrying("lost", edges=("lost",), flaws=("lost",), injuries=(Hurt("lost"),))
    assert sheet.skill_lines(character, "combat", RULES, Situation(place="lost")) == ()
    assert sheet.load(character, RULES) == 0


def test_tokens_start_at_four_until_the_sheet_says_otherwise():
    assert sheet.tokens(Character(), RULES) == 4
    assert sheet.tokens(Character(edges=("lucky",)), RULES) == 6
    assert sheet.tokens(Character(edges=("lucky",), tokens=0), RULES) == 0


def test_advances_go_on_top_of_creation_and_high_steps_cost_more():
    steps = [("skill", "repair")] * 2 + [("skill", "combat"), ("specialty", "repair")]
    steps += [("flaw", "bad_knee"), ("edge", "lucky")]
    character = Character(
        skills={"repair": 6}, flaws=("bad_knee",), advances=tuple(Advance(*s) for s in steps)
    )
    assert sheet.skill_die(character, "repair", RULES) == SkillDie(10, True)
    assert sheet.skill_die(character, "combat", RULES) == SkillDie(4)
    assert sheet.advance_costs(character, RULES) == (1, 2, 1, 5, 3, 3)
    assert sheet.points_spent(character, RULES) == 2
    assert (sheet.flaws(character, RULES), sheet.tokens(character, RULES)) == ((), 6)


def test_no_gravity_brings_the_weightless_condition_with_it():
    assert bonus(Character(), "athletics", circumstances={"no_gravity"}) == -2
    assert bonus(Character(edges=("voidborn",)), "athletics", circumstances={"no_gravity"}) == 0
