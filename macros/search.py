"""Writes what search, the cards and the drawer read: scripts, which load from a folder too."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from html import unescape
from pathlib import Path
from typing import Any

from macros.book import Book
from macros.publish.files import write_files
from macros.publish.pdf.tree import Element, parse
from rules_core.book.cards import Piece, cards_of
from rules_core.common.games import GAMES
from rules_core.common.wording import Phrase, labels
from rules_core.tools.registry import TOOLS

# Each of these repeats entries, which are found one by one, or holds no prose.
_NOT_PROSE = {
    *("gw-listing", "gw-glossary", "gw-provenance", "gw-screen", "gw-house-rule", "gw-tiles"),
    *("gw-compendium", "gw-tool", "gw-orbit", "gw-manual-button", "gw-drawer-head", "headerlink"),
}
_HEADINGS = ("h1", "h2", "h3")
_INLINE = {"a", "span", "strong", "em", "code", "button", "b", "i", "kbd"}


@dataclass
class Section:
    """What stands under one heading of a page."""

    link: str
    game: str
    page: str
    name: str
    text: str = ""
    dice: list[Piece] = field(default_factory=list)


def write_index(book: Book, pages: Sequence[Any], site: Path) -> None:
    trees = [(page, parse(page.content)) for page in pages]
    index = {
        "words": labels("book", book.lang) | labels("cards", book.lang),
        "games": {game: book.say(Phrase(f"games.{game}")) for game in GAMES},
        "cards": [asdict(card) for game in GAMES for card in cards_of(book.rules(game), book.lang)],
        "sections": [asdict(s) for page, tree in trees for s in _sections(page, tree)],
        "rows": _rows(trees),
        "also_called": _also_called(book),
        "uses": _uses(book),
    }
    scripts = {"index": index} | {game: _chapters(game, pages) for game in GAMES}
    write_files(site, {f"search/{name}.js": _script(data) for name, data in scripts.items()})


def _script(data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"document.currentScript.payload = {text};\n".encode()


def _game_of(page: Any) -> str:
    folder: str = page.url.partition("/")[0]
    return folder if folder in GAMES else ""


def _chapters(game: str, pages: Sequence[Any]) -> dict[str, str]:
    own = (page for page in pages if _game_of(page) == game)
    return {page.url: page.content for page in own if page.meta.get("layout") != "tool"}


def _sections(page: Any, tree: Element) -> list[Section]:
    title = unescape(page.title)
    sections = [Section(page.url, _game_of(page), title, title)]
    for part in _prose(tree):
        if isinstance(part, str):
            sections[-1].text += part
        elif part["data-roll"]:
            die = Piece("", roll=part["data-roll"], printed=part.text, label=part["data-label"])
            # Other dice are plain ones, and would be judged by the game if shown under its name.
            if part["data-game"] == sections[-1].game:
                sections[-1].dice.append(die)
        elif part.tag != "h1":
            name = "".join(each for each in _prose(part) if isinstance(each, str)).strip()
            sections.append(Section(f"{page.url}#{part['id']}", _game_of(page), title, name))
    for section in sections:
        section.text = re.sub(r"\s+", " ", section.text).strip()
    return sections


def _prose(element: Element) -> Iterator[Element | str]:
    """Its text in order, with each heading and each die where it stands."""
    for child in element.children:
        if isinstance(child, str) or (child.tag in _HEADINGS and child["id"]):
            yield child
        elif child.tag != "svg" and _NOT_PROSE.isdisjoint(child.classes):
            if child["data-roll"]:
                yield child
            yield from _prose(child)
            if child.tag not in _INLINE:
                yield " "


def _rows(trees: Sequence[tuple[Any, Element]]) -> dict[str, list[str]]:
    """The addresses of each `game.table` and `game.table.row`, those of whole tables first."""
    listings = [
        (page, listing)
        for page, tree in trees
        for listing in tree.walk()
        if listing["data-listing"]
    ]
    found: dict[str, list[str]] = {}
    for page, listing in sorted(
        listings, key=lambda at: bool(at[1]["data-only"] or at[1]["data-notes"])
    ):
        table = f"{listing['data-of']}.{listing['data-listing']}"
        rows = {f"{table}.{row['data-row']}": row for row in listing.walk() if row["data-row"]}
        for key, element in ({table: listing} | rows).items():
            found.setdefault(key, []).append(f"{page.url}#{element['id']}")
    return found


def _also_called(book: Book) -> dict[str, list[str]]:
    """The players' own words, by the id of a card or the address of a page."""
    entries = {
        f"{game}.{key.replace('__', '.')}": names
        for game in GAMES
        for key, names in labels(f"{game}_also_called", book.lang).items()
    }
    pages = {
        f"{key.replace('__', '/').replace('_', '-')}/": names
        for key, names in labels("page_also_called", book.lang).items()
    }
    return {key: names.split(", ") for key, names in (entries | pages).items()}


def _uses(book: Book) -> dict[str, list[dict[str, str]]]:
    """The tools that take each `game.kind` of entry."""
    uses: dict[str, list[dict[str, str]]] = {}
    for tool in TOOLS.values():
        for kind in tool.takes:
            caption = book.say(Phrase(f"card_uses.{tool.name.replace('-', '_')}"))
            key = f"{tool.page.partition('/')[0]}.{kind}"
            uses.setdefault(key, []).append({"caption": caption, "page": tool.page})
    return uses
