"""Everything that can be done in a sector."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.world.entries import Key, PromptTable
from rules_core.kosmos.world.sector import (
    FEWEST_SYSTEMS,
    MOST_SYSTEMS,
    USUAL_SYSTEMS,
    FactKind,
    Number,
)

LONGEST_PROSE = 2000
Prose: TypeAlias = Annotated[str, Between(0, LONGEST_PROSE)]
Likelihood: TypeAlias = Literal["hardly", "unlikely", "even", "likely", "surely"]
Addition: TypeAlias = Literal["job", FactKind, "system"]
Wording: TypeAlias = Literal["name", "landmark", "text", "secret"]
Setting: TypeAlias = Literal[
    "x", "y", "faction", "dues", "bargain", "jumps", "at", "about", "to", "pay", "cargo"
]


@dataclass(frozen=True)
class Make:
    """Without a ship it takes the book's."""

    seed: Key = ""
    size: Annotated[int, Between(FEWEST_SYSTEMS, MOST_SYSTEMS)] = USUAL_SYSTEMS
    ship: Ship | None = None
    do: Literal["make"] = "make"


@dataclass(frozen=True)
class SetShip:
    ship: Ship | None = None
    do: Literal["set_ship"] = "set_ship"


@dataclass(frozen=True)
class Jump:
    to: Number
    do: Literal["jump"] = "jump"


@dataclass(frozen=True)
class Resolve:
    """Says how the event on the way went."""

    outcome: Literal["success", "failure", "otherwise"]
    do: Literal["resolve"] = "resolve"


@dataclass(frozen=True)
class Restock:
    """At the market's price, with no haggling."""

    money: Annotated[int, Between(1, 1000)] = 1
    do: Literal["restock"] = "restock"


@dataclass(frozen=True)
class TakeJob:
    job: Number
    do: Literal["take_job"] = "take_job"


@dataclass(frozen=True)
class FinishJob:
    job: Number
    delivered: bool = True
    do: Literal["finish_job"] = "finish_job"


@dataclass(frozen=True)
class CallForHelp:
    do: Literal["call_for_help"] = "call_for_help"


@dataclass(frozen=True)
class Reveal:
    """That a thing exists, or else its `secret`. Without `known`, it is hidden again."""

    thing: Number
    secret: bool = False
    known: bool = True
    do: Literal["reveal"] = "reveal"


@dataclass(frozen=True)
class Discover:
    """Reveals the next such thing where the ship is, to a player who has no game master."""

    what: Literal["rumour", "secret", "route"]
    do: Literal["discover"] = "discover"


@dataclass(frozen=True)
class Write:
    """What is written stands for both languages."""

    thing: Number
    field: Wording
    text: Prose
    do: Literal["write"] = "write"


@dataclass(frozen=True)
class Adjust:
    thing: Number
    field: Setting
    value: int
    do: Literal["adjust"] = "adjust"


@dataclass(frozen=True)
class SetPort:
    system: Number
    port: bool
    workstation: Key = ""
    do: Literal["set_port"] = "set_port"


@dataclass(frozen=True)
class Add:
    """Something from the tables at the system `at`; a system beside it, or a route `to` another."""

    what: Literal[Addition, "route"]
    at: Number
    to: Number = 0
    do: Literal["add"] = "add"


@dataclass(frozen=True)
class Erase:
    thing: Number
    do: Literal["erase"] = "erase"


@dataclass(frozen=True)
class PutShip:
    """The game master moves it, at no cost."""

    at: Number
    do: Literal["put_ship"] = "put_ship"


@dataclass(frozen=True)
class AskOracle:
    question: Prose = ""
    likelihood: Likelihood = "even"
    do: Literal["ask_oracle"] = "ask_oracle"


@dataclass(frozen=True)
class Prompt:
    table: PromptTable
    do: Literal["prompt"] = "prompt"


@dataclass(frozen=True)
class Note:
    text: Prose
    do: Literal["note"] = "note"


Flying: TypeAlias = Jump | Resolve | Restock | TakeJob | FinishJob | CallForHelp
"""These a voyage takes too."""
Editing: TypeAlias = Reveal | Discover | Write | Adjust | SetPort | Add | Erase | PutShip
Command: TypeAlias = Make | SetShip | Flying | Editing | AskOracle | Prompt | Note
