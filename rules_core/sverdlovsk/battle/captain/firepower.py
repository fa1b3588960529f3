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
_LINES: list[tuple[Side, ...]] = [
    (end, flank) for end in ("bow", "stern") for flank in ("port", "starboard")
]


class Gun(NamedTuple):
    compartment: int
    side: Side | None
    weapon: Weapon
    chance: float
    damage: float
    """The mean of a clear shot within range."""
    roll: tuple[int, int]
    """Its modifier and its advantages."""


class Firepower:
    def __init__(self, attacker: Vessel, target: Vessel, round_: int, rules: Rules) -> None:
        self.attacker, self.target, self.rules = attacker, target, rules
        self._hindered: dict[tuple[int, int], float] = {}
        crew = [n for n, hand in enumerate(attacker.crew) if not hand.away]
        gunners = hands.in_role(attacker, "gunner", crew)
        self.gunners = len(gunners)
        self.guns: list[Gun] = []
        self._reach = 0
        self._salvos: dict[tuple[tuple[Side, ...], int, int, int], float] = {}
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
        extra = stats.value(attacker, "damage", rules, gunner)
        self._added = extra - stats.value(target, "armour", rules)
        self._defence = defence_of(target, rules)
        for number, weapon in guns.items():
            roll = modifier + weapon.modifier, advantages - profile.weapon_threat(number)
            rating = self._rate(weapon, *roll)
            self.guns.append(Gun(number, profile.parts[number].side, weapon, *rating, roll))
        self.guns.sort(key=lambda gun: -gun.damage)

    def _rate(self, weapon: Weapon, modifier: int, advantages: int) -> tuple[float, float]:
        drain = min(weapon.drain, self.target.shields)
        return _rating(weapon, modifier, advantages, self._defence, self._added, drain, self.rules)

    def salvo(self, sides: tuple[Side, ...], distance: int, shots: int, cover: int = 0) -> float:
        """The mean damage of the best `shots` guns on these sides."""
        key = sides, distance, shots, cover
        if key not in self._salvos:
            each = [self.at(gun, distance, cover) for gun in self.guns if gun.side in sides]
            self._salvos[key] = sum(sorted(each, reverse=True)[:shots])
        return self._salvos[key]

    def broadside(self, shots: int, *, on_a_line: bool = False) -> list[Gun]:
        """The guns of the strongest side, best first; or of the two arcs that meet on a line."""
        arcs = _LINES if on_a_line else [(side,) for side in grid.SIDES]
        sides = ([gun for gun in self.guns if gun.side in arc] for arc in arcs)
        return max(sides, key=lambda guns: sum(gun.damage for gun in guns[:shots]))

    def at(self, gun: Gun, distance: int, cover: int = 0) -> float:
        far = formulas.range_penalty(gun.weapon, distance, self.rules, self._reach)
        if far is None or not far + cover:
            return 0.0 if far is None else gun.damage
        key, (modifier, advantages) = (gun.compartment, far + cover), gun.roll
        if key not in self._hindered:
            self._hindered[key] = self._rate(gun.weapon, modifier, advantages - far - cover)[1]
        return self._hindered[key]


@lru_cache(maxsize=8192)
def _rating(
    weapon: Weapon,
    modifier: int,
    advantages: int,
    defence: int | formulas.Evasion,
    added: int,
    drain: int,
    rules: Rules,
) -> tuple[float, float]:
    """The chance to hit, and the mean damage."""
    chances = formulas.hit_chances(modifier, advantages, defence, rules)
    return chances.success, formulas.expected_damage(
        weapon, chances, rules, added
    ) + chances.success * drain


def nearest(vessel: Vessel, foes: Iterable[Vessel], rules: Rules) -> list[Vessel]:
    """The nearest few, as the ship's side knows them."""
    cell = vessel.cell
    few = sorted(foes, key=lambda each: grid.distance(cell, each.cell))[:_FOES_WEIGHED]
    return [guess(each, vessel.team, rules) for each in few]


def is_armed(vessel: Vessel, rules: Rules) -> bool:
    return any(part.module.weapon for part in stats.profile(vessel, rules).parts.values())
