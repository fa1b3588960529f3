"""Compiles Python for the browser ahead of time, which is most of what makes it start quickly.

Bytecode belongs to one version of Python, so the compiler is Pyodide itself, run under Node.js.
Whatever cannot be compiled is served as source, and works all the same.
"""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from macros.publish.cache import cache_folder, digest
from macros.publish.npm import fetch
from macros.publish.progress import report
from macros.publish.vendor import PYODIDE

_HERE = Path(__file__).parent
_PATIENCE_SECONDS = 600


def precompiled(files: Mapping[str, bytes], *, compile_new: bool = True) -> dict[str, bytes]:
    """`files` with `.pyc` in place of `.py`. Each result is kept in the user's cache."""
    store = cache_folder() / f"bytecode-{PYODIDE.version}"
    sources = {name: source for name, source in files.items() if name.endswith(".py")}
    places = {name: store / digest({name: source}) for name, source in sources.items()}
    new = {name: sources[name] for name, place in places.items() if not place.exists()}
    if new and compile_new:
        store.mkdir(parents=True, exist_ok=True)
        _compile(new, store)
    result = dict(files)
    for name, place in places.items():
        if place.exists():
            del result[name]
            result[f"{name}c"] = place.read_bytes()
    return result


def _compile(sources: Mapping[str, bytes], store: Path) -> None:
    node = shutil.which("node")
    if not node:
        report("publish.no_node")
        return
    jobs = [(name, source.decode(), digest({name: source})) for name, source in sources.items()]
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=store) as draft:
        Path(draft, "jobs.json").write_text(json.dumps(jobs), encoding="ascii")
        command = [node, _HERE / "compiler.mjs", fetch(PYODIDE), _HERE / "compiler.py", draft]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_PATIENCE_SECONDS)  # type: ignore[arg-type]
        except (OSError, subprocess.SubprocessError):
            report("publish.no_node")
            return
        for path in Path(draft).glob("*.pyc"):
            path.replace(store / path.stem)
