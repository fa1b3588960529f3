"""Marks the places on the downloads page that `macros.publish.downloads` fills in."""

from typing import Any, Literal

from markupsafe import Markup

from macros.book import Book
from rules_core.common.wording import Phrase


def macros(book: Book) -> dict[str, Any]:
    def downloads(kind: Literal["pdf", "zip", "app"]) -> Markup:
        note = "" if kind == "app" else Phrase("downloads.not_built")
        return book.render("downloads.html", kind=kind, note=note, files=[])

    return {"downloads": downloads}
