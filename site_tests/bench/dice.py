"""Odds against Icepool and dyce, and rolling against the d20 package.

Nobody keeps an answer between runs. Our times include reading the notation. The peers cut
explosions at the least depth that keeps probabilities within 1e-12, and must agree with us.
Run alone with `python -m site_tests.bench.dice`.
"""

import math
import time
import warnings
from statistics import median
from typing import NamedTuple

import d20
import dyce
import icepool

import rules_core

SECONDS_PER_ROW = 0.6


class Row(NamedTuple):
    what: str
    ours: float
    """Seconds, as is `peer`."""
    peer: float
    ratio: float
    """How many times faster we are."""
    target: float


def depth(sides, count=1):
    return math.ceil(math.log(1e-12 / count) / -math.log(sides)) - 1


def ice(sides):
    return icepool.Die(range(1, sides + 1))


def ice_specialty():
    return icepool.highest(ice(8).explode(depth=depth(8)), ice(6).explode(depth=depth(6)))


def dyce_specialty():
    return dyce.P(*(dyce.explode_n(dyce.H(n), n=depth(n)) for n in (8, 6))).at(-1)


def against_itself(die):
    return die - die


ODDS = {
    "20d6!": (
        20,
        lambda: 20 @ ice(6).explode(depth=depth(6, 20)),
        lambda: 20 @ dyce.explode_n(dyce.H(6), n=depth(6, 20)),
    ),
    "100d6": (20, lambda: 100 @ ice(6), lambda: 100 @ dyce.H(6)),
    "d8*": (3, ice_specialty, dyce_specialty),
    "d8* vs d8*": (
        3,
        lambda: against_itself(ice_specialty()),
        lambda: against_itself(dyce_specialty()),
    ),
    "4d6kh3": (2, lambda: ice(6).highest(4, 3), lambda: (4 @ dyce.P(6)).at(slice(-3, None))),
    "10d10kh3": (2, lambda: ice(10).highest(10, 3), lambda: (10 @ dyce.P(10)).at(slice(-3, None))),
}
ROLLS = ("1d20", "1d20+5", "4d6kh3", "(2d6+3)*2+1d4", "20d6", "100d6")


def forget():
    """Empties the peers' caches of dice, pools and parsed expressions."""
    icepool.d.cache_clear()
    icepool.generator.pool.PoolSource._new_raw.__func__.cache_clear()
    icepool.evaluator.sum_evaluator.__dict__.pop("_cache", None)
    d20._roller._parse_cache.clear()


def race(*runners):
    """Median seconds of each. They take turns, so a busy machine slows them all alike."""
    times = [[] for _ in runners]
    deadline = time.perf_counter() + SECONDS_PER_ROW
    while len(times[0]) < 3 or time.perf_counter() < deadline:
        for runner, taken in zip(runners, times, strict=True):
            for _ in range(5 if taken and taken[-1] < 0.01 else 1):
                forget()
                start = time.perf_counter()
                runner()
                taken.append(time.perf_counter() - start)
    return [median(taken) for taken in times]


def check_agreement(expression, counts):
    whole = sum(counts.values())
    for total, chance in rules_core.odds(expression).distribution.items():
        assert abs(chance - counts.get(total, 0) / whole) < 2e-12, (expression, total)


def measure():
    rows = []
    with warnings.catch_warnings(action="ignore"):
        for expression, (target, *peers) in ODDS.items():
            for peer in peers:
                check_agreement(expression, dict(peer().items()))
            ours, *theirs = race(lambda text=expression: rules_core.odds(text), *peers)
            peer, name = min(zip(theirs, ("Icepool", "dyce"), strict=True))
            rows.append(Row(f"Odds of {expression} ({name})", ours, peer, peer / ours, target))
    for expression in ROLLS:
        ours, peer = race(
            lambda text=expression: rules_core.roll(text).total,
            lambda text=expression: d20.roll(text).total,
        )
        rows.append(Row(f"Parse and roll {expression} (d20)", ours, peer, peer / ours, 2))
    return rows


if __name__ == "__main__":
    for what, ours, peer, ratio, target in measure():
        verdict = "met" if ratio >= target else "MISSED"
        print(
            f"{what:38}{ours * 1e3:9.3f} ms{peer * 1e3:10.3f} ms{ratio:8.1f}x  {target}x {verdict}"
        )
