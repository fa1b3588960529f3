"""Puts an interactive tool on a page."""

from typing import Any

from markupsafe import Markup

from macros.book import Book


def macros(book: Book) -> dict[str, Any]:
    def tool(name: str) -> Markup:
        book.page.meta["hide"] = ["navigation", "toc"]
        book.page.meta["layout"] = "tool"
        return book.render("tool.html", name=name)

    return {"tool": tool}
