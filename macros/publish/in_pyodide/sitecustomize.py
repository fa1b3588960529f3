"""In the browser, before anything else: spares `dataclasses` the work that slows a first roll.

For each class it writes methods as text and compiles them; here it is handed the code that
`record_methods.py` kept for that very text. It also imports `inspect` only to invent docstrings.
"""

import marshal
import os
import sys
from importlib import import_module
from types import ModuleType


class _InspectOnDemand(ModuleType):
    def signature(self, *args: object, **options: object) -> None:
        raise ValueError("no docstring is wanted")

    def __getattr__(self, name: str) -> object:
        return getattr(import_module("inspect"), name)


def _recorded_methods() -> dict[str, bytes]:
    path = os.path.join(os.path.dirname(__file__), "methods.marshal")
    try:
        return marshal.loads(__spec__.loader.get_data(path))  # type: ignore[union-attr, no-any-return]
    except OSError:
        return {}


def _recorded_exec(source: str, *namespaces: dict[str, object]) -> None:
    code = _methods.get(source)
    exec(marshal.loads(code) if code else source, *namespaces)


_methods = _recorded_methods()
sys.modules["inspect"] = _InspectOnDemand("inspect")
try:
    vars(import_module("dataclasses"))["exec"] = _recorded_exec
finally:
    del sys.modules["inspect"]
