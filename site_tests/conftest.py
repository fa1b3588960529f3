"""The built site, shared by every test that needs one."""

import os
from pathlib import Path

import pytest

from macros.publish.refresh import refresh
from macros.publish.site import build_site


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Both languages, without the downloads. Tests read it and never change it.

    GREYWING_TEST_SITE names a folder to keep between runs: its pages are built once, and only
    its scripts, styles and rules are renewed.
    """
    if kept := os.environ.get("GREYWING_TEST_SITE"):
        refresh(Path(kept))
        return Path(kept).resolve()
    folder = tmp_path_factory.mktemp("host") / "greywing"
    build_site(folder, downloads=False)
    return folder
