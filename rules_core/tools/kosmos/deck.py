"""A deck plan with its people and its damage, for `deckPlan` in `app/kosmos/deck-plan.js`."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.remembering import by_identity
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.deck_plan import Box, DeckPlan, deck_plan
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Hull, Station


@dataclass
class DeckRoom:
    id: str
    box: Box
    name: Wordable
    hits: int
    people: Sequence[tuple[str, str]]
    """Names and initials."""


@dataclass
class DeckStation:
    id: str
    box: Box
    name: Wordable
    works: bool
    initials: str


@dataclass
class Deck:
    label: Phrase
    plan: DeckPlan
    rooms: Sequence[DeckRoom]
    stations: Sequence[DeckStation]


def initials(name: str) -> str:
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    words = [word for word in words if word]
    if len(words) == 1:
        return words[0][:2].title()
    return "".join(word[0] for word in words[:2]).upper() or "?"


@by_identity
def _plan(hull: Hull, *stations: Station) -> DeckPlan:
    return deck_plan(hull, stations)


def deck_view(ship: Ship, rules: Rules) -> Deck:
    hull, stations = ship_sheet.hull(ship, rules), ship_sheet.stations(ship, rules)
    plan = _plan(hull, *stations)
    working = {station.id for station in ship_sheet.working_stations(ship, rules)}
    hit = [row.compartment for _, row in ship_sheet.damage_rows(ship, rules)]
    seats = {box.kind: box for box in plan.stations}
    seated = {member.station: initials(member.character.name) for member in reversed(ship.crew)}
    standing = [(m.compartment, m.character.name) for m in ship.crew if m.station not in seats]
    rooms = []
    for room in plan.rooms:
        key, box = room.compartment, Box("room", room.x, room.y, room.width, room.height)
        people = [(name, initials(name)) for where, name in standing if where == key]
        rooms.append(DeckRoom(key, box, rules.compartment[key].name, hit.count(key), people))
    manned = [
        DeckStation(each.id, seats[each.id], each.name, each.id in working, seated.get(each.id, ""))
        for each in stations
        if each.id in seats
    ]
    label = Phrase("kosmos_figures.plan", hull=hull.name, rooms=[room.name for room in rooms])
    return Deck(label, plan, rooms, manned)
