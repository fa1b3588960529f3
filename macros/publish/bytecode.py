"""Compiles Python for the browser ahead of time, which is most of what makes it start quickly.

Bytecode belongs to one version of Python, so the compiler is Pyodide itself, run under Node.js.
Without it the site gets sources, and works all the same. Results are kept in the user's cache.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from macros.publish.cache import cache_folder, digest
from macros.publish.files import Files, write_files, zipped
from macros.publish.npm import fetch
from macros.publish.progress import report
from macros.publish.vendor import PYODIDE

SCRIPTS = Path(__file__).parent / "in_pyodide"
_METHODS = "methods.marshal"
_PATIENCE_SECONDS = 600


def precompiled(files: Files, *, compile_new: bool = True) -> Files:
    """`files` with `.pyc` in place of `.py`."""
    store = _store()
    keys = {name: digest({name: files[name]}) for name in files if name.endswith(".py")}
    jobs = [
        (name, files[name].decode(), key)
        for name, key in keys.items()
        if not (store / f"{key}.pyc").exists()
    ]
    if jobs and compile_new:
        results = {f"{key}.pyc": f"{key}.pyc" for _, _, key in jobs}
        if not _run("compile_sources.py", {"jobs.json": json.dumps(jobs).encode()}, results):
            report("publish.no_node")
    result = dict(files)
    for name, key in keys.items():
        if (place := store / f"{key}.pyc").exists():
            del result[name]
            result[f"{name}c"] = place.read_bytes()
    return result


def dataclass_methods(package: Files, *, compile_new: bool = True) -> Files:
    """The file that `sitecustomize.py` reads, if it can be had for this precompiled package."""
    code = {name: file for name, file in package.items() if name.endswith((".py", ".pyc"))}
    place = _store() / f"{digest(code)}.marshal"
    if compile_new and not place.exists() and all(name.endswith(".pyc") for name in code):
        _run("record_methods.py", {"package.zip": zipped(package)}, {_METHODS: place.name})
    return {_METHODS: place.read_bytes()} if place.exists() else {}


def _store() -> Path:
    names = ("run.mjs", "compile_sources.py", "record_methods.py")
    recipe = {name: (SCRIPTS / name).read_bytes() for name in names}
    return cache_folder() / f"bytecode-{PYODIDE.version}-{digest(recipe)[:12]}"


def _run(script: str, given: Files, results: dict[str, str]) -> bool:
    """Runs `script` among the files `given`, and stores its `results` under their new names."""
    node = shutil.which("node")
    if not node:
        return False
    store = _store()
    store.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=store) as draft:
        write_files(Path(draft), given)
        command = [node, *map(str, (SCRIPTS / "run.mjs", fetch(PYODIDE), SCRIPTS / script)), draft]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_PATIENCE_SECONDS)
        except (OSError, subprocess.SubprocessError):
            return False
        for name, stored_name in results.items():
            Path(draft, name).replace(store / stored_name)
    return True
