"""The site that a benchmark measures."""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from macros.publish.site import build_site


@contextmanager
def built_site(given=None):
    """The folder that is given, as it stands, or else a fresh build."""
    if given:
        yield Path(given).resolve()
        return
    with tempfile.TemporaryDirectory() as scratch:
        build_site(Path(scratch, "site"), downloads=False)
        yield Path(scratch, "site")


def measured_site():
    return built_site(*sys.argv[1:2])
