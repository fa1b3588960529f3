"""Fetches pinned files of npm packages, and checks their hash every time they are used."""

import http.client
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from macros.publish.cache import cached, digest
from macros.publish.files import read_files, write_files
from macros.publish.progress import report
from rules_core.common.wording import Refusal

_CDN = "https://cdn.jsdelivr.net/npm"
_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    files: tuple[str, ...]
    sha256: str
    """Of those files together. A wrong one is refused with the right one in the message."""

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


def fetch(package: Package) -> Path:
    """A folder in the user's cache that holds exactly the package's pinned files."""
    name = f"npm/{str(package).replace('/', '+')}-{package.sha256[:12]}"

    def fill(draft: Path) -> None:
        write_files(draft, _download(package))

    folder = cached(name, fill)
    if digest(read_files(folder)) != package.sha256:
        shutil.rmtree(folder)
        folder = cached(name, fill)
    return folder


def _download(package: Package) -> Mapping[str, bytes]:
    report("publish.fetching", package=str(package))
    mirror = os.environ.get("GREYWING_MIRROR")
    npm = None if mirror else shutil.which("npm")
    try:
        files = _from_npm(package, npm) if npm else _from_mirror(package, mirror or _CDN)
    except (
        OSError,
        ValueError,
        KeyError,
        http.client.HTTPException,
        subprocess.SubprocessError,
        tarfile.TarError,
    ) as fault:
        raise Refusal("publish.not_fetched", package=str(package), cause=str(fault)) from fault
    if (found := digest(files)) != package.sha256:
        raise Refusal(
            "publish.wrong_hash", package=str(package), found=found, pinned=package.sha256
        )
    return files


def _from_npm(package: Package, npm: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--loglevel=error", "--ignore-scripts", str(package)]
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE_SECONDS)
        if done.returncode:
            raise OSError(done.stderr.decode(errors="replace").strip())
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            members = {member.name.partition("/")[2]: member for member in archive}
            streams = {name: archive.extractfile(members[name]) for name in package.files}
            return {name: stream.read() for name, stream in streams.items() if stream}


def _from_mirror(package: Package, mirror: str) -> dict[str, bytes]:
    files = {}
    for name in package.files:
        with urllib.request.urlopen(f"{mirror.rstrip('/')}/{package}/{name}", timeout=60) as reply:
            files[name] = reply.read()
    return files
