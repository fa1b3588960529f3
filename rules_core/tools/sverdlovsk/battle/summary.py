"""Where the battle stands, in a few words."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.problems import Problem
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk.battle import commands, guide, gunnery, records, setup, stats
from rules_core.sverdlovsk.battle.state import PHASES, Battle, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.controls.actions import Action
from rules_core.tools.sverdlovsk.battle.board import Board

caption = Area("battle_page")


@dataclass
class Tab(Action):
    past: bool = False
    now: bool = False


@dataclass
class PhaseBar:
    headline: Phrase
    round: int
    team: str | None
    prompt: Phrase
    phase: Phrase | None = None
    brief: Phrase | None = None
    """In place of the phase and the prompt, on a phone."""
    tabs: Sequence[Tab] = ()
    start: Action | None = None
    end_turn: Action | None = None
    next: Action | None = None
    automatic: Action | None = None
    """The turn of an automatic captain, which the page takes after a pause."""
    skip: Action | None = None


def title(battle: Battle, rules: Rules) -> Wordable:
    if battle.name:
        return battle.name
    if scenario := rules.scenario.get(battle.scenario):
        return scenario.name
    leaders = [
        *{each.team: each.name for each in reversed(battle.vessels) if not each.awaited}.values()
    ]
    return caption("versus", one=leaders[-1], other=leaders[-2]) if len(leaders) > 1 else ""


def headline(board: Board) -> Phrase:
    battle = board.battle
    if battle.turn:
        return caption("turn", round=battle.round, ship=battle.acting.name)
    if battle.stage == "setup":
        return caption("setting_up")
    if battle.teams_fighting and not battle.winner:
        return Phrase("battle.undecided", round=battle.round)
    return Phrase(f"battle.{battle.winner or 'nobody'}_wins", round=battle.round)


def phase_bar(board: Board) -> PhaseBar:
    battle, turn = board.battle, board.battle.turn
    if turn is None:
        prompt = caption(f"prompt_{battle.stage}")
        bar = PhaseBar(headline(board), battle.round, battle.winner, prompt)
        if battle.stage == "setup":
            why_not = setup.why_not_start(battle) or records.why_grounded(battle, board.rules)
            bar.start = Action("start", caption("start"), commands.Start(), why_not)
        return bar
    vessel, moment, now = battle.acting, guide.moment(battle), PHASES.index(turn.phase)
    bar = PhaseBar(headline(board), battle.round, vessel.team, _prompt(board, moment))
    bar.phase = Phrase(f"battle.phase_{turn.phase}")
    bar.brief = (
        caption("points_left", points=turn.points, turns=turn.free_turns)
        if moment == "move"
        else bar.phase
    )
    bar.tabs = [
        Tab(f"tab-{tab}", caption(f"tab_{tab}"), board.pick(tab=tab), past=n < now, now=n == now)
        for n, tab in enumerate((*PHASES, "crew") if board.awaits_reader else PHASES)
    ]
    if vessel.automatic:
        bar.automatic = Action("resume", caption("resume"), commands.Auto("turn"))
        bar.skip = Action("skip", caption("skip"), commands.Auto("person"))
    elif board.awaits_reader:
        bar.next = Action("next", caption(f"next_{moment}"), commands.NextPhase())
        if turn.phase != PHASES[-1]:
            bar.end_turn = Action("end-turn", caption("end_turn"), commands.EndTurn())
    return bar


def _prompt(board: Board, moment: str) -> Phrase:
    turn = board.battle.current
    if not board.awaits_reader:
        return caption("prompt_automatic" if board.battle.acting.automatic else "prompt_gm")
    if moment == "move" and turn.free_turns:
        return caption("prompt_move_and_turn", points=turn.points, turns=turn.free_turns)
    if moment == "attack" and not any(gunnery.bearing(board.battle, board.rules)):
        return caption("prompt_no_shot")
    return caption(f"prompt_{moment}", points=turn.points)


def problems(board: Board) -> list[Problem]:
    """A ship fights even if it breaks the rules of fitting, or carries what no pack describes."""
    battle, rules, found = board.battle, board.rules, []
    if strange := sorted({each.terrain for each in battle.terrain} - rules.terrain.keys()):
        found.append(
            Problem("warning", caption("unknown_terrain", ids=strange), rules.link("terrain"))
        )
    for vessel in (each for each in battle.vessels if not board.hides(each)):
        ship = vessel.ship
        named = [
            (ship.ship_class, rules.ship_class),
            *((each.module, rules.module) for each in ship.modules),
            *((each, rules.ability) for each in ship.abilities),
            *((each.role, rules.role) for each in ship.crew.members),
            *((each.profession, rules.profession) for each in ship.crew.members),
        ]
        if unknown := sorted({key for key, entries in named if key and key not in entries}):
            message = caption("unknown", ship=vessel.name, ids=unknown)
            found.append(Problem("warning", message, rules.link("modules")))
        elif board.shows(vessel):
            found += misfits(vessel, rules)
    return found


def misfits(vessel: Vessel, rules: Rules) -> list[Problem]:
    return [
        Problem("warning", caption("breaks_rules", ship=vessel.name, problem=p.message), p.link)
        for p in stats.profile(vessel, rules).broken_rules
    ]
