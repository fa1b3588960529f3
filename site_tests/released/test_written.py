"""What the release wrote still opens whole. The files in `written/` never change."""

import json
import re
import tomllib
from base64 import b64encode
from pathlib import Path

import pytest

from site_tests.released.replay import differences, send, unpacked_link, without_seed

FOLDER = Path(__file__).parent
WRITTEN = FOLDER / "written"


def lines(file):
    return file.read_text(encoding="utf-8").splitlines()


LINKS = [line.split("#save=") for line in lines(WRITTEN / "links.txt")]
BACKUP = json.loads((WRITTEN / "campaign.backup.json").read_bytes())
STORAGE = {
    key.removeprefix("greywing:"): json.loads(text)
    for key, text in json.loads((WRITTEN / "local-storage.json").read_bytes()).items()
}
each_language = pytest.mark.parametrize("lang", ["en", "ru"])


def answered(tool, body, lang="en", packs=()):
    answer = send(tool, body, lang, packs)
    assert not (isinstance(answer, dict) and "error" in answer), answer
    return answer


def uploaded(file):
    return {"file": file.name, "content": b64encode(file.read_bytes()).decode()}


def as_document(save):
    return {**save, "packs": [json.loads(text) for text in save["packs"]]}


def assert_whole(document, save):
    """Nothing is lost on the way in or out again, and the tool can show and post it."""
    released = {key: value for key, value in document.items() if key != "format"}
    exported = answered("saves", {"op": "write_file", "save": save, "title": "Saved"})
    for now in (as_document(save), json.loads(exported["text"])):
        assert list(differences(released, now, "save")) == []
    tool, held = save["kind"].replace("-", "_"), {"state": save["state"], "log": save["log"]}
    assert answered(tool, {"op": "view", **held}, "en", save["packs"])["view"]
    post = answered(tool, {"op": "post", "markup": "text", **held}, "ru", save["packs"])
    assert post
    assert re.findall(r"\{\w+[:}]|\b[a-z_]{4,}\.[a-z_]{3,}\b", post) == []


@pytest.mark.parametrize("file", sorted(WRITTEN.glob("saves/*")), ids=lambda file: file.stem)
def test_a_file_opens_whole(file):
    opened = answered("saves", {"op": "read_file", **uploaded(file)})
    assert_whole(json.loads(file.read_bytes()), opened["save"])


@pytest.mark.parametrize(("page", "fragment"), LINKS, ids=[page for page, _ in LINKS])
def test_a_link_opens_whole_on_its_page(page, fragment):
    kinds = answered("saves", {"op": "catalogue"})["kinds"]
    [kind] = [each["id"] for each in kinds if each["page"] == page]
    opened = answered("saves", {"op": "read_link", "fragment": fragment, "kind": kind})
    written = unpacked_link(fragment)
    assert_whole(without_seed(written), opened["save"])
    assert opened["save"]["dice"]["seed"] not in ("", written["dice"]["seed"])


def test_the_backup_returns_every_save_and_pack():
    restored = answered("saves", {"op": "restore", **uploaded(WRITTEN / "campaign.backup.json")})
    assert restored["refused"] == []
    for save, now in zip(BACKUP["saves"], restored["saves"], strict=True):
        assert_whole({**save, "packs": [BACKUP["packs"][n] for n in save["packs"]]}, now["save"])
    assert [(json.loads(each["text"]), each["active"]) for each in restored["packs"]] == [
        (BACKUP["packs"][each["pack"]], each["active"]) for each in BACKUP["campaign"]
    ]


@pytest.mark.parametrize("key", [key for key in STORAGE if key.startswith("save:")])
def test_a_save_in_the_browser_s_storage_opens_whole(key):
    record = STORAGE[key]
    packs = [STORAGE[part] for part in record["packs"]]
    log = [event for part in record["pages"] for event in STORAGE[part]] + record["save"]["log"]
    save = {**record["save"], "packs": packs, "log": log}
    opened = answered("saves", {"op": "check_stored", "save": save})
    assert_whole(as_document(save), opened["save"])


def test_the_packs_and_the_dice_log_in_the_browser_s_storage_are_read():
    games = answered("packs", {"op": "view", "stored": STORAGE["packs"]["packs"]})["games"]
    assert not any(game["faults"] for game in games)
    assert {pack["id"]: pack["active"] for game in games for pack in game["packs"]} == {
        pack["id"]: pack["active"] for pack in STORAGE["packs"]["packs"]
    }
    records = [each["record"] for each in STORAGE["dice-log"]["rolls"]]
    command = {"do": "post", "records": records, "markup": "text"}
    assert "d4" in answered("tray", {"command": command})["text"]


@pytest.mark.parametrize("file", sorted(WRITTEN.glob("packs/*")), ids=lambda file: file.stem)
def test_a_pack_opens_whole(file):
    document = tomllib.loads(file.read_text(encoding="utf-8"))
    [stored] = answered("packs", {"op": "take_in", "files": [uploaded(file)]})["stored"]
    assert json.loads(stored["text"]) == document
    body = {"op": "export", "stored": [stored], "game": stored["game"], "id": stored["id"]}
    assert tomllib.loads(answered("packs", body)["text"]) == document


@pytest.mark.parametrize("root", ["", "ru"])
def test_every_released_address_has_a_page(site_folder, root):
    pages = ["", *lines(WRITTEN / "pages.txt")]
    assert [p for p in pages if not (site_folder / root / p / "index.html").is_file()] == []


@each_language
def test_every_key_that_a_released_log_can_hold_has_its_words(lang):
    """Each line of `logged_keys.txt` is a key and the arguments that such a log gives it."""
    keys = {key: args for key, *args in map(str.split, lines(FOLDER / "logged_keys.txt"))}
    log = [{"text": {"key": key, "args": dict.fromkeys(args, 2)}} for key, args in keys.items()]
    told = answered("kosmos_fight", {"op": "log", "log": log}, lang)
    said = {key: event["text"] for key, event in zip(keys, told, strict=True)}
    assert {key: text for key, text in said.items() if text in (key, "") or "{" in text} == {}
