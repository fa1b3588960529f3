import pytest

from rules_core.common.schema import decode, encode
from rules_core.common.wording import say
from rules_core.dice.sources import ScriptedDice
from rules_core.sverdlovsk.checks import Check, check_chances, judge, notation, roll_check, totals
from rules_core.sverdlovsk.rules import Rules
from site_tests.rules.dice.house import house_pack

RULES = Rules()


def house(**house_rules):
    return Rules([house_pack("sverdlovsk", house_rules=house_rules)])


def test_meeting_the_target_succeeds():
    check = Check((12,), 3)
    assert [judge(check, target, RULES).success for target in (15, 16)] == [True, False]


def test_fumble_fails_whatever_the_bonus():
    assert say(judge(Check((1,), 30), 10, RULES).phrase(), "en") == "critical failure"


@pytest.mark.parametrize(
    ("reading", "faces", "net", "total", "typed"),
    [
        ("step", [10], 2, 15, "d20+5"),
        ("one", [10], -2, 9, "d20-1"),
        ("five", [10], 1, 16, "d20+6"),
        ("extra_dice", [4, 17, 9], 2, 18, "3d20kh1+1"),
        ("extra_dice", [17, 4], -1, 5, "2d20kl1+1"),
    ],
)
def test_house_rule_says_what_an_advantage_is_worth(reading, faces, net, total, typed):
    rules = house(advantage=reading)
    check = roll_check(1, net, ScriptedDice(faces), rules)
    assert (check.total, notation(1, net, rules)) == (total, typed)
    assert decode(Check, encode(check)) == check


@pytest.mark.parametrize(
    ("reading", "expected"),
    [
        ("natural", ["critical success", "critical success", "success"]),
        ("must_hit", ["failure", "critical success", "success"]),
        ("total", ["failure", "critical success", "critical success"]),
    ],
)
def test_house_rule_says_what_counts_as_a_critical(reading, expected):
    rules, checks = house(critical=reading), [Check((19,), -5), Check((19,)), Check((15,), 4)]
    assert [say(judge(check, 15, rules).phrase(), "en") for check in checks] == expected


def test_attack_takes_ties_against_an_equal_defence():
    assert check_chances(0, 0, totals(0, 0, RULES), RULES).success == pytest.approx(0.525)


def test_hopeless_check_still_has_its_criticals():
    chances = check_chances(0, 0, 40, RULES)
    assert (chances.success, chances.critical, chances.fumble) == pytest.approx((0.1, 0.1, 0.05))


def test_arithmetic_names_the_disadvantages():
    check = roll_check(3, -2, ScriptedDice([14]), RULES)
    assert say(check.phrase(), "ru") == "к20 (14), +3, −4 за 2 помехи → 13"
