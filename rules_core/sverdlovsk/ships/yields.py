"""What an undamaged ship can expect of a round against another, with no order or ability used."""

from dataclasses import dataclass

from rules_core.common.modifiers import total
from rules_core.dice.distributions import mean
from rules_core.sverdlovsk.battle import formulas
from rules_core.sverdlovsk.crews.crew import Member
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.grid import Side
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.readiness import AtWork, StandingRoll, post
from rules_core.sverdlovsk.ships.ship import Ship


@dataclass(frozen=True)
class Shot:
    """One weapon in one gunner's hands, at a target within range."""

    part: systems.Installed
    weapon: Weapon
    roll: StandingRoll
    range_bonus: int
    chance: float
    damage: float
    """The mean of a shot, misses and criticals counted."""


def can_manoeuvre(ship: Ship, rules: Rules) -> bool:
    return bool(ship.crew.members) and systems.has_working(ship, rules, "engines")


def defence(ship: Ship, rules: Rules) -> int | formulas.Evasion:
    if not can_manoeuvre(ship, rules):
        return rules.constants.adrift_defence
    pilot = post(ship, "pilot", rules)
    roll = pilot.manoeuvre()
    return formulas.Evasion(roll.modifier, roll.advantages, pilot.stat("defence"))


def mean_points(ship: Ship, rules: Rules) -> float:
    if not can_manoeuvre(ship, rules):
        return 0
    pilot = post(ship, "pilot", rules)
    roll = pilot.manoeuvre()
    return mean(formulas.point_chances(roll.modifier, roll.advantages, rules, pilot.stat("points")))


def shield_recovery(ship: Ship, rules: Rules) -> int:
    """From empty shields."""
    fit, free = systems.parameters(ship, rules), total(systems.lines(ship, rules, "restore"))
    return formulas.shields_regained(0, fit.shields, ship.energy, fit.recharge, rules, free)


def shots(ship: Ship, target: Ship, rules: Rules) -> list[list[Shot]]:
    """For each gunner, every weapon; the best gunner first. Without one, a stand-in fires."""
    evasion, armour = defence(target, rules), total(systems.lines(target, rules, "armour"))
    guns = systems.installed(ship, rules, "weapon")

    def shot(gunner: AtWork, part: systems.Installed, weapon: Weapon) -> Shot:
        roll = gunner.attack(weapon)
        chances = formulas.hit_chances(roll.modifier, roll.advantages, evasion, rules)
        damage = formulas.expected_damage(weapon, chances, rules, gunner.stat("damage"), armour)
        return Shot(part, weapon, roll, gunner.stat("range"), chances.success, damage)

    gunners = [AtWork(ship, each, rules) for each in ship.crew.in_role("gunner") or (Member(),)]
    each_gunner = [
        [shot(gunner, part, part.module.weapon) for part in guns if part.module.weapon]
        for gunner in gunners
    ]
    return sorted(each_gunner, key=lambda own: -sum(shot.damage for shot in own))


def damage_per_round(each_gunner: list[list[Shot]], side: Side) -> float:
    """Each gunner fires once a round, at the best gun of that side that is free and loaded."""
    ready: dict[int, float] = {}
    damage = 0.0
    for own in each_gunner:
        time = 1.0
        for shot in sorted(own, key=lambda shot: -shot.damage):
            if shot.part.side == side:
                gun = shot.part.compartment
                rounds = min(time, ready.setdefault(gun, 1 / (shot.weapon.reload + 1)))
                damage += rounds * shot.damage
                time -= rounds
                ready[gun] -= rounds
    return damage
