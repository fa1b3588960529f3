"""A deck plan with its people and its damage, for `deckPlan` in `app/kosmos/deck-plan.js`."""

from rules_core.common.wording import Phrase
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.deck_plan import deck_plan
from rules_core.kosmos.ships.ship import Ship


def initials(name: str) -> str:
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    words = [word for word in words if word]
    if len(words) == 1:
        return words[0][:2].title()
    return "".join(word[0] for word in words[:2]).upper() or "?"


def deck_view(ship: Ship, rules: Rules) -> dict[str, object]:
    hull, stations = ship_sheet.hull(ship, rules), ship_sheet.stations(ship, rules)
    plan = deck_plan(hull, stations)
    working = {station.id for station in ship_sheet.working_stations(ship, rules)}
    hit = [row.compartment for _, row in ship_sheet.damage_rows(ship, rules)]
    seats = {box.kind: box for box in plan.stations}
    seated = {member.station: member for member in reversed(ship.crew) if member.station in seats}
    standing = [member for member in ship.crew if member.station not in seats]
    names = [rules.compartment[room.compartment].name for room in plan.rooms]
    return {
        "label": Phrase("kosmos_figures.plan", hull=hull.name, rooms=names),
        "view": plan.view,
        "outline": plan.outline,
        "wings": plan.wings,
        "doors": plan.doors,
        "fixtures": plan.fixtures,
        "rooms": [
            {
                "id": room.compartment,
                "box": room,
                "name": name,
                "hits": hit.count(room.compartment),
                "people": [
                    {"name": member.character.name, "initials": initials(member.character.name)}
                    for member in standing
                    if member.compartment == room.compartment
                ],
            }
            for room, name in zip(plan.rooms, names, strict=True)
        ],
        "stations": [
            {
                "id": each.id,
                "box": seats[each.id],
                "name": each.name,
                "works": each.id in working,
                "initials": initials(seated[each.id].character.name) if each.id in seated else "",
            }
            for each in stations
            if each.id in seats
        ],
    }
