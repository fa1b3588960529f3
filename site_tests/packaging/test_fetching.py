"""Pinned files, fetched from a mirror on this computer."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from macros.publish import bytecode
from macros.publish.bytecode import precompiled
from macros.publish.cache import digest, made_once
from macros.publish.files import read_files, write_files
from macros.publish.npm import Package, fetch
from macros.publish.server import serving
from rules_core.common.wording import Refusal

FILES = {"LICENSE": b"Free", "lib/die.js": b"export default 4"}
PACKAGE = Package("@table/die", "1.0.0", tuple(FILES), digest(FILES))


@pytest.fixture
def published(tmp_path, monkeypatch):
    folder = tmp_path / "mirror" / str(PACKAGE)
    write_files(folder, FILES)
    with serving(tmp_path / "mirror") as url:
        monkeypatch.setenv("GREYWING_MIRROR", url)
        monkeypatch.setenv("GREYWING_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "*")
        yield folder


def test_files_are_fetched_once(published):
    assert read_files(fetch(PACKAGE)) == FILES
    (published / "LICENSE").unlink()
    assert read_files(fetch(PACKAGE)) == FILES


def test_builds_side_by_side_share_one_copy(published):
    with ThreadPoolExecutor(6) as pool:
        [folder] = set(pool.map(fetch, [PACKAGE] * 6))
    assert list(folder.parent.iterdir()) == [folder]


def test_damaged_cache_is_fetched_again(published):
    (fetch(PACKAGE) / "lib/die.js").write_text("export default 6")
    assert read_files(fetch(PACKAGE)) == FILES


def test_changed_download_is_refused_and_not_kept(published, tmp_path):
    (published / "lib/die.js").write_text("export default 6")
    with pytest.raises(Refusal, match="not the pinned ones"):
        fetch(PACKAGE)
    assert not read_files(tmp_path / "cache")


def test_missing_download_names_the_package(published):
    (published / "LICENSE").unlink()
    with pytest.raises(Refusal, match=r"@table/die@1\.0\.0.*404"):
        fetch(PACKAGE)


def test_without_node_python_is_served_as_source(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("GREYWING_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    files = {"rules_core/die.py": b"SIDES = 6"}
    assert precompiled(files) == files
    assert "Node.js" in capsys.readouterr().err


@pytest.mark.parametrize("damage", [lambda file: b"", lambda file: file[:-1] + b"!", bytes.upper])
def test_damaged_bytecode_and_other_products_are_made_again(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("GREYWING_CACHE", str(tmp_path))

    def compiler(script, given):
        return {f"{key}.pyc": b"code" for _, _, key in json.loads(given["jobs.json"])}

    def products():
        return precompiled({"die.py": b"SIDES = 6"}), made_once("fonts", lambda: FILES)

    monkeypatch.setattr(bytecode, "_run", compiler)
    products()
    write_files(tmp_path, {name: damage(file) for name, file in read_files(tmp_path).items()})
    assert products() == ({"die.pyc": b"code"}, FILES)
