"""A ship's record lists its people by id. Each of them has a record too."""

from dataclasses import replace

from rules_core.common.records import Records, Relabel
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.ships.ship import Ship

KEEPS = {"kosmos-character": Character, "kosmos-ship": Ship}


def person(listed: Character, records: Records) -> Character | None:
    """None for someone whose record has been erased."""
    found = records.get(listed.id)
    if isinstance(found, Character):
        return found
    return None if listed.id and listed == Character(id=listed.id) else listed


def relabelled(ship: Ship, relabel: Relabel) -> Ship:
    """An id that a file repeats stays with the first who has it."""
    crew, seen = [], set()
    for member in ship.crew:
        own = "" if member.character.id in seen else member.character.id
        seen.add(own)
        crew.append(replace(member, character=replace(member.character, id=relabel(own))))
    return replace(ship, id=relabel(ship.id), crew=tuple(crew))


def parted(ship: Ship) -> tuple[Ship, Records]:
    people = {member.character.id: member.character for member in ship.crew}
    return replace(ship, crew=ship.crew_by_id()), people


def joined(ship: Ship, records: Records) -> Ship:
    found = ((member, person(member.character, records)) for member in ship.crew)
    return replace(ship, crew=tuple(replace(each, character=who) for each, who in found if who))
