"""Runs Typst over every document, in both languages."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

import typst

from macros.book import Book
from macros.fonts import font_folders
from macros.publish.output import staged
from macros.publish.pages import language_path, write_pages
from macros.publish.pdf.address import address
from macros.publish.pdf.books import books_and_screen
from macros.publish.pdf.handouts import handouts
from macros.publish.pdf.palette import colours
from macros.publish.pdf.sheets import sheets
from macros.publish.pdf.typefaces import DISPLAY_FAMILY, STAND_IN, TEXT_FAMILY, printable
from macros.publish.progress import report
from rules_core.common.files import read_pack_file
from rules_core.common.games import GAMES
from rules_core.common.packs import Pack
from rules_core.common.wording import LANGUAGES, Refusal, labels

_TEMPLATES = Path(__file__).parent / "typst"
_AT_ONCE = 4
_SIGNS_NAMED = 20


def build_pdfs(out: Path, *, packs: Sequence[Path] = (), base_url: str = "") -> list[Path]:
    """Renders the pages and typesets them. `out` changes only once every file is ready."""
    opened = [read_pack_file(path) for path in packs]
    with staged(out) as stage, tempfile.TemporaryDirectory(prefix="greywing-") as scratch:
        site = Path(scratch, "site")
        site.mkdir()
        report("publish.writing_pages")
        write_pages(site, packs=packs)
        report("publish.writing_pdfs")
        files = write_pdfs(stage, opened, site=site, base_url=base_url)
        return [out / file.name for file in files]


def write_pdfs(
    folder: Path, packs: Sequence[Pack], *, site: Path, base_url: str = ""
) -> list[Path]:
    """Adds the PDFs to `folder`. `site` holds the pages, as rendered with `packs`."""
    lacking: set[str] = set()
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        jobs = {
            folder / f"{name}.pdf": pool.submit(typeset, name, _printable(document, lacking))
            for name, document in documents(site, packs, base_url)
        }
        for file, job in jobs.items():
            file.write_bytes(job.result())
    finally:
        pool.shutdown(cancel_futures=True)
    if lacking:
        signs = [f"{sign} (U+{ord(sign):04X})" for sign in sorted(lacking)[:_SIGNS_NAMED]]
        report("pdf.lacking_signs", signs=signs, stand_in=STAND_IN)
    return list(jobs)


def documents(
    site: Path, packs: Sequence[Pack], base_url: str = ""
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each file's name, and all that its template needs."""
    for lang in LANGUAGES:
        book = Book(lang, packs)
        words = labels("pdf", lang) | {"unofficial": labels("book", lang)["unofficial"]}
        for game in GAMES:
            made = books_and_screen(book, game, site / language_path(lang))
            made |= sheets(book, game) | handouts(book, game)
            way = address(f"{base_url}{language_path(lang)}{game}/") if base_url else None
            for name, document in made.items():
                yield (
                    f"{name}-{lang}",
                    document
                    | {
                        "title": labels("downloads", lang)[name.replace("-", "_")],
                        "game": game,
                        "lang": lang,
                        "words": words,
                        "site": way,
                        "colours": colours(game),
                        "fonts": {"text": TEXT_FAMILY, "display": DISPLAY_FAMILY},
                    },
                )


def typeset(name: str, document: dict[str, Any]) -> bytes:
    try:
        pdf, warnings = typst.compile_with_warnings(
            str(_TEMPLATES / f"{document['template']}.typ"),
            font_paths=_fonts(),
            ignore_system_fonts=True,
            sys_inputs={"document": json.dumps(document, ensure_ascii=False)},
        )
    except typst.TypstError as error:
        raise Refusal("pdf.failed", name=name, cause=error.diagnostic) from None
    if warnings:
        raise Refusal("pdf.failed", name=name, cause=warnings[0].diagnostic)
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts() -> typst.Fonts:
    """The site's two families alone, so that Typst has nothing to substitute."""
    folders = [str(folder) for folder in font_folders()]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


def _printable(data: Any, lacking: set[str]) -> Any:
    if isinstance(data, dict):
        return {key: _printable(value, lacking) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_printable(each, lacking) for each in data]
    return printable(data, lacking) if isinstance(data, str) else data
