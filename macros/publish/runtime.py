"""Writes what both languages run on: libraries, Pyodide and the browser's copy of `rules_core`.

Everything large is gzipped here and named `.bin`: every host serves that, and none unpacks it.
"""

import gzip
import json
import marshal
import zipfile
from pathlib import Path

from macros.publish.bytecode import SCRIPTS, dataclass_methods, precompiled
from macros.publish.cache import MARSHAL_VERSION, digest, made_once
from macros.publish.files import PROJECT, Files, write_files, zipped
from macros.publish.npm import fetch
from macros.publish.package import browser_package, read_by_a_first_roll
from macros.publish.stdlib import needed_library
from macros.publish.vendor import IDB, LIT_HTML, MINISEARCH, PYODIDE, STEMMERS, copy_package

_PYODIDE_FILES = {"pyodide/script.bin": "pyodide.asm.mjs", "pyodide/wasm.bin": "pyodide.asm.wasm"}
# The interpreter wants these before `sitecustomize` has taught it to read the parts.
_AT_BOOT = ("encodings/", "sitecustomize.")
_WORKER = PROJECT / "docs" / "theme" / "app" / "runtime" / "worker"
_PYODIDE_NOTICE = f"""\
These files are Pyodide {PYODIDE.version}, by the Pyodide contributors, under the Mozilla Public
License 2.0: https://mozilla.org/MPL/2.0/
Their source code is at https://github.com/pyodide/pyodide

They contain CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under
the PSF License Version 2: https://docs.python.org/3/license.html
The files in ../python/ hold a part of its standard library, which may be compiled to bytecode.
Each .bin file is packed with gzip.
"""


def write_runtime(site: Path, *, hurried: bool = False) -> None:
    for vendored in (IDB, LIT_HTML, MINISEARCH, STEMMERS):
        copy_package(vendored, site / "vendor" / vendored.name)
    write_files(site, runtime_files(browser_package(), hurried=hurried))


def runtime_files(package: Files, *, hurried: bool = False) -> Files:
    """The folder `runtime/`. In a hurry, a few changed modules are left uncompiled."""
    files = made_once(f"pyodide/{PYODIDE.sha256}", _packed_pyodide)
    boot, first, rest = _python_parts(package, hurried)
    # A browser's snapshot of Python is good for this very code, and for what restores it.
    scripts = {path.name: path.read_bytes().replace(b"\r", b"") for path in _WORKER.glob("*.js")}
    edition = digest(boot | first | rest | scripts | {"": PYODIDE.sha256.encode()})[:20]
    files |= {
        "python/boot.bin": _packed(zipped(boot, zipfile.ZIP_STORED)),
        "python/first.bin": _part(edition, first, later=sorted(rest)),
        "python/rest.bin": _part(edition, rest, later=[]),
    }
    sizes = {name: len(content) for name, content in files.items()}
    files["edition.json"] = json.dumps({"edition": edition, "sizes": sizes}).encode()
    files["pyodide/LICENSE"] = _PYODIDE_NOTICE.encode()
    return {f"runtime/{name}": content for name, content in files.items()}


def _python_parts(package: Files, hurried: bool) -> tuple[Files, Files, Files]:
    """What the interpreter boots from, what a first roll reads, and all the rest."""
    package = package | {"sitecustomize.py": (SCRIPTS / "sitecustomize.py").read_bytes()}
    library = fetch(PYODIDE) / "python_stdlib.zip"
    early = read_by_a_first_roll() | {"sitecustomize.py"}
    sources = {name: source for name, source in package.items() if name.endswith(".py")}
    early |= needed_library(library, (sources[name] for name in early & sources.keys())).keys()

    files = precompiled(needed_library(library, sources.values()) | package, hurried=hurried)
    files |= dataclass_methods(files, hurried=hurried)
    boot: Files = {}
    first: Files = {}
    rest: Files = {}
    for name in sorted(files):
        source = name if name.endswith(".json") else f"{name.rpartition('.')[0]}.py"
        part = boot if name.startswith(_AT_BOOT) else first if source in early else rest
        part[name] = files[name]
    return boot, first, rest


def _part(edition: str, files: Files, later: list[str]) -> bytes:
    """`sitecustomize.add_part` reads it."""
    return _packed(marshal.dumps((edition, files, later), MARSHAL_VERSION))


def _packed_pyodide() -> Files:
    folder = fetch(PYODIDE)
    return {ours: _packed((folder / its).read_bytes(), 9) for ours, its in _PYODIDE_FILES.items()}


def _packed(content: bytes, effort: int = 6) -> bytes:
    return gzip.compress(content, effort, mtime=0)
