"""The wheel, unpacked far from the checkout and used from another folder."""

import http.client
import io
import os
import re
import signal
import subprocess
import sys
import zipfile

import pytest

from macros.publish.files import PROJECT, files_in, read_files, write_files
from macros.publish.output import staged
from macros.publish.server import HOST


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, PROJECT]
    subprocess.run(command, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "пакеты Python")
    return folder / "пакеты Python"


@pytest.fixture
def greywing(installed, tmp_path):
    runs = []
    (tmp_path / "temp").mkdir()
    environment = os.environ | {"PYTHONPATH": str(installed), "TMPDIR": str(tmp_path / "temp")}

    def start(*arguments):
        command = [sys.executable, "-m", "rules_core.cli", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        runs.append(subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes))
        return runs[-1]

    yield start
    for run in runs:
        run.terminate()
        run.communicate()


def test_wheel_has_one_package_and_the_whole_book(installed):
    assert [p.name for p in installed.iterdir() if p.suffix != ".dist-info"] == ["rules_core"]
    for part in ("docs/en", "docs/ru", "docs/theme"):
        bundled = installed / "rules_core/_book" / part
        assert files_in(bundled).keys() == files_in(PROJECT / part).keys()


def test_serve_gives_both_languages_and_all_that_the_downloads_page_offers(greywing):
    server = greywing("serve", "--port", "0")
    announced = re.search(r":(\d+)/", server.stdout.readline())
    assert announced, server.stderr.read()

    def get(path, status=200):
        connection = http.client.HTTPConnection(HOST, int(announced[1]))
        connection.request("GET", path)
        with connection.getresponse() as reply:
            assert reply.status == status, path
            return reply.read()

    assert b'<html lang="ru"' in get("/ru/no-such-page/", 404)
    offered = re.findall(r'href="../..(/downloads/[^"]+)" download', get("/ru/downloads/").decode())
    files = {path.rpartition("/")[2]: get(path) for path in offered}
    archive = files.pop("greywing-offline.zip")
    assert {"kosmos-ru.pdf", "sverdlovsk-ru.pdf"} <= files.keys()
    assert len(archive) <= 15_000_000
    with zipfile.ZipFile(io.BytesIO(archive)) as copy:
        assert {"greywing/index.html", "greywing/runtime.js"} <= set(copy.namelist())
        assert b"greywing-offline.zip" not in copy.read("greywing/downloads/index.html")
        assert all(copy.read(f"greywing/downloads/{name}") == pdf for name, pdf in files.items())

    server.terminate()
    assert server.wait() == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_interrupted_build_leaves_the_previous_site(greywing, tmp_path, stop):
    with staged(tmp_path / "site") as stage:
        write_files(stage, {"index.html": b"the previous site"})
    before = read_files(tmp_path)

    # A shell makes its background jobs, and so their children, deaf to Ctrl+C.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    build = greywing("build", "site")
    signal.signal(signal.SIGINT, previous)
    assert "Writing the pages" in build.stderr.readline()
    build.send_signal(stop)

    assert build.wait() == 130
    assert "Traceback" not in build.stderr.read()
    assert read_files(tmp_path) == before
