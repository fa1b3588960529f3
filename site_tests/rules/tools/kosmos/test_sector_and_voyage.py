"""The map and the voyage share one sector and one ship."""

import json
import random

import pytest

from site_tests.driver import Driver, Refused, call, controls_in
from site_tests.rules.tools.test_offered_actions import another_value, can_be_sent
from site_tests.sweep import sampled


@pytest.fixture
def sector():
    tool = Driver("kosmos-sector", campaign={})
    tool.do("make", seed="1")
    return tool


@pytest.fixture
def voyage(sector):
    tool = Driver("kosmos-voyage", campaign=sector.campaign)
    tool.send("set_sector", tool.pick(sector.id))
    return tool


def gauges(sector):
    return [each["value"] for each in sector.look()["atlas"]["aboard"]["gauges"][:2]]


def books(voyage):
    shown = voyage.look()["under_way"]["gauges"]
    return [shown["supplies"], shown["money"]]


def jump(tool, event=False):
    control = next(each for each in controls_in(tool.look()) if each["id"] == "jump")
    return tool.send(control, faces="1" if event else "6")


def test_a_new_sector_takes_the_party_s_ship_and_offers_a_job(sector):
    (ship,) = (id for id, each in sector.campaign.items() if each["kind"] == "kosmos-ship")
    other = Driver("kosmos-sector", campaign=sector.campaign)
    before = len(sector.campaign)
    other.send("make", other.pick(ship))
    assert len(sector.campaign) == before + 1 and ship in other.references
    assert not other.control("take")["why_not"]


def test_a_jump_in_either_tool_shows_in_both(sector, voyage):
    start = sector.view["atlas"]["place"]["name"]
    jump(voyage)
    there = sector.look()["atlas"]["place"]["name"]
    assert there != start and there in voyage.view["headline"]
    assert gauges(sector) == books(voyage) != [10, 17]
    jump(sector)
    assert sector.view["atlas"]["place"]["name"] in voyage.look()["headline"]
    assert gauges(sector) == books(voyage)
    assert voyage.save["state"]["sector"]["systems"] == []


def test_a_job_haggled_for_in_the_voyage_is_delivered_on_the_map(sector, voyage):
    job = sector.whole()["jobs"][0]
    voyage.look(tab="jobs")
    voyage.send("job0", faces="1 1")
    voyage.do("accept")
    assert sector.whole()["jobs"][0]["pay"] == job["pay"] - 1
    sector.do("put_ship", at=job["to"])
    sector.send("deliver")
    assert books(voyage)[1] == 17 + job["pay"] - 1
    assert voyage.view["under_way"]["tab"]["contracts"] == []


def test_the_voyage_rolls_an_event_with_tokens(sector, voyage):
    jump(sector, event=True)
    assert voyage.look()["under_way"]["tab"]["id"] == "event"
    voyage.send("face_event")
    assert voyage.view["held"]
    voyage.do("accept")
    assert sector.look()["atlas"]["aboard"]["event"] is None


def test_a_roll_lapses_if_its_event_is_settled_on_the_map(sector, voyage):
    jump(voyage, event=True)
    voyage.send("face_event")
    sector.do("resolve", outcome="otherwise")
    assert voyage.look()["held"] is None


def test_a_sector_that_gets_another_ship_leaves_the_voyage(sector, voyage):
    sector.do("set_ship")
    assert voyage.look()["under_way"]["tab"]["routes"] is None
    assert "without a map" in voyage.shown["problems"][0]["message"]


def test_a_voyage_s_file_carries_its_sector(sector, voyage):
    jump(voyage)
    elsewhere = Driver("kosmos-voyage", campaign={})
    elsewhere.load(voyage.exported())
    assert elsewhere.campaign[sector.id]["state"] == sector.campaign[sector.id]["state"]


def test_a_sector_has_no_jumps_off_its_routes_and_no_profit_in_carting_supplies(voyage):
    with pytest.raises(Refused, match="routes"):
        voyage.do("travel")
    voyage.do("deal", goods={"kind": "supplies", "count": 6}, selling=True)
    assert books(voyage) == [4, 19]


def test_neither_the_players_view_nor_a_post_holds_a_secret(sector):
    whole = sector.whole()
    things = [*whole["systems"], *whole["facts"], *whole["jobs"]]
    secrets = [e["secret"]["en"] for e in things] + [e["text"]["en"] for e in things if e["hidden"]]
    shown = [sector.post("text")]
    for system in whole["systems"]:
        chosen = {"system": system["id"], "from": whole["at"]}
        view = sector.look(audience="players", edit=True, selected=chosen)
        shown.append(json.dumps(view, ensure_ascii=False))
    assert [each for each in secrets if each and each in "".join(shown)] == []


@pytest.mark.parametrize("lang", sampled(["en", "ru"], 1))
def test_whatever_either_tool_offers_is_accepted(sector, voyage, lang):
    chance = random.Random(lang)
    sector.lang = voyage.lang = lang
    for _ in range(80):
        tool = chance.choice([sector, voyage])
        offered = [e for e in controls_in(tool.look()) if can_be_sent(e)]
        control = chance.choice([e for e in offered if e["id"] not in ("star", "leave_sector")])
        tool.send(control, another_value(control, chance) if "kind" in control else None)


@pytest.fixture
def at_work():
    """A task of three days, for someone who rolls a plain d4 with a penalty."""
    tool = Driver("kosmos-voyage")
    tool.do("add_ready_ship", entry="greywing")
    people = tool.save["state"]["people"]["combatants"]
    who = next(each["id"] for each in people if "repair" not in each["sheet"]["skills"])
    tool.do("start_task", who=who, skill="repair", difficulty=1, faces="3")
    return tool, who


def test_several_days_stop_for_a_token_only_at_a_failed_roll(at_work):
    tool, who = at_work
    tool.do("pass_days", days=5, pause=True, faces="3 2")
    assert tool.view["held"] and tool.save["state"]["day"] == 3
    tool.do("reroll", who=who, faces="3 3")
    state = tool.save["state"]
    assert (state["day"], state["tasks"], state["passing"]) == (6, [], None)


def test_a_flight_arrives_once_its_days_have_passed(at_work):
    tool, _ = at_work
    tool.do("travel", days=7, to="Luna", pause=True, faces="2")
    assert (tool.save["state"]["place"], books(tool)[0]) == ("", 10)
    tool.do("accept", faces="3 3 3")
    assert (tool.save["state"]["place"], tool.save["state"]["day"]) == ("Luna", 8)
    assert books(tool)[0] == 9


def test_a_players_link_to_either_holds_no_secret(sector, voyage):
    sector.send("take")
    things = [e for key in ("systems", "facts", "jobs") for e in sector.whole()[key]]
    for tool in (sector, voyage):
        save = tool.save | {"state": tool.whole()}
        link = call("saves", {"op": "write_link", "save": save, "seat": "players"})
        text = json.dumps(call("saves", {"op": "read_link", "fragment": link}), ensure_ascii=False)
        assert things[0]["text"]["en"] in text
        assert [e for e in things if e["secret"]["en"] and e["secret"]["en"] in text] == []


def test_an_arriving_sector_shows_how_it_differs(sector):
    theirs = sector.whole()
    jump(sector)
    records = {id: {"kind": e["kind"], "state": e["state"]} for id, e in sector.campaign.items()}
    body = {"op": "meet", "kind": "kosmos-sector", "state": theirs, "records": records}
    assert "The ship is at" in call("arrivals", body)[0]["differences"][0]
