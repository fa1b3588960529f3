"""Adventures on the book's pages."""

import re

from markupsafe import Markup

from macros.book import Book
from macros.general.provenance import mark
from macros.general.tables import table
from rules_core.book.kosmos.adventures.chapter import sections
from rules_core.common.wording import Phrase
from rules_core.kosmos.adventures.entries import Adventure

# Markdown leaves a block of HTML alone, but Jinja may read the page again.
_BRACES = re.compile(r"[{}]")


def adventure(book: Book, key: str) -> Markup:
    """A whole page, down to the cards of its foes."""
    found: Adventure = book.entry(f"adventure.{key}")
    people = (
        *(foe for setup in found.setups for foe in setup.foes),
        *(person.foe for person in found.people if person.foe),
    )
    ships = [ship for setup in found.setups for ship in setup.ships]
    parts = [_told(book, found, alone=True), f"## {book.text(Phrase('adventure.foes'))} {{#foes}}"]
    for name, keys in (("foes", people), ("enemy_ships", ships)):
        if keys:
            parts.append(table(book, name, only=list(dict.fromkeys(keys))))
    return Markup("\n\n".join(parts))


def pack_adventures(book: Book) -> Markup:
    """Those of the build's packs, and a place for those of the reader's."""
    own = [each for each in book.rules().adventure.values() if each.origin == "homebrew"]
    place = Markup('<div class="gw-web-only" data-of="kosmos" data-adventures="{}"></div>')
    told = [_told(book, each, alone=False) for each in own]
    return Markup("\n\n").join([*told, place.format(" ".join(each.id for each in own))])


def _told(book: Book, found: Adventure, alone: bool) -> Markup:
    parts = []
    for place, part in enumerate(sections(found, book.rules(), book.lang, book.url(""), alone)):
        html = _BRACES.sub(lambda brace: f"&#{ord(brace[0])};", part.html)
        if not place:
            html = html.replace("</p>", f"{mark(book, found.origin)}</p>", 1)
        parts.append(f"{'#' * part.level} {book.text(part.title)} {{#{part.id}}}\n\n{html}")
    return Markup("\n\n".join(parts))
