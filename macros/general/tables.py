"""Draws a `Listing` as a table or as cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.dice import die
from macros.general.provenance import mark
from rules_core.book.listing import Listing, tables_of
from rules_core.book.printed import is_wordy


def table(
    book: Book,
    name: str,
    *,
    layout: str = "",
    only: Sequence[str] = (),
    notes: bool = True,
    game: str = "",
) -> Markup:
    """The table `name` of the game's `TABLES`; `only` picks rows by id."""
    game = game or book.game
    found: Listing = tables_of(game)[name](book.rules(game))
    rows = {row.id: row for row in found.rows}
    # A pack may have removed a row; without packs, a missing one is the page's mistake.
    picked = [rows[key] for key in only if key in rows or not book.packs] if only else found.rows
    shown = tuple(row if notes else replace(row, note="") for row in picked)
    return draw(book, replace(found, rows=shown), layout, game, name, only=only, notes=notes)


def draw(
    book: Book,
    listing: Listing,
    layout: str = "",
    game: str = "",
    name: str = "",
    *,
    only: Sequence[str] = (),
    notes: bool = True,
) -> Markup:
    """Any listing. One with a `name` can be redrawn in the browser under a reader's packs."""
    element = book.anchor(f"table-{name}" if name else "table", "another")
    origins = {row.origin for row in listing.rows}
    return book.render(
        "listing.html",
        listing=listing,
        layout=layout or listing.layout,
        game=game or book.game,
        name=name,
        only=" ".join(only),
        notes=notes,
        element=element,
        anchors=[book.anchor(row.id, element) for row in listing.rows],
        shared_origin=origins.pop() if len(origins) == 1 else "",
        wordy=is_wordy(listing, book.lang),
        die=partial(die, book),
        mark=partial(mark, book),
    )


def macros(book: Book) -> dict[str, Any]:
    return {"table": partial(table, book), "draw": partial(draw, book)}
