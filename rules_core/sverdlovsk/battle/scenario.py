"""A ready battle: its ships, terrain and objectives, and the hints that guide a learner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import NO_TEXT, Phrase, Text
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.crews.crew import Name
from rules_core.sverdlovsk.settings import Price

MOST_SHIPS = 50
MAP_REACH = 1000
MOST_OBJECTIVES = 12
MOST_TERRAIN = 1500
"""In cells."""
LONGEST_PATCH = 40
WIDEST_ZONE = 12
LAST_ROUND = 100
Team: TypeAlias = Literal["blue", "red", "green", "gold"]
TEAMS: tuple[Team, ...] = ("blue", "red", "green", "gold")
Coordinate: TypeAlias = Annotated[int, Between(-MAP_REACH, MAP_REACH)]
Heading: TypeAlias = Annotated[int, Between(0, 7)]
Moment: TypeAlias = Literal[
    "setup", "engineering", "abilities", "manoeuvre", "move", "attack", "won", "lost"
]


Level: TypeAlias = Literal["cadet", "officer", "ace"]
LEVELS: tuple[Level, ...] = ("cadet", "officer", "ace")
Goal: TypeAlias = Literal["escort", "hold", "escape", "scan", "board", "survive", "defeat"]
GOALS: tuple[Goal, ...] = ("escort", "hold", "escape", "scan", "board", "survive", "defeat")
Extent: TypeAlias = Annotated[int, Between(1, LONGEST_PATCH)]
Round: TypeAlias = Annotated[int, Between(0, LAST_ROUND)]


@dataclass(frozen=True, kw_only=True)
class Patch:
    """A rectangle of terrain, from its top left cell. A later patch covers an earlier one."""

    terrain: Annotated[str, Ref("terrain")]
    x: Coordinate
    y: Coordinate
    width: Extent = 1
    height: Extent = 1

    @property
    def cells(self) -> list[grid.Cell]:
        return [(self.x + dx, self.y + dy) for dy in range(self.height) for dx in range(self.width)]


@dataclass(frozen=True, kw_only=True)
class Objective:
    """Judged at the end of each round. A side wins by meeting all of its own but the optional."""

    team: Team = "blue"
    goal: Goal
    name: Name = NO_TEXT
    """The story's words for it, shown before the rule's."""
    ship: Annotated[int, Between(0, MOST_SHIPS)] = 0
    """The number of the ship that it is about. For `survive`, 0 is any of the side's."""
    x: Coordinate = 0
    y: Coordinate = 0
    radius: Annotated[int, Between(0, WIDEST_ZONE)] = 1
    """Of the zone round (x, y). For `scan`, how near the ship to come; 0 is any distance."""
    count: Annotated[int, Between(1, LAST_ROUND)] = 1
    """Rounds to hold, stay aboard or survive; or ships to escape."""
    deadline: Round = 0
    """It fails unless it is met by the end of this round. 0 is no deadline."""
    optional: bool = False

    @property
    def has_zone(self) -> bool:
        return self.goal in ("escort", "hold", "escape")

    @property
    def counts(self) -> bool:
        return self.goal in ("hold", "escape", "board", "survive")

    @property
    def names_ship(self) -> bool:
        return self.goal not in ("hold", "escape")

    def covers(self, cell: grid.Cell) -> bool:
        return grid.distance((self.x, self.y), cell) <= self.radius

    def suits(self, team: Team) -> bool:
        """Whether it can be about a ship of that side."""
        return (team == self.team) == (self.goal in ("escort", "survive"))

    def fault(self, number: int, teams: Sequence[Team]) -> Phrase | None:
        """`teams` has the side of each ship, in order."""
        if self.team not in teams:
            return Phrase("battle_refusals.objective_without_side", number=number)
        if not self.names_ship or (self.goal == "survive" and not self.ship):
            return None
        if 1 <= self.ship <= len(teams) and self.suits(teams[self.ship - 1]):
            return None
        whose = "own" if self.suits(self.team) else "other"
        return Phrase(f"battle_refusals.objective_needs_{whose}_ship", number=number)


@dataclass(frozen=True, kw_only=True)
class Cue:
    """A reinforcement arrives as a round begins, once any of these holds. 0 is never."""

    round: Round = 0
    objective: Annotated[int, Between(0, MOST_OBJECTIVES)] = 0
    """The number of an objective that has been met."""
    losses: Annotated[int, Between(0, MOST_SHIPS)] = 0
    """Ships that its side has lost."""

    def __bool__(self) -> bool:
        return bool(self.round or self.objective or self.losses)


NO_CUE = Cue()


def too_much(terrain: Sequence[Patch]) -> Phrase | None:
    if sum(each.width * each.height for each in terrain) > MOST_TERRAIN:
        return Phrase("battle_refusals.too_much_terrain", most=MOST_TERRAIN)
    return None


@dataclass(frozen=True, kw_only=True)
class Deployment:
    ship: Annotated[str, Ref("ready_ship")]
    name: Name = NO_TEXT
    """In place of the ready ship's own."""
    team: Team
    automatic: bool = False
    level: Level = "officer"
    x: Coordinate
    y: Coordinate
    heading: Heading
    cue: Cue = NO_CUE
    """With one, the ship is a reinforcement."""
    derelict: bool = False
    """It lies disabled from the start, to be scanned or boarded."""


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
    terrain: Annotated[tuple[Patch, ...], Between(0, MOST_TERRAIN)] = ()
    objectives: Annotated[tuple[Objective, ...], Between(0, MOST_OBJECTIVES)] = ()
    hints: Annotated[tuple[Hint, ...], Between(0, 200)] = ()
    pay: Price | None = None
    """For a win. Left out, it follows from the enemies' classes."""

    def faults(self, rules: Any) -> Iterator[Phrase]:
        if len({each.team for each in self.ships if not each.derelict}) < 2:
            yield Phrase("battle_refusals.one_side")
        cells = [(each.x, each.y) for each in self.ships if not each.cue]
        if len(set(cells)) < len(cells):
            yield Phrase("battle_refusals.shared_cell")
        teams = [each.team for each in self.ships]
        yield from filter(None, (each.fault(n, teams) for n, each in enumerate(self.objectives, 1)))
        if (cued := max(each.cue.objective for each in self.ships)) > len(self.objectives):
            yield Phrase("battle_refusals.no_such_objective", number=cued)
        if excess := too_much(self.terrain):
            yield excess
            return
        laid = {cell: rules.terrain[each.terrain] for each in self.terrain for cell in each.cells}
        for x, y in (cell for cell in cells if cell in laid and laid[cell].solid):
            yield Phrase("battle_refusals.solid", terrain=laid[x, y].name, x=x, y=y)
