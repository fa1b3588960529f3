"""Turns, ambushes, attacks, shock and the pause for tokens."""

import pytest

from rules_core.common.wording import Refusal
from rules_core.kosmos.fight.commands import (
    Attack,
    Do,
    Flow,
    SetFactor,
    SetOpening,
    ShakeOff,
    SkillCheck,
    SpendToken,
    Wield,
)
from rules_core.kosmos.people.character import Hurt, Possession
from rules_core.kosmos.rerolls import Accept, Reroll, SetTotal
from site_tests.rules.kosmos.fight.table import Table, house, person

HIT = Attack(who="Ann", target="Foe")
END_TURN = Flow("end_turn")


def duel(ann=None, foe=None, **options):
    """With a second on each side, so that one action ends neither the turn nor the fight."""
    crew, foes = [ann or person("Ann"), person("Bo")], [foe or person("Foe"), person("Pal")]
    return Table(crew, foes, **options)


def test_the_aggressors_act_first_and_then_the_sides_alternate():
    table = duel(first="foes")
    with pytest.raises(Refusal, match="other side’s turn"):
        table.do(HIT)
    order = []
    for _ in range(4):
        order.append((table.fight.round, table.fight.turn))
        table.do(END_TURN)
    assert order == [(1, "foes"), (1, "crew"), (2, "foes"), (2, "crew")]


def test_one_action_each_in_any_order_and_then_the_turn_passes():
    table = duel().do(SkillCheck(who="Bo", skill="athletics"), 8)
    assert table.story == "Bo, Athletics: success with 1 raise."
    with pytest.raises(Refusal, match="already used"):
        table.do(Attack(who="Bo", target="Foe"))
    assert table.do(HIT, 5, 5).fight.turn == "foes"


def test_one_ambusher_rolls_against_every_defender_and_a_tie_is_not_surprise():
    table = duel(start=False).do(SetOpening("crew", "Bo")).do(Flow("start"), 6, 5, 6)
    assert [table[name].surprised for name in ("Foe", "Pal")] == [True, False]


def test_the_surprised_defend_as_usual_and_miss_only_their_first_turn():
    table = duel(start=False).do(SetOpening("crew", "Bo")).do(Flow("start"), 9, 2, 2)
    assert table.do(HIT, 2, 6).hurt("Ann") == (True, 1)
    table.do(END_TURN)
    assert (table.fight.round, table.fight.turn) == (2, "crew")
    assert table.do(END_TURN).do(Attack(who="Foe", target="Bo"), 3, 2).hurt("Bo") == (True, 0)


@pytest.mark.parametrize(("own", "hurt"), [(3, (True, 0)), (6, (True, 1)), (10, (True, 2))])
def test_a_win_shocks_and_each_raise_wounds(own, hurt):
    assert duel().do(HIT, own, 2).hurt("Foe") == hurt


def test_a_winning_defender_hurts_the_attacker():
    table = duel().do(HIT, 2, 10)
    assert (table.hurt("Ann"), table.hurt("Foe")) == ((True, 2), (False, 0))


def test_the_game_master_may_rule_that_the_defender_cannot_strike_back():
    table = duel().do(Attack(who="Ann", target="Foe", strikes_back=False), 2, 10)
    assert table.hurt("Ann") == (False, 0)
    assert table.events[0].mark == "override"


@pytest.mark.parametrize(("weapon", "wounds"), [("knife", 0), ("pistol", 3)])
def test_at_long_range_only_a_gun_strikes_back(weapon, wounds):
    table = duel(foe=person("Foe", weapon)).do(SetFactor("long_range", True, "Ann"))
    assert table.do(HIT, 2, 8).sheet("Ann").wounds == wounds


def test_a_tie_spends_the_action_and_hurts_nobody():
    table = duel().do(HIT, 5, 5)
    assert table["Ann"].acted
    assert table.hurt("Ann") == table.hurt("Foe") == (False, 0)


def test_a_lone_specialist_wins_a_tie_with_no_raises():
    assert duel(person("Ann", specialty="combat")).do(HIT, 5, 2, 5).hurt("Foe") == (True, 0)
    assert duel(foe=person("Foe", specialty="combat")).do(HIT, 5, 5, 2).hurt("Ann") == (True, 0)


@pytest.mark.parametrize(
    ("own", "theirs", "totals"),
    [
        (["pistol"], ["rifle"], [9, 11]),
        (["pistol", "rifle", "knife"], [], [11, 5]),
        (["knife"], ["laser_cutter"], [9, 7]),
        (["knife"], ["pistol"], [5, 9]),
        (["pistol"], ["knife"], [9, 5]),
    ],
)
def test_the_one_weapon_in_hand_counts_both_ways_and_a_knife_not_against_a_gun(own, theirs, totals):
    table = duel(person("Ann", *own, tokens=1), person("Foe", *theirs))
    assert table.do(HIT, 5, 5).totals == totals


def test_a_gun_that_is_not_in_hand_does_not_spoil_a_knife():
    table = duel(person("Ann", "knife", tokens=1), person("Foe", "pistol"))
    assert table.do(Wield("Foe", "")).do(HIT, 5, 5).totals == [9, 5]


@pytest.mark.parametrize(
    ("reading", "own", "hurt"),
    [
        ("cuts_margin", 4, (False, 0)),
        ("cuts_margin", 7, (True, 0)),
        ("cuts_wounds", 4, (True, 0)),
        ("flat_bonus", 8, (True, 1)),
    ],
)
def test_the_vest_under_each_reading(reading, own, hurt):
    table = duel(foe=person("Foe", "vest", "vest"), rules=house(armour=reading))
    assert table.do(HIT, own, 2).hurt("Foe") == hurt


def test_a_vest_reverses_a_result_only_as_a_flat_bonus():
    for reading, shocked in (("cuts_margin", False), ("flat_bonus", True)):
        table = duel(foe=person("Foe", "vest"), rules=house(armour=reading))
        assert table.do(HIT, 3, 2).sheet("Ann").shocked == shocked


def test_a_vest_protects_the_attacker_too():
    assert duel(person("Ann", "vest")).do(HIT, 2, 7).hurt("Ann") == (True, 0)


def test_each_wound_is_a_penalty_in_defence_as_well():
    table = duel(person("Ann", wounds=1, tokens=1), person("Foe", wounds=3))
    assert table.do(HIT, 5, 5).totals == [4, 2]


def test_help_adds_two_costs_the_helpers_action_and_lasts_through_a_reroll():
    table = duel(person("Ann", tokens=2)).do(Attack(who="Ann", target="Foe", helper="Bo"), 3, 9)
    assert table["Bo"].acted
    assert table.totals == [5, 9]
    assert table.do(Reroll("Ann"), 6).totals == [8, 9]


@pytest.mark.parametrize(
    ("helper", "skill", "cause"),
    [
        (person("Bo"), "repair", "not learned"),
        (person("Bo"), "endurance", "Nobody can help"),
        (person("Bo", shocked=True), "combat", "in shock"),
        (person("Bo", edges=("machine",)), "combat", "machine"),
    ],
)
def test_who_cannot_help(helper, skill, cause):
    table = Table([person("Ann"), helper], [person("Foe")])
    with pytest.raises(Refusal, match=cause):
        table.do(SkillCheck(who="Ann", skill=skill, helper="Bo"))


@pytest.mark.parametrize(("aim", "total"), [("knee", 6), ("eye", 4), ("groin", 4)])
def test_a_called_shot_costs_two_or_four(aim, total):
    table = duel(person("Ann", tokens=1)).do(Attack(who="Ann", target="Foe", aim=aim), 8, 2)
    assert table.totals[0] == total


def test_a_called_shot_names_the_injury_only_if_it_fells():
    aimed = Attack(who="Ann", target="Foe", aim="knee")
    assert duel().do(aimed, 9, 2).sheet("Foe").injuries == ()
    felled = duel(foe=person("Foe", wounds=3)).do(aimed, 9, 2, 2)
    assert felled.sheet("Foe").injuries == (Hurt("knee", lasting=True),)


def test_a_called_shots_penalty_worsens_the_blow_that_comes_back():
    assert duel().do(Attack(who="Ann", target="Foe", aim="eye"), 5, 5).hurt("Ann") == (True, 1)


def test_shock_takes_the_next_action_even_if_got_on_ones_own_turn():
    table = duel().do(HIT, 2, 3).do(END_TURN).do(END_TURN)
    with pytest.raises(Refusal, match="in shock"):
        table.do(HIT)
    assert table.do(Do("Ann", "pass")).hurt("Ann") == (False, 0)


def test_the_shocked_defend_as_usual_and_a_second_shock_adds_nothing():
    assert duel(foe=person("Foe", shocked=True)).do(HIT, 3, 2).hurt("Foe") == (True, 0)


def test_endurance_six_with_the_wound_penalty_ends_shock_at_once():
    shaken = person("Ann", shocked=True, wounds=1)
    assert duel(shaken).do(ShakeOff(who="Ann"), 7).do(HIT, 4, 2).hurt("Foe") == (True, 0)
    failed = duel(shaken).do(ShakeOff(who="Ann"), 6)
    assert failed["Ann"].acted
    assert not failed.sheet("Ann").shocked


def test_after_the_one_free_try_a_token_still_ends_shock():
    table = duel(person("Ann", shocked=True, tokens=1)).do(ShakeOff(who="Ann"), 2).do(Accept())
    with pytest.raises(Refusal, match="already tried"):
        table.do(ShakeOff(who="Ann"))
    table.do(SpendToken("Ann", "shock")).do(HIT, 3, 2)
    assert (table.sheet("Ann").tokens, table.hurt("Foe")) == (0, (True, 0))


def test_nothing_is_applied_until_the_roll_is_accepted():
    table = duel(person("Ann", tokens=1)).do(HIT, 2, 10)
    assert table.hurt("Ann") == (False, 0)
    with pytest.raises(Refusal, match="decision is waiting"):
        table.do(END_TURN)
    assert table.do(Accept()).hurt("Ann") == (True, 2)


def test_several_tokens_may_go_on_one_check_and_the_highest_result_stands():
    table = duel(person("Ann", tokens=3)).do(HIT, 2, 6)
    table.do(Reroll("Ann"), 10).do(Reroll("Ann"), 3)
    assert (table.totals, table.sheet("Ann").tokens) == ([10, 6], 1)
    with pytest.raises(Refusal, match="cannot be rerolled"):
        table.do(Reroll("Foe"))


def test_a_defender_may_reroll_too():
    table = duel(person("Ann", tokens=1), first="foes").do(Attack(who="Foe", target="Ann"), 6, 2)
    assert table.do(Reroll("Ann"), 7).hurt("Foe") == (True, 0)


def test_a_critical_failure_pays_a_player_a_token_and_the_totals_still_decide():
    table = duel(person("Ann", "rifle")).do(HIT, 1, 1).do(Accept())
    assert (table.sheet("Ann").tokens, table.sheet("Foe").tokens) == (1, 0)
    assert table.hurt("Foe") == (True, 1)


def test_a_critical_failure_that_is_rerolled_away_pays_nothing():
    table = duel(person("Ann", tokens=2)).do(HIT, 1, 2).do(Reroll("Ann"), 3).do(Accept())
    assert table.sheet("Ann").tokens == 1


def test_the_game_master_may_withhold_a_critical_failures_token():
    table = duel().do(HIT, 1, 2).do(Accept(withhold=("Ann",)))
    assert table.sheet("Ann").tokens == 0
    assert table.events[-1].mark == "override"


@pytest.mark.parametrize(("reading", "paid"), [("both_dice", False), ("skill_die", True)])
def test_the_critical_failure_switch_reaches_the_fight(reading, paid):
    table = duel(person("Ann", specialty="combat", tokens=1), rules=house(critical_failure=reading))
    assert table.do(HIT, 1, 4, 2).do(Accept()).sheet("Ann").tokens == 1 + paid


def test_the_game_master_may_name_a_total():
    table = duel(person("Ann", tokens=1)).do(HIT, 2, 10).do(SetTotal("Foe", -2))
    assert table.events[0].mark == "override"
    assert table.do(Accept()).hurt("Foe") == (True, 1)


def test_stunners_always_knock_out_and_bare_hands_do_by_choice():
    battered = person("Foe", wounds=3)
    stunner = duel(person("Ann", Possession("pistol", ("stunner",))), battered)
    for table, state in (
        (stunner, "unconscious"),
        (duel(foe=battered).do(Wield("Ann", holds_back=True)), "unconscious"),
        (duel(foe=battered), "dying"),
    ):
        assert table.do(HIT, 9, 2, 3, 4, 2).sheet("Foe").state == state
        assert table.sheet("Foe").injuries == (Hurt("ribs", lasting=True),)


def test_the_fight_ends_when_one_side_has_nobody_left_in_it():
    table = duel().do(Do("Foe", "withdraw"))
    assert table.fight.phase == "fighting"
    table.do(Do("Pal", "withdraw"))
    assert (table.fight.phase, table.fight.winner) == ("over", "crew")
