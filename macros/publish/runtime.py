"""Writes what both languages run on: libraries, Pyodide and the browser's copy of `rules_core`."""

import json
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

import rules_core
from macros.publish.bytecode import SCRIPTS, dataclass_methods, precompiled
from macros.publish.files import files_in, write_files, zipped
from macros.publish.npm import fetch
from macros.publish.stdlib import needed_library
from macros.publish.vendor import IDB, LIT_HTML, MINISEARCH, PYODIDE, STEMMERS, copy_package

_PACKAGE = Path(rules_core.__file__).resolve().parent
_NOT_FOR_THE_BROWSER = ("cli.py", "terminal/", "_book/", "words/build/")
_OURS = ("rules_core/", "sitecustomize.")
_PYODIDE_AS_IT_IS = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYODIDE_NOTICE = f"""\
These files are Pyodide {PYODIDE.version}, by the Pyodide contributors, under the Mozilla Public
License 2.0: https://mozilla.org/MPL/2.0/
Their source code is at https://github.com/pyodide/pyodide

They contain CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under
the PSF License Version 2: https://docs.python.org/3/license.html
python_stdlib.zip holds only a part of its standard library, which may be compiled to bytecode.
"""


def write_runtime(site: Path, *, compile_new: bool = True) -> None:
    for vendored in (IDB, LIT_HTML, MINISEARCH, STEMMERS):
        copy_package(vendored, site / "vendor" / vendored.name)
    pyodide = fetch(PYODIDE)
    package = browser_package() | {"sitecustomize.py": (SCRIPTS / "sitecustomize.py").read_bytes()}
    sources = (source for name, source in package.items() if name.endswith(".py"))
    library = needed_library(pyodide / "python_stdlib.zip", sources)
    compiled = precompiled(library | package, compile_new=compile_new)
    ours = {name: compiled.pop(name) for name in list(compiled) if name.startswith(_OURS)}
    ours |= dataclass_methods(ours, compile_new=compile_new)
    files = {name: (pyodide / name).read_bytes() for name in _PYODIDE_AS_IT_IS}
    files |= {"python_stdlib.zip": zipped(compiled), "LICENSE": _PYODIDE_NOTICE.encode()}
    write_files(site / "runtime" / "pyodide", files)
    write_files(site / "runtime", {"rules_core.zip": zipped(ours)})


def browser_package() -> dict[str, bytes]:
    """The package's sources, with each TOML file as JSON, which Python reads much faster."""
    files = {}
    documents: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for name, path in files_in(_PACKAGE).items():
        if name.startswith(_NOT_FOR_THE_BROWSER):
            continue
        if path.suffix == ".toml":
            document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            if name.startswith("words/"):
                for area, words in document.items():
                    documents[f"words/{area}"] |= words
            else:
                documents[name.removesuffix(".toml")] = document
        elif path.suffix in (".py", ".json"):
            files[f"rules_core/{name}"] = path.read_bytes()
    for name, document in documents.items():
        text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        files[f"rules_core/{name}.json"] = text.encode()
    return files
