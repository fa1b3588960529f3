"""The built site, shared by every test that needs one."""

import os
from pathlib import Path

import pytest
from filelock import FileLock

from macros.publish.refresh import refresh


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """Both languages, without the downloads. Tests read it and never change it.

    GREYWING_TEST_SITE names a folder to keep between runs: its pages are built once, and only
    its scripts, styles and rules are renewed.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    folder = Path(os.environ.get("GREYWING_TEST_SITE") or shared / "greywing").resolve()
    with FileLock(shared / "site.lock"):
        if not (ready := shared / "site.ready").exists():
            refresh(folder)
            ready.touch()
    return folder
