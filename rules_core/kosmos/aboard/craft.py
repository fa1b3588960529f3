"""A ship and the people aboard while a command runs, changed in place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Text, in_both_languages
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.fight.fighter import Fighter, Holding, by_game_master
from rules_core.kosmos.fight.state import Combatant, Side
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Hit, Ship
from rules_core.kosmos.ships.ship_entries import Station, Upgrade


@dataclass(frozen=True)
class Works:
    """What still works."""

    stations: dict[str, Station]
    weapons: dict[str, Upgrade]
    has_ai: bool


class Craft:
    """Has every field of `Vessel` but the posts, which its hands keep."""

    id: str
    name: Text
    side: Side
    source: str
    as_saved: Ship | None
    pilot: str
    lead: int
    gone: bool
    holds: str
    way_in: str
    spent: tuple[str, ...]
    fired: tuple[str, ...]
    boosts: tuple[str, ...]
    bonus: int
    extra_strength: int

    def __init__(self, fields: dict[str, Any], rules: Rules) -> None:
        self.rules = rules
        self.hands: list[Shipmate] = []
        vars(self).update((k, v) for k, v in fields.items() if k not in ("ship", "posts"))
        self.refit(fields["ship"])

    def refit(self, ship: Ship) -> None:
        """For a change of hull or systems; anything less is assigned to `ship`."""
        rules = self.rules
        self.hull = ship_sheet.hull(ship, rules)
        self.rooms = tuple(room.compartment for room in self.hull.rooms)
        self.stations = {each.id: each for each in ship_sheet.stations(ship, rules)}
        self.built_strength = ship_sheet.strength(ship, rules)
        self._works: dict[frozenset[Hit], Works] = {}
        self._minds: dict[int, Shipmate] = {}
        self._ai: Shipmate | None = None
        self.ship = ship
        for hand in self.hands:
            hand.forget()

    @property
    def ship(self) -> Ship:
        return self._ship

    @ship.setter
    def ship(self, ship: Ship) -> None:
        self._ship, table = ship, self.rules.ship_damage
        rows = ((hit, table[hit.damage]) for hit in ship.damage if hit.damage in table)
        # Only this damage changes a roll, so a simulation can reuse what it has worked out.
        self.faults = frozenset(hit for hit, row in rows if row.effects or row.disables)
        if self.faults not in self._works:
            self._works[self.faults] = Works(
                {each.id: each for each in ship_sheet.working_stations(ship, self.rules)},
                {each.id: each for each in ship_sheet.working(ship, self.rules, "weapon")},
                ship_sheet.ai(ship, self.rules) is not None,
            )
        self.works: Works = self._works[self.faults]

    def twin(self) -> "Craft":
        copy = object.__new__(Craft)
        vars(copy).update(vars(self), _ai=None)
        copy.hands = [hand.twin_aboard(copy) for hand in self.hands]
        return copy

    @property
    def ai(self) -> "Shipmate":
        """The AI goes by its ship's id. `works.has_ai` says whether it can act."""
        if self._ai is None:
            sides = ship_sheet.ai_die(self.ship, self.rules)
            if sides not in self._minds:
                skills = dict.fromkeys(ship_sheet.STATION_SKILLS, sides)
                key = "aboard.named_ai" if self.ship.ai_name else "aboard.ai"
                name = in_both_languages(Phrase(key, name=self.ship.ai_name or self.name))
                mind = Character(skills=skills, tokens=0)
                combatant = Combatant(id=self.id, name=name, side=self.side, sheet=mind)
                self._minds[sides] = Shipmate(combatant, self, ())
            self._ai = self._minds[sides].twin_aboard(self)
        return self._ai

    @property
    def strength(self) -> int:
        return max(0, self.built_strength + self.extra_strength)

    @property
    def out(self) -> bool:
        return len(self.ship.damage) > self.strength

    @property
    def in_action(self) -> bool:
        if self.gone or self.out:
            return False
        return self.works.has_ai or any(hand.standing for hand in self.hands)

    def seated(self, station: str) -> "Shipmate | None":
        for hand in self.hands:
            if hand.station == station and hand.standing:
                return hand
        return None

    def lines(self, skill: str, holding: Holding, place: str, weapon: str) -> tuple[Line, ...]:
        rules = self.rules
        offers = ship_sheet.offers(self.ship, rules, weapon=weapon, place=place)
        found = sheet.tally_skill(offers, skill, holding, rules)
        if skill in self.boosts:
            boost = rules.constants.overclock_bonus
            found += (Line(Phrase("aboard.overclocked"), boost, rules.link("overclocking")),)
        return found + by_game_master(self.bonus if skill in ship_sheet.STATION_SKILLS else 0)


class Shipmate(Fighter):
    """Someone aboard, whose rolls count the ship's systems, damage and compartments."""

    def __init__(self, combatant: Combatant, craft: Craft, shared_factors: Holding) -> None:
        super().__init__(combatant, craft.rules, shared_factors)
        self.craft = craft
        self.station = self.compartment = ""
        self.moved = False
        self.errand = ""
        """The compartment of the roll in hand, when that is not where they are yet."""
        self.gun = ""
        """The ship's weapon of the roll in hand."""

    def twin_aboard(self, craft: Craft) -> "Shipmate":
        copy = object.__new__(Shipmate)
        vars(copy).update(vars(self), craft=craft)
        return copy

    @property
    def is_ai(self) -> bool:
        return self.id == self.craft.id

    def die(self, skill: str) -> SkillDie:
        die: SkillDie | None = self._known.get(("die", skill))
        if die is None:
            die = self._known["die", skill] = super().die(skill)
        return die

    def put_at(self, place: str) -> None:
        """A station or a compartment; the first compartment if the ship has no such place."""
        craft = self.craft
        station = craft.stations.get(place)
        for hand in craft.hands if station else ():
            if hand.station == place:
                hand.station = ""
        self.station = place if station else ""
        room = station.compartment if station else place
        self.compartment = room if room in craft.rooms else craft.rooms[0]

    def attempt(
        self,
        skill: str,
        holding: Holding = (),
        *,
        helper: Fighter | None = None,
        using: Holding = (),
        extra: Sequence[Line] = (),
    ) -> Attempt:
        craft, place = self.craft, self.errand or self.compartment
        plain = not (helper or using or extra)
        ship_s = (place, self.gun, craft.faults, skill in craft.boosts, craft.bonus)
        key = (skill, holding, self.wounds, self.injuries, ship_s)
        attempt: Attempt | None = self._known.get(key) if plain else None
        if attempt is None:
            own = super().attempt(skill, holding, helper=helper, using=using, extra=extra)
            aboard = craft.lines(skill, (*holding, *self.every_factor), place, self.gun)
            attempt = replace(own, lines=(*aboard, *own.lines))
            if plain:
                self._known[key] = attempt
        return attempt
