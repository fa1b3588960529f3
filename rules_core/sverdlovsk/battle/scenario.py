"""A ready battle: who starts where, and the hints that guide a learner through it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import NO_TEXT, Phrase, Text
from rules_core.sverdlovsk.crews.crew import Name

MOST_SHIPS = 50
MAP_REACH = 1000
Team: TypeAlias = Literal["blue", "red", "green", "gold"]
TEAMS: tuple[Team, ...] = ("blue", "red", "green", "gold")
Coordinate: TypeAlias = Annotated[int, Between(-MAP_REACH, MAP_REACH)]
Heading: TypeAlias = Annotated[int, Between(0, 7)]
Moment: TypeAlias = Literal[
    "setup", "engineering", "abilities", "manoeuvre", "move", "attack", "won", "lost"
]


@dataclass(frozen=True, kw_only=True)
class Deployment:
    ship: Annotated[str, Ref("ready_ship")]
    name: Name = NO_TEXT
    """In place of the ready ship's own."""
    team: Team
    automatic: bool = False
    x: Coordinate
    y: Coordinate
    heading: Heading


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The first one that fits is shown. `text` may name constants, as an entry's text does."""

    moment: Moment
    round: Annotated[int, Between(1, 1000)] | None = None
    damaged: bool = False
    """Only while the acting ship has a damaged module."""
    text: Text
    rule: Annotated[str, Ref("rule")] = ""


@dataclass(frozen=True, kw_only=True)
class Scenario(Entry):
    ships: Annotated[tuple[Deployment, ...], Between(2, MOST_SHIPS)]
    hints: Annotated[tuple[Hint, ...], Between(0, 200)] = ()

    def faults(self, rules: Any) -> Iterator[Phrase]:
        if len({each.team for each in self.ships}) < 2:
            yield Phrase("battle_refusals.one_side")
        if len({(each.x, each.y) for each in self.ships}) < len(self.ships):
            yield Phrase("battle_refusals.shared_cell")
