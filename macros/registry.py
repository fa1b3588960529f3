"""Gathers the macros that a page may call: the general ones, and its game's own."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from jinja2 import Environment

from macros.book import Book
from macros.general import (
    boxes,
    charts,
    compendium,
    dice,
    downloads,
    glossary,
    home,
    provenance,
    tables,
    tools,
    values,
)
from rules_core.common.games import GAMES
from rules_core.common.wording import Phrase, Text

_GENERAL = (
    boxes,
    charts,
    compendium,
    dice,
    downloads,
    glossary,
    home,
    provenance,
    tables,
    tools,
    values,
)


def general_macros(book: Book) -> dict[str, Any]:
    return {name: macro for module in _GENERAL for name, macro in module.macros(book).items()}


@cache
def _game_macros(book: Book, game: str) -> dict[str, Any]:
    module = f"macros.{game}"
    return dict(import_module(module).macros(book)) if find_spec(module) else {}


def prepare_page(book: Book, page: Any, jinja: Environment) -> None:
    def worded(value: Any) -> Any:
        return book.text(value) if isinstance(value, Text | Phrase | int | float) else value

    book.turn_to(page)
    jinja.finalize = worded
    # Both games may use one name, each for a macro of its own.
    jinja.globals.update(general_macros(book))
    if book.game in GAMES:
        jinja.globals.update(_game_macros(book, book.game))
