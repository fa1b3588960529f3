"""The hosted site: both languages and one runtime."""

from collections.abc import Sequence
from pathlib import Path

from macros.publish.output import staged
from macros.publish.pages import write_pages
from macros.publish.progress import report
from macros.publish.runtime import write_runtime


def build_site(
    out: Path, *, base_url: str = "", packs: Sequence[Path] = (), downloads: bool = True
) -> None:
    with staged(out) as site:
        report("publish.writing_pages")
        write_pages(site, base_url=base_url, packs=packs)
        report("publish.writing_runtime")
        write_runtime(site)
