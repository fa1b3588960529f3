"""A scenario's advice for the moment that the battle has reached."""

from rules_core.common.wording import Text
from rules_core.sverdlovsk.battle.scenario import Moment
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules


def hint(battle: Battle, rules: Rules) -> tuple[Text, str] | None:
    """The words and the address of their rule. Automatic ships need no advice."""
    plans = rules.mission if battle.mission else rules.scenario
    scenario = plans.get(battle.mission or battle.scenario)
    if scenario is None or (battle.turn and battle.acting.automatic):
        return None
    now, damaged = moment(battle), bool(battle.turn and battle.acting.damage)
    for each in scenario.hints:
        if each.moment == now and each.round in (None, battle.round) and damaged >= each.damaged:
            return rules.describe(each), rules.link(each.rule)
    return None


def moment(battle: Battle) -> Moment:
    if battle.turn:
        moving = battle.turn.phase == "manoeuvre" and battle.turn.flown
        return "move" if moving else battle.turn.phase
    if battle.stage == "setup":
        return "setup"
    return "won" if battle.winner == battle.players else "lost"
