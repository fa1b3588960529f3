"""The one way in which a battle changes."""

from collections.abc import Callable
from typing import Any

from rules_core.common.events import Event
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.battle import actions, overrides, rounds, setup
from rules_core.sverdlovsk.battle.captain import decide
from rules_core.sverdlovsk.battle.commands import Action, Auto, Command, EndTurn, NextPhase
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules

_OUTSIDE_THE_TURN: dict[str, Callable[[Play, Any], None]] = {
    "load_scenario": setup.load_scenario,
    "add_ship": setup.add_ship,
    "remove_ship": setup.remove_ship,
    "place": setup.place,
    "assign": setup.assign,
    "allocate": setup.allocate,
    "start": setup.start,
    "override": overrides.override,
    "modify": overrides.modify,
    "override_hit": overrides.override_hit,
    "override_shot": overrides.override_shot,
    "set_status": overrides.set_status,
    "set_hand": overrides.set_hand,
    "add_fault": overrides.add_fault,
}


def apply(
    battle: Battle, command: Command, dice: Dice, rules: Rules
) -> tuple[Battle, tuple[Event, ...]]:
    """The battle at its next decision and what happened on the way, or a Refusal."""
    play = Play(battle, dice, rules)
    _carry_out(play, command)
    return play.battle, tuple(play.events)


def _carry_out(play: Play, command: Command) -> None:
    round_ = play.battle.round
    if isinstance(command, Auto):
        _hand_over(play, command)
        return
    if isinstance(command, NextPhase):
        rounds.next_phase(play)
    elif isinstance(command, EndTurn):
        rounds.end_turn(play)
    elif isinstance(command, Action):
        _act(play, command)
    else:
        _OUTSIDE_THE_TURN[command.do](play, command)
        _follow_the_ruling(play)
    rounds.pass_idle_phases(play, round_)


def _act(play: Play, action: Action) -> None:
    attempt = actions.check(play.battle, action, play.rules)
    procedure = actions.PROCEDURES[action.do]
    # Spent first, so that a manoeuvre rolled on the way cannot take the same hand.
    actions.spend(play, attempt)
    rounds.skip_to(play, procedure.phases[0])
    procedure.perform(play, action, attempt)


def _follow_the_ruling(play: Play) -> None:
    """An override may end the battle, revive it, or put the acting ship out of it."""
    battle = play.battle
    contested = len(battle.teams_fighting) > 1
    if battle.stage == "over" and contested:
        rounds.begin_round(play)
    elif battle.turn and not contested:
        rounds.end_round(play)
    elif battle.turn and not battle.acting.active:
        rounds.end_turn(play)


def _hand_over(play: Play, command: Auto) -> None:
    round_, ship = play.battle.round, play.battle.current.ship
    while True:
        _carry_out(play, decide(play.battle, play.rules))
        battle = play.battle
        if command.until == "command" or battle.turn is None or battle.round != round_:
            return
        if battle.turn.ship != ship and (command.until == "turn" or not battle.acting.automatic):
            return
