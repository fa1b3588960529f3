"""When a captain stops fighting, and whether it then runs or strikes its colours."""

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import actions, commands, stats
from rules_core.sverdlovsk.battle.captain import purpose
from rules_core.sverdlovsk.battle.captain.firepower import Firepower, is_armed, nearest
from rules_core.sverdlovsk.battle.commands import Surrender, Withdraw
from rules_core.sverdlovsk.battle.scenario import Level
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.rules import Rules

_BREAKS_AT: dict[Level, tuple[float, float]] = {"cadet": (0.3, 2.0), "ace": (0.3, 8.0)}
"""The share of hull left, and how many times stronger the enemy is. An officer fights on."""
_HEAD_START = 0.6
"""Of the distance needed to retreat: with less, a lone ship does not try to outrun the guns."""


def runs(battle: Battle, rules: Rules) -> bool:
    """Whether the acting ship wants distance rather than a firing position."""
    return not is_armed(battle.acting, rules) or _is_beaten(battle, rules)


def way_out(battle: Battle, rules: Rules) -> Withdraw | Surrender | None:
    vessel = battle.acting
    if vessel.leaving or not runs(battle, rules):
        return None
    if not purpose.has_duty(battle) and actions.legal(battle, commands.Withdraw(), rules):
        return commands.Withdraw()
    away = min(grid.distance(vessel.cell, each.cell) for each in battle.enemies(vessel))
    cornered = (
        battle.current.phase == "attack" and away < _HEAD_START * rules.constants.retreat_distance
    )
    alone = len(_side(battle)) == 1
    return commands.Surrender() if cornered and alone and _is_beaten(battle, rules) else None


def _side(battle: Battle) -> list[Vessel]:
    return [v for v in battle.vessels if v.team == battle.acting.team and (v.active or v.awaited)]


def _is_beaten(battle: Battle, rules: Rules) -> bool:
    vessel = battle.acting
    if vessel.level not in _BREAKS_AT or purpose.has_duty(battle):
        return False
    share, odds = _BREAKS_AT[vessel.level]
    if vessel.hull > share * stats.most_hull(vessel, rules):
        return False
    foes = nearest(vessel, battle.enemies(vessel), rules)
    return bool(foes) and _strength(foes, vessel, battle, rules) > odds * _strength(
        [vessel], foes[0], battle, rules
    )


def _strength(ships: list[Vessel], against: Vessel, battle: Battle, rules: Rules) -> float:
    """What they deal in a round, times what they can take."""
    fire = [Firepower(each, against, battle.round + 1, rules) for each in ships]
    dealt = sum(gun.damage for each in fire for gun in each.broadside(each.gunners)[: each.gunners])
    return dealt * sum(each.hull + each.shields for each in ships)
