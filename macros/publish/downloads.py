"""Fills in the downloads page, once the files that it offers have been made."""

import re
from pathlib import PurePosixPath

from macros.book import Book
from macros.publish.files import Files
from macros.publish.pages import language_path, way_to_root
from rules_core.common.wording import LANGUAGES, Lang, Phrase, labels

FOLDER = "downloads/"
ARCHIVE = "greywing-offline.zip"
# Each game's books come before its loose sheets.
_BOOKS = ("", "adventures", "missions")
_PLACE = re.compile(r'<div data-downloads="(\w+)">.*?</div>')


def with_downloads_listed(site: Files, *, offline: bool = False) -> Files:
    pages = {f"{language_path(lang)}{FOLDER}index.html": lang for lang in LANGUAGES}
    return site | {name: _filled(site, name, lang, offline) for name, lang in pages.items()}


def _filled(site: Files, page: str, lang: Lang, offline: bool) -> bytes:
    book = Book(lang)
    other_languages = tuple(f"-{other}.pdf" for other in LANGUAGES if other != lang)

    def listing(place: re.Match[str]) -> str:
        kind = place[1]
        if offline and kind != "pdf":
            return book.render(
                "downloads.html", kind=kind, note=Phrase("downloads.this_copy"), files=[]
            )
        files = [
            _described(name, len(content), lang) | {"url": way_to_root(page) + name}
            for name, content in site.items()
            if name.startswith(FOLDER)
            and name.endswith(f".{kind}")
            and not name.endswith(other_languages)
        ]
        files.sort(key=lambda file: str(file["order"]))
        return book.render("downloads.html", kind=kind, note="", files=files) if files else place[0]

    return _PLACE.sub(listing, site[page].decode()).encode()


def _described(name: str, size: int, lang: Lang) -> dict[str, object]:
    """A file's title is the word of the area `downloads` that is named like it."""
    path = PurePosixPath(name)
    key = path.stem.removesuffix(f"-{lang}").replace("-", "_")
    game, _, kind = key.partition("_")
    kilobytes = size / 1000
    unit, amount = (
        ("mb", round(kilobytes / 1000, 1)) if kilobytes > 999 else ("kb", round(kilobytes))
    )
    return {
        "title": labels("downloads", lang).get(key, path.name),
        "size": Phrase(f"downloads.{unit}", kind=path.suffix[1:].upper(), size=amount),
        "order": (game, kind not in _BOOKS, kind),
    }
