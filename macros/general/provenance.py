"""Tells the authors' rules from this edition's rulings and additions."""

import re
from collections.abc import Sequence
from functools import partial
from html import unescape
from typing import Any, get_args

from markupsafe import Markup

from macros.book import Book
from rules_core.common.entries import Origin
from rules_core.common.ruleset import Kind

_MARKED = ("ruling", "added", "homebrew")
_NOT_RULES = ("term", "switch", "stat", "condition")
_PASSAGES = "<!--marked passages-->"
_HEADING_OR_MARK = re.compile(
    r'<h[1-6] id="(?P<id>[^"]+)">(?=(?P<title>.*?)<a class="headerlink")'
    r'|<span class="gw-mark" data-origin="(?P<origin>\w+)"'
)


def mark(book: Book, what: str, game: str = "") -> Markup:
    """`what` is an origin, or the `kind.id` of an entry that has one."""
    origin = what if what in get_args(Origin) else book.entry(what, game).origin
    return Markup() if origin == "source" else book.render("mark.html", origin=origin)


def provenance(book: Book) -> Markup:
    rules = book.rules()
    kinds = [
        name
        for name, section in rules.sections().items()
        if isinstance(section, Kind) and name not in _NOT_RULES
    ]
    groups = {
        origin: {
            kind: entries
            for kind in kinds
            if (entries := [e for e in getattr(rules, kind).values() if e.origin == origin])
        }
        for origin in _MARKED
    }
    listed = book.render("provenance.html", groups=groups, rules=rules)
    return Markup(f"{listed}\n\n{_PASSAGES}")


def list_marked_passages(book: Book, pages: Sequence[Any]) -> None:
    """Completes each `provenance()`, which has to wait until every page is written."""
    for page in pages:
        if _PASSAGES in page.content:
            book.turn_to(page)
            chapters = [
                (unescape(other.title), sections)
                for other in pages
                if other is not page
                and other.file.src_uri.startswith(f"{book.game}/")
                and "/tools/" not in other.file.src_uri
                and (sections := _marked_sections(other))
            ]
            passages = book.render("passages.html", chapters=chapters)
            page.content = page.content.replace(_PASSAGES, passages)


def _marked_sections(page: Any) -> dict[str, str]:
    """The titles of the page's sections that hold a mark, by address."""
    folder = page.file.src_uri.removesuffix(".md").removesuffix("/index")
    sections, heading = {}, None
    for found in _HEADING_OR_MARK.finditer(page.content):
        if found["id"]:
            heading = found
        elif heading:
            sections[f"{folder}/#{heading['id']}"] = Markup(heading["title"]).striptags()
    return sections


def macros(book: Book) -> dict[str, Any]:
    return {"mark": partial(mark, book), "provenance": partial(provenance, book)}
