"""`<kind>.<format>.json` are saves as released versions wrote them. They never change."""

import copy
import json
import random
import re
from pathlib import Path

import pytest

from rules_core.cli import main
from rules_core.common.saves import upgraded
from rules_core.tools.frame.opening import tool_for
from rules_core.tools.registry import KINDS
from site_tests.driver import Driver, Refused, call, uploaded

FOLDER = Path(__file__).parent
SAMPLES = sorted(file for kind in KINDS for file in FOLDER.glob(f"{kind}.*.json"))
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: file.stem)


def opened(sample, lang="en"):
    tool = Driver(sample.name.split(".")[0], lang)
    tool.load(sample.read_bytes())
    return tool


def read(document, **body):
    return call("saves", {"op": "read_file", **uploaded(json.dumps(document)), **body})


def holds(whole, part):
    """Later versions may add fields, and must keep all the old ones."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("kind", KINDS)
def test_every_format_of_every_kind_has_a_sample(kind):
    formats = range(1, len(tool_for(kind).migrations) + 2)
    assert [n for n in formats if not (FOLDER / f"{kind}.{n}.json").exists()] == []


@each_sample
def test_a_sample_opens_whole(sample):
    frozen = json.loads(sample.read_bytes())
    migrated = upgraded(frozen, tool_for(frozen["kind"]).migrations)
    assert holds(json.loads(opened(sample).exported()), migrated)


@each_sample
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_sample_still_has_all_its_words(sample, lang):
    tool = opened(sample, lang)
    told = tool.request("log", log=tool.save["log"])
    text = "\n".join(
        [tool.post("text"), *(line for e in told for line in [e["text"], *e["details"]])]
    )
    assert text
    assert re.findall(r"\{\w+[:}]|\b[a-z_]{4,}\.[a-z_]{3,}\b", text) == []


@each_sample
def test_a_link_carries_a_sample_unchanged(sample):
    save = opened(sample).save
    fragment = call("saves", {"op": "write_link", "save": save})
    brought = call("saves", {"op": "read_link", "fragment": fragment})["save"]
    assert brought["dice"]["seed"] != save["dice"]["seed"]
    assert brought == save | {"dice": save["dice"] | {"seed": brought["dice"]["seed"]}}


@each_sample
def test_check_gives_the_tool_s_own_report(sample, capsys):
    problems = opened(sample, "ru").shown["problems"]
    status = main(["check", str(sample), "--lang", "ru"])
    report = capsys.readouterr().out
    assert status == any(problem["severity"] == "error" for problem in problems)
    assert all(problem["message"] in report for problem in problems)


def places(value):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield value, key
        if isinstance(child, dict | list):
            yield from places(child)


@each_sample
def test_a_damaged_sample_is_refused_or_opens_but_never_crashes(sample):
    frozen, chance = json.loads(sample.read_bytes()) | {"log": []}, random.Random(sample.name)
    for _ in range(60):
        document = copy.deepcopy(frozen)
        holder, key = chance.choice(list(places(document)))
        fitting = {int: [-1, 0, 99, 10**9], str: ["", "unheard_of"], list: [[]], dict: [{}]}
        holder[key] = chance.choice([None, *fitting.get(type(holder[key]), [True, False]) * 3])
        try:
            tool = opened(sample)
            tool.load(json.dumps(document))
            tool.post()
        except Refused as refusal:
            assert refusal.key != "bridge.fault", (key, holder[key], refusal)


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"format": 99}, "saves.newer"),
        ({"format": "1"}, "saves.bad_format"),
        ({"kind": "chess"}, "saves.unknown_kind"),
        ({"kind": None}, "saves.foreign"),
        ({"kind": "backup"}, "saves.is_backup"),
        ({"pack": {}}, "saves.is_pack"),
        ({"state": []}, "saves.damaged"),
    ],
)
def test_what_cannot_be_opened_says_why(change, key):
    with pytest.raises(Refused) as refused:
        read(json.loads(SAMPLES[0].read_bytes()) | change)
    assert refused.value.key == key


def test_a_save_of_another_tool_names_both():
    with pytest.raises(Refused, match=r"Character.*Ship"):
        read(json.loads((FOLDER / "kosmos-character.1.json").read_bytes()), kind="kosmos-ship")


def test_migrations_run_in_order_on_a_copy():
    def step(mark):
        def migrate(document):
            document["state"].append(mark)
            return document

        return migrate

    old = {"format": 2, "state": []}
    assert upgraded(old, [step("a"), step("b"), step("c")]) == {"format": 4, "state": ["b", "c"]}
    assert old["state"] == []


def test_a_backup_returns_every_sound_save_and_names_the_other():
    saves = [opened(sample).save for sample in SAMPLES]
    pack = json.dumps({"pack": {"id": "ours", "game": "kosmos", "format": 1}}, separators=",:")
    campaign = [{"id": "ours", "game": "kosmos", "active": False, "text": pack}]
    body = {"saves": [*saves, saves[0] | {"format": 99}], "packs": campaign, "date": "2026-01-01"}
    backup = call("saves", {"op": "write_backup", **body})
    restored = call("saves", {"op": "restore", **uploaded(backup["text"])})
    assert [each["save"] for each in restored["saves"]] == saves
    assert restored["packs"] == campaign
    assert len(restored["refused"]) == 1 and "newer" in restored["refused"][0]


@pytest.mark.parametrize(
    ("title", "stem"), [("Заря/2 <b>[i]", "Заря-2-b-i"), ("../..", "greywing"), ("CON", "CON_")]
)
def test_a_name_stays_harmless_as_a_file_name(title, stem):
    save = opened(SAMPLES[0]).save
    written = call("saves", {"op": "write_file", "save": save, "title": title})
    assert written["file"] == f"{stem}.{save['kind']}.json"


def test_a_fight_that_waits_on_no_roll_is_refused():
    fight = json.loads((FOLDER / "kosmos-fight.1.json").read_bytes())
    fight["state"]["pending"]["rolls"] = []
    with pytest.raises(Refused, match="damaged"):
        read(fight)
