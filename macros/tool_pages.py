"""Keeps tools and chapters out of each other's way: in the order of pages, and on a tool's own."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from macros.book import Book

_TOOL_ADDRESS = re.compile(r"\w+/(tools|compendium)/")
_PARTS = re.compile(r'(<h1.*?</h1>)(.*?)(<div class="gw-tool">.*?</div>)(.*)', re.DOTALL)


def chain_apart(pages: Sequence[Any]) -> None:
    """Tools stand high in the sidebar, but "next" leads from chapter to chapter."""
    for is_tool in (False, True):
        chain = [page for page in pages if bool(_TOOL_ADDRESS.match(page.url)) == is_tool]
        for before, after in pairwise([None, *chain, None]):
            if before:
                before.next_page = after
            if after:
                after.previous_page = before


def with_manual_folded(book: Book, page: Any, html: str) -> str:
    """Puts all that a game's tool page says behind a "?" beside its title."""
    parts = _PARTS.fullmatch(html.strip()) if _TOOL_ADDRESS.match(page.url) else None
    if not parts or not (manual := (parts[2] + parts[4]).strip()):
        return html
    opening = book.render("manual.html")
    return f"{parts[1]}{book.render('manual_button.html')}{parts[3]}{opening}{manual}</div></aside>"
