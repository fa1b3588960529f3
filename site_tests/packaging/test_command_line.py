"""What `greywing build` and `greywing serve` refuse, before any long work."""

from urllib.parse import urlsplit

import pytest

from macros.publish.server import serving
from rules_core.cli import main


@pytest.fixture
def refused(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        assert main(arguments) == 2
        assert not (tmp_path / "out").exists()
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize("url", ["example.org/rules", "ftp://example.org/", "https://[", "/rules/"])
def test_base_url_must_be_an_address(refused, url):
    assert url in refused("build", "out", "--base-url", url)


def test_language_may_come_before_or_after_the_command(refused):
    assert "Порта 70000" in refused("--lang", "ru", "serve", "--port", "70000")
    assert "Порта -1" in refused("serve", "--port", "-1", "--lang", "RU")


def test_port_in_use_is_named(refused, tmp_path):
    with serving(tmp_path) as url:
        port = str(urlsplit(url).port)
        assert f"Port {port} is in use" in refused("serve", "--port", port)


def test_faulty_pack_is_named(refused, tmp_path):
    assert "nowhere.toml" in refused("build", "out", "--pack", "nowhere.toml")
    (tmp_path / "typo.toml").write_text(
        '[pack]\nid = "typo"\ngame = "kosmos"\nformat = 1\n[constants]\ndificulty = 5'
    )
    assert "dificulty" in refused("build", "out", "--pack", "typo.toml")
