"""A die in the text."""

from functools import partial
from typing import Any

from markupsafe import Markup

from macros.book import Book
from rules_core.book.printed import printed_roll
from rules_core.common.wording import Wordable


def die(
    book: Book,
    roll: str,
    label: Wordable = "",
    text: Wordable = "",
    game: str | None = None,
    table: str = "",
    provisos: str = "",
) -> Markup:
    """Rolls by the page's game unless `game` names another, or is "" for plain dice.

    `provisos` are names of `rolling.Proviso`, with spaces between.
    """
    game = book.game if game is None else game
    shown = text or as_printed(book, roll, game or book.game)
    return book.render(
        "die.html", roll=roll, label=label, shown=shown, game=game, table=table, provisos=provisos
    )


def as_printed(book: Book, roll: str, game: str) -> str:
    return printed_roll(roll, game, book.lang)


def macros(book: Book) -> dict[str, Any]:
    return {"die": partial(die, book)}
