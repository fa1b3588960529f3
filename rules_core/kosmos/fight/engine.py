"""Runs a command, and then everything after it that needs nobody's decision."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.wording import Refusal, require
from rules_core.dice.sources import Dice, OutOfDice, ScriptedDice
from rules_core.kosmos import rerolls
from rules_core.kosmos.fight import (
    actions,
    attacks,
    commands,
    falling,
    legal,
    morale,
    overrides,
    recovery,
    roster,
    tactic,
    turns,
)
from rules_core.kosmos.fight.commands import Command, Do, Flow, SetNumber, SpendToken
from rules_core.kosmos.fight.scene import MOST_TOKENS, Scene
from rules_core.kosmos.fight.state import Decision, Fight, Pending
from rules_core.kosmos.rerolls import Accept, Reroll, SetTotal
from rules_core.kosmos.rules import Rules

_ACCEPT = Accept()


@dataclass(frozen=True)
class Course:
    """How play goes. A ship fight and a voyage run the same loop with more commands in it."""

    handlers: Mapping[type, Callable[[Any, Any], object]]
    settle: Callable[[Any, Pending], None]
    needs_decision: Callable[[Any, Pending], bool]
    advance: Callable[[Any], bool]


def apply(fight: Fight, command: Command, dice: Dice, rules: Rules) -> tuple[Fight, list[Event]]:
    scene = Scene(fight, dice, rules)
    perform(scene, command)
    return scene.saved(), scene.events or []


def perform(scene: Scene, command: object, course: Course | None = None) -> None:
    course = course or ON_FOOT
    if scene.pending and not _bears_on(scene.pending, command):
        require(legal.interrupt(scene))
    if type(command) is Accept:
        accept(scene, course.settle, command)
    else:
        course.handlers[type(command)](scene, command)
    go_on(scene, course)


def go_on(scene: Scene, course: Course) -> None:
    """Until somebody has to decide something."""
    while True:
        if scene.pending is None:
            if not course.advance(scene):
                return
        elif course.needs_decision(scene, scene.pending):
            return
        else:
            accept(scene, course.settle)


def if_accepted(waiting: Scene, course: Course | None = None) -> list[Event]:
    """What accepting the pending rolls would bring, as far as the next die."""
    scene = waiting.rehearsal(ScriptedDice(()))
    scene.events, scene.pending = [], None
    with suppress(OutOfDice):
        (course or ON_FOOT).settle(scene, _pending(waiting))
    return [event for event in scene.events if event.mark != "round"]


def _bears_on(pending: Pending, command: object) -> bool:
    if isinstance(command, SpendToken):
        return pending.kind == "last_chance" and command == SpendToken(pending.who, "death")
    if isinstance(command, SetNumber):
        return command.number == "tokens"
    return isinstance(command, Accept | Reroll | SetTotal | commands.Note)


def _needs_decision(scene: Scene, pending: Pending) -> bool:
    if pending.kind == "last_chance":
        return legal.token_on_death(scene, scene[pending.who]) is None
    if not any(rerolls.needs_pause(r, scene[r.who].tokens, scene.rules) for r in pending.rolls):
        return False
    if pending.kind == "attack" and plays_itself(scene):
        result = attacks.exchange(scene, pending)
        return bool(result.loser and result.harm.shock and _can_reroll(scene, result.loser.id))
    # No reroll could better these results.
    if pending.kind in ("shake_off", "vacuum"):
        return not actions.verdict(scene, pending).success
    return pending.kind != "toughness" or not actions.verdict(scene, pending).raises


def _can_reroll(scene: Scene, who: str) -> bool:
    rolls = (roll for roll in _pending(scene).rolls if roll.who == who)
    return any(not rerolls.why_no_reroll(r, scene[who].tokens, scene.rules) for r in rolls)


def plays_itself(scene: Scene) -> bool:
    """Such a turn stops at an attack only for someone who is losing it and has a token."""
    return scene.playing_turn or (scene.foes_play_themselves and scene.turn == "foes")


def _advance(scene: Scene) -> bool:
    if turns.advance(scene):
        return True
    if scene.phase != "fighting" or not plays_itself(scene):
        return False
    command = tactic.next_step(scene)
    _HANDLERS[type(command)](scene, command)
    return True


def _play_turn(scene: Scene, _: commands.PlayTurn) -> None:
    require(legal.in_fight(scene))
    scene.playing_turn = True


def _pending(scene: Scene) -> Pending:
    if scene.pending is None:
        raise Refusal("rerolls.no_roll")
    return scene.pending


def accept(scene: Scene, settle: Callable[[Any, Pending], None], command: Accept = _ACCEPT) -> None:
    """Tokens are paid first, so that one earned by a fatal failure can be spent against it."""
    pending, paid = _pending(scene), []
    scene.pending = None
    for roll in pending.rolls:
        if roll.check.critical:
            earned, events = rerolls.payout(roll, command.withhold, scene.rules)
            scene[roll.who].tokens = min(MOST_TOKENS, scene[roll.who].tokens + earned)
            paid += events
    settle(scene, pending)
    scene.log(*paid)


def _reroll(scene: Scene, command: Reroll) -> None:
    pending = _pending(scene)
    held, fighter = rerolls.find(pending.rolls, command.who), scene[command.who]
    roll, event = rerolls.reroll(held, fighter.tokens, scene.dice, scene.rules)
    fighter.tokens = rerolls.tokens_left(fighter.tokens, scene.rules)
    scene.pending = replace(pending, rolls=rerolls.swapped(pending.rolls, roll))
    scene.log(event)


def _set_total(scene: Scene, command: SetTotal) -> None:
    pending = _pending(scene)
    roll, event = rerolls.set_total(rerolls.find(pending.rolls, command.who), command.total)
    scene.pending = replace(pending, rolls=rerolls.swapped(pending.rolls, roll))
    scene.log(event)


def _deed(scene: Scene, command: Do) -> None:
    fighter, deed = scene[command.who], command.deed
    require(legal.deed(scene, fighter, deed))
    if deed == "pass":
        actions.pass_turn(scene, fighter)
    elif deed == "wake":
        recovery.wake(scene, fighter)
    elif deed in ("withdraw", "return"):
        fighter.withdrawn = deed == "withdraw"
        scene.report("fight.withdraws" if fighter.withdrawn else "fight.returns", name=fighter.name)
    elif deed == "freeze":
        falling.freeze(scene, fighter)
    else:
        fighter.in_cryopod = False
        scene.report("fight.thawed", name=fighter.name)


_STEPS = {
    "start": turns.start,
    "end_turn": turns.end_turn,
    "finish": turns.finish,
    "next_day": recovery.next_day,
    "next_fight": roster.next_fight,
}
_TOKEN_USES = {
    "shock": actions.token_on_shock,
    "death": falling.token_on_death,
    "narration": actions.token_on_narration,
}
_SETTLERS: dict[Decision, Callable[[Scene, Pending], None]] = {
    "ambush": turns.settle_ambush,
    "attack": attacks.settle,
    "shake_off": actions.settle_shake_off,
    "toughness": falling.settle_toughness,
    "dying": falling.settle_dying_roll,
    "first_aid": falling.settle_dying_roll,
    "last_chance": lambda scene, pending: falling.die(scene, scene[pending.who]),
    "healing": recovery.settle_healing,
    "vacuum": falling.settle_vacuum,
    "check": actions.settle_skill_check,
}
_HANDLERS: dict[type, Callable[[Scene, Any], None]] = {
    commands.AddCharacters: roster.add_characters,
    commands.AddParty: roster.add_party,
    commands.AddCrew: roster.add_crew,
    commands.Keep: roster.keep,
    commands.AddReady: roster.add_ready,
    commands.AddQuick: roster.add_quick,
    commands.AddEncounter: roster.add_encounter,
    commands.Remove: roster.remove,
    commands.Rename: roster.rename,
    commands.SetOpening: roster.set_opening,
    commands.SetFactor: roster.set_factor,
    commands.SetConduct: morale.set_conduct,
    commands.SetGoal: morale.set_goal,
    commands.SetTactic: morale.set_tactic,
    commands.PlayTurn: _play_turn,
    commands.Note: lambda scene, command: scene.report("fight.note", text=command.text),
    commands.Attack: attacks.attack,
    commands.ShakeOff: actions.shake_off,
    commands.FightForLife: falling.fight_for_life,
    commands.FirstAid: falling.first_aid,
    commands.Heal: recovery.heal,
    commands.Vacuum: falling.vacuum,
    commands.SkillCheck: actions.skill_check,
    commands.Wield: actions.wield,
    commands.SetFlag: overrides.set_flag,
    commands.SetState: overrides.set_state,
    commands.SetSide: overrides.set_side,
    commands.SetSkill: overrides.set_skill,
    commands.SetInjury: overrides.set_injury,
    commands.SetTurn: overrides.set_turn,
    SetNumber: overrides.set_number,
    Flow: lambda scene, command: _STEPS[command.step](scene),
    SpendToken: lambda scene, command: _TOKEN_USES[command.on](scene, scene[command.who]),
    Do: _deed,
    Reroll: _reroll,
    SetTotal: _set_total,
}
ON_FOOT = Course(_HANDLERS, lambda s, p: _SETTLERS[p.kind](s, p), _needs_decision, _advance)
