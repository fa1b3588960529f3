"""A die in the text."""

import re
from functools import partial
from typing import Any

from markupsafe import Markup

from macros.book import Book
from rules_core.common.wording import Wordable

_DIE_LETTER = re.compile(r"(?<![a-z])d(?=[\d%])")


def die(
    book: Book,
    roll: str,
    label: Wordable = "",
    text: Wordable = "",
    game: str | None = None,
    table: str = "",
) -> Markup:
    """Rolls by the page's game unless `game` names another, or is "" for plain dice."""
    game = book.game if game is None else game
    shown = text or as_printed(book, roll, game or book.game)
    return book.render("die.html", roll=roll, label=label, shown=shown, game=game, table=table)


def as_printed(book: Book, roll: str, game: str) -> str:
    roll = roll.replace("-", "−").replace(">=", "≥")
    if book.lang == "en":
        return roll
    # Each game's own text has its own letter for a die.
    return _DIE_LETTER.sub("к" if game == "sverdlovsk" else "д", roll).replace(" vs ", " против ")


def macros(book: Book) -> dict[str, Any]:
    return {"die": partial(die, book)}
