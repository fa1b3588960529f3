import json
import subprocess
import sys

import pytest

import rules_core
from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Refusal, say
from rules_core.dice.sources import ScriptedDice
from rules_core.rolls import roll_wording
from rules_core.rolls.rolling import can_reroll, make_roll, rejudge, reroll

ROLLS = [
    ("д8*", None, [3, 6, 2], {"total": 8, "outcome": "success", "raises": 1}),
    ("s8", None, [3, 6, 2], {"total": 8, "outcome": "success", "raises": 1}),
    ("д4*", "kosmos", [2, 6, 6, 1], {"total": 13, "raises": 2}),
    ("d8+2", "kosmos", [2], {"total": 4, "outcome": "success", "raises": 0}),
    ("д6*-2", "kosmos", [3, 2], {"total": 1, "outcome": "failure", "critical": None}),
    ("д4−2", "kosmos", [3], {"total": 1, "outcome": "failure"}),
    ("д4-2", "kosmos", [4, 3], {"total": 5, "outcome": "success"}),
    ("d8+4", "kosmos", [1], {"total": 5, "outcome": "failure", "critical": "failure"}),
    ("d8*+4", "kosmos", [1, 2], {"total": 6, "outcome": "success", "critical": None}),
    ("d8* СП 7", "kosmos", [8, 3, 2], {"total": 11, "against": 7, "raises": 1}),
    (
        "d8* против d8",
        "kosmos",
        [5, 2, 5],
        {"total": 5, "against": 5, "outcome": "success", "raises": 0},
    ),
    ("d8 vs d8", "kosmos", [5, 5], {"outcome": "tie"}),
    (
        "d6 vs d10+4",
        "kosmos",
        [2, 7],
        {"total": 2, "against": 11, "outcome": "failure", "raises": 2},
    ),
    ("2к6", None, [6, 2], {"total": 8, "outcome": None}),
    ("2 D 6", None, [6, 2], {"total": 8}),
    ("2d8!kh1", None, [8, 3, 5], {"total": 11}),
    ("4к6k3", None, [1, 4, 5, 6], {"total": 15}),
    ("{1d8!,1d6!}kh1+2", None, [3, 6, 2], {"total": 10}),
    ("2d6*10", None, [3, 4], {"total": 70}),
    ("к20+3 корвет", "sverdlovsk", [14], {"total": 17, "label": "корвет"}),
    ("к20+2 СЛ 25", "sverdlovsk", [19], {"total": 21, "outcome": "success", "critical": "success"}),
    ("d20+12 vs 10", "sverdlovsk", [1], {"total": 13, "outcome": "failure", "critical": "failure"}),
    ("2d6", "kosmos", [6, 2, 3], {"total": 11, "outcome": None, "expression": "2d6!"}),
    ("d8 vs d8", None, [8, 8], {"outcome": "tie", "raises": None, "game": None}),
    ("d8 vs 6", None, [6], {"outcome": "success", "raises": None, "critical": None}),
    ("d8+4 vs d6", "kosmos", [1, 3], {"outcome": "success", "critical": "failure"}),
    ("d8* vs 2d4", None, [7, 1, 1, 2], {"against": 3, "raises": 1, "game": "kosmos"}),
    ("d20", "sverdlovsk", [20], {"outcome": None, "raises": None, "critical": "success"}),
    ("d20+1 vs d20", "sverdlovsk", [9, 10], {"against": 10, "outcome": "success"}),
    ("2d20kl1+9 vs 5", "sverdlovsk", [20, 1], {"outcome": "failure", "critical": "failure"}),
    ("2d20 vs 5", "sverdlovsk", [1, 19], {"outcome": "success", "critical": None}),
    ("10-(d4+1)×2", None, [3], {"total": 2}),
]
UNUSABLE = [
    ("", None),
    ("3q8", None),
    ("2k6", None),
    ("d8+", None),
    ("d0", None),
    ("d1!", None),
    ("999999999к6", None),
    ("d6", [7]),
    ("d6!", [6]),
    ("d6", [2, 3]),
]


@pytest.mark.parametrize(("text", "game", "dice", "expected"), ROLLS)
def test_given_dice_give_the_reference_result(text, game, dice, expected):
    roll = rules_core.roll(text, game=game, dice=dice)
    assert {name: roll[name] for name in expected} == expected


@pytest.mark.parametrize(("text", "dice"), UNUSABLE)
def test_unusable_notation_or_dice_are_refused(text, dice):
    with pytest.raises(Refusal):
        rules_core.roll(text, dice=dice)


def test_result_reads_by_attribute_by_key_and_as_json():
    roll = rules_core.roll("d8*", dice="3, 6, 2")
    assert roll.total == roll["total"] == dict(roll)["total"] == 8
    assert json.loads(json.dumps(roll.to_json()))["own"]["dice"] == [
        {"sides": 8, "faces": [3], "kept": False, "wild": False},
        {"sides": 6, "faces": [6, 2], "kept": True, "wild": True},
    ]


def test_seed_repeats_a_roll_and_no_seed_does_not():
    first, second, other = (rules_core.roll("30d20", seed=seed) for seed in (0, "0", 1))
    assert first == second != other
    assert rules_core.roll("30d20") != rules_core.roll("30d20")


def test_dice_and_a_seed_together_are_refused():
    with pytest.raises(Refusal, match="not both"):
        rules_core.roll("d6", dice=[1], seed=1)


def test_rejudging_changes_the_outcome_and_keeps_the_dice():
    roll = rules_core.roll("d8*+1 # lock", dice=[5, 2])
    assert rejudge(roll, modifier=5, target=6) == rules_core.roll("d8*+5 vs 6 # lock", dice=[5, 2])
    assert rejudge(roll, target=7).outcome == "failure"
    assert rejudge(roll, modifier=0).total == 5


def test_opposed_roll_takes_no_difficulty():
    with pytest.raises(Refusal, match="no difficulty"):
        rejudge(rules_core.roll("d8* vs d6"), target=4)


def test_reroll_keeps_the_best_throw_and_leaves_the_opponent_alone():
    roll = rules_core.roll("d8*+1 vs d6", dice=[1, 1, 5])
    better = reroll(roll, ScriptedDice([7, 2]))
    no_worse = reroll(better, ScriptedDice([2, 3]))
    assert (roll.critical, better.critical) == ("failure", None)
    assert (no_worse.total, no_worse.against, no_worse.outcome) == (8, 5, "success")
    assert [throw.total for throw in no_worse.discarded] == [2, 4]


def test_only_a_skill_check_can_be_rerolled():
    roll = rules_core.roll("2d6", game="kosmos")
    assert not can_reroll(roll)
    with pytest.raises(Refusal, match="skill check"):
        reroll(roll, ScriptedDice([1, 1]))


def test_named_modifiers_explain_the_typed_one_without_adding_to_it():
    lines = [Line("Kit", 2), Line("Wounds", -1), Line("Bay", 4, why_not=Phrase("checks.tie"))]
    roll = make_roll("d8*+4", ScriptedDice([3, 6, 2]), lines=lines)
    assert say(roll_wording.details(roll), "en") == (
        "d8* (3; wild die 6+2) + 3 + 2 (Kit) − 1 (Wounds) → 12"
    )


def test_arithmetic_shows_what_was_dropped():
    roll = rules_core.roll("{3d6kh2,(d4!+1)×2}kh1-3", dice=[6, 1, 5, 2])
    assert say(roll_wording.details(roll), "en") == (
        "{3d6kh2 (6, 5; dropped 1), (d4! (dropped 2) + 1) × 2}kh1 − 3 → 8"
    )


@pytest.mark.parametrize(
    ("text", "game", "dice", "said"),
    [
        ("d6", None, [4], "4"),
        ("d8*", None, [8, 5, 1], "13 против 4: успех и 2 подъёма"),
        ("d8+4", "kosmos", [1], "5 против 4: критический провал"),
        ("d8+4 vs d4", "kosmos", [1, 2], "5 против 2: успех (на костях критический провал)"),
        ("d20", "sverdlovsk", [19], "19: критический успех"),
        ("d20", "sverdlovsk", [1], "1: критическая неудача"),
    ],
)
def test_result_in_words(text, game, dice, said):
    assert say(roll_wording.result(rules_core.roll(text, game=game, dice=dice)), "ru") == said


def test_a_roll_loads_neither_the_odds_nor_a_game_it_does_not_need():
    code = "import sys, rules_core; rules_core.roll('d8*'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    unwanted = ("odds", "distributions", "mistakes", "sverdlovsk")
    assert "rules_core.kosmos.checks" in loaded
    assert [name for name in loaded if any(word in name for word in unwanted)] == []


@pytest.mark.parametrize(
    ("text", "game", "shown"),
    [
        ("d8*+2", None, "д8*+2 против 4"),
        ("4d6kh3-d4 # d6 vs kh", None, "4д6вл3-д4"),
        ("{d8!,d6!}kl1 vs d6×2", None, "{д8!,д6!}вх1 против д6×2"),
        ("2d20kh1+3 vs 12", "sverdlovsk", "2к20вл1+3 против 12"),
    ],
)
def test_a_russian_roll_is_shown_in_letters_that_can_be_typed_back_in(text, game, shown):
    roll = rules_core.roll(text, game=game, seed=1)
    title = say(roll_wording.title(roll.expression, roll.label, roll.game), "ru")
    assert title == (f"{roll.label}: {shown}" if roll.label else shown)
    assert not set(say(roll_wording.details(roll), "ru")) & set("dkhlvs")
    assert rules_core.roll(shown, game=game, seed=1).expression == roll.expression
