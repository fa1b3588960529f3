"""The battle's arithmetic, which the book and the fitting tool share with the engine."""

from functools import lru_cache
from typing import NamedTuple

from rules_core.dice.distributions import Distribution, plain_pool
from rules_core.sverdlovsk.checks import Chances, check_chances, totals
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.grid import Prices
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Energy
from rules_core.sverdlovsk.ships.systems import shield_recovery


class Evasion(NamedTuple):
    """A defence yet to be rolled: the manoeuvre roll, plus what adds to defence alone."""

    modifier: int
    advantages: int = 0
    bonus: int = 0


class ThreatEffects(NamedTuple):
    """What a level of threat takes away, by the kind of module that has it."""

    output: int
    recharge: int
    attack_disadvantages: int
    manoeuvre_disadvantages: int


class Loss(NamedTuple):
    shields: int
    hull: int


def prices(rules: Rules) -> Prices:
    return Prices(rules.house_rules.diagonals, rules.constants.move_cost, rules.constants.turn_cost)


def manoeuvre_points(total: int, rules: Rules, bonus: int = 0) -> int:
    return max(0, max(0, total) // rules.constants.point_step + bonus)


def point_chances(modifier: int, advantages: int, rules: Rules, bonus: int = 0) -> Distribution:
    """The chance of each number of manoeuvre points."""
    chances: Distribution = {}
    for total, chance in totals(modifier, advantages, rules).items():
        points = manoeuvre_points(total, rules, bonus)
        chances[points] = chances.get(points, 0.0) + chance
    return chances


def out_of_range(weapon: Weapon, distance: int, bonus: int = 0) -> bool:
    return not weapon.minimum_range <= distance <= weapon.range + bonus


def range_penalty(weapon: Weapon, distance: int, rules: Rules, bonus: int = 0) -> int | None:
    """The disadvantages for the distance, or None if a house rule allows no shot so long."""
    if not out_of_range(weapon, distance, bonus):
        return 0
    reading, reach, each = (
        rules.house_rules.long_shots,
        weapon.range + bonus,
        rules.constants.range_disadvantages,
    )
    if reading == "bands":
        return each * max(1, -((reach - distance) // rules.constants.range_band))
    return None if reading == "double" and distance > 2 * reach else each


@lru_cache(maxsize=8192)
def hit_chances(modifier: int, advantages: int, defence: int | Evasion, rules: Rules) -> Chances:
    if isinstance(defence, int):
        return check_chances(modifier, advantages, defence, rules)
    defences = totals(defence.modifier + defence.bonus, defence.advantages, rules)
    return check_chances(modifier, advantages, defences, rules)


def expected_damage(
    weapon: Weapon, chances: Chances, rules: Rules, bonus: int = 0, armour: int = 0
) -> float:
    """The mean damage of one shot, counting misses and criticals. Drain is not in it."""
    plain = _mean_hit(weapon.dice, weapon.die, bonus - armour)
    critical = _mean_hit(weapon.dice * rules.constants.critical_dice, weapon.die, bonus - armour)
    return (chances.success - chances.critical) * plain + chances.critical * critical


@lru_cache(maxsize=1024)
def _mean_hit(count: int, die: int, added: int) -> float:
    if count + added >= 0:
        return count * (die + 1) / 2 + added
    return sum(max(0, total + added) * chance for total, chance in plain_pool(count, die).items())


def repair_difficulty(threat: int, rules: Rules, base: int | None = None) -> int:
    constants = rules.constants
    return (constants.repair_difficulty if base is None else base) + constants.repair_step * threat


def reroute_difficulty(points: int, rules: Rules) -> int:
    """`points` counts everything moved in the round."""
    return rules.constants.reroute_difficulty + rules.constants.reroute_step * (points - 1)


def threat_effects(level: int, rules: Rules) -> ThreatEffects:
    constants = rules.constants
    if rules.house_rules.damaged_modules == "all_off":
        level = 0
    disadvantages = level * constants.threat_disadvantages
    return ThreatEffects(
        level * constants.threat_output,
        level * constants.threat_recharge,
        disadvantages,
        disadvantages,
    )


def absorb(shields: int, hull: int, damage: int, *, pierce: int = 0, drain: int = 0) -> Loss:
    """Drain strips shields first; they then take all but the piercing part, the hull the rest."""
    drained = min(shields, drain)
    absorbed = min(shields - drained, max(0, damage - pierce))
    return Loss(drained + absorbed, min(hull, damage - absorbed))


def shields_regained(
    shields: int, most: int, energy: Energy, recharge: int, rules: Rules, free: int = 0
) -> int:
    return max(0, min(most - shields, shield_recovery(energy, recharge, rules) + free))
