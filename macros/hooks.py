"""The events of a MkDocs build. Each only passes things between MkDocs and a plain function."""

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

from macros import edition  # noqa: E402
from macros.general.provenance import list_marked_passages  # noqa: E402
from macros.publish.pages import complete_language  # noqa: E402
from macros.publish.runtime import write_runtime  # noqa: E402
from macros.search import write_index  # noqa: E402
from macros.tool_pages import chain_apart, with_manual_folded  # noqa: E402
from rules_core.common.wording import LANGUAGES, Refusal, labels  # noqa: E402


@event_priority(100)
def on_config(config: Any) -> None:
    lang = config.extra["lang"]
    if lang not in LANGUAGES:
        raise PluginError(f"GREYWING_LANG must be one of {', '.join(LANGUAGES)}, not {lang!r}.")
    try:
        book = edition.open_book(lang, str(config.extra["packs"] or ""))
    except Refusal as refusal:
        raise PluginError(refusal.say(lang)) from None
    config.extra.update(edition.theme_settings(book), book=book)
    config.docs_dir = str(Path(config.docs_dir).with_name(lang))
    config.theme["language"] = lang
    config.site_description = labels("book", lang)["description"]
    if edition.is_one_of_two() and not os.environ.get("GREYWING_SITE_URL"):
        # The address is unknown, and the authors' local one must not be called canonical.
        config.site_url = None


def on_files(files: Any, config: Any) -> None:
    """Pages link to these, and MkDocs checks links."""
    for name, content in edition.schema_files(config.extra["lang"]).items():
        file = File(name, None, config.site_dir, config.use_directory_urls)
        file.content_string = content
        files.append(file)


@event_priority(-100)
def on_nav(nav: Any, config: Any, files: Any) -> None:
    chain_apart(nav.pages)


def on_page_content(html: str, page: Any, config: Any, files: Any) -> str:
    return with_manual_folded(config.extra["book"], page, html)


def on_env(env: Any, config: Any, files: Any) -> None:
    book = config.extra["book"]
    env.globals.update(edition.theme_globals(book))
    pages = [file.page for file in files.documentation_pages()]
    list_marked_passages(book, pages)
    write_index(book, pages, Path(config.site_dir))


@event_priority(-100)
def on_post_build(config: Any) -> None:
    """For `mkdocs serve` and `mkdocs build` alone."""
    if edition.is_one_of_two():
        return
    try:
        complete_language(Path(config.site_dir))
        write_runtime(Path(config.site_dir))
    except Refusal as refusal:
        raise PluginError(refusal.say(config.extra["lang"])) from None
