"""A ship's numbers at this moment: its modules, what influences it, and who is acting."""

from functools import cached_property

from rules_core.common.modifiers import Line, Offer, tally, total
from rules_core.common.problems import Problem
from rules_core.common.wording import Refusal
from rules_core.sverdlovsk.battle.state import Damage, Vessel
from rules_core.sverdlovsk.entries import ModuleKind, Weapon
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import restrictions, systems
from rules_core.sverdlovsk.ships.systems import Installed

_MOST_PROFILES = 512


class Profile:
    """All that depends on the ship and its damage alone, worked out once."""

    def __init__(self, vessel: Vessel, rules: Rules) -> None:
        self.ship, self.threat, self.rules = vessel.ship, vessel.threat, rules
        self.parts = {part.compartment: part for part in systems.installed(self.ship, rules)}
        self.working = {
            n: part for n, part in self.parts.items() if systems.works(part, rules, self.threat)
        }
        self._lines: dict[tuple[str, int | None], tuple[tuple[Line, ...], int]] = {}
        self._weapon_threat: dict[int, int] = {}

    @cached_property
    def guns(self) -> dict[int, Weapon]:
        """The weapons that can fire at all, by compartment."""
        return {n: p.module.weapon for n, p in self.working.items() if p.module.weapon and p.side}

    @cached_property
    def broken_rules(self) -> list[Problem]:
        """The rules of fitting that the ship breaks."""
        return [
            p for p in restrictions.ship_problems(self.ship, self.rules) if p.severity == "error"
        ]

    @cached_property
    def _standing(self) -> tuple[Offer, ...]:
        return systems.offers(self.ship, self.rules, self.threat)

    def first_working(self, kind: ModuleKind) -> Installed | None:
        return next((part for part in self.working.values() if part.module.kind == kind), None)

    def part(self, compartment: int) -> Installed:
        if compartment not in self.parts:
            raise Refusal("battle_refusals.no_module", compartment=compartment)
        return self.parts[compartment]

    def weapon_threat(self, compartment: int) -> int:
        if self.threat and compartment not in self._weapon_threat:
            count = systems.weapon_threat(self.ship, self.rules, compartment, self.threat)
            self._weapon_threat[compartment] = count
        return self._weapon_threat.get(compartment, 0)

    def offers(self, stat: str, member: int | None) -> list[Offer]:
        crew = self.ship.crew.members
        own = () if member is None else systems.personal_offers(crew[member], self.rules)
        return [offer for offer in (*self._standing, *own) if offer.effect.to == stat]

    def standing(self, stat: str, member: int | None) -> tuple[tuple[Line, ...], int]:
        if (stat, member) not in self._lines:
            found = tally(self.offers(stat, member), stat)
            self._lines[stat, member] = found, total(found)
        return self._lines[stat, member]


# Hashing a ship costs more than it saves. A profile keeps its ship and rules alive,
# so their ids cannot be reused while it is here.
_profiles: dict[tuple[int, int, tuple[Damage, ...]], Profile] = {}


def profile(vessel: Vessel, rules: Rules) -> Profile:
    key = id(vessel.ship), id(rules), vessel.damage
    found = _profiles.get(key)
    if found is None:
        if len(_profiles) >= _MOST_PROFILES:
            _profiles.clear()
        found = _profiles[key] = Profile(vessel, rules)
    return found


def lines(vessel: Vessel, stat: str, rules: Rules, member: int | None = None) -> tuple[Line, ...]:
    return _reckon(vessel, stat, rules, member)[0]


def value(vessel: Vessel, stat: str, rules: Rules, member: int | None = None) -> int:
    return _reckon(vessel, stat, rules, member)[1]


def most_hull(vessel: Vessel, rules: Rules) -> int:
    return max(1, value(vessel, "hull", rules))


def most_shields(vessel: Vessel, rules: Rules) -> int:
    return max(0, value(vessel, "shields", rules))


def output(vessel: Vessel, rules: Rules) -> int:
    return max(0, value(vessel, "output", rules))


def _reckon(
    vessel: Vessel, stat: str, rules: Rules, member: int | None
) -> tuple[tuple[Line, ...], int]:
    passing = vessel.influences and [
        Offer(influence.name, effect)
        for influence in vessel.influences
        for effect in influence.effects
        if effect.to == stat and not influence.waiting
    ]
    if not passing:
        return profile(vessel, rules).standing(stat, member)
    found = tally([*profile(vessel, rules).offers(stat, member), *passing], stat)
    return found, total(found)
