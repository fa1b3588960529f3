"""Everything that can be done on a voyage."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.kosmos.aboard.commands import AboardCommand
from rules_core.kosmos.fight.commands import Rolled
from rules_core.kosmos.fight.state import Modifier
from rules_core.kosmos.people.character import Name
from rules_core.kosmos.rerolls import Who
from rules_core.kosmos.settings import Amount, Difficulty
from rules_core.kosmos.world.commands import Flying
from rules_core.kosmos.world.sector import Sector

MOST_DAYS = 365
Money: TypeAlias = Annotated[int, Between(0, 10**6)]
Ware: TypeAlias = Literal["other", "supplies", "expense", "gear", "upgrade", "cure", "job"]


@dataclass(frozen=True)
class Goods:
    """What a deal is for, or what a task makes. `who` gets the gear or the treatment."""

    kind: Ware = "other"
    item: Name = ""
    count: Annotated[int, Between(1, 1000)] = 1
    who: Who = ""
    options: Annotated[tuple[Name, ...], Between(0, 20)] = ()
    """Of gear that comes in kinds, such as a gun's type."""


@dataclass(frozen=True)
class Travel:
    """A hyperjump, or so many `days` of ordinary flight."""

    days: Annotated[int, Between(0, MOST_DAYS)] | None = None
    to: Name = ""
    to_port: bool = True
    pause: bool = False
    """As for `PassDays`."""
    do: Literal["travel"] = "travel"


@dataclass(frozen=True)
class Signal:
    what: Literal["dock", "undock", "beacon", "jobs"]
    do: Literal["signal"] = "signal"


@dataclass(frozen=True, kw_only=True)
class Deal(Rolled):
    """`who` haggles; with nobody, the price stands. Without a `price` it is the book's."""

    who: Who = ""
    skill: Literal["diplomacy", "logistics"] = "diplomacy"
    goods: Goods
    price: Money | None = None
    selling: bool = False
    reason: Name = ""
    """What other goods are; for a job, what its cargo is called in the hold."""
    do: Literal["deal"] = "deal"


@dataclass(frozen=True)
class Enter:
    """A line in the ledger for anything found, lost or given."""

    reason: Name = ""
    supplies: Annotated[int, Between(-1000, 1000)] = 0
    money: Annotated[int, Between(-(10**6), 10**6)] = 0
    do: Literal["enter"] = "enter"


@dataclass(frozen=True)
class Load:
    name: Name
    size: Amount = 1
    do: Literal["load"] = "load"


@dataclass(frozen=True)
class Unload:
    place: Amount
    do: Literal["unload"] = "unload"


@dataclass(frozen=True)
class EndJob:
    place: Amount
    delivered: bool = True
    do: Literal["end_job"] = "end_job"


@dataclass(frozen=True, kw_only=True)
class StartTask:
    name: Name = ""
    sample: Name = ""
    """The book's task that gives it a name, if it has none of its own."""
    who: Who
    helper: Who = ""
    modifier: Modifier = 0
    skill: Name
    difficulty: Difficulty
    supplies: Amount = 0
    workstation: Name = ""
    makes: Goods = Goods()
    do: Literal["start_task"] = "start_task"


@dataclass(frozen=True)
class ChangeTask:
    """What is left out stays as it is. The three numbers are the game master's to change."""

    task: Amount
    who: Who | None = None
    helper: Who | None = None
    left: Annotated[int, Between(1, 1000)] | None = None
    difficulty: Difficulty | None = None
    modifier: Modifier | None = None
    do: Literal["change_task"] = "change_task"


@dataclass(frozen=True)
class AbandonTask:
    task: Amount
    do: Literal["abandon_task"] = "abandon_task"


@dataclass(frozen=True)
class PassDays:
    """So many `days`, or `until` a task is done. A single day stops at each roll for tokens."""

    days: Annotated[int, Between(1, MOST_DAYS)] = 1
    until: Amount | None = None
    pause: bool = False
    """Several days stop too, at each failed roll."""
    do: Literal["pass_days"] = "pass_days"


@dataclass(frozen=True)
class SetDay:
    day: Annotated[int, Between(1, 10**6)]
    do: Literal["set_day"] = "set_day"


@dataclass(frozen=True)
class SetSector:
    """Goes on in this sector, or in none. A voyage that has no ship yet takes the sector's."""

    saved: Sector | None = None
    do: Literal["set_sector"] = "set_sector"


@dataclass(frozen=True, kw_only=True)
class FaceEvent(Rolled):
    do: Literal["face_event"] = "face_event"


Command: TypeAlias = (
    AboardCommand
    | Flying
    | SetSector
    | FaceEvent
    | Travel
    | Signal
    | Deal
    | Enter
    | Load
    | Unload
    | EndJob
    | StartTask
    | ChangeTask
    | AbandonTask
    | PassDays
    | SetDay
)
