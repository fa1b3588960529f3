"""Runs a ship fight's command, and then everything after it that needs nobody's decision."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.wording import Refusal, require
from rules_core.dice.sources import Dice
from rules_core.kosmos.aboard import course, upkeep
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.fight import actions, engine, legal, recovery
from rules_core.kosmos.fight.commands import Attack, Flow, SetOpening, SetSide, SetTactic, SetTurn
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import (
    boarding,
    commands,
    gunnery,
    morale,
    overclocking,
    piloting,
    stations,
    storming,
    tactic,
    turns,
)
from rules_core.kosmos.ship_fight.commands import Command
from rules_core.kosmos.ship_fight.state import Ambush, Engagement, Hazard, ShipFight, Storming

_MOST_ROUNDS_UNATTENDED = 2


def apply(
    fight: ShipFight, command: Command, dice: Dice, rules: Rules
) -> tuple[ShipFight, list[Event]]:
    if fight.storming:
        return _on_foot(fight, fight.storming, command, dice, rules)
    scene = Engagement(fight, dice, rules)
    if isinstance(command, Attack | SetSide):
        raise Refusal("kosmos_records.only_on_foot")
    if not isinstance(command, commands.Storm):
        engine.perform(scene, command, COURSE)
        return scene.frozen(), scene.events or []
    require(legal.interrupt(scene))
    if target := boarding.go_aboard(scene, command.ship):
        return storming.begun(scene, command.ship, target.id), scene.events or []
    engine.go_on(scene, COURSE)
    return scene.frozen(), scene.events or []


def _on_foot(
    fight: ShipFight, storm: Storming, command: Command, dice: Dice, rules: Rules
) -> tuple[ShipFight, list[Event]]:
    on_foot, events = storming.played(storm.fight, command, dice, rules)
    storm = replace(storm, fight=on_foot)
    if on_foot.phase != "over":
        return replace(fight, storming=storm), events
    scene = Engagement(storming.back_aboard(fight, storm), dice, rules)
    boarding.conclude(scene, storm.ship, storm.target, on_foot)
    engine.go_on(scene, COURSE)
    return scene.frozen(), [*events, *(scene.events or [])]


def _plays_itself(scene: Engagement) -> bool:
    """Against a crew that can do nothing the foes would play for ever, so a command has an end."""
    goes_on = scene.round <= scene.round_at_command + _MOST_ROUNDS_UNATTENDED
    return scene.automatic or (engine.plays_itself(scene) and goes_on)


def _advance(scene: Engagement) -> bool:
    if scene.hazards:
        gunnery.face_hazard(scene)
    elif not turns.advance(scene):
        if not _plays_itself(scene) or scene.phase != "fighting":
            return False
        command = tactic.next_command(scene)
        COURSE.handlers[type(command)](scene, command)
    return True


def _needs_decision(scene: Engagement, pending: Pending) -> bool:
    if isinstance(scene.purpose, Hazard) and actions.verdict(scene, pending).success:
        return False
    foes_shoot = isinstance(scene.purpose, commands.Shoot) and scene.turn == "foes"
    if foes_shoot and scene.morale and _plays_itself(scene):
        hits = stations.outcome(scene, pending)[0].success
        return hits and engine.ON_FOOT.needs_decision(scene, pending)
    return engine.ON_FOOT.needs_decision(scene, pending)


def _play_turn(scene: Engagement, _: commands.PlayTurn) -> None:
    require(legal.in_fight(scene))
    scene.automatic = True


_STEPS: dict[str, Callable[[Engagement], None]] = {
    "start": turns.start,
    "end_turn": turns.end_turn,
    "finish": turns.finish,
    "next_day": recovery.next_day,
    "next_fight": turns.next_fight,
}
_HANDLERS: dict[type, Callable[[Any, Any], object]] = {
    **course.HANDLERS,
    Flow: lambda scene, command: _STEPS[command.step](scene),
    SetOpening: turns.set_opening,
    SetTactic: morale.set_tactic,
    SetTurn: turns.set_turn,
    commands.AddDuel: turns.add_duel,
    commands.AddQuickShip: turns.add_quick_ship,
    commands.SetGone: turns.set_gone,
    commands.NamePilot: stations.name_pilot,
    commands.Shoot: gunnery.shoot,
    commands.Steer: piloting.steer,
    commands.Overclock: overclocking.overclock,
    commands.Breach: boarding.breach,
    commands.Board: boarding.board,
    commands.AfterBoarding: boarding.after_boarding,
    commands.PlayTurn: _play_turn,
}
_SETTLERS: dict[type, Callable[[Any, Pending, Any], None]] = {
    Ambush: turns.settle_ambush,
    Hazard: gunnery.settle_hazard,
    Repair: upkeep.settle_repair,
    commands.Shoot: gunnery.settle,
    commands.Steer: piloting.settle,
    commands.Overclock: overclocking.settle,
    commands.Breach: boarding.settle,
}
COURSE = engine.Course(_HANDLERS, course.settling(_SETTLERS), _needs_decision, _advance)
