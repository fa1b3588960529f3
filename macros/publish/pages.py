"""Runs MkDocs once for each language, side by side."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import rules_core
from macros.fonts import write_fonts
from macros.publish.cache import cache_folder
from macros.publish.files import PROJECT
from macros.publish.navigation import free_navigation
from rules_core.common.wording import LANGUAGES, Lang, Refusal

_LOG_LINES = 30


def language_path(lang: Lang) -> str:
    """Where a language lives under the site's root."""
    return "" if lang == "en" else f"{lang}/"


def language_of(name: str) -> Lang:
    return "ru" if name.startswith(language_path("ru")) else "en"


def way_to_root(name: str) -> str:
    """The relative address of the site's root, from the file `name`."""
    return "../" * name.count("/")


def write_pages(site: Path, *, base_url: str = "", packs: Sequence[Path] = ()) -> None:
    """Fills the empty folder `site` with English at its root and Russian under `ru/`."""
    import_path = [PROJECT, Path(rules_core.__file__).resolve().parents[1]]
    shared = {
        "PYTHONPATH": os.pathsep.join(map(str, import_path)),
        "PYTHONUTF8": "1",
        "NO_MKDOCS_2_WARNING": "1",
        "GREYWING_CACHE": str(cache_folder()),
        "GREYWING_BOTH_LANGUAGES": "1",
        "GREYWING_PACKS": os.pathsep.join(str(path.resolve()) for path in packs),
    }
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=site.parent)))
        runs = {}
        for lang in LANGUAGES:
            url = base_url and base_url + language_path(lang)
            settings = {**shared, "GREYWING_LANG": lang, "GREYWING_SITE_URL": url}
            runs[lang] = stack.enter_context(_start_mkdocs(scratch / lang, settings))
            stack.callback(runs[lang].kill)
        for lang, run in runs.items():
            if run.wait():
                log = (scratch / f"{lang}.log").read_text(encoding="utf-8", errors="replace")
                raise Refusal("publish.mkdocs_failed", lang=lang, log=_complaints(log))
        for lang in LANGUAGES:
            complete_language(scratch / lang)
            home = site / language_path(lang)
            home.mkdir(exist_ok=True)
            for entry in list((scratch / lang).iterdir()):
                entry.rename(home / entry.name)


def complete_language(folder: Path) -> None:
    """Adds what the pages of one language need and MkDocs does not write."""
    write_fonts(folder)
    free_navigation(folder)


def _start_mkdocs(folder: Path, settings: Mapping[str, str]) -> subprocess.Popen[bytes]:
    environment = {k: v for k, v in {**os.environ, **settings}.items() if v or k not in settings}
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(folder)]
    with folder.with_suffix(".log").open("wb") as log:
        return subprocess.Popen(command, cwd=PROJECT, env=environment, stdout=log, stderr=log)


def _complaints(log: str) -> str:
    lines = [line for line in log.splitlines() if line.strip() and not line.startswith("INFO")]
    return "\n".join(lines[-_LOG_LINES:])
