"""How foes behave and what a fight is about: the kinds `tactic`, `ship_tactic` and `goal`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypeVar

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref

T = TypeVar("T")
Threshold: TypeAlias = Annotated[int, Between(0, 100)]
TacticId: TypeAlias = Annotated[str, Ref("tactic")]
GoalId: TypeAlias = Annotated[str, Ref("goal")]


@dataclass(frozen=True, kw_only=True)
class Tactic(Entry):
    """The first one listed serves any foe who has none. A threshold of 0 is never reached."""

    picks: Literal["opposite", "weakest", "strongest", "wounded"] = "opposite"
    breaks: Literal["flees", "yields"] = "flees"
    at_wounds: Threshold = 0
    at_losses: Threshold = 0
    """The percentage of their side that is down or gone."""


@dataclass(frozen=True, kw_only=True)
class ShipTactic(Entry):
    """The first one listed serves any enemy that has none. Thresholds are percent of strength."""

    aims_at: Annotated[str, Ref("ship_damage")] = ""
    runs_at: Threshold | None = None
    yields_at: Threshold | None = None


@dataclass(frozen=True, kw_only=True)
class Goal(Entry):
    """Ends a fight early, with a win for `won_by`. A threshold of 0 is never reached."""

    arena: Literal["on_foot", "in_space"] = "on_foot"
    won_by: Literal["crew", "foes"] = "foes"
    after_rounds: Threshold = 0
    at_toll: Threshold = 0
    """What the fight has cost the crew: people down, or in space the damage to their ships."""


def own_or_first(tactics: Mapping[str, T], key: str) -> T | None:
    return tactics.get(key) or next(iter(tactics.values()), None)


def share_of(whole: int, percent: int) -> int:
    """Rounded up."""
    return -(-whole * percent // 100)
