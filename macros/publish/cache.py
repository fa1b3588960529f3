"""The user's cache: downloads and slow build products, shared by every build on the machine."""

import hashlib
import marshal
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

MARSHAL_VERSION = 2
"""The last whose bytes depend on the value alone. Every Python reads it."""
_SEAL_BYTES = 32


def cache_folder() -> Path:
    if chosen := os.environ.get("GREYWING_CACHE"):
        return Path(chosen).absolute()
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home()) / "greywing" / "cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "greywing"


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder `name`, filled on first use.

    It appears whole or not at all, so builds that run side by side need no lock.
    """
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=folder.parent))
    try:
        fill(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def recall(name: str) -> bytes | None:
    """What `keep` stored, unless it is missing or has been damaged since."""
    try:
        stored = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    seal, content = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
    return content if seal == _seal(name, content) else None


def keep(name: str, content: bytes) -> None:
    """A write that is cut short, or that meets another build's, breaks the seal and is redone."""
    path = cache_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_seal(name, content) + content)


def made_once(name: str, make: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
    """The files that `make` returns, from the cache if they are there and whole."""
    if (stored := recall(name)) is None:
        keep(name, stored := marshal.dumps(make(), MARSHAL_VERSION))
    files: dict[str, bytes] = marshal.loads(stored)
    return files


def _seal(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()


def digest(files: Mapping[str, bytes]) -> str:
    """One SHA-256 over the names and contents of several files."""
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n".encode())
    return whole.hexdigest()
