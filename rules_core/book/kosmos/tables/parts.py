"""What the game's tables share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.common.entries import Entry
from rules_core.common.wording import Area, Wordable
from rules_core.kosmos.people.entries import TableRow
from rules_core.kosmos.rules import Rules

Cell = tuple[Item, ...]
word = Area("kosmos_tables")


def listing(
    title: str,
    columns: str,
    rows: Iterable[Row],
    layout: Literal["table", "cards"] = "table",
    dice: str = "",
) -> Listing:
    """`title` and the space-separated `columns` are keys of the tables' words."""
    heads = tuple(map(word, columns.split()))
    # The original names no price at all.
    return Listing(word(title), heads, tuple(rows), layout, dice, added_columns=(word("price"),))


def entry_row(entry: Entry, rules: Rules, *cells: Cell) -> Row:
    results = (entry.low, entry.high) if isinstance(entry, TableRow) else None
    note = rules.describe(entry)
    return Row(entry.id, (cell(entry.name), *cells), note, entry.origin, results, entry)


def linked(entry: Entry, page: str, text: Wordable = "") -> Item:
    return Item(text or entry.name, link=f"kosmos/{page}/#{entry.id}")


def head_count(people: Iterable[str], rules: Rules) -> Cell:
    """Ready characters and foes by id, each linked once, with how many there are."""
    return tuple(
        linked(person, page, word("times", item=person.name, count=count) if count > 1 else "")
        for who, count in Counter(people).items()
        for page, known in (("crew", rules.hero), ("foes", rules.foe))
        if (person := known.get(who))
    )


def amount(number: int) -> Cell:
    return cell(number or "—")


def chance(probability: float) -> Cell:
    return cell(word("chance", chance=probability))


def in_brief(full: Listing) -> Listing:
    """Only the names and the last column, for the game master's screen."""
    rows = tuple(replace(row, note="", cells=(row.cells[0], row.cells[-1])) for row in full.rows)
    return replace(full, columns=(full.columns[0], full.columns[-1]), rows=rows)
