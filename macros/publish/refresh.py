"""For authors: puts changed scripts, styles and rules into a built site without its pages.

python -m macros.publish.refresh FOLDER
"""

import shutil
import sys
from pathlib import Path

from macros.publish.files import PROJECT, read_files, write_files
from macros.publish.installable import installable
from macros.publish.older_browsers import for_older_browsers
from macros.publish.output import RECORD
from macros.publish.pages import language_path
from macros.publish.runtime import write_runtime
from macros.publish.site import build_site
from rules_core.common.wording import LANGUAGES


def refresh(site: Path) -> None:
    """Builds the site if there is none yet."""
    if not (site / RECORD).is_file():
        build_site(site, downloads=False)
        return
    theme = for_older_browsers(read_files(PROJECT / "docs" / "theme"))
    for part in ("app/", "styles/"):
        files = {name: content for name, content in theme.items() if name.startswith(part)}
        for home in (site / language_path(lang) for lang in LANGUAGES):
            if (home / part).is_dir():
                write_files(home, files)
    shutil.rmtree(site / "runtime", ignore_errors=True)
    write_runtime(site, hurried=True)
    before = read_files(site)
    after = installable(before)
    write_files(site, {name: file for name, file in after.items() if before.get(name) != file})


if __name__ == "__main__":
    refresh(Path(sys.argv[1]))
