"""The wound that fells, injuries, dying, healing, and what goes back to the sheets."""

from dataclasses import replace

import pytest

from rules_core.common.wording import Refusal
from rules_core.kosmos.fight import roster
from rules_core.kosmos.fight.commands import (
    Attack,
    Do,
    FightForLife,
    FirstAid,
    Flow,
    Heal,
    SetFactor,
    SetNumber,
    SpendToken,
    Vacuum,
)
from rules_core.kosmos.fight.dying import Track
from rules_core.kosmos.people.character import Hurt, Possession
from rules_core.kosmos.rerolls import Accept, Reroll
from rules_core.kosmos.rules import Rules
from site_tests.rules.dice.house import house_pack
from site_tests.rules.kosmos.fight.table import RULES, Table, house, person

END_TURN, NEXT_DAY = Flow("end_turn"), Flow("next_day")
STRIKE = Attack(who="Foe", target="Ann")
STRUGGLE = FightForLife(who="Ann")
AID, HEAL = FirstAid(who="Doc", target="Ann"), Heal(who="Doc", target="Ann")
DOC = person("Doc", skills={"medicine": 12})


def under_attack(ann):
    return Table([ann, DOC], [person("Foe"), person("Pal")], first="foes")


def ward(tokens=0, doc=DOC, **options):
    ann = person("Ann", wounds=3, state="dying", tokens=tokens)
    return Table([ann, doc, replace(DOC, name="Nurse")], [person("Foe")], **options)


def next_round(table):
    return table.do(END_TURN).do(END_TURN)


def test_three_wounds_can_be_borne():
    table = under_attack(person("Ann", wounds=2)).do(STRIKE, 4, 2)
    assert (table.sheet("Ann").wounds, table.sheet("Ann").state) == (3, "up")


def test_the_fourth_wound_fells_and_the_excess_is_dropped():
    table = under_attack(person("Ann", wounds=2)).do(STRIKE, 12, 11, 2, 3, 4, 2)
    ann = table.sheet("Ann")
    assert (ann.wounds, ann.state, len(ann.injuries)) == (3, "dying", 1)
    assert table["Ann"].track == Track()


@pytest.mark.parametrize(
    ("face", "injuries"),
    [(6, (Hurt("concussion", lasting=True),)), (7, (Hurt("concussion"),)), (11, ())],
)
def test_the_injury_dice_do_not_explode_and_toughness_is_at_minus_three(face, injuries):
    table = under_attack(person("Ann", wounds=3)).do(STRIKE, 9, 2, 6, 6, face)
    assert table.sheet("Ann").injuries == injuries


def test_the_toughness_check_waits_for_a_reroll_as_well():
    table = under_attack(person("Ann", wounds=3, tokens=1)).do(STRIKE, 9, 2).do(Accept(), 3, 4, 2)
    assert table.fight.pending.kind == "toughness"
    assert table.do(Reroll("Ann"), 7).sheet("Ann").injuries == (Hurt("ribs"),)


def test_a_machine_is_wrecked_with_no_injury_and_no_struggle():
    drone = person("Foe", edges=("machine",), flaws=("flimsy",))
    table = Table([person("Ann")], [drone]).do(Attack(who="Ann", target="Foe"), 10, 2)
    assert (table.sheet("Foe").state, table.fight.winner) == ("dead", "crew")


def test_the_first_dying_roll_comes_on_the_victims_next_turn():
    table = Table([person("Ann", wounds=3), DOC], [person("Foe")])
    table.do(Attack(who="Ann", target="Foe"), 2, 9, 3, 4, 11)
    with pytest.raises(Refusal, match="already used"):
        table.do(STRUGGLE)
    assert next_round(table).do(STRUGGLE, 4)["Ann"].track == Track(1)


def test_the_dying_roll_has_no_wound_penalty_and_a_raise_counts_again():
    assert ward().do(STRUGGLE, 8)["Ann"].track == Track(2)


def test_three_successes_need_not_come_in_a_row_and_leave_one_unconscious():
    table = ward().do(STRUGGLE, 8)
    next_round(table).do(STRUGGLE, 3)
    next_round(table).do(STRUGGLE, 4)
    assert (table.sheet("Ann").state, table.sheet("Ann").wounds) == ("unconscious", 3)
    assert table["Ann"].track == Track()


def test_three_failures_kill_and_ending_the_turn_does_not_skip_the_roll():
    table = ward()
    for _ in range(3):
        table.do(END_TURN, 2).do(END_TURN)
    assert table.sheet("Ann").state == "dead"


def test_dying_foes_roll_by_themselves():
    table = Table([DOC], [person("Foe"), person("Pal", state="dying")])
    assert table.do(END_TURN, 2)["Pal"].track == Track(0, 1)


def test_rounds_go_on_after_victory_while_a_player_is_dying():
    table = ward().do(Do("Foe", "withdraw"))
    assert (table.fight.winner, table.fight.phase) == ("crew", "fighting")
    assert table.do(STRUGGLE, 12, 2).fight.phase == "over"


@pytest.mark.parametrize(("face", "failures"), [(7, 0), (8, 1), (11, 1)])
def test_a_new_wounding_hit_on_the_dying_is_one_failure(face, failures):
    assert ward(first="foes").do(STRIKE, face)["Ann"].track == Track(0, failures)


def test_a_token_buys_a_roll_out_of_turn_that_neither_fails_nor_pays():
    table = ward(tokens=2, first="foes").do(SpendToken("Ann", "death"), 1)
    assert (table["Ann"].track, table.sheet("Ann").tokens) == (Track(), 1)
    assert table.do(SpendToken("Ann", "death"), 4)["Ann"].track == Track(1)


def at_deaths_door(tokens, **options):
    return ward(tokens, **options).do(SetNumber("Ann", "failures", 2)).do(STRUGGLE, 2).do(Accept())


def test_the_player_is_asked_before_the_last_failure_is_final():
    table = at_deaths_door(2)
    assert (table.fight.pending.kind, table.sheet("Ann").state) == ("last_chance", "dying")
    assert table.do(SpendToken("Ann", "death"), 8).fight.pending.kind == "last_chance"
    assert table.do(SpendToken("Ann", "death"), 4).sheet("Ann").state == "unconscious"


def test_death_comes_when_the_player_lets_go_or_the_tokens_run_out():
    assert at_deaths_door(2).do(Accept()).sheet("Ann").state == "dead"
    assert at_deaths_door(1).do(SpendToken("Ann", "death"), 8).sheet("Ann").state == "dead"


def test_house_rule_a_token_stabilises_outright():
    table = at_deaths_door(1, rules=house(death_token="stabilises"))
    assert table.do(SpendToken("Ann", "death")).sheet("Ann").state == "unconscious"


@pytest.mark.parametrize(
    ("reading", "track"),
    [("shared_track", Track(0, 1)), ("successes_only", Track()), ("own_track", Track(0, 0, 0, 1))],
)
def test_a_medics_own_wounds_count_and_a_failure_goes_where_the_house_rule_says(reading, track):
    table = ward(doc=replace(DOC, wounds=1), rules=house(medic=reading))
    assert table.do(AID, 4)["Ann"].track == track


def test_first_aid_takes_an_action_and_one_medic_a_round():
    table = ward().do(AID, 4)
    assert table["Doc"].acted
    with pytest.raises(Refusal, match="this round"):
        table.do(FirstAid(who="Nurse", target="Ann"))


@pytest.mark.parametrize(("reading", "total"), [("best_tool", 12), ("everything", 14)])
def test_kits_the_bay_and_help_stack_by_the_house_rule(reading, total):
    doc = person("Doc", "medkit", "one_use_medkit", skills={"medicine": 12}, tokens=1)
    table = ward(doc=doc, rules=house(stacking=reading)).do(SetFactor("medical_bay", True, "Doc"))
    assert table.do(replace(AID, helper="Nurse", using=("one_use_medkit",)), 2).totals == [total]
    assert table.sheet("Doc").gear[1].count == 0


def test_a_cryopod_stops_the_count():
    table = ward().do(STRUGGLE, 2).do(Do("Ann", "freeze"))
    assert next_round(next_round(table))["Ann"].track == Track(0, 1)


def test_on_foot_more_cryopods_than_a_starting_ship_has_are_an_override():
    table = Table([person(name, wounds=3, state="dying") for name in "ABC"], [], start=False)
    marks = [[event.mark for event in table.do(Do(name, "freeze")).events] for name in "ABC"]
    assert marks == [[""], [""], ["", "override"]]


def test_each_failure_in_vacuum_is_a_wound():
    table = under_attack(person("Ann")).do(Vacuum(who="Ann"), 6).do(Vacuum(who="Ann"), 5)
    assert table.hurt("Ann") == (False, 1)


def test_vacuum_has_a_difficulty_of_its_own():
    rules = Rules([house_pack("kosmos", constants={"vacuum_difficulty": 9})])
    table = Table([person("Ann")], [person("Foe")], rules)
    assert table.do(Vacuum(who="Ann"), 8).hurt("Ann") == (False, 1)


def test_whoever_falls_on_their_own_turn_first_rolls_on_the_next():
    table = Table([person("Ann", wounds=3), DOC], [person("Foe")])
    assert table.do(Vacuum(who="Ann"), 2, 3, 4, 11).sheet("Ann").state == "dying"
    assert table.do(END_TURN).do(END_TURN)["Ann"].track == Track(0, 0)
    assert table.do(STRUGGLE, 2)["Ann"].track == Track(0, 1)


def test_healing_waits_for_the_end_of_the_fight_and_comes_once_a_day():
    table = Table([person("Ann", wounds=3, injuries=(Hurt("ribs"),)), DOC], [person("Foe")])
    with pytest.raises(Refusal, match="until the fight is over"):
        table.do(HEAL)
    assert table.do(Flow("finish")).do(HEAL, 8).sheet("Ann").wounds == 1
    with pytest.raises(Refusal, match="today"):
        table.do(HEAL)
    ann = table.do(NEXT_DAY).do(HEAL, 4).sheet("Ann")
    assert (ann.wounds, ann.injuries) == (0, ())


def test_without_care_a_wound_takes_days_of_rest():
    table = Table([person("Ann", wounds=2)], [], start=False)
    wounds = [table.do(NEXT_DAY).sheet("Ann").wounds for _ in range(RULES.constants.rest_days)]
    assert wounds[-2:] == [2, 1]


def test_the_knocked_out_wake_after_the_fight_and_the_stabilised_when_a_wound_heals():
    stunned = Table([person("Ann", wounds=3, state="unconscious")], [], start=False)
    assert stunned.do(Do("Ann", "wake")).sheet("Ann").state == "up"
    table = ward().do(STRUGGLE, 12, 2).do(Flow("finish")).do(NEXT_DAY)
    with pytest.raises(Refusal, match="only when a wound heals"):
        table.do(Do("Ann", "wake"))
    assert table.do(HEAL, 4).sheet("Ann").state == "up"


def test_results_go_back_to_a_sheet_that_was_edited_meanwhile_and_twice_is_once():
    after = person("Ann", Possession("stimulant", count=1), wounds=2, tokens=3, state="unconscious")
    edited = person("Anna", "rifle", Possession("stimulant", count=2), avatar="data:,")
    once = roster.carried_back(edited, after, RULES)
    gear = (Possession("rifle"), Possession("stimulant", count=1))
    assert once == replace(edited, wounds=2, tokens=3, state="unconscious", gear=gear)
    assert roster.carried_back(once, after, RULES) == once
