"""Everything that can be done in a port. `ship` and `member` are places in their lists, from 0."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.sverdlovsk.crews.crew import Attribute
from rules_core.sverdlovsk.crews.crewing import Place
from rules_core.sverdlovsk.port.state import MOST_SHIPS
from rules_core.sverdlovsk.ships.refitting import Room
from rules_core.sverdlovsk.ships.ship import Ship

Mooring: TypeAlias = Annotated[int, Between(0, MOST_SHIPS - 1)]
LONGEST_NOTE = 120
LARGEST_SUM = 10**6
Note: TypeAlias = Annotated[str, Between(0, LONGEST_NOTE)]


@dataclass(frozen=True)
class Dock:
    """A ship that is here already stays where it is."""

    arrival: Ship
    do: Literal["dock"] = "dock"


@dataclass(frozen=True)
class Commission:
    """A new career: the first ready ship, its crew and their starting money."""

    do: Literal["commission"] = "commission"


@dataclass(frozen=True)
class Undock:
    ship: Mooring
    do: Literal["undock"] = "undock"


@dataclass(frozen=True)
class Take:
    """From one spoil: the module in a wreck's `compartment`, or a prize to `buy`."""

    compartment: Room | None = None
    buy: bool = False


@dataclass(frozen=True)
class Settle:
    """Claims the oldest report. `takes` go with its spoils in order."""

    ship: Mooring
    takes: Annotated[tuple[Take, ...], Between(0, 50)] = ()
    do: Literal["settle"] = "settle"


@dataclass(frozen=True)
class RepairHull:
    ship: Mooring
    points: Annotated[int, Between(1, 10**9)]
    do: Literal["repair_hull"] = "repair_hull"


@dataclass(frozen=True)
class RepairModule:
    ship: Mooring
    compartment: Room
    do: Literal["repair_module"] = "repair_module"


@dataclass(frozen=True)
class Treat:
    ship: Mooring
    member: Place
    do: Literal["treat"] = "treat"


@dataclass(frozen=True)
class RansomMember:
    ship: Mooring
    member: Place
    do: Literal["ransom_member"] = "ransom_member"


@dataclass(frozen=True)
class PutRight:
    """Every repair, treatment and cosmonaut's ransom at once."""

    ship: Mooring
    do: Literal["put_right"] = "put_right"


@dataclass(frozen=True)
class RansomShip:
    ship: Mooring
    do: Literal["ransom_ship"] = "ransom_ship"


@dataclass(frozen=True)
class StartOver:
    """The crew leaves a ship that cannot fly for a new shuttle."""

    ship: Mooring
    do: Literal["start_over"] = "start_over"


@dataclass(frozen=True)
class Fit:
    """From the stores if it is there, and else bought. What it replaces goes to the stores."""

    ship: Mooring
    compartment: Room
    module: str
    do: Literal["fit"] = "fit"


@dataclass(frozen=True)
class Unfit:
    ship: Mooring
    compartment: Room
    do: Literal["unfit"] = "unfit"


@dataclass(frozen=True)
class Sell:
    """From the stores."""

    ship: Mooring
    module: str
    do: Literal["sell"] = "sell"


@dataclass(frozen=True)
class Trade:
    ship: Mooring
    ship_class: str
    do: Literal["trade"] = "trade"


@dataclass(frozen=True)
class Hire:
    ship: Mooring
    role: str
    do: Literal["hire"] = "hire"


@dataclass(frozen=True)
class Train:
    ship: Mooring
    member: Place
    attribute: Attribute
    do: Literal["train"] = "train"


@dataclass(frozen=True)
class Retrain:
    ship: Mooring
    member: Place
    profession: str
    do: Literal["retrain"] = "retrain"


@dataclass(frozen=True)
class Enter:
    """The game master's own line in the ledger."""

    ship: Mooring
    amount: Annotated[int, Between(-LARGEST_SUM, LARGEST_SUM)]
    note: Note = ""
    do: Literal["enter"] = "enter"


Business: TypeAlias = (
    Settle
    | RepairHull
    | RepairModule
    | Treat
    | RansomMember
    | PutRight
    | RansomShip
    | StartOver
    | Fit
    | Unfit
    | Sell
    | Trade
    | Hire
    | Train
    | Retrain
    | Enter
)
Command: TypeAlias = Dock | Commission | Undock | Business
