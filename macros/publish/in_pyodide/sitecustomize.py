"""In the browser, before anything else: imports from the parts that the worker hands over.

They are held in memory, so a snapshot of the memory is whole. The worker calls the public
functions, each with one string.
"""

import marshal
import os
import sys

# Only what is built into the interpreter can be imported until there is a part to import from.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any
else:
    ModuleSpec, ModuleType, Any = type(__spec__), type(sys), object

_PYC_HEADER = 16

_files: dict[str, bytes] = {}
_later: set[str] = set()
_read: set[str] = set()
_edition = ""


class _NotHereYet(BaseException):
    """Not an `Exception`, so that it passes the rules' own handlers."""


def add_part(path: str) -> str:
    """Returns the edition of the rules."""
    global _edition, _later
    with open(path, "rb") as part:
        edition, files, later = marshal.loads(part.read())
    os.remove(path)
    if _edition not in ("", edition):
        raise ImportError("the site was updated while this page was open")
    _edition, _later = str(edition), set(later)
    _files.update(files)
    if "dataclasses" not in sys.modules:
        _import_dataclasses()
        __import__("rules_core.bridge")
    return _edition


def answer(request: str) -> str:
    """Empty if it takes the rest of the rules. The bridge keeps no state: ask again then."""
    try:
        return str(sys.modules["rules_core.bridge"].handle(request))
    except _NotHereYet:
        return ""


def count_files_read(_: str) -> str:
    return str(len(_read))


def wake(_: str) -> str:
    """After a snapshot is restored. Dice keep no state, but the library's generator does."""
    if "random" in sys.modules:
        sys.modules["random"].seed()
    return _edition


class _Parts:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (f"{stem}.pyc", f"{stem}/__init__.pyc", f"{stem}.py", f"{stem}/__init__.py"):
            if file in _files or file in _later:
                is_package = "/__init__." in file
                spec = ModuleSpec(name, self, origin=f"/{file}", is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        content = self.get_data(path)
        if path.endswith(".pyc"):
            code = marshal.loads(memoryview(content)[_PYC_HEADER:])
        else:
            code = compile(content, path, "exec", dont_inherit=True)
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        name = path.removeprefix("/")
        if name in _later:
            raise _NotHereYet(name)
        if name not in _files:
            raise FileNotFoundError(path)
        _read.add(name)
        return _files[name]


class _InspectOnDemand(ModuleType):
    def signature(self, *args: object, **options: object) -> None:
        raise ValueError("no docstring is wanted")

    def __getattr__(self, name: str) -> object:
        return getattr(__import__("inspect"), name)


def _import_dataclasses() -> None:
    """Without `inspect`, which it wants only to invent docstrings, and without compiling."""
    sys.modules["inspect"] = _InspectOnDemand("inspect")
    try:
        vars(__import__("dataclasses"))["exec"] = _recorded_exec
    finally:
        del sys.modules["inspect"]


def _recorded_exec(source: str, module: dict[str, Any], *namespaces: dict[str, Any]) -> None:
    """`dataclasses` writes methods as text; `record_methods.py` kept the code for that text."""
    recorded = _files.get(f"{module.get('__file__', '')[1:].rpartition('.')[0]}.methods")
    code = marshal.loads(recorded).get(source) if recorded else None
    exec(marshal.loads(code) if code else source, module, *namespaces)


# After the built-in and the frozen modules, and before any search of the file system.
sys.meta_path.insert(2, _Parts())
