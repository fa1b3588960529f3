"""A build replaces its own files, all at once, and nobody else's."""

import subprocess
import sys
from pathlib import Path

import pytest

from macros.publish.files import PROJECT, read_files, write_files
from macros.publish.output import RECORD, staged
from rules_core.common.wording import Refusal

FIRST = {"index.html": b"1", "old/index.html": b"1", "ru/index.html": b"1"}
SECOND = {"index.html": b"2", "ru/index.html": b"2"}


def build(out, files):
    with staged(out) as stage:
        write_files(stage, files)


def content(out):
    return {name: file for name, file in read_files(out).items() if name != RECORD}


def test_rebuild_drops_old_pages_and_keeps_the_owners_files(tmp_path):
    own = {".git/HEAD": b"main", "CNAME": b"example.org"}
    added = {"notes.txt": b"mine", "ru/map.png": b"mine", "old/map.png": b"mine"}
    write_files(tmp_path, own)
    build(tmp_path, FIRST)
    write_files(tmp_path, added)
    build(tmp_path, SECOND)
    assert content(tmp_path) == SECOND | own | added


@pytest.mark.parametrize("target", ["", "thesis.txt"])
def test_other_peoples_folder_or_file_is_refused(tmp_path, target):
    write_files(tmp_path, {"thesis.txt": b"years of work"})
    with pytest.raises(Refusal, match="new or empty folder"):
        build(tmp_path / target, FIRST)
    assert read_files(tmp_path) == {"thesis.txt": b"years of work"}


@pytest.mark.parametrize("stop", [OSError, KeyboardInterrupt])
def test_stopped_build_leaves_the_previous_output_and_no_litter(tmp_path, stop):
    build(tmp_path / "site", FIRST)
    before = read_files(tmp_path)
    with pytest.raises(stop), staged(tmp_path / "site") as stage:
        write_files(stage, SECOND)
        raise stop
    assert read_files(tmp_path) == before


@pytest.mark.parametrize("failing_move", range(7))
def test_failure_in_mid_swap_is_undone(tmp_path, monkeypatch, failing_move):
    build(tmp_path / "site", FIRST)
    before = read_files(tmp_path)
    rename, moves = Path.rename, iter(range(100))

    def unreliable(source, target):
        if next(moves) == failing_move:
            raise OSError("in use")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", unreliable)
    with pytest.raises(OSError, match="in use"):
        build(tmp_path / "site", SECOND)
    assert read_files(tmp_path) == before


KILLED_BUILD = """
import os, pathlib, sys
from macros.publish.output import staged
with staged(pathlib.Path(sys.argv[1])):
    os._exit(1)
"""


def test_next_build_clears_a_killed_ones_draft_but_not_a_running_ones(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED_BUILD, tmp_path / "site"], cwd=PROJECT)
    assert list(tmp_path.glob(".greywing-draft-*"))
    with staged(tmp_path / "other") as stage:
        write_files(stage, SECOND)
        build(tmp_path / "site", FIRST)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["other", "site"]
    assert content(tmp_path / "other") == SECOND
