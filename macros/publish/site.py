"""The two forms of the site, hosted and offline, both made from one run of MkDocs."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from macros.publish.downloads import ARCHIVE, FOLDER, with_downloads_listed
from macros.publish.files import Files, read_files, write_files, zipped
from macros.publish.installable import installable
from macros.publish.offline import offline_copy
from macros.publish.older_browsers import for_older_browsers
from macros.publish.output import staged
from macros.publish.pages import write_pages
from macros.publish.pdf import write_pdfs
from macros.publish.progress import report
from macros.publish.runtime import write_runtime
from rules_core.common.files import read_pack_file

# Source maps, Material's search, and a second copy of the shared scripts.
_UNUSED = re.compile(r".*\.map|ru/app/.*|.*assets/javascripts/(lunr|workers)/.*")


def build_site(
    out: Path, *, base_url: str = "", packs: Sequence[Path] = (), downloads: bool = True
) -> None:
    with staged(out) as stage:
        files = _common_files(base_url, packs, pdfs=downloads)
        if downloads:
            files[FOLDER + ARCHIVE] = _offline_files(files)[ARCHIVE]
        # GitHub Pages would otherwise pass the site through Jekyll.
        files[".nojekyll"] = b""
        write_files(stage, installable(with_downloads_listed(files)))


def build_offline(out: Path, *, packs: Sequence[Path] = (), pdfs: bool = True) -> None:
    with staged(out) as stage:
        write_files(stage, _offline_files(_common_files("", packs, pdfs=pdfs)))


def _common_files(base_url: str, packs: Sequence[Path], *, pdfs: bool) -> Files:
    with tempfile.TemporaryDirectory(prefix="greywing-") as scratch:
        site = Path(scratch, "site")
        site.mkdir()
        report("publish.writing_pages")
        write_pages(site, base_url=base_url, packs=packs)
        report("publish.writing_runtime")
        write_runtime(site)
        if pdfs:
            report("publish.writing_pdfs")
            opened = [read_pack_file(path) for path in packs]
            write_pdfs(site / FOLDER, opened, site=site, base_url=base_url)
        files = read_files(site)
    return for_older_browsers({name: files[name] for name in files if not _UNUSED.fullmatch(name)})


def _offline_files(site: Files) -> Files:
    """The offline copy, with a zip of itself."""
    report("publish.writing_offline")
    files = offline_copy(with_downloads_listed(site, offline=True))
    return files | {ARCHIVE: zipped({f"greywing/{name}": file for name, file in files.items()})}
