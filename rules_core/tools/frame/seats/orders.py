"""What a seat sends to the game master, and the code that carries it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeAlias
from zlib import crc32

from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import Between, decode
from rules_core.common.wording import Refusal
from rules_core.tools.frame.seats import codes
from rules_core.tools.frame.seats.packing import Packer, Unpacker, short_ids

Tokens: TypeAlias = Literal["never", "death", "harm", "failure"]
Late: TypeAlias = Literal["tactic", "wait"]
Faces: TypeAlias = Annotated[tuple[int, ...], Between(0, 50)]
NOBODY = "-"
TICKET_LENGTH = 7
_SCENES, _POSTS = 32**4, 32**3


@dataclass(frozen=True)
class Ticket:
    """Which post of which scene. It begins the players' link, and comes back in every order."""

    scene: int
    number: int
    """How many rounds have been played by post before. A scene may have two first rounds."""

    @staticmethod
    def of(save_id: str, number: int) -> "Ticket":
        return Ticket(crc32(save_id.encode(errors="replace")) % _SCENES, number % _POSTS)

    @staticmethod
    def read(text: str) -> "Ticket":
        return Ticket(*divmod(codes.number_of(text), _POSTS))

    @property
    def text(self) -> str:
        return codes.spelled(self.scene * _POSTS + self.number, TICKET_LENGTH)


@dataclass(frozen=True)
class Standing:
    """What a seat would say if it were asked in mid-round. It holds until its next order."""

    tokens: Tokens = "death"
    """What they are spent on; each choice includes those before it."""
    late: Late = "tactic"
    next_target: Annotated[str, Between(0, 64)] = ""
    """Whom to attack if the target has fallen: an id, `NOBODY`, or empty for anyone."""


@dataclass(frozen=True)
class Heading:
    """It reads the same in every tool, so that a stray order can be told for what it is."""

    scene: int
    number: int
    round: int
    seat: Annotated[str, Between(1, 64)]
    minute: int
    second: int
    """By the player's clock. A thread's own order is no guide: posts are quoted and edited."""


@dataclass(frozen=True)
class Intent:
    command: Any
    faces: Faces = ()
    """What the forum threw for the command's own roll."""


@dataclass(frozen=True)
class Order:
    heading: Heading
    standing: Standing
    intents: Sequence[Intent]


def write(order: Order, commands: Sequence[type], rules: Ruleset) -> str:
    packer = Packer({})
    packer.value(Heading, order.heading)
    heading, packer = packer.symbols, Packer(_ids(rules))
    packer.value(Standing, order.standing)
    for intent in order.intents:
        packer.number(2 * commands.index(type(intent.command)) + bool(intent.faces))
        packer.value(type(intent.command), intent.command)
        if intent.faces:
            packer.value(Faces, intent.faces)
    code = codes.sealed(heading + packer.symbols)
    if len(code) > codes.LONGEST_CODE:
        raise Refusal("seats.order_too_long", limit=codes.LONGEST_CODE)
    return code


def heading_of(code: str) -> Heading:
    with _reading():
        return decode(Heading, Unpacker(codes.content_of(code), {}).value(Heading))


def read(code: str, commands: Sequence[type], rules: Ruleset) -> Order:
    with _reading():
        unpacker, intents = Unpacker(codes.content_of(code), _ids(rules)), []
        heading = decode(Heading, unpacker.value(Heading))
        standing = decode(Standing, unpacker.value(Standing))
        while unpacker.rest:
            place, has_faces = divmod(unpacker.number(), 2)
            command: object = decode(commands[place], unpacker.value(commands[place]))
            intents.append(Intent(command, tuple(unpacker.value(Faces)) if has_faces else ()))
        return Order(heading, standing, intents)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (LookupError, ValueError):
        raise Refusal("seats.unreadable") from None


@lru_cache(maxsize=2)
def _ids(rules: Ruleset) -> dict[str, str]:
    return short_ids(id for kind in rules.kinds() for id in getattr(rules, kind))
