"""At build time: keeps the code that `dataclasses` writes for the classes of `package.zip`."""

import dataclasses
import marshal
import sys
import zipfile
from importlib import import_module
from pathlib import Path
from typing import Any

ARCHIVE = str(Path("package.zip").absolute())
# The Python that builds the site is older, and has to read the outer layer.
OLD_FORMAT = 2

methods: dict[str, dict[str, bytes]] = {}


def recording_exec(source: str, module: dict[str, Any], *namespaces: Any) -> None:
    code = compile(source, "<string>", "exec")
    if (file := module.get("__file__", "")).startswith(ARCHIVE):
        name = f"{file[len(ARCHIVE) + 1 :].rpartition('.')[0]}.methods"
        methods.setdefault(name, {})[source] = marshal.dumps(code)
    exec(code, module, *namespaces)


vars(dataclasses)["exec"] = recording_exec
sys.path.insert(0, ARCHIVE)
with zipfile.ZipFile(ARCHIVE) as package:
    for name in package.namelist():
        if name.endswith(".pyc"):
            import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
files = {name: marshal.dumps(found, OLD_FORMAT) for name, found in methods.items()}
Path("methods.marshal").write_bytes(marshal.dumps(files, OLD_FORMAT))
