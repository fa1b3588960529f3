"""A game's book and its screen, as data for the templates."""

import random
from pathlib import Path
from typing import Any

from macros.book import Book
from macros.publish.pdf.chapters import Chapter, read_chapters
from macros.publish.pdf.convert import Converter, anchors
from macros.publish.pdf.drawings import standalone
from macros.publish.pdf.tree import parse
from rules_core.common.wording import Phrase

_MARKS = ("ruling", "added", "homebrew")


def book_and_screen(book: Book, game: str, home: Path) -> dict[str, dict[str, Any]]:
    chapters = read_chapters(home, game)
    places = anchors(chapters)
    screen = next(each for each in chapters if each.page["data-layout"] == "screen")
    packs = [book.say(pack.name) or pack.id for pack in book.packs if pack.game == game]
    return {
        game: {
            "template": "book",
            "cover": _art(book, game, "cover"),
            "ornament": _art(book, game, "ornament"),
            "packs": book.say(Phrase("pdf.with_packs", packs=packs)) if packs else "",
            "marks": [
                {
                    "is": "mark",
                    "origin": origin,
                    "word": book.say(Phrase(f"book.{origin}")),
                    "meaning": book.say(Phrase(f"book.{origin}_means")),
                }
                for origin in _MARKS
                if packs or origin != "homebrew"
            ],
            "chapters": [_chapter(book, game, each, places) for each in chapters],
        },
        f"{game}-screen": {"template": "screen", "chapter": _chapter(book, game, screen, set())},
    }


def _chapter(book: Book, game: str, chapter: Chapter, places: set[str]) -> dict[str, Any]:
    heading, *body = Converter(game, chapter, places).page()
    if chapter.address == f"/{game}/":
        heading["title"] = book.say(Phrase("pdf.introduction"))
    return {
        "address": chapter.address,
        "part": chapter.part,
        "layout": chapter.page["data-layout"],
        "heading": heading,
        "body": body,
    }


def _art(book: Book, game: str, name: str) -> object:
    sky = random.Random(game)
    stars = [(sky.randrange(840), sky.randrange(1188), sky.random() ** 3) for _ in range(260)]
    template = f"covers/{game}-{name}.html"
    return standalone(parse(book.render(template, stars=stars)).find("svg"), game, template)["svg"]
