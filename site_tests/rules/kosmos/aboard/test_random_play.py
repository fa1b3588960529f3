"""Seeded play through whatever the page offers: nothing offered is refused, and nothing breaks."""

import json
import random
import re

import pytest

from rules_core.common.schema import decode, encode
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.fight.state import NEW_FIGHT
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import engine
from rules_core.kosmos.ship_fight.commands import AddDuel
from rules_core.kosmos.ship_fight.simulation import Simulator
from rules_core.kosmos.ship_fight.state import ShipFight
from site_tests.driver import Driver, controls_in
from site_tests.rules.kosmos.aboard.bridge_table import house, send, stock
from site_tests.sweep import sampled

RULES = Rules()
ENEMIES = [each.id for each in RULES.ship.values() if each.side == "enemy"]
OTHER_READINGS = {
    "critical_failure": "either_die",
    "death_token": "stabilises",
    "medic": "own_track",
    "stacking": "everything",
    "ship_raises": "extra_damage",
    "task_days": "plain",
}
UNWORDED = re.compile(
    r'\{\w+[:}]|(?<!"card": ")\b(?:aboard|fight|ship_fight|voyage|kosmos)\w*\.[a-z_]{3,}'
)


def offered(view):
    """Every command that a view has a live button for."""
    live = (each for each in controls_in(view) if not each["why_not"] and not each["slot"])
    return [each["command"] for each in live if each["command"]["do"] != "pick"]


def fiddle(tool, view, chance):
    drafted = [each for each in controls_in(view) if "drafts" in each["slot"]]
    for field in chance.sample(drafted, min(2, len(drafted))):
        if field["choices"]:
            tool.send(field, chance.choice(field["choices"])["id"])
        elif field["kind"] != "text":
            tool.send(
                field, chance.randint(0, 5) if field["kind"] == "number" else not field["value"]
            )


def decide(tool, chance):
    held = tool.view["held"] or tool.view["last_chance"]
    send(tool, chance.choice(offered(held)) if chance.random() < 0.4 else held["accept"]["command"])


def expect_worded(tool):
    shown = {key: value for key, value in tool.shown.items() if key in ("view", "told")}
    assert UNWORDED.findall(json.dumps(shown, ensure_ascii=False)) == []


def expect_whole(tool):
    state = tool.save["state"]
    assert UNWORDED.findall(tool.post("text")) == []
    tool.load(tool.exported())
    assert tool.save["state"] == state


def opened(kind, seed):
    packs = house(house_rules=OTHER_READINGS) if seed % 3 == 2 else ()
    return Driver(kind, ("en", "ru")[seed % 2], packs, str(seed)), random.Random(seed)


@pytest.mark.parametrize("seed", sampled(range(3), 1))
def test_a_ship_fight_takes_every_command_that_it_offers(seed):
    tool, chance = opened("kosmos-ship-fight", seed)
    for enemy in chance.sample(ENEMIES, 1 + seed % 2):
        tool.do("add_duel", enemy=enemy)
    tool.do("set_opening", first="foes", ambusher="s2" if seed % 2 else "")
    tool.do("flow", step="start")
    for _ in range(50):
        view = tool.view
        expect_worded(tool)
        if view["why_not_now"]:
            decide(tool, chance)
            continue
        if view["turn"]["actors"] and chance.random() < 0.6:
            if modes := tool.send(chance.choice(view["turn"]["actors"])["choose"])["turn"]["modes"]:
                tool.send(modes, chance.choice(modes["choices"])["id"])
            fiddle(tool, tool.view["turn"]["order"], chance)
            expect_worded(tool)
        commands = offered(tool.view["turn"])
        if chance.random() < 0.1:
            who = chance.choice(chance.choice(view["ships"])["crew"])["id"]
            tool.do("set_state", who=who, state=chance.choice(["dying", "up"]))
        elif commands and chance.random() < 0.8:
            send(tool, chance.choice(commands))
        elif view["phase"] == "fighting":
            tool.do("play_turn")
        for ship in tool.save["state"]["vessels"]:
            seats = [post["station"] for post in ship["posts"] if post["station"]]
            assert len(seats) == len(set(seats)) and len(ship["fired"]) == len(set(ship["fired"]))
            assert not (ship["holds"] and ship["lead"])
    expect_whole(tool)


@pytest.mark.parametrize("seed", sampled(range(3), 1))
def test_a_voyage_takes_every_command_that_it_offers_and_its_ledger_adds_up(seed):
    tool, chance = opened("kosmos-voyage", seed)
    tool.do("add_ready_ship", entry="greywing")
    tool.do("add_damage", ship="s1", row="engines")
    tool.do("set_number", who="c2", number="wounds", value=2)
    tool.do("enter", money=60)
    for _ in range(35):
        if tool.view["why_not_now"]:
            decide(tool, chance)
        else:
            tool.send("tab", chance.choice(tool.control("tab")["choices"])["id"])
            fiddle(tool, tool.view, chance)
            expect_worded(tool)
            send(tool, chance.choice(offered(tool.view)))
        expect_worded(tool)
        ledger = tool.save["state"]["ledger"]
        assert stock(tool) == tuple(sum(e[key] for e in ledger) for key in ("supplies", "money"))
    expect_whole(tool)


@pytest.mark.parametrize("enemy", ENEMIES)
def test_the_book_s_ships_are_as_dangerous_as_it_says_and_do_not_drag(enemy):
    fight, _ = engine.apply(ShipFight(people=NEW_FIGHT), AddDuel(enemy), SeededDice(""), RULES)
    assert decode(ShipFight, encode(fight)) == fight
    simulator = Simulator(fight, RULES)
    endings = [simulator.play(SeededDice(str(run))) for run in range(100)]
    least, most = {"minor": (90, 100), "even": (50, 90), "deadly": (8, 48)}[
        RULES.ship[enemy].threat
    ]
    assert least <= sum(ending.winner == "crew" for ending in endings) <= most
    assert sum(ending.rounds for ending in endings) < 100 * 9
