"""Compiles Python for the browser ahead of time, which is most of what makes it start quickly.

Bytecode belongs to one version of Python, so the compiler is Pyodide itself, run under Node.js.
Without it the site gets sources, and works all the same. Results are kept in the user's cache.
"""

import json
import marshal
import shutil
import subprocess
import tempfile
from pathlib import Path

from macros.publish.cache import digest, keep, recall
from macros.publish.files import Files, read_files, write_files, zipped
from macros.publish.npm import fetch
from macros.publish.progress import report
from macros.publish.vendor import PYODIDE

SCRIPTS = Path(__file__).parent / "in_pyodide"
_PATIENCE_SECONDS = 600
# A browser compiles this many modules sooner than Node.js starts Pyodide.
_FEW = 12


def precompiled(files: Files, *, hurried: bool = False) -> Files:
    """`files` with `.pyc` in place of `.py`."""
    store = _store()
    keys = {name: digest({name: files[name]}) for name in files if name.endswith(".py")}
    compiled = {name: recall(f"{store}/{key}") for name, key in keys.items()}
    jobs = [(name, files[name].decode(), keys[name]) for name in keys if not compiled[name]]
    if len(jobs) > (_FEW if hurried else 0):
        made = _run("compile_sources.py", {"jobs.json": json.dumps(jobs).encode()})
        if not made:
            report("publish.no_node")
        for name, _, key in jobs if made else ():
            compiled[name] = code = made[f"{key}.pyc"]
            keep(f"{store}/{key}", code)
    result = dict(files)
    for name, found in compiled.items():
        if found:
            del result[name]
            result[f"{name}c"] = found
    return result


def dataclass_methods(files: Files, *, hurried: bool = False) -> Files:
    """A `.methods` file beside each module that has dataclasses, for `sitecustomize.py`."""
    package = {name: file for name, file in files.items() if name.startswith("rules_core/")}
    code = {name: file for name, file in package.items() if name.endswith((".py", ".pyc"))}
    exact, latest = f"{_store()}/methods-{digest(code)}", f"{_store()}/methods-latest"
    # A method is looked up by its text, so an earlier recording can only be incomplete.
    recorded = recall(exact) or (recall(latest) if hurried else None)
    if not recorded and any(name.endswith(".pyc") for name in code):
        made = _run("record_methods.py", {"package.zip": zipped(package)})
        if recorded := made.get("methods.marshal"):
            keep(exact, recorded)
            keep(latest, recorded)
    methods: Files = marshal.loads(recorded) if recorded else {}
    return methods


def _store() -> str:
    names = ("run.mjs", "compile_sources.py", "record_methods.py")
    recipe = {name: (SCRIPTS / name).read_bytes() for name in names}
    return f"bytecode/{PYODIDE.version}-{digest(recipe)[:12]}"


def _run(script: str, given: Files) -> Files:
    """The files that are there after `script` has run among those `given`; none if it failed."""
    node = shutil.which("node")
    if not node:
        return {}
    with tempfile.TemporaryDirectory(prefix="greywing-") as work:
        write_files(Path(work), given)
        command = [node, *map(str, (SCRIPTS / "run.mjs", fetch(PYODIDE), SCRIPTS / script)), work]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_PATIENCE_SECONDS)
        except (OSError, subprocess.SubprocessError):
            return {}
        return read_files(Path(work))
