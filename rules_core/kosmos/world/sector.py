"""A sector as it is saved. It holds all its own words, so that no later table changes it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from rules_core.common.records import RecordId
from rules_core.common.schema import Between
from rules_core.common.wording import NO_TEXT, Phrase, Text, Wordable
from rules_core.kosmos.settings import Amount
from rules_core.kosmos.ships.ship import Cargo, Ship
from rules_core.kosmos.world.entries import Change, Key, SectorEvent

FEWEST_SYSTEMS, USUAL_SYSTEMS, MOST_SYSTEMS = 4, 12, 60
MOST_ROUTES = MOST_JOBS = 200
MOST_FACTS = 400
LONGEST_ROUTE = 9
MAP_SIZE = 240
SPACING = 20
"""Between neighbouring stars, in the map's units."""
REMEMBERED = 30

Number: TypeAlias = Annotated[int, Between(0, 10**9)]
"""The id of anything in a sector. Zero is nothing, or the sector itself."""
Coordinate: TypeAlias = Annotated[int, Between(0, MAP_SIZE)]
FactKind: TypeAlias = Literal["market", "workplace", "person", "rumour", "faction"]


@dataclass(frozen=True, kw_only=True)
class Thing:
    id: Number
    name: Text = NO_TEXT
    text: Text = NO_TEXT
    hidden: bool = False
    """The players do not know that it exists."""
    secret: Text = NO_TEXT
    revealed: bool = False
    """The players know its secret."""

    @property
    def called(self) -> Wordable:
        return self.name or Phrase("sector.nameless")


@dataclass(frozen=True, kw_only=True)
class System(Thing):
    x: Coordinate
    y: Coordinate
    landmark: Text = NO_TEXT
    """Its port, or whatever else there is to see."""
    faction: Number = 0
    port: bool = False
    dues: Amount = 0
    bargain: Change = 0
    workstation: Key = ""


@dataclass(frozen=True, kw_only=True)
class Fact(Thing):
    kind: FactKind
    at: Number = 0
    """A faction is nowhere in particular."""
    about: Number = 0
    """The system that a rumour speaks of."""


@dataclass(frozen=True, kw_only=True)
class Job(Thing):
    """Its secret is its catch."""

    at: Number
    to: Number
    pay: Annotated[int, Between(0, 10**6)] = 0
    cargo: Amount = 0
    taken: bool = False
    loaded: Cargo | None = None
    entry: Key = ""
    leads_to: Key = ""


@dataclass(frozen=True, kw_only=True)
class Route:
    id: Number
    one: Number
    other: Number
    jumps: Annotated[int, Between(1, LONGEST_ROUTE)] = 1
    hidden: bool = False


Part: TypeAlias = System | Fact | Job | Route


@dataclass(frozen=True, kw_only=True)
class Sector:
    id: RecordId = ""
    name: Text = NO_TEXT
    text: Text = NO_TEXT
    seed: Key = ""
    systems: Annotated[tuple[System, ...], Between(0, MOST_SYSTEMS)] = ()
    routes: Annotated[tuple[Route, ...], Between(0, MOST_ROUTES)] = ()
    facts: Annotated[tuple[Fact, ...], Between(0, MOST_FACTS)] = ()
    jobs: Annotated[tuple[Job, ...], Between(0, MOST_JOBS)] = ()
    ship: Ship | None = None
    at: Number = 0
    """Where the ship is."""
    event: SectorEvent | None = None
    """What happened on the way here, until it is dealt with."""
    last_id: Number = 0
    draws: Number = 0
    """How many times the tables have been drawn from since it was made."""
    recent: Annotated[tuple[Annotated[str, Between(0, 80)], ...], Between(0, REMEMBERED)] = ()
    """What they gave lately, so that it does not come up again at once."""

    def references(self) -> tuple[str, ...]:
        return (self.ship.id,) if self.ship and self.ship.id else ()

    def parts(self) -> Iterator[Part]:
        for group in (self.systems, self.routes, self.facts, self.jobs):
            yield from group

    def with_part(self, part: Part) -> "Sector":
        """In the place of the one with its id, or else added."""
        name = _GROUPS[type(part)]
        group = {each.id: each for each in getattr(self, name)} | {part.id: part}
        changes: dict[str, object] = {name: tuple(group.values())}
        return replace(self, last_id=max(self.last_id, part.id), **changes)  # type: ignore[arg-type]

    def next_id(self) -> int:
        return max([self.last_id, *(each.id for each in self.parts())]) + 1


_GROUPS: dict[type, str] = {System: "systems", Route: "routes", Fact: "facts", Job: "jobs"}
