"""The switches: choosing them, and that each one matters."""

import json
from dataclasses import asdict, replace
from typing import get_args

import pytest

from rules_core.common.games import GAMES, load_rules
from rules_core.common.schema import decode, encode, field_shapes
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.fight.roster import set_up
from rules_core.kosmos.people.character import Character, Possession
from rules_core.sverdlovsk.battle.setup import deploy, line_up
from rules_core.tools.frame.opening import tool_for
from rules_core.tools.frame.request import Request
from site_tests.driver import Driver, Refused, call
from site_tests.rules.tools.campaign.campaign import Campaign, pack
from site_tests.rules.tools.campaign.extremes import SAMPLES

READINGS = [
    (game, switch, reading)
    for game in GAMES
    for switch, hint in field_shapes(type(load_rules(game).house_rules)).items()
    for reading in get_args(hint)[1:]
]


def chosen(game, switch=None, reading=None):
    campaign = Campaign(game)
    campaign.ask("house_rules", **{"choose": {switch: reading}} if switch else {"reset": True})
    return campaign.document("house-rules")


def figures(game):
    switches = Campaign(game).ask("house_rules")["switches"]
    return {each["id"]: [reading["figure"] for reading in each["readings"]] for each in switches}


def test_each_reading_of_every_switch_has_its_own_figure():
    shown = figures("kosmos") | figures("sverdlovsk")
    assert shown.pop("career") == [None, None]
    assert shown.keys() == {switch for _, switch, _ in READINGS} - {"career"}
    assert all(len(set(each)) == len(each) for each in shown.values())
    # 1/48, 1/8 and 1 − 7/8 × 5/6; then d20+3 against 15 with +4, +2, +10 and the best of three.
    assert shown["critical_failure"] == ["2.1%", "12.5%", "27.1%"]
    assert shown["advantage"] == ["65%", "55%", "95%", "83.4%"]
    assert shown["diagonals"] == ["120", "88", "60"]


@pytest.mark.parametrize("game", GAMES)
def test_presets_differ_and_the_first_is_the_rulings(game):
    campaign, seen = Campaign(game), []
    for preset in ("gentle", "fast_forum", "by_the_text"):
        campaign.ask("house_rules", preset=preset)
        assert [p["id"] for p in campaign.ask("house_rules")["presets"] if p["chosen"]] == [preset]
        seen.append(campaign.rules.house_rules)
    assert len(set(seen)) == 3
    assert seen[-1] == load_rules(game).house_rules
    assert campaign.document("house-rules")["house_rules"] == {}
    assert campaign.cards == {}


@pytest.mark.parametrize("built_in", ["site", "house-rules"])
def test_a_reader_overrules_the_sites_reading_and_takes_it_back(built_in):
    site = pack("kosmos", built_in, house_rules={"armour": "flat_bonus", "task_days": "plain"})
    campaign = Campaign(built_in=[site])
    before = campaign.rules.house_rules
    campaign.ask("house_rules", choose={"armour": "cuts_margin"})
    assert campaign.rules.house_rules == replace(before, armour="cuts_margin")
    assert campaign.ask("house_rules")["changed"]
    campaign.ask("house_rules", reset=True)
    assert campaign.rules.house_rules == before
    assert not campaign.ask("house_rules")["changed"]


def test_an_unknown_reading_is_refused():
    with pytest.raises(Refused, match="flat_bonus"):
        chosen("kosmos", "armour", "flat")


def fight():
    """Two on each side, each of whom wears a vest, can give first aid and has one token."""
    skills, gear = {"combat": 8, "endurance": 6, "medicine": 4}, (Possession("vest"),)
    one = Character(skills=skills, specialty="endurance", gear=gear, tokens=1, wounds=2)
    return set_up([one] * 2, [one] * 2, load_rules("kosmos"))


def duel():
    rules = load_rules("sverdlovsk")
    ship = list(rules.ready_ship.values())[1].ship
    battle = line_up([ship], [ship], rules)
    # Corner to corner, so that diagonal steps count.
    blue, red = battle.vessels
    vessels = replace(blue, x=0, y=0, heading=3), replace(red, x=9, y=9, heading=7)
    return replace(battle, vessels=vessels)


def ship_fight():
    saved = json.loads((SAMPLES / "kosmos-ship-fight.1.json").read_text("utf-8"))
    return decode(tool_for("kosmos-ship-fight").state, saved["state"])


SIMULATED = {
    "ship_raises": ("kosmos-ship-fight", ship_fight),
    **dict.fromkeys(
        ["critical_failure", "armour", "death_token", "medic"], ("kosmos-fight", fight)
    ),
    **dict.fromkeys(asdict(load_rules("sverdlovsk").house_rules), ("sverdlovsk-battle", duel)),
}
del SIMULATED["career"], SIMULATED["battlefield"]  # They act between battles.


@pytest.mark.parametrize(("game", "switch", "reading"), [r for r in READINGS if r[1] in SIMULATED])
def test_a_reading_changes_how_simulated_fights_end(game, switch, reading):
    kind, start = SIMULATED[switch]
    tools = [
        tool_for(kind)(Request("test", packs=(json.dumps(document),)).rules_of(game))
        for document in (chosen(game), chosen(game, switch, reading))
    ]
    state = start()
    assert any(
        tools[0].trial(state, SeededDice(seed)) != tools[1].trial(state, SeededDice(seed))
        for seed in range(100)
    )


@pytest.mark.parametrize(
    ("reading", "terrain", "objectives"),
    [("open_space", False, True), ("to_the_end", True, False), ("bare", False, False)],
)
def test_the_battlefield_changes_what_a_scenario_lays_out(reading, terrain, objectives):
    document = json.dumps(chosen("sverdlovsk", "battlefield", reading))
    battle = deploy("relay", Request("test", packs=(document,)).rules_of("sverdlovsk"))
    full = deploy("relay", load_rules("sverdlovsk"))
    assert full.terrain and full.objectives
    assert battle.terrain == (full.terrain if terrain else ())
    assert battle.objectives == (full.objectives if objectives else ())


def test_stacking_changes_the_character_sheet():
    tool = {"name": "Tool", "effects": [{"to": "repair", "add": 2}]}
    tools = pack("kosmos", gear={"one": tool, "two": tool})
    rolls = []
    for reading in ("best_tool", "everything"):
        sheet = Driver("kosmos-character", packs=[tools, chosen("kosmos", "stacking", reading)])
        sheet.save["state"] |= {"skills": {"repair": 6}, "gear": [{"gear": "one"}, {"gear": "two"}]}
        rolls.append(json.dumps(sheet.look()["play"]))
    assert '"d6+2"' in rolls[0] and '"d6+4"' not in rolls[0]
    assert '"d6+4"' in rolls[1]


def test_ship_raises_change_the_fitting_tool():
    rules = load_rules("kosmos")
    armed = encode(list(rules.ship.values())[-1].ship(rules))
    views = []
    for reading in ("one_damage", "extra_damage"):
        tool = Driver("kosmos-ship", packs=[chosen("kosmos", "ship_raises", reading)])
        tool.save["state"] = armed
        views.append(tool.look())
    assert views[0] != views[1]


@pytest.mark.parametrize(
    ("game", "switch", "reading", "table"),
    [
        ("kosmos", "task_days", "plain", "task_odds"),
        ("kosmos", "critical_failure", "either_die", "success_odds"),
        ("kosmos", "death_token", "stabilises", "survival_odds"),
        ("kosmos", "medic", "own_track", "survival_odds"),
        ("sverdlovsk", "critical", "must_hit", "check_odds"),
    ],
)
def test_a_reading_changes_the_books_odds(game, switch, reading, table):
    stored = [
        {"id": "house-rules", "game": game, "text": json.dumps(chosen(game, switch, reading))}
    ]
    places = [{"source": "listing", "path": table, "game": game}]
    assert call("homebrew", {"stored": stored, "places": places})["changes"][0]["rows"]


def test_a_save_opens_with_its_packs_where_there_are_none():
    saw = pack("kosmos", gear={"saw": {"name": "Bone saw"}})
    mine = Driver("kosmos-character", packs=[saw, chosen("kosmos", "stacking", "everything")])
    mine.save["state"]["gear"] = [{"gear": "saw"}]
    view = mine.look()
    assert "Bone saw" in json.dumps(view)
    assert Driver("kosmos-character").load(mine.exported()) == view
