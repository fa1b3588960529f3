"""What one language's build is made of, worked out with no help from the site generator."""

import json
import os
from typing import Any

from macros.book import Book
from rules_core.book.pack_schema import pack_schema
from rules_core.common.files import read_pack_file
from rules_core.common.games import GAMES
from rules_core.common.wording import Lang, labels


def open_book(lang: Lang, pack_paths: str) -> Book:
    """`pack_paths` are joined as in `PATH`. A faulty pack is refused here, before any page."""
    book = Book(lang, [*map(read_pack_file, filter(None, pack_paths.split(os.pathsep)))])
    for pack in book.packs:
        book.rules(pack.game)
    return book


def is_one_of_two() -> bool:
    """`greywing` builds both languages, and completes the two itself."""
    return bool(os.environ.get("GREYWING_BOTH_LANGUAGES"))


def theme_settings(book: Book) -> dict[str, Any]:
    """What the theme's templates read under `config.extra`."""
    return {
        "shared_root": "../" if is_one_of_two() and book.lang != "en" else "",
        "built_in_packs": [json.dumps(pack.document, ensure_ascii=False) for pack in book.packs],
    }


def theme_globals(book: Book) -> dict[str, Any]:
    def twin_page(page: Any, base_url: str) -> str:
        other_root = "ru/" if book.lang == "en" else "../"
        return f"{base_url.rstrip('/')}/{other_root}{page.url if page else ''}"

    return {
        "labels": lambda area, lang=book.lang: labels(area, lang),
        "games": GAMES,
        "twin_page": twin_page,
    }


def schema_files(lang: Lang) -> dict[str, str]:
    return {
        f"schema/{game}.json": json.dumps(pack_schema(game, lang), ensure_ascii=False)
        for game in GAMES
    }
