"""Small helpers for folders and archives."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

PROJECT = Path(__file__).resolve().parents[2]
"""The folder that holds `mkdocs.yml`, in a checkout and in an installed wheel alike."""
_UNIX = 3


def files_in(folder: Path, pattern: str = "*") -> dict[str, Path]:
    """Every matching file at any depth, by its relative path with forward slashes."""
    found = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in found}


def read_files(folder: Path) -> Files:
    return {name: path.read_bytes() for name, path in files_in(folder).items()}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes, so an unchanged archive is not fetched again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()
