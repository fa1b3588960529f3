"""The events of a MkDocs build."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File

ROOT = Path(__file__).resolve().parent.parent
# MkDocs runs this file as a script: it lends the first place on the path to our folder.
sys.path[0] = str(ROOT)

from macros.book import Book  # noqa: E402
from macros.fonts import write_fonts  # noqa: E402
from macros.general.provenance import list_marked_passages  # noqa: E402
from macros.search import write_index  # noqa: E402
from macros.tool_pages import chain_apart, with_manual_folded  # noqa: E402
from rules_core.book.pack_schema import pack_schema  # noqa: E402
from rules_core.common.files import read_pack_file  # noqa: E402
from rules_core.common.games import GAMES  # noqa: E402
from rules_core.common.wording import LANGUAGES, Refusal, labels  # noqa: E402


@event_priority(100)
def on_config(config: Any) -> None:
    lang = config.extra["lang"]
    if lang not in LANGUAGES:
        raise PluginError(f"GREYWING_LANG must be one of {', '.join(LANGUAGES)}, not {lang!r}.")
    try:
        paths = filter(None, str(config.extra["packs"] or "").split(os.pathsep))
        book = Book(lang, [*map(read_pack_file, paths)])
        for pack in book.packs:
            book.rules(pack.game)
    except Refusal as refusal:
        raise PluginError(refusal.say(lang)) from None
    config.extra["book"] = book
    config.docs_dir = str(Path(config.docs_dir).with_name(lang))
    config.theme["language"] = lang
    config.site_description = labels("book", lang)["description"]


def on_files(files: Any, config: Any) -> None:
    for game in GAMES:
        schema = json.dumps(pack_schema(game, config.extra["lang"]), ensure_ascii=False)
        file = File(f"schema/{game}.json", None, config.site_dir, config.use_directory_urls)
        file.content_string = schema
        files.append(file)


@event_priority(-100)
def on_nav(nav: Any, config: Any, files: Any) -> None:
    chain_apart(nav.pages)


def on_page_content(html: str, page: Any, config: Any, files: Any) -> str:
    return with_manual_folded(config.extra["book"], page, html)


def on_env(env: Any, config: Any, files: Any) -> None:
    book = config.extra["book"]

    def twin_page(page: Any, base_url: str) -> str:
        other_root = "ru/" if book.lang == "en" else "../"
        return f"{base_url.rstrip('/')}/{other_root}{page.url if page else ''}"

    env.globals.update(
        labels=lambda area, lang=book.lang: labels(area, lang), games=GAMES, twin_page=twin_page
    )
    pages = [file.page for file in files.documentation_pages()]
    list_marked_passages(book, pages)
    write_index(book, pages, Path(config.site_dir))


def on_post_build(config: Any) -> None:
    try:
        write_fonts(Path(config.site_dir))
    except Refusal as refusal:
        raise PluginError(refusal.say(config.extra["lang"])) from None
