"""The captain's estimate of what one ship's guns would do to another."""

from typing import NamedTuple

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import formulas, gunnery, hands, stats
from rules_core.sverdlovsk.battle.evasion import defence_of
from rules_core.sverdlovsk.battle.knowledge import guess
from rules_core.sverdlovsk.battle.options import mean_damage
from rules_core.sverdlovsk.battle.state import Battle, Vessel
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
        crew = [n for n, hand in enumerate(attacker.crew) if not hand.aboard]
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
        defence, parts = defence_of(target, rules), stats.profile(attacker, rules).parts
        for number, weapon in gunnery.loaded_guns(attacker, round_, rules).items():
            attempt = gunnery.aim(attacker, number, gunner, rules)
            modifier, advantages = attempt.modifier, attempt.net_advantages
            long = advantages - rules.constants.range_disadvantages
            near = formulas.hit_chances(modifier, advantages, defence, rules)
            far = formulas.hit_chances(modifier, long, defence, rules)
            damage = mean_damage(attacker, number, gunner, target, near, rules)
            long_damage = damage * far.success / near.success if near.success else 0.0
            side = parts[number].side
            self.guns.append(Gun(number, side, weapon, near.success, damage, long_damage))
        self.guns.sort(key=lambda gun: -gun.damage)

    def salvo(self, sides: tuple[Side, ...], distance: int, shots: int) -> float:
        """The mean damage of the best `shots` guns on these sides."""
        key = sides, distance, shots
        if key not in self._salvos:
            each = [self._at(gun, distance) for gun in self.guns if gun.side in sides]
            self._salvos[key] = sum(sorted(each, reverse=True)[:shots])
        return self._salvos[key]

    def broadside(self, shots: int) -> list[Gun]:
        """The guns of the strongest side, best first."""
        sides = ([gun for gun in self.guns if gun.side == side] for side in grid.SIDES)
        return max(sides, key=lambda guns: sum(gun.damage for gun in guns[:shots]))

    def _at(self, gun: Gun, distance: int) -> float:
        beyond = formulas.out_of_range(gun.weapon, distance, self._reach)
        return gun.long_damage if beyond else gun.damage


def nearest_foes(battle: Battle, rules: Rules) -> list[Vessel]:
    """As the acting ship knows them, nearest first."""
    vessel = battle.acting
    foes = sorted(battle.enemies(vessel), key=lambda each: grid.distance(vessel.cell, each.cell))
    return [guess(each, vessel.team, rules) for each in foes[:_FOES_WEIGHED]]


def is_armed(vessel: Vessel, rules: Rules) -> bool:
    return any(part.module.weapon for part in stats.profile(vessel, rules).parts.values())
