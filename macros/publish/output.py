"""Replaces a build's output only once the new one is complete, and only what a build wrote."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from macros.publish.files import files_in
from rules_core.common.wording import Refusal

RECORD = ".greywing-files"
"""Lists what the last build wrote. Anything else in the folder is its owner's, and stays."""
_DRAFT = ".greywing-draft-"
_LOCK = "lock"


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """An empty folder to build in, whose content moves to `out` if the block succeeds."""
    out = out.resolve()
    _check_is_ours(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    # Renaming works within one file system only.
    beside = not out.exists() or (not os.path.ismount(out) and os.access(out.parent, os.W_OK))
    with _draft(out.parent if beside else out) as scratch:
        new, old = scratch / "new", scratch / "old"
        new.mkdir()
        old.mkdir()
        yield new
        (new / RECORD).write_text("\n".join([*files_in(new), RECORD]), encoding="utf-8")
        _check_is_ours(out)
        out.mkdir(exist_ok=True)
        _swap(new, out, old)


@contextmanager
def _draft(parent: Path) -> Iterator[Path]:
    """Also clears away the drafts of builds that were killed: nothing holds their locks."""
    for lock in parent.glob(f"{_DRAFT}*/{_LOCK}"):
        with suppress(OSError):
            with FileLock(lock, timeout=0):
                pass
            # One that was killed in mid-swap holds files of the previous site.
            if not any(lock.parent.glob("old/*")):
                shutil.rmtree(lock.parent)
    with (
        tempfile.TemporaryDirectory(prefix=_DRAFT, dir=parent) as scratch,
        FileLock(Path(scratch, _LOCK)),
    ):
        yield Path(scratch)


def _check_is_ours(out: Path) -> None:
    if not out.exists() or (out / RECORD).is_file():
        return
    if not out.is_dir():
        raise Refusal("publish.not_a_folder", path=str(out))
    # A fresh clone of a repository for a static host holds little more than `.git`.
    if any(not name.startswith(".") and name != "CNAME" for name in os.listdir(out)):
        raise Refusal("publish.foreign_folder", path=str(out))


def _swap(new: Path, out: Path, old: Path) -> None:
    record = out / RECORD
    written = set(record.read_text(encoding="utf-8").splitlines()) if record.exists() else set()
    replaced = {name.partition("/")[0] for name in written} | set(os.listdir(new))
    replaced &= set(os.listdir(out))
    for top in replaced:
        for name, path in files_in(out / top).items():
            kept = new / top / name
            if f"{top}/{name}" not in written and not kept.exists():
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(path, kept)
    moves = [(out / name, old / name) for name in replaced]
    moves += [(new / name, out / name) for name in os.listdir(new)]
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if target.exists() and not source.exists():
                target.rename(source)
        raise
