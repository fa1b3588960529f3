"""A table of the book as data, so that the build and the browser draw the same one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from rules_core.common.entries import Entry, Origin
from rules_core.common.wording import Wordable

if TYPE_CHECKING:
    from rules_core.rolls.rolling import Proviso


@dataclass(frozen=True)
class Item:
    """A piece of a cell: `text`, then a die to click if `roll` holds dice notation."""

    text: Wordable = ""
    roll: str = ""
    label: Wordable = ""
    """What the tray calls the roll."""
    link: str = ""
    """Makes `text` a link; an address from the root of a language's site."""
    provisos: tuple["Proviso", ...] = ()
    as_result: Wordable = ""
    """What a roll on the table says in place of this cell, if part of it is only for reference."""


@dataclass(frozen=True)
class Row:
    """`cells[0]` names the row. A cell's items are shown as a list."""

    id: str
    cells: tuple[tuple[Item, ...], ...]
    note: Wordable = ""
    """Prose shown under the row's name."""
    origin: Origin = "source"
    results: tuple[int, int] | None = None
    """In a random table, the lowest and highest total that land on this row."""
    entry: Entry | None = None
    """What the row describes. That entry's card shows the same cells."""


@dataclass(frozen=True)
class Listing:
    """As cards, each row is a stat block whose lines are labelled by the columns."""

    title: Wordable
    columns: tuple[Wordable, ...]
    rows: tuple[Row, ...]
    layout: Literal["table", "cards"] = "table"
    dice: str = ""
    """Makes it a random table, rolled with these plain dice."""
    added_columns: tuple[Wordable, ...] = ()
    """Those of `columns` that this edition filled in, even in a row that is the authors'."""


def cell(*parts: "Item | Wordable") -> tuple[Item, ...]:
    return tuple(part if isinstance(part, Item) else Item(part) for part in parts)


def tables_of(game: str) -> Mapping[str, Callable[[Any], Listing]]:
    """By name, what makes each of a game's tables from its rules."""
    return dict(import_module(f"rules_core.book.{game}.tables").TABLES)
