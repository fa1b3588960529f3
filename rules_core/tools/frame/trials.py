"""Counts how simulated fights end, and says how far the counts can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt

from rules_core.common.wording import Phrase, Wordable

_Z = 1.96  # 95% confidence


@dataclass(frozen=True)
class Trial:
    outcomes: tuple[str, ...]
    """All that came true, such as ("players_win", "death")."""
    rounds: int


@dataclass(frozen=True)
class Tally:
    runs: int = 0
    counts: Mapping[str, int] = field(default_factory=dict)
    rounds: int = 0
    squared_rounds: int = 0

    def plus(self, trial: Trial) -> "Tally":
        counts = {**self.counts, **{each: self.counts.get(each, 0) + 1 for each in trial.outcomes}}
        squared = self.squared_rounds + trial.rounds**2
        return Tally(self.runs + 1, counts, self.rounds + trial.rounds, squared)


def margin_of_error(count: int, runs: int) -> float:
    """To the far end of Wilson's interval, so that "never seen" is not taken for "never"."""
    share, weight = count / runs, _Z**2 / runs
    centre = (share + weight / 2) / (1 + weight)
    spread = _Z * sqrt(share * (1 - share) / runs + weight / (4 * runs)) / (1 + weight)
    return abs(centre - share) + spread


def summary(tally: Tally, outcomes: Mapping[str, Wordable]) -> dict[str, object]:
    runs = tally.runs
    mean = tally.rounds / runs
    variance = max(0.0, tally.squared_rounds - runs * mean**2) / max(1, runs - 1)
    rows = []
    for outcome, name in outcomes.items():
        count = tally.counts.get(outcome, 0)
        chance = Phrase("frame.chance", chance=count / runs, error=margin_of_error(count, runs))
        rows.append({"id": outcome, "name": name, "share": count / runs, "chance": chance})
    error = round(_Z * sqrt(variance / runs), 2)
    return {
        "rows": rows,
        "length": Phrase("frame.length", rounds=round(mean, 1), error=error),
        "played": Phrase("frame.played", runs=runs),
    }
