"""Dice as players type them on a forum: understood or refused, and never misread."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import rules_core
from rules_core.common.wording import Refusal, say
from rules_core.rolls import roll_wording
from site_tests.rules.dice.house import house_pack

CASES = [*map(json.loads, Path(__file__).with_name("typed.jsonl").read_text("utf-8").splitlines())]


def read(text, game=None):
    """Each roll as it was understood, with its label."""
    result = rules_core.roll(text, game=game, seed=1)
    rolls = result.get("rolls", [result])
    return "; ".join(r.expression + (f" # {r.label}" if r.label else "") for r in rolls)


def refusal_of(text, game=None, **options):
    with pytest.raises(Refusal) as caught:
        rules_core.roll(text, game=game, **options)
    return caught.value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["input"])
def test_collected_case(case):
    try:
        result = rules_core.roll(case["input"], game=case["game"], dice=case["dice"]).to_json()
    except Refusal:
        assert case["expect"] == "error" or case.get("or_refused")
        return
    result["totals"] = [each["total"] for each in result.get("rolls", [])]
    assert case["expect"] != "error"
    assert {key: result[key] for key in case["expect"]} == case["expect"]


UNDERSTOOD = {
    "d8* vs 6": "Д8* СЛОЖНОСТЬ 6|д8*\xa0сложность\xa06.|д8*, сложность: 6|д8* со сложностью 6"
    "|д8* по сложности шесть|д8* (сл. 6)|д8* [СП 6]|д8* — сложность 6!|d8* at difficulty 6"
    "|d8* vs. 6|d8* versus 6|d8* (vs 6)|d8* vs DC 6|d8* target number 6|S8T6|!roll d8* tn=6"
    "|д8* сложность - 6|д8*,СЛ 6|/r d8*>=6;|d8* (>= 6)",
    "d8*-2 vs 4": "д8* штраф 2|д8* Штраф −2|д8* со штрафом 2.|д8* минус два|д8* (−2)|д8*(-2)"
    "|d8* with a penalty of 2|d8* mod -2|д8* - штраф 2|д8* плюс 1 минус 3|д8* бонус 1, штраф 3",
    "d8*-2 vs 6": "д8* сложность 6 штраф 2|д8* (штраф 2, СЛ 6)|д8* (-2) против 6",
    "d8* vs d6+2": "d8* against d6+2|d8* Versus d6 plus 2|д8*, против д6+2.",
    "d8+d4": "d8 plus d4|д8 бонус д4",
    "4d6kh3": "4d6 Keep Highest 3|4d6 keep the best three|4d6, drop the lowest.|4d6 drop 1"
    "|4д6 оставить 3 лучших|4д6 без худшего|4к6 отбросить меньший кубик|4д6 (3 лучших)|{4d6}kh3",
    "4d6kh3+2": "4d6 keep 3 + 2|4d6+2 drop lowest|{4d6+2}kh3",
    "2d20kl1": "2d20kl|2d20 keep lowest|2к20 взять худший|2d20 drop highest",
    "{d8!,d6!}kh1": "{d8!+d6!}kh1|{d8x, d6x}kh|{d8!,d6!} keep highest",
    "d20+3 vs 15 # корвет": "к20+3 корвет СЛ 15|к20+3 корвет, сложность 15|корвет: к20+3 СЛ 15"
    "|к20+3 (СЛ 15) корвет|[корвет] к20+3 против защиты 15|корвет — к20+3 СЛ 15"
    "|к20 [корвет] +3 СЛ 15|к20+3 - корвет (СЛ 15)|к20+3 (СЛ 15, корвет)",
    "d8*+2 vs 4 # за прицел": "д8* (+2 за прицел)",
    "d8* vs 4 # ловкость": "д8* (ловкость)|д8*(ловкость)",
    "d6; d6": "2x d6|2хд6|2 # d6|д6 2 раза|д6 два раза|d6 twice|2 раза д6|d6;d6"
    "|d6\nd6|d6 (2 times)",
    "d8* vs 4 # Залп; d8* vs 4 # Залп": "2x Залп: д8*|Залп: 2x д8*|д8* Залп, дважды",
    "d20 # атака; 2d6 # урон": "атака: к20; урон: 2к6|/r к20 атака; /r 2к6 [урон]",
    "d8 # aim; then run": "d8 # aim; then run|d8 aim; then run",
    "d8×2": "d8*2|d8 * (2)|2×d8",
}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(each, meant) for meant, all in UNDERSTOOD.items() for each in all.split("|")],
)
def test_words_are_understood(typed, meant):
    assert read(typed) == meant


LABELS = [
    *("корвет 2", "Выстрел по Т-34", "ход 3", "атака!", "урон от взрыва", "лучший друг", "к бою"),
    *("атака против пирата", "сложный манёвр", "Свердловск-73", "атака (мечом)", "вход в шлюз"),
    *("keep watch", "drop the bomb", "to hit", "adventure", "against the wall", "take cover"),
    *("second attack", "orc 2", "topple the mast", "modules", "«Заря»", "штурм, раунд 2"),
]


@pytest.mark.parametrize("label", LABELS)
def test_ordinary_words_stay_a_label(label):
    for typed in (f"d20+3 {label}", f"{label}: d20+3", f"d20+3 [{label}]"):
        assert read(typed) == f"d20+3 # {label}", typed


@pytest.mark.parametrize(
    ("typed", "modifier"),
    [
        *[("к20 С ПОМЕХОЙ", -2), ("к20 (помеха)", -2), ("к20, 2 помехи.", -4), ("d20 adv", 2)],
        *[("к20 с двумя преимуществами", 4), ("d20 with disadvantage +3", 1), ("к20 помеха 2", -4)],
        *[("к20 выстрел с помехой по корвету", -2), ("к20 преимущество, помеха", 0)],
    ],
)
def test_advantages_are_the_books_modifier(typed, modifier):
    assert rules_core.roll(typed, game="sverdlovsk", dice=[10]).total == 10 + modifier


def test_advantages_are_named_in_the_arithmetic_and_follow_house_rules():
    roll = rules_core.roll("к20+3 с помехой", game="sverdlovsk", dice=[12])
    assert say(roll_wording.details(roll), "ru") == "к20 (12) + 3 − 2 (1 помеха) → 13"
    packs = [house_pack("sverdlovsk", house_rules={"advantage": "extra_dice"})]
    twice = rules_core.roll("2x к20 с помехой", game="sverdlovsk", dice=[9, 4, 5, 7], packs=packs)
    assert [each.total for each in twice.rolls] == [4, 5]
    assert rules_core.odds("d20 adv vs 13", game="sverdlovsk").success == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("typed", "suggestion"),
    [
        ("d20+1 adv vs 12 # hit", "2d20kh1+1 vs 12 # hit"),
        ("d8!+d6! kh1", "{d8!,d6!}kh1"),
        ("d8+d6 keep highest", "{d8,d6} keep highest"),
        ("d20 vs 12 меч +1", "d20+1 vs 12 меч"),
        ("д8 атака —2", "d8-2 атака"),
        ("д8 слжность 6", "д8 сложность 6"),
        ("d6 exploding", "d6!"),
        ("d20 — 2", "d20 - 2"),
        ("d8 aim+2", "d8+2 aim"),
        *((typed, None) for typed in ("d20 hits on 15", "2d20 max", "к20 с двойной помехой")),
        *((typed, None) for typed in ("д8 раны-1", "d20 plus strength", "2d6 half damage")),
        ("d6+2!", "d6!+2"),
        ("д8 с диким кубом", "d8*"),
        ("d20+2 x3", "3x d20+2"),
        ("2d6 x10", "2d6 ×10"),
        ("d20+3, 2d6", "d20+3; 2d6"),
        ("Стрельба д8*+2", "Стрельба: д8*+2"),
        ("Стрельба (СЛ 6): д8*", "д8* Стрельба (СЛ 6)"),
        ("d20 # hit; 2k6 + d4", "d20 # hit; 2d6 + d4"),
        ("к20 цель 15", "к20 vs 15"),
        *((typed, None) for typed in ("к20 без помехи", "d20 no advantage", "4d6 reroll 1s")),
        *((typed, None) for typed in ("4d6 r1", "4d6r1", "2d6 урон пополам", "2d6 damage/2")),
        *((typed, None) for typed in ("d8 vs 6 plus 2", "д8 против д6 штраф 2", "d8 vs 6 DC 7")),
        *((typed, None) for typed in ("к20 помеха -2", "d20 + ловкость", "2d20 best", "2d10t7")),
        *((typed, None) for typed in ("{2d8+d6}kh1", "д8 сложность 6,5", "3#атака d20", "0x d6")),
    ],
)
def test_what_is_unclear_is_refused_and_a_suggestion_means_the_same(typed, suggestion):
    assert refusal_of(typed).suggestion == suggestion


RULES = {
    "+2": "плюс 2|plus two|бонус 2|(+2)|+2|bonus +2|плюч 2|прибавить 2|add 2",
    "-2": "минус 2|штраф 2|со штрафом в 2|penalty 2|—2|−2|(–2)|штрфа 2|вычесть 2",
    " vs 6": "сложность 6|СЛ 6|difficulty: 6|against 6|(DC 6)|dificulty 6|need 6|порог 6",
    "kh2": "keep 2|оставить 2|drop lowest|без худшего|best 2|kh2",
    "!": "exploding|со взрывами",
    "×2": "×2|times 2|умножить на 2|doubled",
}


def test_a_rule_among_any_words_is_applied_or_refused_and_so_is_its_suggestion():
    random, outcomes = Random(13), set()
    for _ in range(2500):
        notation, phrases = random.choice([*RULES.items()])
        rule, label = random.choice(phrases.split("|")), random.choice(LABELS)
        shape = random.choice(
            [
                "3d6 {r}",
                "3d6 {l} {r}",
                "3d6, {l}, {r}.",
                "{l}: 3d6 {r}",
                "3d6 [{l} {r}]",
                "{l} {r}: 3d6",
            ]
        )
        typed = shape.format(r=random.choice([str, str.upper, str.title])(rule), l=label)
        typed = typed.replace(" ", random.choice([" ", "\xa0", "  "]))
        try:
            understood, outcome = read(typed), "understood"
        except Refusal as refusal:
            outcome = "suggested" if refusal.suggestion else "refused"
            understood = refusal.suggestion and read(refusal.suggestion)
        outcomes.add(outcome)
        assert not understood or understood.partition(" # ")[0] == f"3d6{notation}", typed
    assert outcomes == {"understood", "suggested", "refused"}


def test_a_line_has_its_limits():
    assert len(rules_core.roll("100x 10d6").rolls) == 100
    assert "100 rolls" in str(refusal_of("100x d6; d6"))
    assert "1000 dice" in str(refusal_of("2x 501d6"))
    assert rules_core.odds("3x d6").mean == 3.5
    with pytest.raises(Refusal, match="one at a time"):
        rules_core.odds("d6; d8")


def test_an_exploded_die_may_be_given_as_its_total():
    roll = rules_core.roll("d8* vs d10", dice="19, 6, 8, 0, 3")
    assert [die.faces for die in roll.own.dice] == [(8, 8, 3), (6, 6, 2)]
    assert roll.against == 13
    assert "would explode again" in str(refusal_of("d8!", dice=[16]))
    for text, face in (("d8", 11), ("d8!", 0), ("d8!", 999_999), ("d8!", -9)):
        assert refusal_of(text, dice=[face]).phrase.key == "given_dice.impossible"


def test_bare_notation_loads_no_words():
    code = "import sys, rules_core; rules_core.roll('d8*+2 vs 6 # aim'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert not any(name in loaded for name in ("phrasing", "vocabulary", "spellings", "several"))
