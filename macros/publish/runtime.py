"""Writes what both languages run on: lit-html, Pyodide and the browser's copy of `rules_core`."""

import json
import tomllib
from pathlib import Path

import rules_core
from macros.publish.files import files_in, write_files, zipped
from macros.publish.vendor import LIT_HTML, PYODIDE, copy_package

_PACKAGE = Path(rules_core.__file__).resolve().parent
_NOT_FOR_THE_BROWSER = ("cli.py", "terminal/", "_book/")


def write_runtime(site: Path) -> None:
    copy_package(LIT_HTML, site / "vendor" / "lit-html")
    copy_package(PYODIDE, site / "runtime" / "pyodide")
    write_files(site / "runtime", {"rules_core.zip": zipped(browser_package())})


def browser_package() -> dict[str, bytes]:
    """The package's sources, with each TOML file as JSON, which Python reads much faster."""
    files = {}
    for name, path in files_in(_PACKAGE).items():
        if name.startswith(_NOT_FOR_THE_BROWSER):
            continue
        if path.suffix == ".toml":
            document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
            files[f"rules_core/{name.removesuffix('.toml')}.json"] = text.encode()
        elif path.suffix in (".py", ".json"):
            files[f"rules_core/{name}"] = path.read_bytes()
    return files
