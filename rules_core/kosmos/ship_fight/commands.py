"""Everything that can be done in a ship fight. At a station, `who` is a ship's id for its AI."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.kosmos.aboard.commands import AboardCommand
from rules_core.kosmos.fight.commands import (
    Attack,
    Flow,
    Rolled,
    SetConduct,
    SetGoal,
    SetOpening,
    SetSide,
    SetTactic,
    SetTurn,
)
from rules_core.kosmos.fight.commands import PlayTurn as PlayTurn
from rules_core.kosmos.fight.state import Fight, Modifier, Side
from rules_core.kosmos.people.character import Name
from rules_core.kosmos.rerolls import Who
from rules_core.kosmos.settings import Die
from rules_core.kosmos.ships.ship_entries import StationAction

Manoeuvre: TypeAlias = Literal["run", "pursue", "grapple", "break_free"]


@dataclass(frozen=True)
class AddDuel:
    """The book's enemy, and the book's own ship if the crew has none yet."""

    enemy: Name
    do: Literal["add_duel"] = "add_duel"


@dataclass(frozen=True, kw_only=True)
class AddQuickShip:
    """Every station is manned by someone with one die for everything."""

    name: Name = ""
    hull: Name
    weapons: Annotated[tuple[Name, ...], Between(0, 10)] = ()
    sides: Die
    side: Side = "foes"
    do: Literal["add_quick_ship"] = "add_quick_ship"


@dataclass(frozen=True, kw_only=True)
class AtStation(Rolled):
    station: Name
    target: Who
    their_modifier: Modifier = 0


@dataclass(frozen=True, kw_only=True)
class Shoot(AtStation):
    weapon: Name
    aim: Name = ""
    """The row of the damage table that an aimed shot chooses."""
    part: Name = ""
    """What it breaks, where the row breaks one part of several."""
    do: Literal["shoot"] = "shoot"


@dataclass(frozen=True, kw_only=True)
class Steer(AtStation):
    manoeuvre: Manoeuvre
    do: Literal["steer"] = "steer"


@dataclass(frozen=True, kw_only=True)
class Overclock(Rolled):
    boost: StationAction
    do: Literal["overclock"] = "overclock"


@dataclass(frozen=True, kw_only=True)
class Breach(Rolled):
    target: Who
    skill: Literal["repair", "computers"]
    do: Literal["breach"] = "breach"


@dataclass(frozen=True)
class Storm:
    """The crew of `ship` goes through the airlock, and the ships wait for the fight on foot."""

    ship: Who
    do: Literal["storm"] = "storm"


@dataclass(frozen=True)
class Board:
    """For programs: the boarding goes on in the save `fight`, which `AfterBoarding` reads back."""

    ship: Who
    fight: Name
    do: Literal["board"] = "board"


@dataclass(frozen=True)
class AfterBoarding:
    """Without a `fight`, the boarding is called off."""

    fight: Fight | None = None
    do: Literal["after_boarding"] = "after_boarding"


@dataclass(frozen=True)
class NamePilot:
    ship: Who
    who: Who = ""
    do: Literal["name_pilot"] = "name_pilot"


@dataclass(frozen=True)
class SetGone:
    """The ship surrenders or leaves, or comes back."""

    ship: Who
    gone: bool
    do: Literal["set_gone"] = "set_gone"


Command: TypeAlias = (
    AboardCommand
    | AddDuel
    | AddQuickShip
    | SetOpening
    | Flow
    | SetTurn
    | Shoot
    | Steer
    | Overclock
    | Breach
    | Storm
    | Attack
    | SetSide
    | Board
    | AfterBoarding
    | NamePilot
    | SetGone
    | PlayTurn
    | SetConduct
    | SetGoal
    | SetTactic
)
