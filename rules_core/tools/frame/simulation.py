"""Counts how simulated fights end, and says how far the counts can be trusted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, Generic, TypedDict, TypeVar

from rules_core.common.sampling import Z_95, margin_of_error
from rules_core.common.wording import Phrase, Wordable

T = TypeVar("T")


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


class LastBuilt(Generic[T]):
    """A simulation comes in many requests, and should be prepared in the first one only."""

    def __init__(self, build: Callable[[Any, Any], T]) -> None:
        self._build = build
        self._last: tuple[object, object, T] | None = None

    def __call__(self, state: object, rules: object) -> T:
        last = self._last
        if last is None or last[0] is not state or last[1] is not rules:
            last = self._last = state, rules, self._build(state, rules)
        return last[2]


class Share(TypedDict):
    id: str
    name: Wordable
    share: float
    chance: Phrase


class Summary(TypedDict):
    tally: Tally
    done: bool
    rows: list[Share]
    length: Phrase
    played: Phrase


def summary(tally: Tally, outcomes: Mapping[str, Wordable], wanted_runs: int = 0) -> Summary:
    runs = tally.runs
    mean = tally.rounds / runs
    variance = max(0.0, tally.squared_rounds - runs * mean**2) / max(1, runs - 1)
    rows: list[Share] = []
    for outcome, name in outcomes.items():
        count = tally.counts.get(outcome, 0)
        chance = Phrase("frame.chance", chance=count / runs, error=margin_of_error(count, runs))
        rows.append({"id": outcome, "name": name, "share": count / runs, "chance": chance})
    error = round(Z_95 * sqrt(variance / runs), 2)
    return {
        "tally": tally,
        "done": runs >= wanted_runs,
        "rows": rows,
        "length": Phrase("frame.length", rounds=round(mean, 1), error=error),
        "played": Phrase("frame.played", runs=runs),
    }
