"""Where the battle stands, in a few words."""

from rules_core.common.problems import Problem
from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk.battle import guide
from rules_core.sverdlovsk.battle.state import PHASES, Battle
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.sverdlovsk.battle.board import Board, word


def title(battle: Battle, rules: Rules) -> Wordable:
    if scenario := rules.scenario.get(battle.scenario):
        return scenario.name
    leaders = [*{each.team: each.name for each in reversed(battle.vessels)}.values()]
    return word("versus", one=leaders[-1], other=leaders[-2]) if len(leaders) > 1 else ""


def headline(board: Board) -> Phrase:
    battle = board.battle
    if battle.turn:
        return word("turn", round=battle.round, ship=battle.acting.name)
    if battle.stage == "setup":
        return word("setting_up")
    return Phrase(f"battle.{battle.winner or 'nobody'}_wins", round=battle.round)


def phase_bar(board: Board) -> dict[str, object]:
    battle, turn = board.battle, board.battle.turn
    bar: dict[str, object] = {"headline": headline(board), "round": battle.round}
    if turn is None:
        lonely = battle.stage == "setup" and len(battle.teams_fighting) < 2
        why_not = Phrase("battle_refusals.one_side") if lonely else None
        prompt = word(f"prompt_{battle.stage}")
        return {**bar, "team": battle.winner, "prompt": prompt, "why_not": why_not}
    vessel, moment, now = battle.acting, guide.moment(battle), PHASES.index(turn.phase)
    prompt = word(f"prompt_{moment}", points=turn.points)
    if moment == "move" and turn.free_turns:
        prompt = word("prompt_move_and_turn", points=turn.points, turns=turn.free_turns)
    if not board.in_hand:
        prompt = word("prompt_automatic" if vessel.automatic else "prompt_gm")
    phases = [
        {"id": phase, "name": word(f"tab_{phase}"), "past": place < now, "now": place == now}
        for place, phase in enumerate(PHASES)
    ]
    return {
        **bar,
        "team": vessel.team,
        "automatic": vessel.automatic,
        "prompt": prompt,
        "phase": Phrase(f"battle.phase_{turn.phase}"),
        "phases": phases,
        "next": word(f"next_{moment}"),
        "last_phase": turn.phase == PHASES[-1],
    }


def problems(battle: Battle, rules: Rules) -> list[Problem]:
    """What the ships carry that no pack in use describes. It is kept, and does nothing."""
    found = []
    for vessel in battle.vessels:
        ship = vessel.ship
        named = [
            (ship.ship_class, rules.ship_class),
            *((each.module, rules.module) for each in ship.modules),
            *((each, rules.ability) for each in ship.abilities),
            *((each.role, rules.role) for each in ship.crew.members),
            *((each.profession, rules.profession) for each in ship.crew.members),
        ]
        if unknown := sorted({key for key, entries in named if key and key not in entries}):
            message = word("unknown", ship=vessel.name, ids=unknown)
            found.append(Problem("warning", message, rules.link("modules")))
    return found
