"""Every action of a turn, with the phases that allow it, its check and its effect."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules_core.common.copying import changed
from rules_core.common.wording import Phrase, Refusal
from rules_core.sverdlovsk.battle import boarding, captaincy, engineering, gunnery, piloting
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle.commands import Action
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.state import PHASES, Battle, Phase
from rules_core.sverdlovsk.rules import Rules


class Procedure(NamedTuple):
    phases: tuple[Phase, ...]
    check: Callable[[Battle, Any, Rules], Attempt]
    """Raises the Refusal that says why not. It rolls no dice."""
    perform: Callable[[Play, Any, Attempt], None]


BY_COMMAND: dict[type[Action], Procedure] = {
    do.Reroute: Procedure(("engineering",), engineering.check_reroute, engineering.reroute),
    do.Shed: Procedure(("engineering",), engineering.check_shed, engineering.shed),
    do.Scan: Procedure(("engineering",), engineering.check_scan, engineering.scan),
    do.Boost: Procedure(("engineering",), engineering.check_boost, engineering.boost),
    do.Hack: Procedure(("engineering",), engineering.check_hack, engineering.hack),
    do.Order: Procedure(("engineering", "abilities"), captaincy.check_order, captaincy.order),
    do.UseAbility: Procedure(("abilities",), captaincy.check_ability, captaincy.use_ability),
    do.Demand: Procedure(("abilities",), captaincy.check_demand, captaincy.demand),
    do.Manoeuvre: Procedure(("manoeuvre",), piloting.check_manoeuvre, piloting.manoeuvre),
    do.Move: Procedure(("manoeuvre",), piloting.check_move, piloting.move),
    do.Fire: Procedure(("attack",), gunnery.check_fire, gunnery.fire),
    do.Repair: Procedure(PHASES, engineering.check_repair, engineering.repair),
    do.Walk: Procedure(PHASES, boarding.check_walk, boarding.walk),
    do.Prepare: Procedure(PHASES, boarding.check_prepare, boarding.prepare),
    do.Board: Procedure(PHASES, boarding.check_board, boarding.board),
    do.Sabotage: Procedure(PHASES, boarding.check_sabotage, boarding.sabotage),
    do.Surrender: Procedure(PHASES, captaincy.check_surrender, captaincy.surrender),
    do.Withdraw: Procedure(PHASES, captaincy.check_withdraw, captaincy.withdraw),
}
PROCEDURES = {command.do: procedure for command, procedure in BY_COMMAND.items()}


def check(battle: Battle, action: Action, rules: Rules) -> Attempt:
    """An action of a later phase is allowed: the turn skips ahead to it."""
    procedure = BY_COMMAND[type(action)]
    last = procedure.phases[-1]
    if PHASES.index(battle.current.phase) > PHASES.index(last):
        raise Refusal("battle_refusals.phase_over", phase=Phrase(f"battle.phase_{last}"))
    return procedure.check(battle, action, rules)


def legal(battle: Battle, action: Action, rules: Rules) -> Attempt | None:
    try:
        return check(battle, action, rules)
    except Refusal:
        return None


def spend(play: Play, attempt: Attempt) -> None:
    if attempt.member is not None:
        hand = play.acting.crew[attempt.member]
        hand = changed(hand, spent=(*hand.spent, attempt.job))
        play.put(play.acting.with_hand(attempt.member, hand))
