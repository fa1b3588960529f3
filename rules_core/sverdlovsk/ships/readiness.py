"""The rolls of an undamaged ship as it is fitted, crewed and powered."""

from dataclasses import dataclass, field
from functools import cached_property

from rules_core.common.modifiers import Line, Offer, tally, total
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk import checks
from rules_core.sverdlovsk.crews.crew import Attribute, Member
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import Ship


@dataclass(frozen=True)
class StandingRoll:
    modifier: int
    advantages: int = 0
    lines: tuple[Line, ...] = field(default=(), compare=False)
    """What the modifier is the sum of."""

    def notation(self, rules: Rules) -> str:
        return checks.notation(self.modifier, self.advantages, rules)


@dataclass(frozen=True)
class AtWork:
    """A cosmonaut at work aboard a ship."""

    ship: Ship
    member: Member
    rules: Rules

    def stat(self, name: str) -> int:
        return total(self._lines(name))

    def initiative(self) -> StandingRoll:
        ships_own = systems.lines(self.ship, self.rules, "manoeuvrability")
        return _roll(*ships_own, *self._lines("initiative"))

    def manoeuvre(self) -> StandingRoll:
        powered = systems.energy_advantages(self.ship.energy, "engines", self.rules)
        lines = self._attribute_of("pilot"), *self._lines("manoeuvrability")
        return _roll(*lines, advantages=powered + self.stat("manoeuvre_advantage"))

    def attack(self, weapon: Weapon | None = None) -> StandingRoll:
        powered = systems.energy_advantages(self.ship.energy, "weapons", self.rules)
        lines = [self._attribute_of("gunner"), *self._lines("attack")]
        if weapon and weapon.modifier:
            source = Phrase("sverdlovsk_tables.weapon")
            lines.append(Line(source, weapon.modifier, self.rules.link("attack")))
        return _roll(*lines, advantages=powered + self.stat("attack_advantage"))

    def engineering(self, job: str) -> StandingRoll:
        """`job` is the stat `repair`, `reroute`, `boost` or `hack`."""
        lines = self._attribute_of("engineer"), *self._lines(job)
        return _roll(*lines, advantages=self.stat("engineering_advantage"))

    def negotiation(self) -> StandingRoll:
        return _roll(self._attribute_of("captain"), *self._lines("negotiation"))

    def sabotage(self) -> StandingRoll:
        return _roll(self._attribute("agility"), *self._lines("boarding"))

    @cached_property
    def _offers(self) -> tuple[Offer, ...]:
        own = systems.personal_offers(self.member, self.rules)
        return (*systems.offers(self.ship, self.rules), *own)

    def _lines(self, stat: str) -> tuple[Line, ...]:
        return tally(self._offers, stat)

    def _attribute_of(self, role: str) -> Line:
        return self._attribute(self.rules.role[role].attribute)

    def _attribute(self, attribute: Attribute) -> Line:
        name = self.rules.attribute[attribute].name
        return Line(name, self.member.score(attribute), self.rules.link("attributes"))


def _roll(*lines: Line, advantages: int = 0) -> StandingRoll:
    return StandingRoll(total(lines), advantages, lines)


def post(ship: Ship, role: str, rules: Rules) -> AtWork:
    """The first member in that role, or else a stand-in with no skills."""
    return AtWork(ship, next(iter(ship.crew.in_role(role)), Member()), rules)
