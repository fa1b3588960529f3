import json
from collections import Counter
from math import fsum

import icepool
import pytest

import rules_core
from rules_core.common.wording import Refusal
from rules_core.dice.sources import OutOfDice, ScriptedDice
from rules_core.rolls import odds_wording
from rules_core.rolls.rolling import make_roll, under
from site_tests.rules.dice.house import house_pack


def exact(value):
    return pytest.approx(value, abs=1e-12, rel=0)


@pytest.mark.parametrize(
    ("text", "success", "with_raise", "critical_failure"),
    [
        ("d4-2 vs 4", 3 / 16, 3 / 64, 1 / 4),
        ("d4 vs 6", 3 / 16, 3 / 64, 1 / 4),
        ("d6 vs 6", 1 / 6, 1 / 12, 1 / 6),
        ("d8 vs 4", 5 / 8, 1 / 8, 1 / 8),
        ("d8* vs 4", 13 / 16, 71 / 288, 1 / 48),
        ("d12* vs 8", 215 / 432, 47 / 432, 1 / 72),
        ("d8+4 vs 4", 7 / 8, 5 / 8, 1 / 8),
        ("d8*+4 vs 4", 47 / 48, 13 / 16, 1 / 48),
    ],
)
def test_reference_odds_of_checks(text, success, with_raise, critical_failure):
    odds = rules_core.odds(text, game="kosmos")
    found = [odds.success, odds.with_raise, odds.critical_failure, odds.tie]
    assert found == exact([success, with_raise, critical_failure, 0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d8 vs d8", [0.444444444444, 0.111111111111, 0.200396825397]),
        ("d8* vs d8*", [0.447126069890, 0.105747860220, 0.210610156659]),
        ("d10*+4 vs d6", [0.937396050153, 0, 0.793823742347]),
        ("d4-2 vs d12*+3", [0.022226438999, 0, 0.007849592216]),
    ],
)
def test_reference_odds_of_opposed_checks(text, expected):
    odds = rules_core.odds(text, game="kosmos")
    assert [odds.success, odds.tie, odds.with_raise] == exact(expected)


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("4d6kh3", 15869 / 1296),
        ("10d10kh3", 25.96209171),
        ("20d6!", 84),
        ("100d6!", 420),
        ("1000d6", 3500),
        ("1000d2!", 3000),
        ("1000d6kl3", 3),
    ],
)
def test_reference_means(text, mean):
    odds = rules_core.odds(text)
    assert odds.mean == exact(mean)
    assert fsum(odds.distribution.values()) == exact(1)
    assert fsum(total * p for total, p in odds.distribution.items()) == pytest.approx(mean, 1e-13)


d = icepool.d


def x(sides):
    return d(sides).explode(depth={2: 60, 3: 38, 4: 30}.get(sides, 23))


ORACLE = {
    "d1+5": lambda: d(1) + 5,
    "7d2-3d9": lambda: 7 @ d(2) - 3 @ d(9),
    "40d6": lambda: 40 @ d(6),
    "5d6!": lambda: 5 @ x(6),
    "3d2!": lambda: 3 @ x(2),
    "d20!-d4!": lambda: x(20) - x(4),
    "10d10kh3": lambda: d(10).highest(10, 3),
    "9d6kl4": lambda: d(6).lowest(9, 4),
    "30d4dl1": lambda: d(4).highest(30, 29),
    "200d100kh1": lambda: d(100).highest(200, 1),
    "4d4!kh3": lambda: x(4).highest(4, 3),
    "4d3!kl3": lambda: x(3).lowest(4, 3),
    "3d2!kh2": lambda: x(2).highest(3, 2),
    "{d8!,d6!}kh1": lambda: icepool.highest(x(8), x(6)),
    "{2d6,d12-3,d4×3,7}kh3": lambda: icepool.highest(
        2 @ d(6), d(12) - 3, d(4) * 3, d(1) * 7, keep=3
    ),
    "{d4!,d8,d10}kl2": lambda: icepool.lowest(x(4), d(8), d(10), keep=2),
    "{d4,d6}": lambda: d(4) + d(6),
    "(d6-3)×d4!×-2": lambda: (d(6) - 3) * x(4) * -2,
    "d6×0": lambda: d(6) * 0,
    "d6×100000+d20×3+d30": lambda: d(6) * 100000 + d(20) * 3 + d(30),
    "d12*+1 vs d6": lambda: icepool.highest(x(12), x(6)) + 1 - x(6),
}


@pytest.mark.parametrize("text", ORACLE)
def test_distribution_and_mean_agree_with_icepool(text):
    odds, die = rules_core.odds(text), ORACLE[text]()
    totals = sorted({*odds.distribution, *die.outcomes()})
    whole = die.denominator()
    expected = [die.quantity(total) / whole for total in totals]
    assert [odds.distribution.get(total, 0) for total in totals] == exact(expected)
    assert odds.mean == exact(float(die.mean()))
    assert list(odds.distribution) == sorted(odds.distribution)


def every_roll(text, game, packs, least):
    """The real roller's results over every run of faces, and the chance of the runs too rare."""
    rules = under(packs)(game) if game else None
    rolls, left_out, waiting = [], 0.0, [((), 1.0)]
    while waiting:
        faces, chance = waiting.pop()
        try:
            roll = make_roll(text, ScriptedDice(faces), game=game, rules_of=lambda _: rules)
            rolls.append((roll, chance))
        except OutOfDice as wanted:
            if chance < least:
                left_out += chance
                continue
            sides = wanted.sides
            waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return rolls, left_out


@pytest.mark.parametrize(
    ("text", "game", "house_rules"),
    [
        ("3d4kh2-d3×2 vs 2", None, {}),
        ("{d4,2d3kl1,d2+1}kh2 vs d6", None, {}),
        ("2d4 vs 9", "kosmos", {}),
        ("d4*+3 vs 4", "kosmos", {}),
        ("d4*+3 vs 5", "kosmos", {"critical_failure": "skill_die"}),
        ("d8*-1", "kosmos", {"critical_failure": "either_die"}),
        ("d8 vs d10+1", "kosmos", {}),
        ("d12* vs d12", "kosmos", {}),
        ("d20+2 vs 25", "sverdlovsk", {}),
        ("d20+2 vs 22", "sverdlovsk", {"critical": "must_hit"}),
        ("2d20kl1+6 vs 12", "sverdlovsk", {"critical": "total"}),
        ("d20 vs d20+3", "sverdlovsk", {"critical": "must_hit"}),
    ],
)
def test_odds_agree_with_every_outcome_of_the_real_roller(text, game, house_rules):
    packs = [house_pack(game, house_rules=house_rules)] if house_rules else []
    odds = rules_core.odds(text, game=game, packs=packs)
    rolls, left_out = every_roll(text, game, packs, 1e-7 if "* vs d" in text else 1e-12)
    counted = Counter()
    for roll, chance in rolls:
        counted[roll.total - (roll.against if roll.opponent else 0)] += chance
        counted[roll.outcome] += chance
        counted[f"critical_{roll.critical}"] += chance
        counted["with_raise"] += chance * (roll.outcome == "success" and bool(roll.raises))
    names = ("success", "tie", "failure", "with_raise", "critical_success", "critical_failure")
    claimed = {**odds.distribution, **{name: odds[name] for name in names}}
    assert left_out < 1e-4
    assert claimed == pytest.approx({key: counted[key] for key in claimed}, abs=left_out + 1e-12)


def test_chances_that_need_a_target_are_null_without_one():
    data = json.loads(json.dumps(rules_core.odds("d2").to_json()))
    assert data["distribution"] == {"1": 0.5, "2": 0.5}
    assert [data[name] for name in ("success", "tie", "with_raise")] == [None] * 3
    assert rules_core.odds("d20", game="sverdlovsk").critical_success == exact(0.1)


@pytest.mark.parametrize(
    "text",
    ["1000d1000", "1000d1000!kh500", "d1000×d1000×d1000", "500d100 vs 500d100", "999d6!dh1"],
)
def test_slow_odds_are_refused_before_any_work(text, monkeypatch):
    for work in ("plain_pool", "exploding_pool", "add", "multiply"):
        monkeypatch.delattr(f"rules_core.dice.distributions.{work}")
    monkeypatch.delattr("rules_core.dice.planning.kept_of_pool")
    with pytest.raises(Refusal, match="limit"):
        rules_core.odds(text)


@pytest.mark.parametrize("text", ["5", "2d6", "d100", "d8* vs d6", "1000d6", "d6!×10", "d20×d20"])
@pytest.mark.parametrize("edge", [None, 1, 15])
def test_chart_holds_every_total_once_in_few_bars(text, edge):
    distribution = rules_core.odds(text).distribution
    bars = odds_wording.bars(distribution, 20, edge)
    assert len(bars) <= 20
    assert all(sum(bar.low <= total <= bar.high for bar in bars) == 1 for total in distribution)
    assert fsum(bar.chance for bar in bars) == exact(1)
    assert not any(edge and bar.low < edge <= bar.high for bar in bars[1:-1])
