"""The one way in which a battle changes."""

from collections.abc import Callable
from typing import Any

from rules_core.common.events import Event
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.battle import (
    actions,
    commands,
    editing,
    numbering,
    overrides,
    records,
    rounds,
    setup,
)
from rules_core.sverdlovsk.battle.captain import decide
from rules_core.sverdlovsk.battle.commands import Action, Auto, Command
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.missions import launch
from rules_core.sverdlovsk.rules import Rules


def apply(
    battle: Battle, command: Command, dice: Dice, rules: Rules
) -> tuple[Battle, tuple[Event, ...]]:
    """The battle at its next decision and what happened on the way, or a Refusal."""
    play = Play(battle, dice, rules)
    _carry_out(play, command)
    # A ship does not change its number while the game master is editing it.
    if play.battle.round and not isinstance(command, commands.SetStatus):
        settled = numbering.last_known(battle) if battle.round else 0
        play.battle = numbering.secrets_last(play.battle, settled)
    return records.written(battle, play.battle, rules), tuple(play.events)


def _carry_out(play: Play, command: Command) -> None:
    round_ = play.battle.round
    _COMMANDS[type(command)](play, command)
    if isinstance(command, commands.Arrangement | commands.Ruling):
        _follow_the_ruling(play)
    if not isinstance(command, Auto):
        rounds.pass_idle_phases(play, round_)


def _act(play: Play, action: Action) -> None:
    attempt = actions.check(play.battle, action, play.rules)
    procedure = actions.BY_COMMAND[type(action)]
    # Spent first, so that a manoeuvre rolled on the way cannot take the same hand.
    actions.spend(play, attempt)
    rounds.skip_to(play, procedure.phases[0])
    procedure.perform(play, action, attempt)


def _follow_the_ruling(play: Play) -> None:
    """An override may end the battle, revive it, or put the acting ship out of it."""
    battle = play.battle
    contested = battle.contested
    if battle.stage == "over" and contested:
        rounds.begin_round(play)
    elif battle.turn and not contested:
        rounds.end_round(play)
    elif battle.turn and not battle.acting.active:
        rounds.end_turn(play)


def _hand_over(play: Play, command: Auto) -> None:
    round_, ship = play.battle.round, play.battle.current.ship
    while True:
        if command.until != "command":
            play.handed_over = play.battle.current.ship
        _carry_out(play, decide(play.battle, play.rules))
        battle = play.battle
        if command.until == "command" or battle.turn is None or battle.round != round_:
            return
        if battle.turn.ship != ship and (command.until == "turn" or not battle.acting.automatic):
            return


_COMMANDS: dict[type, Callable[[Play, Any], None]] = {
    **dict.fromkeys(actions.BY_COMMAND, _act),
    commands.NextPhase: lambda play, _: rounds.next_phase(play),
    commands.EndTurn: lambda play, _: rounds.end_turn(play),
    commands.Auto: _hand_over,
    commands.LoadScenario: setup.load_scenario,
    commands.Undertake: launch.undertake,
    commands.AddShip: setup.add_ship,
    commands.RemoveShip: setup.remove_ship,
    commands.Keep: records.keep,
    commands.Place: setup.place,
    commands.Assign: setup.assign,
    commands.Allocate: setup.allocate,
    commands.Start: setup.start,
    commands.Override: overrides.override,
    commands.Modify: overrides.modify,
    commands.OverrideHit: overrides.override_hit,
    commands.OverrideShot: overrides.override_shot,
    commands.SetStatus: overrides.set_status,
    commands.SetHand: overrides.set_hand,
    commands.AddFault: overrides.add_fault,
    commands.RuleOnObjective: editing.rule_on_objective,
    commands.Paint: editing.paint,
    commands.SetObjective: editing.set_objective,
    commands.RemoveObjective: editing.remove_objective,
    commands.SetEntrance: editing.set_entrance,
    commands.Retitle: editing.retitle,
}
