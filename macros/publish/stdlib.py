"""Cuts Pyodide's standard library down to the modules that `rules_core` can reach."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

# What the interpreter's own C code imports, which no source file shows.
_IMPORTED_FROM_C = ("encodings", "copyreg", "linecache", "numbers", "traceback", "warnings")
_ENCODINGS = re.compile(r"encodings/(__init__|aliases|ascii|latin_1|cp437|utf_\w+|\w+_escape)\.py")

# The interpreter has these built in, and never looks for their files.
_FROZEN = re.compile(
    r"(abc|codecs|io|os|stat|genericpath|posixpath|_collections_abc|zipimport"
    r"|importlib/(_bootstrap|_bootstrap_external|machinery|util))\.py"
)

# The library imports these for its command lines, its self-tests and other platforms.
_DEAD_ENDS = frozenset(
    """
    _pydatetime _pydecimal _pyrepl argparse asyncio bz2 compression concurrent ctypes doctest
    email getopt gettext gzip http logging lzma multiprocessing ntpath pdb pickle platform pprint
    pydoc shutil socket ssl subprocess sysconfig tarfile tempfile threading tracemalloc unittest
    urllib zipfile
    """.split()  # noqa: SIM905
)
_IMPORT = re.compile(rb"^\s*(?:from (\w+)[\w.]* import|import ([\w., ]+))", re.MULTILINE)


def needed_library(archive: Path, users: Iterable[bytes]) -> dict[str, bytes]:
    """The sources in `archive` of all that the sources `users` import, at any remove."""
    packages = _by_package(archive)
    waiting = {*_IMPORTED_FROM_C, *(name for source in users for name in _imports(source))}
    kept: dict[str, bytes] = {}
    while waiting:
        files = packages.pop(waiting.pop(), {})
        kept |= files
        waiting |= {name for source in files.values() for name in _imports(source)} - _DEAD_ENDS
    return {name: source for name, source in kept.items() if not _FROZEN.fullmatch(name)}


def _by_package(archive: Path) -> dict[str, dict[str, bytes]]:
    packages: dict[str, dict[str, bytes]] = {}
    with zipfile.ZipFile(archive) as library:
        for name in filter(_is_useful, library.namelist()):
            top = name.partition("/")[0].removesuffix(".py")
            packages.setdefault(top, {})[name] = library.read(name)
    return packages


def _is_useful(name: str) -> bool:
    if name.startswith("encodings/"):
        return bool(_ENCODINGS.fullmatch(name))
    return name.endswith(".py") and not name.startswith(("importlib/metadata", "importlib/res"))


def _imports(source: bytes) -> Iterator[str]:
    # A pattern, not `ast`: the library's syntax is newer than the Python that builds the site.
    for package, names in _IMPORT.findall(source):
        for name in (package or names).decode().split(","):
            yield re.split(r"[. ]", name.strip())[0]
