"""At build time: keeps the code that `dataclasses` writes for the classes of `package.zip`."""

import dataclasses
import marshal
import sys
import zipfile
from importlib import import_module
from pathlib import Path
from typing import Any

methods: dict[str, bytes] = {}


def recording_exec(source: str, *namespaces: Any) -> None:
    code = compile(source, "<string>", "exec")
    methods[source] = marshal.dumps(code)
    exec(code, *namespaces)


vars(dataclasses)["exec"] = recording_exec
sys.path.insert(0, str(Path("package.zip").absolute()))
with zipfile.ZipFile("package.zip") as package:
    for name in package.namelist():
        if name.startswith("rules_core/") and name.endswith(".pyc"):
            import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
Path("methods.marshal").write_bytes(marshal.dumps(methods))
