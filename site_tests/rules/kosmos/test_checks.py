import pytest

from rules_core.common.schema import decode, encode
from rules_core.common.wording import say
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos import check_odds
from rules_core.kosmos.checks import (
    UNTRAINED,
    Check,
    SkillDie,
    Verdict,
    best,
    judge,
    oppose,
    reroll,
    roll_check,
)
from rules_core.kosmos.rules import Rules
from site_tests.rules.dice.house import house_pack

RULES = Rules()
D8, SPECIALTY = SkillDie(8), SkillDie(8, specialty=True)


def rolled(die, *faces, modifier=0, rules=RULES):
    dice = ScriptedDice(faces)
    check = roll_check(die, modifier, dice, rules)
    dice.finish()
    return check


def reading(name):
    return Rules([house_pack("kosmos", house_rules={"critical_failure": name})])


def test_better_of_the_skill_die_and_the_wild_die_takes_the_modifier_once():
    check = rolled(SPECIALTY, 8, 1, 6, 6, 2, modifier=2)
    assert say(check.phrase(), "en") == "d8 (8+1), wild die (6+6+2), +2 → 16"
    assert decode(Check, encode(check)) == check


def test_untrained_die_explodes_on_its_natural_top_face_and_pays_the_penalty_once():
    check = rolled(UNTRAINED, 4, 3)
    assert check.total == reroll(check, ScriptedDice([4, 3]), RULES).total == 5
    assert UNTRAINED.notation(RULES, 1) == "d4-1"


def test_each_full_step_over_the_difficulty_is_a_raise():
    verdicts = [judge(rolled(D8, 3, modifier=bonus), None, RULES) for bonus in (0, 1, 4, 5)]
    assert [(v.success, v.raises) for v in verdicts] == [(0, 0), (1, 0), (1, 0), (1, 1)]


def test_critical_failure_fails_whatever_the_bonus():
    assert judge(rolled(D8, 1, modifier=9), 4, RULES) == Verdict("failure", 0, 6)


@pytest.mark.parametrize(
    ("name", "criticals", "chance"),
    [
        ("both_dice", [True, False, False, False], 1 / 48),
        ("skill_die", [True, True, False, False], 6 / 48),
        ("either_die", [True, True, True, False], 13 / 48),
    ],
)
def test_house_rule_says_which_ones_are_critical(name, criticals, chance):
    rules, throws = reading(name), [(1, 1), (1, 5), (5, 1), (8, 1, 6, 1)]
    assert [rolled(SPECIALTY, *faces, rules=rules).critical for faces in throws] == criticals
    assert check_odds.critical_chance(SPECIALTY, rules) == pytest.approx(chance)


def test_lone_specialist_takes_a_tie():
    plain, special = rolled(D8, 5), rolled(SPECIALTY, 2, 5)
    pairs = [(special, plain), (plain, special), (plain, plain), (special, special)]
    assert [oppose(*pair, RULES).outcome for pair in pairs] == ["success", "failure", "tie", "tie"]


def test_raises_of_an_opposed_check_are_the_winners():
    assert oppose(rolled(D8, 2), rolled(D8, 7, modifier=4), RULES) == Verdict("failure", 2, -9)


def test_after_a_reroll_a_sound_throw_beats_a_higher_critical_unless_opposed():
    rules = reading("skill_die")
    critical, sound = rolled(SPECIALTY, 1, 6, 3, rules=rules), rolled(SPECIALTY, 5, 2, rules=rules)
    assert best(critical, sound) is best(sound, critical) is sound
    assert best(sound, critical, opposed=True) is critical


def test_successes_count_one_for_success_and_one_for_each_raise():
    counts = check_odds.successes(D8, 4, None, RULES)
    assert [counts[0], counts[1], counts[2]] == pytest.approx([1 / 8, 2 / 8, 4 / 8])
    assert sum(counts.values()) == pytest.approx(1)


def test_chances_for_the_engines_match_the_reference():
    assert check_odds.check_chances(UNTRAINED, 0, None, RULES).success == pytest.approx(3 / 16)
    opposed = check_odds.opposed_chances(UNTRAINED, 0, SkillDie(12, True), 3, RULES)
    assert (opposed.success, opposed.tie) == pytest.approx((0.022226438999, 0), abs=1e-12)
