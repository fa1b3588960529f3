"""Odds made ready to show: the chances that matter for a roll, and the bars of its chart."""

from bisect import bisect, bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import fsum, gcd

from rules_core.common.wording import Phrase
from rules_core.rolls.roll_odds import Odds

TAIL = 0.002
"""A long chart gathers each end that is rarer than this into one bar."""


@dataclass(frozen=True)
class Bar:
    label: Phrase
    low: int
    high: int
    chance: float
    at_least: float
    """The chance of this bar or a higher one."""


def chances(odds: Odds) -> list[tuple[Phrase, float]]:
    """Each with its name. Apart from success and failure, what cannot happen is left out."""
    names = ("success", "with_raise", "critical_success", "tie", "failure", "critical_failure")
    # Each game has its own Russian name for a critical failure.
    renamed = {"critical_failure": "fumble"} if odds.kind == "d20" else {}
    return [
        (Phrase(f"odds.{renamed.get(name, name)}"), odds[name])
        for name in names
        if odds[name] or (odds[name] is not None and name in ("success", "failure"))
    ]


def average(odds: Odds) -> Phrase:
    return Phrase("odds.mean_margin" if odds.opposed else "odds.mean", mean=odds.mean)


def bars(distribution: Mapping[int, float], most: int = 40, edge: int | None = None) -> list[Bar]:
    """No more than `most` bars, which between them hold every total.

    Where a bar has to cover several totals, one begins at `edge`, such as the target.
    """
    totals, weights = list(distribution), list(distribution.values())
    up_to = [0.0, *accumulate(weights)]
    found = []
    for key, low, high in _ranges(totals, up_to, most, edge):
        begin, end = bisect_left(totals, low), bisect(totals, high)
        label = Phrase("odds.exactly" if low == high else key, low=low, high=high)
        chance = fsum(weights[begin:end])
        found.append(Bar(label, low, high, chance, max(chance, 1 - up_to[begin])))
    return found


def _ranges(
    totals: list[int], up_to: list[float], most: int, edge: int | None
) -> Iterator[tuple[str, int, int]]:
    lowest, highest = totals[0], totals[-1]
    if len(totals) <= most:
        yield from (("odds.exactly", total, total) for total in totals)
        return
    first, last = (totals[bisect(up_to, share) - 1] for share in (TAIL, 1 - TAIL))
    step = gcd(*(total - lowest for total in totals))
    # Three bars are spare: the two ends, and one for moving the rest to meet the edge.
    width = step * ((last - first) // step // (most - 3) + 1)
    if edge is not None:
        first -= (first - edge - (lowest - edge) % step) % width
    starts = range(first, last + 1, width)
    if first > lowest:
        yield "odds.at_most", lowest, first - step
    for start in starts:
        yield "odds.between", max(lowest, start), min(highest, start + width - step)
    if starts[-1] + width <= highest:
        yield "odds.at_least", starts[-1] + width, highest
