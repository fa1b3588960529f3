"""Who in a file, a link or a rehearsal is known, and what each choice stores."""

import copy
import json
from pathlib import Path

import pytest

from rules_core.tools.registry import KINDS
from site_tests.driver import Refused, call

SITE_TESTS = Path(__file__).parents[3]
WRITTEN = SITE_TESTS / "released" / "written" / "saves"
RELEASED = [*(SITE_TESTS / "saves" / f"{kind}.1.json" for kind in KINDS), *WRITTEN.glob("*.json")]
RELEASED = sorted(file for file in RELEASED if file.exists())


class Visit:
    """A save on its way in, as the page leads it."""

    def __init__(self, save, records=None):
        self.kind, self.records = save["kind"], records or {}
        self.packs = [json.dumps(pack) for pack in save.get("packs", ())]
        self.state = save["state"]
        self.state, self.ids = self.ask("roll_call").values()

    def ask(self, op, **body):
        fields = ("kind", "state")
        records = {id: {key: each[key] for key in fields} for id, each in self.records.items()}
        body |= {"op": op, "kind": self.kind, "state": self.state, "records": records}
        return call("arrivals", body, "en", self.packs)


def sample(kind):
    return json.loads((SITE_TESTS / "saves" / f"{kind}.1.json").read_bytes())


@pytest.fixture
def ship():
    """The records of a ship and its crew, and its file with a wounded captain and more money."""
    first = Visit(sample("kosmos-ship"))
    state = copy.deepcopy(first.state)
    state["money"] += 5
    state["crew"][0]["character"]["wounds"] = 2
    return Visit({"kind": "kosmos-ship", "state": state}, first.ask("settle")["records"])


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
def test_a_released_save_joins_an_empty_campaign_and_is_then_known(file):
    visit = Visit(json.loads(file.read_bytes()))
    assert visit.ids and not any(each["ours"] for each in visit.ask("meet"))
    settled = visit.ask("settle")
    assert set(settled["records"]) == set(settled["present"]) == set(visit.ids)
    visit.records = settled["records"]
    assert [(each["ours"], each["differences"]) for each in visit.ask("meet")] == [
        (id, []) for id in visit.ids
    ]
    assert visit.ask("settle")["records"] == {}


def test_only_those_who_differ_have_differences(ship):
    found = {each["name"]: each["differences"] for each in ship.ask("meet") if each["differences"]}
    assert found.pop("Marta Veles") == ["Wounds: 0 → 2"]
    assert [line.partition(":")[0] for line in found.pop("Greywing")] == ["Money"]
    assert found == {}


def test_ours_stay_unless_theirs_are_chosen(ship):
    captain = ship.ids[1]
    assert ship.ask("settle")["records"] == {}
    taken = ship.ask("settle", choices={captain: "theirs"})["records"]
    assert {id: each["state"]["wounds"] for id, each in taken.items()} == {captain: 2}


def test_keeping_both_makes_somebody_new_and_touches_none_of_ours(ship):
    settled = ship.ask("settle", choices=dict.fromkeys(ship.ids[:2], "both"))
    assert len(settled["records"]) == 2 and not settled["records"].keys() & ship.records.keys()
    captain, *others = settled["records"][settled["id"]]["references"]
    assert settled["records"][captain]["state"]["wounds"] == 2
    assert others == ship.ids[2:]


def test_a_namesake_is_a_stranger_until_the_reader_says_otherwise():
    ours = Visit(sample("kosmos-character")).ask("settle")
    theirs = sample("kosmos-character")
    theirs["state"]["experience"] += 3
    visit = Visit(theirs, ours["records"])
    assert [each["ours"] for each in visit.ask("meet")] == [""]
    same = {visit.ids[0]: ours["id"]}
    [met] = visit.ask("meet", same=same)
    assert met["ours"] == ours["id"] and met["differences"][0].startswith("Experience")
    settled = visit.ask("settle", same=same, choices={visit.ids[0]: "theirs"})
    assert list(settled["records"]) == [ours["id"]]


def test_a_released_scene_finds_its_sheet_by_the_old_save_s_id_and_keeps_the_picture():
    character = sample("kosmos-character")
    character["state"]["id"] = "old-save"
    fight = sample("kosmos-fight")
    fight["state"]["combatants"][0]["source"] = {"kind": "kosmos-character", "id": "old-save"}
    visit = Visit(fight, Visit(character).ask("settle")["records"])
    assert [each["ours"] for each in visit.ask("meet") if each["ours"]] == ["old-save"]
    taken = visit.ask("settle", choices={"old-save": "theirs"})["records"]["old-save"]["state"]
    assert (taken["name"], taken["avatar"]) == ("Доктор Ильяс", character["state"]["avatar"])


def test_two_strangers_cannot_be_one_record(ship):
    visit = Visit(sample("kosmos-ship"), ship.records)
    with pytest.raises(Refused, match="one and the same"):
        visit.ask("settle", same=dict.fromkeys(visit.ids[1:3], ship.ids[1]))


def test_a_damaged_record_is_never_written_over(ship):
    captain = ship.ids[1]
    ship.records[captain]["state"] = "{cut sh"
    settled = ship.ask("settle", choices=dict.fromkeys(ship.ids, "theirs"))
    assert captain not in [*settled["records"], *settled["present"]]
    assert "Marta Veles" in [each["title"] for each in settled["records"].values()]
