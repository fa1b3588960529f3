"""Who is aboard, where they are posted, and which upgrade each of them brings."""

from dataclasses import dataclass, replace
from typing import Literal

from rules_core.common.entries import known
from rules_core.common.wording import Refusal
from rules_core.kosmos.people.character import Character, Name
from rules_core.kosmos.people.entries import UpgradeId
from rules_core.kosmos.people.lists import Place, excluding, including, item_at, with_at, without_at
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import CrewMember, Ship


def with_pick(ship: Ship, place: int, upgrade: str) -> Ship:
    member = item_at(ship.crew, place)
    member = replace(member, character=replace(member.character, upgrade=upgrade))
    return replace(ship, crew=with_at(ship.crew, place, member))


def unpicked(ship: Ship, upgrade: str) -> Ship:
    for place, member in enumerate(ship.crew):
        if member.character.upgrade == upgrade:
            ship = with_pick(ship, place, "")
    return ship


def reseated(ship: Ship, rules: Rules) -> Ship:
    """Whoever has lost their station or compartment moves to the first station's compartment."""
    if ship.hull not in rules.hull:
        return ship
    stations = ship_sheet.stations(ship, rules)
    rooms = {room.compartment for room in rules.hull[ship.hull].rooms}

    def moved(member: CrewMember) -> CrewMember:
        if any(station.id == member.station for station in stations):
            return member
        room = member.compartment if member.compartment in rooms else stations[0].compartment
        return replace(member, station="", compartment=room)

    return replace(ship, crew=tuple(map(moved, ship.crew)))


@dataclass(frozen=True)
class Enlist:
    """A newcomer's upgrade is installed."""

    character: Character
    newcomer: bool = False
    """The pages always say so. A program that does not, and uses no ids, updates a namesake."""
    do: Literal["enlist"] = "enlist"


def _updated_namesake(ship: Ship, character: Character) -> Ship | None:
    for place, member in enumerate(ship.crew):
        if character.name and member.character.name == character.name and not member.character.id:
            pick = member.character.upgrade or character.upgrade
            crew = with_at(ship.crew, place, replace(member, character=character))
            return _bringing(with_pick(replace(ship, crew=crew), place, pick), pick)
    return None


def enlist(ship: Ship, command: Enlist, rules: Rules) -> Ship:
    character = command.character
    if character.id in ship.references():
        raise Refusal("kosmos_records.already_aboard", name=character.name)
    if not character.id:
        # Fifty pictures would make the ship's link too long to send.
        character = replace(character, avatar="")
        if not command.newcomer and (updated := _updated_namesake(ship, character)):
            return updated
    ship = _bringing(replace(ship, crew=(*ship.crew, CrewMember(character))), character.upgrade)
    if ship.hull not in rules.hull:
        return ship
    manned = {member.station for member in ship.crew}
    for station in ship_sheet.stations(ship, rules):
        if station.id not in manned and set(station.actions) & set(character.skills):
            return assign(ship, Assign(len(ship.crew) - 1, station=station.id), rules)
    return reseated(ship, rules)


@dataclass(frozen=True)
class Dismiss:
    """The upgrade that they brought stays installed."""

    place: Place
    do: Literal["dismiss"] = "dismiss"


def dismiss(ship: Ship, command: Dismiss, rules: Rules) -> Ship:
    return replace(ship, crew=without_at(ship.crew, command.place))


@dataclass(frozen=True)
class Assign:
    """To a station or to a compartment. Whoever had that station takes the mover's old post."""

    place: Place
    station: Name = ""
    compartment: Name = ""
    do: Literal["post"] = "post"


def assign(ship: Ship, command: Assign, rules: Rules) -> Ship:
    mover = item_at(ship.crew, command.place)
    if command.station:
        known({each.id: each for each in ship_sheet.stations(ship, rules)}, command.station)
    else:
        rooms = ship_sheet.hull(ship, rules).rooms
        known({room.compartment: room for room in rooms}, command.compartment)
    crew = tuple(
        replace(mover, character=member.character)
        if command.station and member.station == command.station
        else member
        for member in ship.crew
    )
    moved = CrewMember(
        mover.character, command.station, "" if command.station else command.compartment
    )
    return replace(ship, crew=with_at(crew, command.place, moved))


@dataclass(frozen=True)
class Pick:
    """Changes the upgrade that one of the crew brings: the old one leaves the ship."""

    place: Place
    id: UpgradeId
    do: Literal["pick"] = "pick"


def pick(ship: Ship, command: Pick, rules: Rules) -> Ship:
    known(rules.upgrade, command.id)
    old = item_at(ship.crew, command.place).character.upgrade
    ship = with_pick(ship, command.place, command.id)
    if old not in (*ship.bought, *(member.character.upgrade for member in ship.crew)):
        ship = replace(ship, systems=excluding(ship.systems, old))
    return reseated(_bringing(ship, command.id), rules)


def _bringing(ship: Ship, upgrade: str) -> Ship:
    return replace(ship, systems=including(ship.systems, upgrade)) if upgrade else ship
