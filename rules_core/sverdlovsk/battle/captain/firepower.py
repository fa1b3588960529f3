"""The captain's estimate of what one ship's guns would do to another."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import formulas, gunnery, hands, stats
from rules_core.sverdlovsk.battle.evasion import defence_of
from rules_core.sverdlovsk.battle.knowledge import guess
from rules_core.sverdlovsk.battle.state import Vessel
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.grid import Side
from rules_core.sverdlovsk.rules import Rules

# Weighing only the nearest keeps a turn's cost in step with the number of ships.
_FOES_WEIGHED = 3


class Gun(NamedTuple):
    compartment: int
    side: Side | None
    weapon: Weapon
    chance: float
    damage: float
    """The mean of a shot within range."""
    long_damage: float


class Firepower:
    def __init__(self, attacker: Vessel, target: Vessel, round_: int, rules: Rules) -> None:
        self.attacker, self.target = attacker, target
        crew = [n for n, hand in enumerate(attacker.crew) if not hand.away]
        gunners = hands.in_role(attacker, "gunner", crew)
        self.gunners = len(gunners)
        self.guns: list[Gun] = []
        self._reach = 0
        self._salvos: dict[tuple[tuple[Side, ...], int, int], float] = {}
        gunner = hands.fittest(attacker, gunners or crew, rules.role["gunner"].attribute)
        if gunner is not None:
            self._reach = stats.value(attacker, "range", rules, gunner)
            self._rate_guns(gunner, round_, rules)

    def _rate_guns(self, gunner: int, round_: int, rules: Rules) -> None:
        attacker, target = self.attacker, self.target
        guns = gunnery.loaded_guns(attacker, round_, rules)
        if not guns:
            return
        # One gun's roll is worked out in full, and the others by how they differ from it.
        profile, first = stats.profile(attacker, rules), next(iter(guns))
        attempt = gunnery.aim(attacker, first, gunner, rules)
        modifier = attempt.modifier - guns[first].modifier
        advantages = attempt.net_advantages + profile.weapon_threat(first)
        added = stats.value(attacker, "damage", rules, gunner) - stats.value(
            target, "armour", rules
        )
        defence = defence_of(target, rules)
        for number, weapon in guns.items():
            roll = modifier + weapon.modifier, advantages - profile.weapon_threat(number)
            rating = _rating(
                weapon, *roll, defence, added, min(weapon.drain, target.shields), rules
            )
            self.guns.append(Gun(number, profile.parts[number].side, weapon, *rating))
        self.guns.sort(key=lambda gun: -gun.damage)

    def salvo(self, sides: tuple[Side, ...], distance: int, shots: int) -> float:
        """The mean damage of the best `shots` guns on these sides."""
        key = sides, distance, shots
        if key not in self._salvos:
            each = [self.at(gun, distance) for gun in self.guns if gun.side in sides]
            self._salvos[key] = sum(sorted(each, reverse=True)[:shots])
        return self._salvos[key]

    def broadside(self, shots: int) -> list[Gun]:
        """The guns of the strongest side, best first."""
        sides = ([gun for gun in self.guns if gun.side == side] for side in grid.SIDES)
        return max(sides, key=lambda guns: sum(gun.damage for gun in guns[:shots]))

    def at(self, gun: Gun, distance: int) -> float:
        beyond = formulas.out_of_range(gun.weapon, distance, self._reach)
        return gun.long_damage if beyond else gun.damage


@lru_cache(maxsize=8192)
def _rating(
    weapon: Weapon,
    modifier: int,
    advantages: int,
    defence: int | formulas.Evasion,
    added: int,
    drain: int,
    rules: Rules,
) -> tuple[float, float, float]:
    """The chance within range, and the mean damage within it and beyond it."""
    long = advantages - rules.constants.range_disadvantages
    near, far = (formulas.hit_chances(modifier, n, defence, rules) for n in (advantages, long))
    damage, long_damage = (
        formulas.expected_damage(weapon, each, rules, added) + each.success * drain
        for each in (near, far)
    )
    return near.success, damage, long_damage


def nearest(vessel: Vessel, foes: Iterable[Vessel], rules: Rules) -> list[Vessel]:
    """The nearest few, as the ship's side knows them."""
    cell = vessel.cell
    few = sorted(foes, key=lambda each: grid.distance(cell, each.cell))[:_FOES_WEIGHED]
    return [guess(each, vessel.team, rules) for each in few]


def is_armed(vessel: Vessel, rules: Rules) -> bool:
    return any(part.module.weapon for part in stats.profile(vessel, rules).parts.values())
