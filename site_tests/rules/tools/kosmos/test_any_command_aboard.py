"""Commands picked blindly: each is carried out or refused, and the state stays sound."""

import random
from contextlib import suppress

import pytest

from rules_core.common.schema import decode, encode
from rules_core.common.wording import Refusal
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import engine as ship_fight
from rules_core.kosmos.voyage import engine as voyage
from rules_core.tools.kosmos.ship_fight import Tool as ShipFightTool
from rules_core.tools.kosmos.voyage import Tool as VoyageTool
from site_tests.sweep import sampled

RULES = Rules()
IDS = ["s1", "s1", "s2", "", *(f"c{n}" for n in range(1, 11))]


def aboard(pick):
    who, other, ship = pick(IDS), pick(IDS), pick(["s1", "s2"])
    return [
        {
            "do": "move",
            "who": who,
            "to": pick(["main", "hold", "turret"]),
            "ruled": pick([True, False]),
        },
        {"do": "repair", "who": who, "hit": pick([0, 1, 9]), "helper": pick(["", other])},
        {"do": "add_damage", "ship": ship, "row": pick(["", *RULES.ship_damage])},
        {"do": "remove_damage", "ship": ship, "hit": 0},
        {
            "do": "set_ship_number",
            "ship": ship,
            "number": pick(["supplies", "lead"]),
            "value": pick([0, 2]),
        },
        {
            "do": "set_state",
            "who": who,
            "state": pick(["up", "up", "dying", "unconscious", "dead"]),
        },
        {"do": "set_number", "who": who, "number": "wounds", "value": 3},
        {"do": pick(["heal", "first_aid"]), "who": who, "target": other},
        {"do": pick(["remove", "fight_for_life", "shake_off", "vacuum"]), "who": who},
        {"do": "embark", "ship": ship, "entry": "runa"},
    ]


def in_battle(pick):
    seat = {"who": pick(IDS), "station": pick(["main", "auxiliary"]), "target": pick(["s1", "s2"])}
    return [
        *({"do": "steer", "manoeuvre": each, **seat} for each in ("run", "grapple", "break_free")),
        {"do": "shoot", "weapon": "octopus", "aim": pick(["", *RULES.ship_damage]), **seat},
        {"do": "breach", "who": pick(IDS), "target": "s2", "skill": "repair"},
        {"do": "board", "ship": "s1", "fight": "on-foot"},
        {"do": "after_boarding"},
        {"do": "name_pilot", "ship": "s1", "who": pick(IDS)},
        {"do": "set_gone", "ship": "s2", "gone": pick([True, False])},
        {"do": "flow", "step": pick(["start", "start", "end_turn", "next_day"])},
        {"do": "play_turn"},
    ]


def under_way(pick):
    goods = {"kind": "expense", "item": pick(list(RULES.expense)), "who": pick(IDS)}
    return [
        {"do": "travel", "days": pick([None, 3]), "to_port": pick([True, False])},
        {"do": "deal", "who": pick(IDS), "goods": goods},
        {
            "do": "start_task",
            "who": pick(IDS),
            "helper": pick(["", *IDS]),
            "skill": "repair",
            "difficulty": 6,
        },
        {"do": "change_task", "task": 1, pick(["who", "helper"]): pick(IDS)},
        {"do": "pass_days", "until": pick([None, 1])},
        {"do": "enter", "supplies": 3, "money": 9},
    ]


def play(tool, engine, opening, own, seed):
    chance, dice = random.Random(seed), SeededDice(str(seed))
    state, carried_out = tool.new(), 0
    for command in opening:
        state, _ = engine.apply(state, decode(tool.command, command), dice, RULES)
    for step in range(80):
        command = chance.choice(own(chance.choice) + aboard(chance.choice))
        command = decode(tool.command, {"do": "accept"} if state.people.pending else command)
        with suppress(Refusal):
            state, _ = engine.apply(state, command, dice, RULES)
            carried_out += 1
        assert not (state.purpose and not state.people.pending)
        if step % 10 == 9:
            assert decode(tool.state, encode(state)) == state
            tool.options = {"tab": chance.choice(["travel", "trade", "work", "ship"])}
            assert tool.view(state) and tool.post(state)
    assert carried_out > 5


@pytest.mark.parametrize("seed", sampled(range(10), 4))
def test_a_ship_fight_survives_any_command(seed):
    opening = [{"do": "add_duel", "enemy": "pirate_raider"}, {"do": "flow", "step": "start"}]
    play(ShipFightTool(RULES), ship_fight, opening, in_battle, seed)


@pytest.mark.parametrize("seed", sampled(range(10), 4))
def test_a_voyage_survives_any_command(seed):
    play(
        VoyageTool(RULES), voyage, [{"do": "add_ready_ship", "entry": "greywing"}], under_way, seed
    )
