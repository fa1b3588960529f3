"""A crew and a ship are kept once, whichever tool changes them."""

import json

import pytest

from rules_core.common.schema import decode
from rules_core.common.wording import Refusal, say
from rules_core.sverdlovsk.crews.crew import Crew
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.sverdlovsk import party
from site_tests.driver import Driver, Refused
from site_tests.rules.tools.sverdlovsk.career import Career, house_rules, vessel

RULES = Rules()


@pytest.fixture
def career():
    return Career()


def scarred(career):
    """A battle in which the ship has lost 9 hull and its core, and its pilot is wounded."""
    ship = career.ship()
    battle = career.battle(ship)
    battle.do("override", ship=1, what="hull", value=13)
    battle.do("override", ship=1, what="threat", compartment=4, value=3)
    battle.do("set_hand", ship=1, member=1, wounded=True)
    return ship, battle


def test_an_edit_in_either_builder_shows_in_the_other(career):
    ship = career.ship()
    aboard, ashore = career.open("ship", ship), career.open("crew", career[ship]["crew"]["id"])
    aboard.do("edit_member", member=0, name="Заря")
    ashore.do("set_score", member=1, attribute="authority", score=2)
    assert career[ship]["crew"]["members"] == []
    for view in (aboard.look(), ashore.look()):
        captain, pilot, *_ = view["crew"]["members"]
        assert (captain["called"], pilot["scores"][3]["field"]["value"]) == ("Заря", 2)


def test_a_crew_made_in_the_ship_builder_gets_a_record_with_its_first_member(career):
    builder = career.open("ship")
    builder.do("name_ship", name="Заря")
    assert list(career.records) == [builder.id]
    builder.send("add-pilot")
    [pilot] = career.crew_of(builder.id)["members"]
    assert pilot["role"] == "pilot"
    assert pilot["id"]


@pytest.mark.parametrize("command", [{"do": "random_crew"}, {"do": "ready_crew", "ship": "derzky"}])
def test_another_crew_aboard_leaves_the_last_one_as_it_was(career, command):
    ship = career.ship()
    before = career.crew_of(ship)
    career.open("ship", ship).do(command["do"], **command)
    assert career.crew_of(ship)["id"] != before["id"]
    assert career[before["id"]] == before


def test_ready_and_random_start_a_new_save(career):
    assert career.open("ship").request("words")["anew"] == ["start"]
    assert career.open("crew").request("words")["anew"] == ["ready_crew", "random_crew"]


def test_a_battle_writes_as_it_goes_and_the_next_starts_from_that(career):
    ship, battle = scarred(career)
    assert (career[ship]["hull_lost"], career[ship]["damaged"]) == (9, [4])
    assert "Lastochka" not in json.dumps(battle.save["state"])
    view = career.open("ship", ship).view
    assert view["career"]["troubles"] == ["hull 13 of 22", "damaged: “Iskra” core"]
    assert view["crew"]["members"][1]["career"] == ["wounded"]

    later = vessel(career.battle(ship, start=False))
    assert (later["hull"], later["damage"]) == (13, [{"compartment": 4, "threat": 1}])
    assert [hand["wounded_in"] for hand in later["crew"]] == [None, 0, None, None]
    assert sum(later["energy"].values()) == 3
    assert vessel(battle)["damage"] == [{"compartment": 4, "threat": 3}]


def test_a_battle_follows_a_refit_and_a_change_of_crew(career):
    ship, battle = scarred(career)
    battle.do("set_hand", ship=1, member=2, compartment=7)
    builder = career.open("ship", ship)
    builder.do("remove_member", member=0)
    builder.do("add_member", role="gunner")
    builder.do("swap", compartment=4, other=2)
    builder.do("install", compartment=5, module="plating")
    builder.do("name_ship", name="Shabashnik")
    now = vessel(battle)
    assert (now["hull"], now["damage"]) == (23, [{"compartment": 2, "threat": 1}])
    assert now["crew"][0]["wounded_in"] == 1
    assert now["crew"][1]["compartment"] == 7
    assert [each["name"] for each in battle.look()["chart"]["ships"]] == [
        "Shabashnik-2",
        "Shabashnik",
    ]
    battle.do("auto")
    assert career[ship]["name"]["en"] == "Shabashnik"

    builder.send(builder.control("mend", builder.look()))
    builder.send("recover")
    assert (vessel(battle)["hull"], vessel(battle)["damage"]) == (32, [])
    assert not any(member["wounded"] for member in career.crew_of(ship)["members"])


def test_a_ship_or_its_crew_cannot_be_in_a_battle_twice(career):
    ship, sister = career.ship(), career.open("ship")
    sister.send("saved-crew", sister.pick(career[ship]["crew"]["id"]))
    battle = career.battle(ship)
    for twin, reason in (ship, "Lastochka is here already"), (sister.id, "crew is here already"):
        with pytest.raises(Refused, match=reason):
            battle.send("join", battle.pick(twin))


@pytest.mark.parametrize("status", ["surrendered", "captured", "destroyed"])
def test_a_lost_ship_fights_no_more(career, status):
    ship = career.ship()
    waiting, running = career.battle(ship, start=False), career.battle(ship)
    career.battle(ship).do("set_status", ship=1, status=status)
    assert career[ship]["lost"] == ("destroyed" if status == "destroyed" else "captured")
    with pytest.raises(Refused, match="in the port"):
        career.battle(ship)
    assert "in the port" in waiting.look()["bar"]["start"]["why_not"]
    assert vessel(running)["leaving"] == "withdrawn"
    running.do("auto")
    assert career[ship]["lost"]


def test_a_captive_misses_the_next_battle(career):
    ship = career.ship()
    career.crew_of(ship)["members"][1]["captive"] = True
    battle = career.battle(ship)
    battle.look(selected=1, editing=1)
    assert "in captivity" in battle.view["panel"]["crew"][1][1]
    for _ in range(6):
        battle.do("auto")
    assert "Timur" not in json.dumps(battle.told)


def test_rehearsals_and_simulations_write_nothing(career):
    ship, battle = scarred(career)
    before = json.dumps(career.records)
    assert battle.request("simulate", runs=1)["tally"]["runs"] == 1
    rehearsal = Driver("sverdlovsk-battle")
    rehearsal.load(battle.exported())
    rehearsal.do("override", ship=1, what="hull", value=1)
    assert "parted" not in rehearsal.shown
    assert vessel(rehearsal)["ship"]["hull_lost"] == 21
    assert (json.dumps(career.records), career[ship]["hull_lost"]) == (before, 9)


def test_a_scenario_s_ship_lives_in_the_scene_until_one_tap_keeps_it(career):
    battle = career.open("battle")
    battle.send("scenario-first_duel")
    battle.send("start")
    battle.do("override", ship=1, what="hull", value=5)
    battle.do("set_status", ship=2, status="disabled")
    assert career.records == {}
    battle.send("begin-career")
    [home] = battle.view["career"]["homeward"]
    kept = career[home["ship"]]
    assert (kept["hull_lost"], kept["reports"][0]["result"]) == (17, "won")
    assert len(career.records) == 2


def test_the_players_are_not_told_the_hull_of_an_enemy_from_the_campaign(career):
    battle, enemy = career.battle(career.ship()), career.ship("derzky")
    battle.do("add_ship", ship=battle.pick(enemy), team="red")
    before = battle.look(audience="players", selected=3)
    career[enemy]["hull_lost"] = 30
    assert battle.look() == before


def test_with_careers_off_each_battle_stands_alone():
    career = Career([house_rules(house_rules={"career": "off"})])
    ship, battle = scarred(career)
    battle.do("set_status", ship=1, status="destroyed")
    assert (career[ship]["reports"], battle.view["career"]["homeward"]) == ([], [])
    later = vessel(career.battle(ship))
    assert (later["hull"], later["damage"], later["crew"][1]["wounded_in"]) == (22, [], None)


def test_deleted_homebrew_leaves_no_raw_ids():
    harpoon = {"name": "Harpoon", "kind": "support"}
    pack = house_rules(module={"x_harpoon": harpoon}, profession={"x_cook": {"name": "Cook"}})
    career = Career([pack])
    ship = career.ship()
    builder = career.open("ship", ship)
    builder.do("install", compartment=1, module="x_harpoon")
    builder.do("edit_member", member=0, profession="x_cook")
    career.crew_of(ship)["stores"] = ["x_harpoon"]
    career.packs = []
    builder, port = career.open("ship", ship), career.port(ship)
    names = [
        builder.view["modules"][0]["part"]["name"],
        builder.view["crew"]["members"][0]["profession"]["name"],
        port.view["berth"]["yard"]["stores"][0]["part"]["name"],
        port.view["berth"]["people"]["members"][0]["job"],
    ]
    assert "x_" not in " ".join([*names, builder.post(), port.post()])


def test_the_home_is_told_how_records_stand_and_differ(career):
    fresh = RULES.ready_ship["lastochka"].ship
    id, _ = scarred(career)
    ship, crew = decode(Ship, career[id]), decode(Crew, career.crew_of(id))

    def said(lines):
        return [say(line, "en") for line in lines]

    assert said(party.standing(ship, RULES)) == ["hull 13 of 22", "damaged: “Iskra” core"]
    assert said(party.standing(crew, RULES)) == ["4 cosmonauts, 0 rub.", "Timur Vikhrev (wounded)"]
    assert said(party.differences(fresh, ship, RULES, {crew.id: crew})) == [
        "Hull: 22 → 13",
        "Damaged modules: none → “Iskra” core",
    ]
    assert party.differences(crew, crew, RULES) == []
    richer, event = party.awarded(crew, "money", 40, RULES)
    assert say(event.text, "en") == "Lastochka: +40 rub., now 40."
    assert said(party.differences(crew, richer, RULES)) == ["Money: 0 → 40"]
    wiser, _ = party.awarded(crew, "experience", 3, RULES)
    assert [each.experience for each in wiser.members] == [3] * 4
    for record, what in (crew, "money"), (crew, "experience"), (ship, "money"):
        with pytest.raises(Refusal):
            party.awarded(record, what, -1, RULES)
