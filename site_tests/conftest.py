"""The built site, shared by every test that needs one, and a guard on the words."""

import gc
import os
from pathlib import Path

import pytest
from filelock import FileLock

from macros.publish.refresh import refresh
from rules_core.common import wording


@pytest.fixture(autouse=True)
def unknown_keys(monkeypatch):
    """Keys that were worded and have no words. A test that means to do so clears this set."""
    found, sentence = set(), wording.sentence

    def watched(key, lang):
        text = sentence(key, lang)
        if text == key and "." in key:
            found.add(key)
        return text

    monkeypatch.setattr(wording, "sentence", watched)
    yield found
    assert not found, f"These keys have no words: {sorted(found)}"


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


def pytest_collection_finish():
    """The collector would otherwise walk thousands of collected tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
