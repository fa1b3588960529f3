"""The port, at the core prices: a corvette's hull is 1,000, and Shabashnik is worth 1,510."""

import json

import pytest

from site_tests.driver import Refused, call
from site_tests.rules.tools.sverdlovsk.career import Career, house_rules, vessel


@pytest.fixture
def career():
    return Career()


def ledger(port):
    lines = port.look(tab="ledger")["berth"]["ledger"]["lines"]
    return [(line["what"], line["amount"], line["balance"]) for line in reversed(lines)]


def test_a_win_is_paid_once_with_salvage_and_experience(career):
    ship = career.ship()
    battle, port, other_port = career.won(ship), career.port(ship), career.port(ship)
    assert port.control("settle")["cost"] == "+575 rub."
    port.send("take-0", 1)
    port.send("settle")
    assert ledger(port) == [
        ("Pay: Battle with Shabashnik", "+500", 500),
        ("Scrap: Shabashnik", "+75", 575),
    ]
    crew = career.crew_of(ship)
    assert (crew["stores"], {each["experience"] for each in crew["members"]}) == (["ion_gun"], {2})

    battle.do("set_status", ship=2, status="active")
    battle.do("set_status", ship=2, status="disabled")
    for each in (port, other_port):
        with pytest.raises(Refused, match="has been settled"):
            each.do("settle", ship=0)
    assert ledger(other_port) == [("Brought forward", "+575", 575)]


def test_an_override_changes_a_report_that_is_not_settled_yet(career):
    ship = career.ship()
    battle = career.won(ship)
    battle.do("set_status", ship=2, status="captured")
    assert [report["spoils"][0]["prize"] for report in career[ship]["reports"]] == [True]
    battle.do("set_status", ship=2, status="active")
    assert career[ship]["reports"] == []


@pytest.mark.parametrize(("status", "pay"), [("withdrawn", 125), ("disabled", 0)])
def test_an_escape_pays_a_part_and_a_defeat_nothing(career, status, pay):
    ship = career.ship()
    career.battle(ship).do("set_status", ship=1, status=status)
    career.port(ship).send("settle")
    crew = career.crew_of(ship)
    assert (crew["money"], crew["stores"], crew["members"][0]["experience"]) == (pay, [], 1)


def test_a_scenario_may_state_its_pay():
    career = Career([house_rules(scenario={"first_duel": {"pay": 777}})])
    battle = career.open("battle")
    battle.send("scenario-first_duel")
    battle.send("keep")
    battle.send("start")
    battle.do("set_status", ship=2, status="destroyed")
    port = career.port(battle.view["career"]["homeward"][0]["ship"])
    port.send("settle")
    assert ledger(port) == [("Pay: First duel", "+777", 777)]


def test_two_crews_divide_the_pay_and_the_spoils(career):
    ships = career.ship(), career.ship()
    battle = career.battle(ships[0])
    battle.do("add_ship", ship=battle.pick(ships[1]), team="blue")
    battle.do("set_status", ship=2, status="surrendered")
    for ship in ships:
        career.port(ship).send("settle")
    assert [career.crew_of(ship)["money"] for ship in ships] == [250 + 302, 250]


def test_a_prize_is_bought_as_it_stands_and_shares_its_crew(career):
    ship = career.ship()
    battle = career.battle(ship)
    battle.do("override", ship=2, what="hull", value=4)
    battle.do("set_status", ship=2, status="surrendered")
    port = career.port(ship)
    port.send("take-0", 1)
    assert port.control("settle")["why_not"] == "That costs 255 rub.; the crew has 0."
    port.do("enter", ship=0, amount=400)
    port.send("take-0", 1)
    port.send("settle")
    prize = port.view["berth"]["ship"]
    assert (career[prize]["hull_lost"], career[prize]["lost"]) == (15, None)
    port.send("repair_hull")
    assert career.crew_of(prize) is career.crew_of(ship)
    assert career.crew_of(ship)["money"] == 400 - 255 - 90


def test_repairs_cost_what_they_say_and_a_poor_crew_repairs_what_it_can(career):
    ship = career.ship()
    career[ship].update(hull_lost=10, damaged=[4])
    career.crew_of(ship)["members"][0].update(wounded=True, captive=True)
    port = career.port(ship, money=20)
    assert port.control("put-right")["why_not"] == "That costs 270 rub.; the crew has 20."
    port.send("repair_hull")
    assert (career[ship]["hull_lost"], career.crew_of(ship)["money"]) == (7, 2)
    port.do("enter", ship=0, amount=250, note="Премия [b]")
    port.send("put-right")
    assert [line[1:] for line in ledger(port)[-4:]] == [
        ("−30", 222),
        ("−42", 180),
        ("−150", 30),
        ("−30", 0),
    ]
    assert port.view["berth"]["repairs"] is None


def test_a_base_heals_mines_and_repairs_cheaply(career):
    ship = career.ship("shuttle")
    port = career.port(ship, money=650)
    for room, module in (1, "medical_bay"), (3, "engineering_bay"), (5, "mining_rig"):
        port.do("fit", ship=0, compartment=room, module=module)
    battle = career.battle(ship)
    battle.do("override", ship=1, what="hull", value=15)
    battle.do("set_status", ship=1, status="withdrawn")
    battle.do("set_hand", ship=1, member=0, wounded=True)
    port.do("settle", ship=0)
    assert career.crew_of(ship)["money"] == 125 + 100
    assert [need["cost"] for need in port.view["berth"]["repairs"]["each"]] == ["30 rub."]


def test_modules_are_bought_stored_refitted_and_sold(career):
    ship = career.ship("shuttle")
    port = career.port(ship, money=260)
    offers = {part["id"]: part for part in port.ask("parts", compartment=1)["parts"]}
    assert offers["laser"]["tags"][0] == "140 rub."
    port.send(offers["laser"])
    port.send(offers["autocannon"])
    port.do("fit", ship=0, compartment=3, module="laser")
    port.do("unfit", ship=0, compartment=1)
    port.send("sell")
    assert (career.crew_of(ship)["money"], career.crew_of(ship)["stores"]) == (60, [])
    assert career[ship]["modules"][1] == {"compartment": 3, "module": "laser", "side": "bow"}
    for room, module, why in (
        (4, "laser", "wall"),
        (1, "railgun", "size"),
        (1, "radar", "costs 140"),
    ):
        with pytest.raises(Refused, match=why):
            port.do("fit", ship=0, compartment=room, module=module)


def test_a_shuttle_trades_up_to_a_titan_and_a_destroyer_down(career):
    ship = career.ship("shuttle")
    career[ship]["hull_lost"] = 5
    port = career.port(ship, money=10**5)
    assert port.view["berth"]["yard"]["goal"]["price"] == 2400 - 500 + 30
    for hull in ("destroyer", "cruiser", "battleship", "titan"):
        port.do("trade", ship=0, ship_class=hull)
        assert port.shown["problems"] == []
    assert career.crew_of(ship)["money"] == 10**5 - 30 - 36_400 + 8700
    assert (len(career[ship]["modules"]), career[ship]["hull_lost"]) == (4, 0)

    big = career.ship("derzky")
    port = career.port(big)
    with pytest.raises(Refused, match="5"):
        port.do("trade", ship=0, ship_class="corvette")
    career.open("ship", big).do("remove_member", member=4)
    port.do("trade", ship=0, ship_class="corvette")
    crew = career.crew_of(big)
    assert crew["money"] == 200
    assert {"railgun", "core_ural", "generator_bastion"} <= set(crew["stores"])
    assert len(crew["stores"]) + len(career[big]["modules"]) == 9


def test_training_is_legal_in_the_builder_and_counts_in_battle(career):
    ship = career.ship()
    career.crew_of(ship)["members"][1]["experience"] = 25
    port = career.port(ship)
    for _ in range(2):
        port.do("train", ship=0, member=1, attribute="agility")
    port.do("retrain", ship=0, member=1, profession="racer")
    for attribute, why in ("agility", "no higher than 5"), ("analysis", "takes 4 .* have 3"):
        with pytest.raises(Refused, match=why):
            port.do("train", ship=0, member=1, attribute=attribute)
    assert career.open("crew", career[ship]["crew"]["id"]).shown["problems"] == []
    pilot = vessel(career.battle(ship))["ship"]["crew"]["members"][1]
    assert (pilot["agility"], pilot["profession"], pilot["experience"]) == (5, "racer", 3)


def test_a_recruit_needs_a_berth_and_shares_in_no_earlier_battle(career):
    ship = career.ship()
    port = career.port(ship, money=2000)
    assert "Every berth" in port.view["berth"]["people"]["no_hiring"]
    port.do("trade", ship=0, ship_class="destroyer")
    career.won(ship)
    with pytest.raises(Refused, match="Settle"):
        port.do("hire", ship=0, role="gunner")
    port.do("settle", ship=0)
    port.send("hire-gunner")
    recruit = career.crew_of(ship)["members"][4]
    assert (recruit["attentiveness"], recruit["experience"]) == (3, 0)
    assert recruit["id"]
    assert recruit["name"]["ru"]


def test_a_captured_ship_is_ransomed_and_its_battle_does_not_take_it_back(career):
    ship = career.ship()
    battle = career.battle(ship)
    battle.do("set_status", ship=1, status="surrendered")
    port = career.port(ship, money=528)
    port.send("settle")
    with pytest.raises(Refused, match="enemy hands"):
        port.do("fit", ship=0, compartment=1, module="laser")
    port.send("ransom-ship")
    battle.do("place", ship=1, x=9, y=9, heading=0)
    assert (career[ship]["lost"], career.crew_of(ship)["money"]) == (None, 0)


def test_a_penniless_crew_can_always_start_over(career):
    ship = career.ship()
    career.battle(ship).do("set_status", ship=1, status="destroyed")
    port = career.port(ship)
    port.send("settle")
    port.send("start-over")
    shuttle = port.view["berth"]["ship"]
    assert (career[ship]["lost"], career[shuttle]["name"]["en"]) == ("destroyed", "Shuttle")
    assert career.crew_of(shuttle) is career.crew_of(ship)
    assert career.crew_of(shuttle)["money"] == 150


def test_the_ledger_adds_up_when_money_moves_elsewhere_and_follows_a_copy(career):
    port = career.open("port")
    port.send("commission")
    port.do("fit", ship=0, compartment=1, module="autocannon")
    career.crew_of(port.view["berth"]["ship"])["money"] += 5
    lines = ledger(port)
    assert [(what, balance) for what, _, balance in lines] == [
        ("Brought forward", 150),
        ("Bought: “Treshchotka” autocannon", 30),
        ("Outside this port", 35),
    ]
    copied = call(port.tool, {"op": "part", "state": port.whole(), "copy": True})
    assert not any(id in json.dumps(copied) for id in career.records)
    assert {line["crew"] for line in copied["state"]["ledger"]} < copied["records"].keys()


def test_a_derelict_is_salvaged_but_nobody_pays_for_it_or_for_a_ship_that_never_came(career):
    ship = career.ship()
    battle = career.battle(ship)
    for key in ("derzky", "malakhit"):
        battle.do("add_ship", ship=career.ready(key), team="red")
    hulk, reserve = battle.save["state"]["vessels"][2:]
    hulk.update(status="disabled", hull=0, derelict=True)
    reserve.update(status="awaited")
    reserve["cue"]["round"] = 99
    battle.save["state"]["objectives"] = [
        {"objective": {"team": "blue", "goal": "survive"}, "result": "met"}
    ]
    battle.do("set_status", ship=2, status="destroyed")
    [report] = career[ship]["reports"]
    assert (report["result"], report["foes"]) == ("won", ["corvette"])
    assert [each["ship"]["ship_class"] for each in report["spoils"]] == ["destroyer"]
