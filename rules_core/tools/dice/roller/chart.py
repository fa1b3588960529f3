"""The odds of one roll, or of two side by side, ready to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from rules_core.common.wording import Lang, Phrase, Wordable, number, percent
from rules_core.rolls import odds_wording
from rules_core.rolls.roll_odds import Odds

MOST_BARS = 42
"""As many as stay apart on a phone."""


@dataclass
class Height:
    height: float
    text: str


@dataclass
class Column:
    label: Phrase
    tick: Wordable
    short: bool
    exactly: Sequence[Height]
    at_least: Sequence[Height]


@dataclass
class Chart:
    axis: Phrase
    legend: Wordable
    columns: Sequence[Column]
    top: dict[str, str]


@dataclass
class Figure:
    name: Wordable
    value: str


def chart(rolls: Sequence[Odds], lang: Lang) -> Chart:
    """The rolls share their columns and their scale. Heights run from 0 to 1."""
    totals = sorted({total for odds in rolls for total in odds.distribution})
    blend = {t: fsum(odds.distribution.get(t, 0) for odds in rolls) / len(rolls) for t in totals}
    edge = None if len(rolls) > 1 else 1 if rolls[0].opposed else rolls[0].against
    bars = odds_wording.bars(blend, MOST_BARS, edge)
    series = [_series(odds, bars) for odds in rolls]
    tallest = max(exactly for each in series for exactly, _ in each)
    opposed = {odds.opposed for odds in rolls}
    axis = "odds.column_margin" if opposed == {True} else "odds.column_total"
    columns = [
        Column(
            bar.label,
            tick=number(bar.low, lang) if bar.label.key == "odds.between" else bar.label,
            short=edge is not None and bar.high < edge,
            exactly=[_height(each[place][0], tallest, lang) for each in series],
            at_least=[_height(each[place][1], 1, lang) for each in series],
        )
        for place, bar in enumerate(bars)
    ]
    top = {"exactly": percent(tallest, lang), "at_least": percent(1, lang)}
    axis = "roller.total_or_margin" if len(opposed) > 1 else axis
    return Chart(Phrase(axis), "" if edge is None else _legend(rolls[0]), columns, top)


def figures(odds: Odds, lang: Lang) -> list[Figure]:
    mean = Phrase("roller.mean_margin" if odds.opposed else "roller.mean")
    chances = (Figure(name, percent(p, lang)) for name, p in odds_wording.chances(odds))
    return [*chances, Figure(mean, number(odds.mean, lang))]


def duel(first: Odds, second: Odds) -> Phrase | None:
    """How often each comes out higher when both are thrown. Margins are not set against totals."""
    if first.opposed or second.opposed:
        return None
    below = higher = equal = 0.0
    for total in sorted({*first.distribution, *second.distribution}):
        own, other = first.distribution.get(total, 0), second.distribution.get(total, 0)
        higher += own * below
        equal += own * other
        below += other
    lower = round(max(0, 1 - higher - equal), 12)
    return Phrase("roller.duel", first=higher, equal=equal, second=lower)


def _series(odds: Odds, bars: Sequence[odds_wording.Bar]) -> list[tuple[float, float]]:
    """For each bar, the chance of landing in it, and in it or above."""
    chances = odds.distribution.items()
    exactly = [fsum([p for total, p in chances if bar.low <= total <= bar.high]) for bar in bars]
    return [(chance, min(1, fsum(exactly[place:]))) for place, chance in enumerate(exactly)]


def _height(chance: float, tallest: float, lang: Lang) -> Height:
    return Height(round(chance / tallest, 4), percent(chance, lang))


def _legend(odds: Odds) -> Phrase:
    if odds.against is None:
        return Phrase("roller.solid_ahead")
    return Phrase("roller.solid_reaches", target=odds.against)
