"""The rolls of an undamaged ship as it is fitted, crewed and powered."""

from dataclasses import dataclass

from rules_core.common.modifiers import tally, total
from rules_core.sverdlovsk import checks, systems
from rules_core.sverdlovsk.crew import Member
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ship import Ship


@dataclass(frozen=True)
class StandingRoll:
    modifier: int
    advantages: int = 0

    def notation(self, rules: Rules) -> str:
        return checks.notation(self.modifier, self.advantages, rules)


@dataclass(frozen=True)
class Post:
    """A cosmonaut at work aboard a ship."""

    ship: Ship
    member: Member
    rules: Rules

    def stat(self, name: str) -> int:
        offers = (*systems.offers(self.ship, self.rules), *self.member.offers(self.rules))
        return total(tally(offers, name))

    def initiative(self) -> StandingRoll:
        return StandingRoll(self.stat("manoeuvrability") + self.stat("initiative"))

    def manoeuvre(self) -> StandingRoll:
        powered = systems.energy_advantages(self.ship.energy, "engines", self.rules)
        modifier = self.member.agility + self.stat("manoeuvrability")
        return StandingRoll(modifier, powered + self.stat("manoeuvre_advantage"))

    def attack(self, weapon: Weapon) -> StandingRoll:
        powered = systems.energy_advantages(self.ship.energy, "weapons", self.rules)
        modifier = self.member.attentiveness + weapon.modifier + self.stat("attack")
        return StandingRoll(modifier, powered + self.stat("attack_advantage"))

    def engineering(self, job: str) -> StandingRoll:
        """`job` is the stat `repair`, `reroute`, `boost` or `hack`."""
        modifier = self.member.analysis + self.stat(job)
        return StandingRoll(modifier, self.stat("engineering_advantage"))


def post(ship: Ship, role: str, rules: Rules) -> Post:
    """The first member in that role, or else a stand-in with no skills."""
    return Post(ship, next(iter(ship.crew.in_role(role)), Member()), rules)
