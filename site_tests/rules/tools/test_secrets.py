"""Two scenes that differ only in a secret give the players the same bytes."""

import copy
import json
from random import Random

import pytest

from rules_core.common.forum import MARKUPS
from rules_core.common.games import load_rules
from rules_core.common.links import unpack_link
from site_tests.driver import Driver, call, uploaded

SECRET = "Zugzwang"


def handed_out(tool):
    """All that leaves the game master's window for the players."""
    link = call("saves", {"op": "write_link", "save": tool.save, "seat": "players"})
    players = {"log": tool.save["log"], "options": {"audience": "players"}, "rounds": 0}
    posts = [tool.request("post", markup=markup, **players) for markup in MARKUPS]
    return link, unpack_link(link), posts, tool.request("present", log=tool.save["log"])


def twin(tool, number=0):
    other = copy.copy(tool)
    other.save = copy.deepcopy(tool.save) | {"name": SECRET}
    other.save["dice"] = {"seed": f"{SECRET}{number}", "rolls": 77}
    return other


def assert_alike(tool, other):
    ours, theirs = handed_out(tool), handed_out(other)
    assert ours[1:] == theirs[1:] and ours[0] == theirs[0]
    assert SECRET not in json.dumps(theirs)
    assert "dice" not in theirs[1]
    opened = call("saves", {"op": "read_link", "fragment": theirs[0], "kind": tool.kind})
    assert opened["seat"] == "players"
    file = call("saves", {"op": "write_file", **opened})
    assert call("saves", {"op": "read_file", **uploaded(file["text"])}) == opened
    return opened["save"]


def sample(kind, packs=()):
    tool = Driver(kind)
    with open(f"site_tests/saves/{kind}.1.json", encoding="utf-8") as file:
        tool.load(file.read())
    tool.save["packs"] = [json.dumps(each) for each in packs]
    return tool


def pack(game, **sections):
    return {"pack": {"id": "plot", "game": game, "format": 1, "name": SECRET}, **sections}


def gossip(people):
    for each in people["combatants"]:
        each["sheet"] |= {"notes": SECRET, "cabin": SECRET, "avatar": f"data:{SECRET}"}
        if not each["player"]:
            each["sheet"] |= {"name": SECRET, "id": SECRET + each["id"], "experience": 9}


def test_a_fight_keeps_notes_true_names_and_tactics():
    tool = sample("kosmos-fight")
    tool.do("accept")
    other = twin(tool)
    foe = next(each for each in other.save["state"]["combatants"] if each["side"] == "foes")
    other.do("set_tactic", who=foe["id"], tactic=list(load_rules("kosmos").tactic)[-1])
    gossip(other.save["state"])
    assert len(assert_alike(tool, other)["state"]["combatants"]) > 2


def test_an_ambush_is_absent_until_it_is_sprung():
    quiet, trap = Driver("kosmos-fight"), Driver("kosmos-fight")
    for tool in (quiet, trap):
        tool.do("add_ready", kind="hero", entry="ayana", side="crew")
    trap.do("add_encounter", encounter="pirates_in_the_hold")
    assert_alike(quiet, trap)
    trap.send("start")
    assert "Pirate" in handed_out(trap)[2][0]


def test_a_ship_fight_keeps_the_enemy_s_purse_and_hold():
    tool = sample("kosmos-ship-fight")
    while tool.save["state"]["people"]["pending"]:
        tool.do("accept")
    other = twin(tool)
    gossip(other.save["state"]["people"])
    enemy = next(each for each in other.save["state"]["vessels"] if each["side"] == "foes")
    enemy["ship"] |= {"notes": SECRET, "cargo": [{"name": SECRET}], "passengers": 3}
    enemy["tactic"] = list(load_rules("kosmos").ship_tactic)[-1]
    other.do("set_ship_number", ship=enemy["id"], number="money", value=4321)
    assert_alike(tool, other)


def test_a_voyage_keeps_the_catch_of_a_job_taken_or_offered():
    def offering(catch):
        job = {"name": "Haul", "pay": 3, "low": 1, "high": 3, "catch": catch}
        later = {"name": catch, "pay": 9, "low": 4, "high": 6}
        jobs = pack("kosmos", remove={"job": "all"}, job={"haul": job, "later": later})
        tool = sample("kosmos-voyage", [jobs])
        taken = {"name": "Mail", "pay": 2, "jumps": 1, "catch": catch}
        tool.save["state"] |= {"offers": ["haul"], "contracts": [taken], "purpose": None}
        tool.save["state"]["people"]["pending"] = None
        return tool

    other = offering(SECRET)
    assert SECRET in json.dumps(other.look(tab="jobs"))
    assert SECRET not in json.dumps(other.look(audience="players"))
    other.save = assert_alike(offering("None"), other)
    assert "Haul" in json.dumps(other.look())


def test_of_a_pack_only_what_is_in_sight_travels():
    seen = {"zapper": {"name": "Zapper", "effects": [{"to": "combat", "add": 1}]}}
    plot = {"gear": seen | {"bomb": {"name": SECRET}}, "foe": {"boss": {"name": SECRET}}}
    tool, other = (
        sample("kosmos-fight", [pack("kosmos", constants={"starting_tokens": 4}, **sections)])
        for sections in ({"gear": seen}, plot)
    )
    for each in (tool, other):
        each.save["state"]["combatants"][0]["sheet"]["gear"].append({"gear": "zapper"})
    [carried] = map(json.loads, assert_alike(tool, other)["packs"])
    assert list(carried["gear"]) == ["zapper"] and carried["constants"] == {"starting_tokens": 4}


def test_a_pack_that_replaces_the_book_s_lists_still_opens():
    gone = {"gear": ["repair_kit"], **dict.fromkeys(("hero", "foe", "ship", "encounter"), "all")}
    mended = {"mechanic": {"kit": "medkit"}}
    tool = sample("kosmos-fight", [pack("kosmos", remove=gone, character_class=mended)])
    assert assert_alike(tool, twin(tool))["packs"]


def battle(seed):
    tool = Driver("sverdlovsk-battle", seed=str(seed))
    ships = tool.ask("shipyard")["ships"]
    for team in ("blue", "red", "blue", "red"):
        tool.do("add_ship", ship=Random(f"{seed}{team}").choice(ships)["ship"], team=team)
    return tool


@pytest.mark.parametrize("seed", range(3))
def test_a_battle_keeps_an_unscanned_ship_s_numbers_and_the_reinforcements(seed):
    tool, chance = battle(seed), Random(seed)
    tool.do("start")
    other = twin(tool, seed)
    vessels = other.save["state"]["vessels"]
    late = copy.deepcopy(vessels[1]) | {"number": 5, "status": "awaited", "cue": {"round": 9}}
    late["ship"]["name"] = SECRET
    vessels.append(late)
    other.do("override", ship=5, what="initiative", value=3)
    for enemy in other.save["state"]["vessels"][1::2]:
        energy = dict.fromkeys(enemy["energy"], 0) | {chance.choice(list(enemy["energy"])): 1}
        enemy |= {"hull": chance.randint(1, 9), "energy": energy, "level": "ace", "repair_base": 3}
        enemy["ship"] |= {"energy": energy, "hull_lost": 2}
        enemy["ship"]["crew"] |= {"money": 500, "name": SECRET}
    assert_alike(tool, other)
    other.save["state"]["vessels"][1]["scanned_by"] = ["blue"]
    assert handed_out(other)[1]["state"]["vessels"][1]["hull"] < 10


@pytest.mark.parametrize("seed", range(3))
def test_no_gap_in_the_ships_numbers_tells_of_a_reinforcement(seed):
    """The secret ship is second in the list. A third side arrives past it, then a latecomer."""
    tool, other = (Driver("sverdlovsk-battle", seed=str(seed)) for _ in "ab")
    ship = next(each["ship"] for each in tool.ask("shipyard")["ships"] if "corvette" in str(each))

    def add(to, name, team, x, **cue):
        to.do("add_ship", ship=ship | {"name": name}, team=team, x=x, y=0)
        if cue:
            to.do("set_entrance", ship=len(to.save["state"]["vessels"]), cue=cue)

    for each in (tool, other):
        add(each, "Ours", "blue", 0)
        if each is other:
            add(each, SECRET, "red", 30, round=50)
        add(each, "Second wave", "green", 3, round=2)
        add(each, "Theirs", "red", 6)
        last = len(each.save["state"]["vessels"])
        each.do("set_objective", objective={"goal": "defeat", "ship": last})
    assert_alike(tool, other)

    for step in (
        lambda each: each.do("start"),
        *[lambda each: each.do("end_turn")] * 3,
        lambda each: add(each, "Latecomer", "gold", 40),
    ):
        step(tool), step(other)
        seen = assert_alike(tool, other)["state"]
    names = [each["ship"]["name"]["en"] for each in seen["vessels"]]
    assert names == ["Ours", "Theirs", "Second wave", "Latecomer"]
    assert seen["objectives"][0]["objective"]["ship"] == 2


def test_the_players_view_of_a_battle_offers_no_ships_to_look_through():
    tool = battle(0)
    tool.look(audience="players")
    assert tool.control("add-ship")["why_not"]
    assert tool.ask("shipyard")["ships"] == []


def test_no_link_foretells_a_roll():
    tool = sample("kosmos-fight")
    link = call("saves", {"op": "write_link", "save": tool.save})
    assert "seed" not in unpack_link(link)["dice"]
    seeds = {
        call("saves", {"op": "read_link", "fragment": link})["save"]["dice"]["seed"] for _ in "ab"
    }
    assert len(seeds - {tool.save["dice"]["seed"], ""}) == 2


def test_a_sector_keeps_what_is_uncharted():
    tool = Driver("kosmos-sector")
    tool.do("make", seed=SECRET)
    other = twin(tool)
    hidden = [each for each in other.save["state"]["systems"] if each["hidden"]]
    for each in hidden:
        each["name"] = SECRET
    assert hidden and assert_alike(tool, other)["state"]["systems"]


@pytest.mark.parametrize("scenario", load_rules("sverdlovsk").scenario)
def test_no_scenario_tells_of_a_reinforcement_before_it_comes(scenario):
    tool = Driver("sverdlovsk-battle")
    tool.do("load_scenario", scenario=scenario)
    other, players = twin(tool), tool.save["state"]["players"]
    for each in other.save["state"]["vessels"]:
        if each["status"] == "awaited" and each["team"] != players:
            each |= {"x": 77, "cue": {"round": 50}}
            each["ship"]["crew"]["members"][0]["name"] = SECRET
    for each in (tool, other):
        each.save["dice"] = {"seed": "same"}
        each.do("start")
    assert_alike(tool, other)
