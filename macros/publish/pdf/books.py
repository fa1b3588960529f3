"""A game's rulebook, its book of adventures and its screen, as data for the templates."""

import random
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from macros.book import Book
from macros.publish.pdf.chapters import Chapter, read_chapters
from macros.publish.pdf.convert import Converter, anchors
from macros.publish.pdf.drawings import standalone
from macros.publish.pdf.index import index
from macros.publish.pdf.tree import parse
from rules_core.common.wording import Phrase

_MARKS = ("ruling", "added", "homebrew")
_ADVENTURES = {"kosmos": "adventures", "sverdlovsk": "missions"}


def books_and_screen(book: Book, game: str, home: Path) -> dict[str, dict[str, Any]]:
    chapters = read_chapters(home, game)
    stories = [each for each in chapters if each.address.startswith(f"/{game}/adventures/")]
    rules = [each for each in chapters if not each.address.startswith(f"/{game}/adventures/")]
    screen = next(each for each in rules if each.page["data-layout"] == "screen")
    made: dict[str, dict[str, Any]] = {
        game: _volume(book, game, "rulebook", rules) | {"index": index(book, game, rules)},
        f"{game}-screen": {"template": "screen", "chapter": _chapter(game, screen, set())},
    }
    if stories:
        made[f"{game}-{_ADVENTURES[game]}"] = _volume(book, game, _ADVENTURES[game], stories)
    return made


def _volume(book: Book, game: str, kind: str, chapters: Sequence[Chapter]) -> dict[str, Any]:
    packs = [book.say(pack.name) or pack.id for pack in book.packs if pack.game == game]
    places = anchors(chapters)
    return {
        "template": "book",
        "kind": kind,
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
        "chapters": _numbered(book, game, [_chapter(game, each, places) for each in chapters]),
        "index": [],
    }


def _numbered(book: Book, game: str, chapters: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The part that holds the glossary is lettered, and an introduction has no number."""
    appendices = {each["part"] for each in chapters if each["address"] == f"/{game}/glossary/"}
    numbers, letters = count(1), iter(book.say(Phrase("pdf.appendix_letters")))
    for chapter in chapters:
        chapter["appendix"] = chapter["part"] in appendices
        if chapter["address"] == f"/{game}/":
            chapter["heading"]["title"] = book.say(Phrase("pdf.introduction"))
        if chapter is chapters[0]:
            chapter["number"] = ""
        else:
            chapter["number"] = str(next(letters if chapter["appendix"] else numbers))
    return chapters


def _chapter(game: str, chapter: Chapter, places: set[str]) -> dict[str, Any]:
    heading, *body = Converter(game, chapter, places).page()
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
