"""The battle board's Python half, played through the bridge."""

import json
import random
import re
import tomllib
from itertools import pairwise
from typing import get_args

import pytest

from rules_core.common.packs import open_pack
from rules_core.common.schema import encode
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import commands
from rules_core.sverdlovsk.battle.setup import deploy
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.sverdlovsk.battle import arcs
from site_tests.driver import Driver, Refused

TABS = ("engineering", "abilities", "manoeuvre", "attack", "crew")
UNWORDED = r'\{\w+[:}]|(?<!"card": ")\b(?:battle|sverdlovsk)\w*\.[a-z_]{3,}'


def duel(lang="en", enemy=(0, 1), seed="test"):
    """The guided duel in a person's hands, blue to act, red dead ahead and yet to move."""
    board = Driver("sverdlovsk-battle", lang, seed=seed)
    board.do("load_scenario", scenario="first_duel")
    board.do("assign", ship=2, automatic=False)
    board.do("place", ship=1, x=0, y=3, heading=0)
    board.do("place", ship=2, x=enemy[0], y=enemy[1], heading=4)
    board.do("start", faces="20 2")
    return board


def offers(board, tab, **particulars):
    board.send(f"tab-{tab}")
    board.look(plan=board.options["plan"] | particulars)
    return [offer for group in board.view["next_action"]["groups"] for offer in group["actions"]]


def offered(board, tab, action, **particulars):
    return next(each for each in offers(board, tab, **particulars) if each["id"] == action)


def encloses(path, x, y):
    crossings = 0
    for loop in re.findall("M([^Z]+)Z", path):
        corners = [tuple(map(float, corner.split(","))) for corner in loop.split()]
        for (x1, y1), (_, y2) in pairwise([*corners, corners[0]]):
            crossings += x1 > x and min(y1, y2) < y < max(y1, y2)
    return crossings % 2 == 1


@pytest.mark.parametrize("diagonals", ["one", "alternating", "two"])
@pytest.mark.parametrize("heading", range(8))
def test_a_drawn_arc_holds_exactly_the_cells_that_the_rule_gives(heading, diagonals):
    square = [(x, y) for x in range(-6, 7) for y in range(-6, 7)]
    for side in grid.SIDES:
        for nearest in (0, 3):
            path = arcs.outline(heading, side, nearest, 5, diagonals)
            assert [cell for cell in square if encloses(path, *cell)] == [
                cell
                for cell in square
                if side in grid.sides_facing(grid.Pose(0, 0, heading), cell)
                and nearest <= grid.distance((0, 0), cell, diagonals) <= 5
            ]


def test_every_arrival_ends_where_the_map_says_with_the_guns_that_it_promises():
    board = duel(enemy=(2, 0))
    board.do("manoeuvre", faces="3")
    saved, chart, fly = dict(board.save), board.view["chart"], board.control("fly")
    arrivals = [(cell, each) for cell in chart["reach"] for each in cell["arrivals"]]
    assert {bool(guns) for _, (*_, guns) in arrivals} == {True, False}
    for cell, (heading, steps, _, guns) in arrivals:
        board.save = dict(saved)
        ship = board.send(fly, steps)["chart"]["ships"][0]
        assert (ship["x"], ship["y"], ship["heading"]) == (cell["x"], cell["y"], heading)
        paths = [gun["paths"][str(heading)] for gun in chart["arcs"]]
        assert guns == sum(encloses(path, 2 - cell["x"], -cell["y"]) for path in paths)


def test_a_shot_shows_its_chance_and_damage_and_the_others_say_why_not():
    board = duel()
    blocked = [each["why_not"] for each in offers(board, "attack") if each["why_not"]]
    assert blocked and all("arc" in reason for reason in blocked)
    board.do("end_turn", faces="10")
    board.do("override", ship=1, what="defence", value=15)
    ready = offered(board, "attack", "fire")
    bonus = int(re.match(r"d20\+(\d+) against 15", ready["roll"])[1])
    assert ready["odds"][0]["text"] == f"{(20 - (15 - bonus) + 1) * 5}%"
    assert re.fullmatch(r"[\d.]+ damage on average", ready["damage"])
    assert board.view["chart"]["ships"][0]["chance"] == ready["odds"][0]["text"]


@pytest.mark.parametrize(("lang", "seed"), [("en", 1), ("ru", 2)])
def test_an_offer_is_carried_out_unless_it_says_why_not(lang, seed):
    board, chance = duel(lang, seed=str(seed)), random.Random(seed)
    for _ in range(120):
        if board.view["stage"] == "over":
            break
        member = chance.choice([None, None, 0, 1, 2])
        choices = offers(board, chance.choice(TABS), member=member, room=chance.randint(1, 9))
        assert not re.findall(UNWORDED, json.dumps(board.view))
        offer = chance.choice([each for each in choices if each["id"] != "surrender"])
        if not offer["why_not"]:
            board.send(offer)
            continue
        with pytest.raises(Refused) as refused:
            board.send(offer)
        assert str(refused.value) == offer["why_not"]
        if chance.random() < 0.4:
            board.do("next")
    assert board.save["state"]["round"] > 2


def test_every_action_of_a_turn_is_offered():
    board = duel(enemy=(0, 2))
    board.send(offered(board, "crew", "prepare", member=0))
    board.do("set_hand", ship=1, member=0, has_action=True)
    board.send(offered(board, "crew", "board", member=0))
    core = next(room for room in board.view["panel"]["deck"]["rooms"] if room["kind"] == "core")
    board.do("override", ship=1, what="threat", value=1, compartment=core["number"])
    seen = {each["id"] for tab in TABS for each in offers(board, tab, member=None)}
    board.do("manoeuvre", faces="15")
    seen |= {each["id"] for each in offers(board, "manoeuvre")}
    assert seen == {action.do for action in get_args(commands.Action)}


def test_every_override_control_sets_what_it_shows():
    board = duel()
    board.do("fire", weapon=1, target=2, faces="10 10")
    wanted = {"hull": 3, "shields": 1, "threat-2": 2, "shot-0": 30, "x": 1, "heading": 2}
    wanted |= {"room-0": 3, "wounded-0": True, "action-0": False, "weapons_energy": 0}
    wanted |= {"initiative": 1, "repair_base": 9}
    board.send("ship-2")
    board.send("overrides")
    for name, value in wanted.items():
        before = len(board.told)
        board.send(name, value)
        assert board.control(name)["value"] == value
        assert "override" in [each["mark"] for each in board.told[before:]]


def test_the_panel_shows_damage_and_who_stands_where():
    board = duel()
    board.do("override", ship=1, what="threat", value=2, compartment=3)
    panel = board.do("set_hand", ship=1, member=0, compartment=3, wounded=True)["panel"]
    room = panel["deck"]["rooms"][2]
    assert room["threat"] == 2 and "threat 2" in room["label"]
    assert [each["state"] for each in room["crew"]] == ["wounded"]
    assert "wounded" in panel["crew"][0][1]


def seen_by_players(board):
    board.look(audience="players", selected=2, selected_in=board.view["turn"], editing=2)
    tabs = [offers(board, tab) for tab in TABS] if board.view["next_action"] else []
    return board.view, tabs, board.post()


@pytest.mark.parametrize("red_acts", [False, True])
def test_unscanned_values_make_no_difference_to_anything_that_players_get(red_acts):
    plain, changed = duel(), duel()
    for what in ("hull", "shields", "engines_energy", "weapons_energy"):
        changed.do("override", ship=2, what=what, value=int(what == "hull"))
    for board in (plain, changed) if red_acts else ():
        board.do("end_turn", faces="10")
    assert plain.look() != changed.look()
    assert seen_by_players(plain) == seen_by_players(changed)
    assert plain.view["chart"]["ships"][1]["hull"] is None
    assert (plain.view["next_action"] is None) == red_acts


def test_a_scan_shows_the_players_the_enemy():
    board = duel()
    board.do("override", ship=2, what="hull", value=7)
    board.look(audience="players")
    assert board.do("scan", target=2)["chart"]["ships"][1]["hull"][0] == 7
    assert "hull 7/" in board.post()


def test_how_deadly_counts_each_battle_once_and_is_kept_from_players():
    board, tally = duel(), {}
    while (result := board.request("simulate", runs=5, tally=tally))["done"] is False:
        tally = result["tally"]
    shares = {row["id"]: row["share"] for row in result["rows"]}
    assert shares["blue"] + shares["red"] + shares["draw"] == pytest.approx(1)
    board.look(audience="players")
    with pytest.raises(Refused, match="players’ view hides"):
        board.request("simulate", runs=5)


def test_choices_that_point_at_nothing_are_passed_over():
    board = duel()
    board.send("tab-crew")
    plan = board.options["plan"] | {"target": 40, "aim": 40, "room": 40, "member": 19}
    for tab in TABS:
        view = board.look(selected=40, selected_in=board.view["turn"], plan={**plan, "tab": tab})
        assert (view["chart"]["selected"], view["chart"]["target"]) == (1, 2)
    board.do("end_turn")
    assert board.send("tab-crew")["next_action"]["member"]["value"] is None


def test_an_unknown_module_is_kept_and_reported():
    board = Driver("sverdlovsk-battle")
    ship = board.ask("shipyard")["ships"][0]["ship"]
    ship["modules"].append({"compartment": 1, "module": "death_ray"})
    board.do("add_ship", ship=ship, team="blue")
    assert ["death_ray" in each["message"] for each in board.shown["problems"]] == [True]
    assert "death_ray" in board.exported()
    assert board.control("start")["why_not"] and board.ask("shipyard")["team"] == "red"


def test_a_ship_that_breaks_the_rules_of_fitting_joins_with_a_warning():
    board = Driver("sverdlovsk-battle")
    ship = board.ask("shipyard")["ships"][0]["ship"]
    ship["modules"].append({"compartment": 1, "module": "tsar_cannon", "side": "bow"})
    board.do("add_ship", ship=ship, team="blue")
    assert ["Tsar Cannon" in each["message"] for each in board.shown["problems"]] == [True]


def test_a_scenario_made_on_the_board_comes_back_from_its_pack():
    board = Driver("sverdlovsk-battle")
    board.send("scenario-relay")
    board.do("allocate", ship=1, energy={"weapons": 3})
    for action in ("bench-terrain", "brush-cloud", "paint", "bench-objectives", "add-objective"):
        board.send(action)
    board.send("goal", "board")
    assert "must name a ship" in board.control("start")["why_not"]
    board.send("ship", 2)
    board.send("bench-story")
    board.send("name", 'Заря "2"')
    rules = Rules([open_pack(tomllib.loads(board.ask("pack")["text"]))])
    key = list(rules.scenario)[-1]
    made, loaded = board.save["state"], encode(deploy(key, rules))
    assert rules.scenario[key].name.ru == 'Заря "2"'
    assert all(made[part] == loaded[part] for part in ("terrain", "objectives"))
    for field in ("x", "y", "team", "level", "cue", "status", "energy", "hull"):
        assert [v[field] for v in made["vessels"]] == [v[field] for v in loaded["vessels"]]


def test_the_players_see_the_objective_and_nothing_of_the_enemy_s_reinforcement():
    board = Driver("sverdlovsk-battle")
    assert "Levak" in json.dumps(board.send("scenario-relay"))
    view = board.look(audience="players", selected=3)
    assert "Levak" not in json.dumps(view) + board.post()
    assert view["goals"][0]["standing"] == "0 of 3"
