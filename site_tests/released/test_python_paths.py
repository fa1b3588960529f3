"""Scripts written for the release still run.

Each test imports for itself, through released paths only, so that one lost path fails one test.
"""

# Ruff takes a released path that has no file of its own for another package.
# ruff: noqa: I001

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pytest

WRITTEN = Path(__file__).parent / "written"
FRONTIER = WRITTEN / "packs" / "frontier.toml"


def python(script, *args):
    command = [sys.executable, "-X", "utf8", "-c", script, *map(str, args)]
    root = Path(__file__).parents[2]
    return subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)


def greywing(*args):
    return python("import sys; from rules_core.cli import main; sys.exit(main())", *args)


def test_roll_and_odds():
    import rules_core
    from rules_core.dice.record import Roll
    from rules_core.roll_odds import Odds

    assert rules_core.roll("d8*+2 vs 6", dice=[8, 3, 2]).raises == 1
    roll = rules_core.roll("d8*+2 vs 6", dice=[3, 6, 2])
    assert isinstance(roll, Roll)
    assert (roll.total, roll["raises"], roll.outcome, roll.against) == (10, 1, "success", 6)
    assert (roll.own.total, roll.opponent, roll.discarded) == (10, None, ())
    assert rules_core.roll("10d20", game="sverdlovsk", seed=7).total == 125
    odds = rules_core.odds("d8* vs 6")
    assert isinstance(odds, Odds)
    assert odds.success == pytest.approx(23 / 48)
    assert rules_core.odds("d8* vs d8*").to_json()["opposed"] is True


def test_a_refusal_says_its_cause_in_both_languages():
    import rules_core
    from rules_core.common.wording import Refusal

    with pytest.raises(Refusal) as caught:
        rules_core.roll("2d6", dice=[1])
    refusal = caught.value
    assert isinstance(refusal, ValueError)
    assert refusal.phrase.key == "given_dice.too_few"
    assert str(refusal) == refusal.say("en") != refusal.say("ru")


def test_packs_reach_a_roll():
    import rules_core
    from rules_core.common.files import read_pack_file
    from rules_core.common.packs import Pack, open_pack
    from rules_core.games import load_rules

    frontier = read_pack_file(FRONTIER)
    assert isinstance(frontier, Pack)
    assert (frontier.id, frontier.game) == ("frontier", "kosmos")
    assert load_rules("kosmos", [frontier]).gear["vest"].price == 5
    header = {"id": "hard", "game": "kosmos", "format": 1}
    packs = [frontier, open_pack({"pack": header, "constants": {"difficulty": 6}})]
    assert rules_core.roll("d8*", dice=[5, 2], packs=packs).outcome == "failure"
    assert rules_core.odds("d8*", packs=packs).against == 6


def test_the_command_line():
    rolled = greywing("roll", "d8*+2 vs 6", "--dice", "3,6,2", "--json")
    assert (rolled.returncode, json.loads(rolled.stdout)["total"]) == (0, 10)
    assert json.loads(greywing("odds", "2d6", "--json").stdout)["mean"] == pytest.approx(7)
    assert greywing("check", FRONTIER, "--lang", "ru").returncode == 0
    refused = greywing("roll", "2d6+")
    assert refused.returncode == 2
    assert refused.stderr
    assert "Traceback" not in refused.stderr


def test_the_bridge():
    from rules_core.bridge import handle

    request = {"tool": "kosmos_fight", "body": {"op": "new"}}
    assert json.loads(handle(json.dumps(request)))["ok"]["kind"] == "kosmos-fight"
    assert json.loads(handle("{"))["error"]["key"] == "bridge.malformed"
    assert json.loads(handle('{"tool": "chess"}'))["error"]["key"] == "bridge.unknown_tool"


def test_rolling_takes_a_roll_back():
    from rules_core import rolling
    from rules_core.dice.sources import ScriptedDice

    roll = rolling.make_roll("d8* vs 6", ScriptedDice([3, 2]), game="kosmos")
    assert (roll.outcome, rolling.can_reroll(roll)) == ("failure", True)
    assert rolling.rejudge(roll, modifier=3).outcome == "success"
    assert rolling.rejudge(roll, target=3).outcome == "success"
    assert rolling.reroll(roll, ScriptedDice([7, 1])).total == 7


def test_a_mistake_in_notation_has_a_place_and_a_suggestion():
    from rules_core.dice.mistakes import Mistake
    from rules_core.dice.notation import parse

    assert parse("d8 # to hit").label == "to hit"
    with pytest.raises(Mistake) as caught:
        parse("2d6+")
    assert (caught.value.place, caught.value.suggestion) == (4, "2d6")


def test_a_fight():
    from rules_core.dice.sources import SeededDice
    from rules_core.games import load_rules
    from rules_core.kosmos.fight import play
    from rules_core.kosmos.fight.commands import AddQuick, Attack, Flow
    from rules_core.kosmos.fight.state import Fight

    fight, dice, rules = Fight(), SeededDice(1), load_rules("kosmos")
    for command in (
        AddQuick(name="Ann", sides=8, side="crew"),
        AddQuick(name="Bob", sides=6, side="foes"),
        Flow(step="start"),
        Attack(who="c1", target="c2"),
    ):
        fight, events = play.apply(fight, command, dice, rules)
    assert (fight.round, [each.name.en for each in fight.combatants]) == (1, ["Ann", "Bob"])
    assert [event.text.key for event in events] == ["fight.hit_shock"]


def test_a_character_s_sheet():
    from rules_core.games import load_rules
    from rules_core.kosmos import sheet
    from rules_core.kosmos.character import Character

    rules = load_rules("kosmos")
    assert sheet.conditions_for(Character(), "repair", rules) == ()
    assert rules.link("help").startswith("kosmos/checks/")


@pytest.fixture
def duel():
    from rules_core.dice.sources import SeededDice
    from rules_core.games import load_rules
    from rules_core.sverdlovsk.battle import engine, setup
    from rules_core.sverdlovsk.battle.commands import Start

    dice, rules = SeededDice(1), load_rules("sverdlovsk")
    battle, _ = engine.apply(setup.deploy("first_duel", rules), Start(), dice, rules)
    return battle, dice, rules


def test_a_battle_is_set_up_ship_by_ship():
    from rules_core.dice.sources import ScriptedDice
    from rules_core.sverdlovsk.battle import engine
    from rules_core.sverdlovsk.battle.commands import AddShip
    from rules_core.sverdlovsk.battle.state import Battle
    from rules_core.sverdlovsk.rules import Rules

    rules = Rules()
    ship = next(iter(rules.ready_ship.values())).ship
    battle, _ = engine.apply(Battle(), AddShip(ship=ship, team="red"), ScriptedDice([]), rules)
    assert [(each.number, each.team) for each in battle.vessels] == [(1, "red")]


def test_a_battle_is_played_by_the_captain(duel):
    from rules_core.sverdlovsk.battle import captain, engine, options, simulation
    from rules_core.sverdlovsk.battle.commands import Fire

    battle, dice, rules = duel
    while not isinstance(command := captain.decide(battle, rules), Fire):
        battle, _ = engine.apply(battle, command, dice, rules)
    shot = Fire(weapon=command.weapon, target=command.target)
    assert options.consider(battle, shot, rules).why_not is None
    assert options.consider(battle, Fire(weapon=1, target=battle.acting.number), rules).why_not
    assert "d20" in options.forecast(battle, shot, rules).notation
    battle, events = engine.apply(battle, shot, dice, rules)
    assert {event.audience for event in events} == {"all"}
    outcome = simulation.play_out(battle, dice, rules)
    assert (outcome.winner, outcome.rounds) == ("blue", 12)


def test_a_battle_lists_its_options(duel):
    from rules_core.sverdlovsk.battle import options

    battle, _, rules = duel
    legal = {each.command.do for each in options.options(battle, rules) if not each.why_not}
    assert {"reroute", "manoeuvre", "order"} <= legal


def test_a_battle_is_read(duel):
    from rules_core.sverdlovsk import grid
    from rules_core.sverdlovsk.battle import engine, formulas, knowledge, piloting, stats, text_map
    from rules_core.sverdlovsk.battle.commands import Manoeuvre

    battle, dice, rules = duel
    battle, _ = engine.apply(battle, Manoeuvre(), dice, rules)
    assert len(piloting.destinations(battle, rules)) > 1
    ours, theirs = battle.vessels
    armour = stats.value(ours, "armour", rules)
    assert armour == sum(line.amount for line in stats.lines(ours, "armour", rules))
    assert stats.profile(ours, rules).guns
    assert grid.distance((0, 0), (3, 2)) == 3
    assert formulas.repair_difficulty(2, rules) > formulas.repair_difficulty(1, rules)
    assert knowledge.as_seen_by(battle, ours.team, rules).vessels[1] != theirs
    assert len(text_map.map_post(battle, rules)) == 3


@dataclass(frozen=True)
class Pile:
    total: int = 0


@dataclass(frozen=True)
class Throw:
    count: int
    do: Literal["throw"] = "throw"


@dataclass(frozen=True)
class Clear:
    do: Literal["clear"] = "clear"


def test_a_saved_tool_is_subclassed_as_the_release_s_manual_shows():
    from rules_core.common.forum import Post, Row
    from rules_core.common.play import Event
    from rules_core.common.wording import Phrase, Refusal
    from rules_core.kosmos.rules import Rules
    from rules_core.tools.frame.tool import SavedTool
    from rules_core.tools.frame.trials import Trial
    from rules_core.tools.request import Request

    class Tool(SavedTool[Rules, Pile]):
        kind = "kosmos-fight"
        ruleset = Rules
        state = Pile
        command = Throw | Clear
        captions = ("fight_page",)

        def new(self) -> Pile:
            return Pile()

        def apply(self, state, command, dice):
            if isinstance(command, Clear):
                raise Refusal("bridge.malformed")
            total = state.total + sum(dice.roll(6) for _ in range(command.count))
            return Pile(total), [Event(Phrase("fight.round", round=total))]

        def view(self, state) -> object:
            return {"total": state.total, "at_hand": (self.rules.game, self.lang, self.options)}

        def post(self, state) -> Post:
            return [Row(f"Pile of {state.total}")]

        def outcomes(self, state):
            return {"high": "High"}

        def trial(self, state, dice):
            return Trial(("high",), 1)

        def ask_double(self, state, args):
            return 2 * state.total

    def ask(op, **body):
        return Tool.answer(Request("pile", "ru", {"op": op, "state": {"total": 1}, **body}))

    assert ask("new")["state"] == {"total": 0}
    assert ask("words")["own"]
    thrown = ask("do", command={"do": "throw", "count": 2}, faces="3 4", options={"tab": "log"})
    assert thrown["state"] == {"total": 8}
    assert thrown["view"] == {"total": 8, "at_hand": ("kosmos", "ru", {"tab": "log"})}
    assert thrown["events"][0]["text"] == {"key": "fight.round", "args": {"round": 8}}
    assert ask("post").strip() == "Pile of 1"
    assert ask("ask", question="double") == 2
    assert ask("simulate", runs=1)["tally"].counts == {"high": 1}
    with pytest.raises(Refusal):
        ask("do", command={"do": "clear"})


@pytest.mark.parametrize(
    "path",
    [
        "common.packs:open_pack",
        "dice.record:Roll",
        "dice.sources:ScriptedDice",
        "kosmos.fight.play:apply",
        "roll_odds:Odds",
        "rolling:reroll",
        "sverdlovsk.battle.engine:apply",
        "tools.frame.tool:SavedTool",
    ],
)
def test_a_path_works_as_a_script_s_first_import(path):
    """An import circle can hide behind the modules that other tests have loaded."""
    module, name = path.split(":")
    run = python(f"from rules_core.{module} import {name}; print(callable({name}))")
    assert run.stdout.strip() == "True", run.stderr
