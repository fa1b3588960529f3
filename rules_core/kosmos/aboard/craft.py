"""A ship and the people aboard while a command runs, changed in place."""

from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.modifiers import Line
from rules_core.common.remembering import by_identity
from rules_core.common.wording import Phrase, in_both_languages
from rules_core.kosmos.aboard.state import Duty, Vessel
from rules_core.kosmos.fight.fighter import Fighter, Holding, by_game_master
from rules_core.kosmos.fight.state import Combatant
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Station, Upgrade
from rules_core.kosmos.working import WorkingCopy


@dataclass(frozen=True, eq=False)
class Works:
    """What still works."""

    stations: dict[str, Station]
    weapons: dict[str, Upgrade]
    has_ai: bool
    ai_die: int
    strength: int


@by_identity
def _works_of(ship: Ship, rules: Rules) -> Works:
    return Works(
        {each.id: each for each in ship_sheet.working_stations(ship, rules)},
        {each.id: each for each in ship_sheet.working(ship, rules, "weapon")},
        ship_sheet.ai(ship, rules) is not None,
        ship_sheet.ai_die(ship, rules),
        ship_sheet.strength(ship, rules),
    )


class Craft(WorkingCopy, Vessel):
    """All that follows from its `ship` is renewed when that is assigned."""

    def __init__(self, vessel: Vessel, rules: Rules) -> None:
        vars(self).update(vars(vessel))
        self.rules = rules
        self.hands: list[Shipmate] = []
        self._works: dict[object, Works] = {}
        self._minds: dict[object, Shipmate] = {}
        self._ai: Shipmate | None = None
        self.ship = vessel.ship

    @property
    def ship(self) -> Ship:
        return self._ship

    @ship.setter
    def ship(self, ship: Ship) -> None:
        self._ship, rules = ship, self.rules
        self.hull = ship_sheet.hull(ship, rules)
        self.rooms = tuple(room.compartment for room in self.hull.rooms)
        self.stations = {each.id: each for each in ship_sheet.stations(ship, rules)}
        rows = ship_sheet.damage_rows(ship, rules)
        # Only this damage changes a roll, so a simulation can reuse what it has worked out.
        self.faults = frozenset(hit for hit, row in rows if row.effects or row.disables)
        if (key := (ship.hull, ship.systems, self.faults)) not in self._works:
            self._works[key] = _works_of(ship, rules)
        self.works: Works = self._works[key]
        self._ai = None

    def saved(self) -> Vessel:
        posts = tuple(Duty(h.id, h.station, h.compartment, h.moved) for h in self.hands)
        return self.frozen_as(Vessel, posts=posts)

    def rehearsal(self) -> "Craft":
        copy = self.twin(_ai=None)
        copy.hands = [hand.twin(craft=copy) for hand in self.hands]
        return copy

    @property
    def ai(self) -> "Shipmate":
        """The AI goes by its ship's id. `works.has_ai` says whether it can act."""
        if self._ai is None:
            sides, called = key = self.works.ai_die, self.ship.ai_name
            if key not in self._minds:
                name = Phrase(
                    "aboard.named_ai" if called else "aboard.ai", name=called or self.name
                )
                mind = Character(skills=dict.fromkeys(ship_sheet.STATION_SKILLS, sides), tokens=0)
                ai = Combatant(id=self.id, name=in_both_languages(name), side=self.side, sheet=mind)
                self._minds[key] = Shipmate(ai, self, ())
            self._ai = self._minds[key].twin(craft=self)
        return self._ai

    @property
    def strength(self) -> int:
        return max(0, self.works.strength + self.extra_strength)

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

    @property
    def is_ai(self) -> bool:
        return self.id == self.craft.id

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

    def _bearing(self) -> tuple[object, ...]:
        craft, place = self.craft, self.errand or self.compartment
        return super()._bearing(), place, self.gun, craft.works, craft.boosts, craft.bonus

    def _attempt(self, skill: str, holding: Holding, *more: Any) -> Attempt:
        own, place = super()._attempt(skill, holding, *more), self.errand or self.compartment
        aboard = self.craft.lines(skill, (*holding, *self.every_factor), place, self.gun)
        return replace(own, lines=(*aboard, *own.lines))
