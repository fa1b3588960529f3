"""Puts an interactive tool on a page."""

from typing import Any

from markupsafe import Markup

from macros.book import Book
from rules_core.tools.registry import TOOLS


def macros(book: Book) -> dict[str, Any]:
    def tool(name: str) -> Markup:
        book.page.meta["hide"] = ["navigation", "toc"]
        book.page.meta["layout"] = "tool"
        return book.render("tool.html", tool=TOOLS[name])

    return {"tool": tool}
