"""The one way in which a view offers something to do. `app/controls/actions.js` draws it.

The page never composes a command. It sends back the one that it was given, and at most writes what
the reader entered into that command's `slot`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from rules_core.common.wording import Phrase, Text, Wordable

Value: TypeAlias = str | int | bool | None
Slot: TypeAlias = tuple[str, ...]
"""The way to a place inside a command, such as ("member", "name")."""
FieldKind: TypeAlias = Literal["text", "lines", "number", "check", "select", "segments"]


class Command(Protocol):
    """A command of a game, or a `Pick`. One that holds `Text` would come back as a string."""

    @property
    def do(self) -> str: ...


@dataclass
class Pick:
    """Changes what is picked on the page, and not the game: a JSON merge patch to its options."""

    options: Mapping[str, object]
    do: Literal["pick"] = "pick"


@dataclass
class Chance:
    """One figure of an action's odds, such as "to hit" and "62%"."""

    name: Wordable
    text: Wordable
    tone: Literal["good", "bad", "plain"] = "good"


@dataclass
class Action:
    id: str
    """Becomes `data-action`."""
    caption: Wordable
    command: Command
    why_not: Phrase | None = None
    """If set, a tap gives this reason. If not, the game accepts the command."""
    odds: Sequence[Chance] = ()
    cost: Wordable = ""
    slot: Slot = ()
    """Where the page puts what it first asks the reader for, such as another save's state."""
    repeats: bool = False
    """Every tap counts, as for a stepper. Otherwise a double tap acts once."""


@dataclass
class Choice:
    id: Value
    name: Wordable
    why_not: Phrase | None = None


@dataclass
class Field:
    """Every change sends `command`, with the new value in its `slot`."""

    id: str
    """Becomes `data-field`."""
    caption: Wordable
    kind: FieldKind
    value: Value | Text
    command: Command
    slot: Slot
    choices: Sequence[Choice] = ()
    low: int | None = None
    high: int | None = None
    """Bounds a number, or the length of a text."""
    placeholder: Wordable = ""
    why_not: Phrase | None = None
    """If set, the game refuses a change for this reason."""


def field_of(
    command: Command,
    slot: str,
    caption: Wordable,
    kind: FieldKind,
    *,
    id: str = "",
    choices: Sequence[Choice] = (),
    low: int | None = None,
    high: int | None = None,
    placeholder: Wordable = "",
) -> Field:
    """A field that shows and changes one attribute of a command, or one option of a `Pick`.

    `command` holds the present value. A dotted `slot` leads into a part of it.
    """
    path = (*(("options",) if isinstance(command, Pick) else ()), *slot.split("."))
    value: object = command
    for step in path:
        value = value[step] if isinstance(value, Mapping) else getattr(value, step)
    assert value is None or isinstance(value, str | int | Text)
    return Field(
        id or path[-1], caption, kind, value, command, path, choices, low, high, placeholder
    )
