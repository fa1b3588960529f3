"""Gathers the macros that pages may call."""

from typing import Any

from macros.book import Book
from macros.general import tools


def page_macros(book: Book) -> dict[str, Any]:
    return tools.macros(book)
