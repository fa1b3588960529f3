"""A hull's deck plan as plain shapes, in squares, for the book and the tools to draw alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import ceil
from typing import TypeAlias

from rules_core.kosmos.ships.ship_entries import Hull, Room, Station

Point: TypeAlias = tuple[float, float]
_SKIN = 0.45
_NOSE = 2.4
_WING = 2.6
_DOOR = 1.0


@dataclass(frozen=True)
class Box:
    """`kind` is door, nozzle, reactor, flyer, cabin, bed, cryopod, holo_stand or a station's id."""

    kind: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class DeckPlan:
    """The bow points to the right. The middle of each room is left clear for its name."""

    view: Box
    outline: tuple[Point, ...]
    wings: tuple[tuple[Point, ...], ...]
    rooms: tuple[Room, ...]
    doors: tuple[Box, ...]
    fixtures: tuple[Box, ...]
    stations: tuple[Box, ...]


def deck_plan(hull: Hull, stations: Sequence[Station] = ()) -> DeckPlan:
    """Pass `ship_sheet.stations` to include those that upgrades add."""
    rooms = hull.rooms
    stern, bow = min(r.x for r in rooms), max(r.x + r.width for r in rooms)
    top, bottom = min(r.y for r in rooms), max(r.y + r.height for r in rooms)
    middle, length = (top + bottom) / 2, bow - stern
    corners = [
        (x, y)
        for r in rooms
        for x in (r.x - _SKIN, r.x + r.width + _SKIN)
        for y in (r.y - _SKIN, r.y + r.height + _SKIN)
    ]
    nose = [(bow + _NOSE, middle - 0.5), (bow + _NOSE, middle + 0.5)]
    wings = tuple(
        (
            (stern + length * 0.2, middle),
            (stern + length * 0.05, tip),
            (stern + length * 0.22, tip),
            (stern + length * 0.98, middle),
        )
        for tip in (top - _WING, bottom + _WING)
    )
    nozzles = [Box("nozzle", stern - 1.3, middle + shift, 1.0, 1.6) for shift in (-2.2, 0.6)]
    height = bottom - top + 2 * _WING
    stations = stations or hull.stations
    seats = {box.kind: box for room in rooms for box in _seats(room, stations)}
    return DeckPlan(
        view=Box("view", stern - 1.5, top - _WING - 0.2, length + _NOSE + 1.7, height + 0.4),
        outline=_convex([*corners, *nose]),
        wings=wings,
        rooms=rooms,
        doors=tuple(door for pair in combinations(rooms, 2) for door in _door(*pair)),
        fixtures=(*nozzles, *(box for room in rooms for box in _fixtures(room, hull))),
        stations=tuple(seats[each.id] for each in stations if each.id in seats),
    )


def _convex(points: Sequence[Point]) -> tuple[Point, ...]:
    def half(ordered: Sequence[Point]) -> list[Point]:
        chain: list[Point] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    ordered = sorted(set(points))
    return (*half(ordered), *half(ordered[::-1]))


def _door(one: Room, other: Room) -> Iterator[Box]:
    left, right = max(one.x, other.x), min(one.x + one.width, other.x + other.width)
    top, bottom = max(one.y, other.y), min(one.y + one.height, other.y + other.height)
    if left == right and bottom > top:
        yield Box("door", left - 0.15, (top + bottom - _DOOR) / 2, 0.3, _DOOR)
    elif top == bottom and right > left:
        yield Box("door", (left + right - _DOOR) / 2, top - 0.15, _DOOR, 0.3)


def _along(room: Room, kinds: Sequence[str], y: float, height: float) -> Iterator[Box]:
    step = (room.width - 0.4) / max(1, len(kinds))
    width = min(step * 0.85, 1.2)
    for place, kind in enumerate(kinds):
        yield Box(kind, room.x + 0.2 + step * (place + 0.5) - width / 2, y, width, height)


def _fixtures(room: Room, hull: Hull) -> Iterator[Box]:
    centre, floor = room.x + room.width / 2, room.y + room.height
    if room.compartment == "engine_room":
        yield Box("reactor", centre - 0.75, floor - 1.8, 1.5, 1.5)
    elif room.compartment == "bridge":
        yield Box("holo_stand", centre - 0.5, floor - 1.4, 1.0, 1.0)
    elif room.compartment == "hold" and hull.flyer_seats:
        yield Box("flyer", centre - 1.6, floor - 2.1, 3.2, 1.6)
    elif room.compartment == "medical_bay":
        yield from _along(room, ["bed"] * hull.beds + ["cryopod"] * hull.cryopods, floor - 0.8, 0.6)
    elif room.compartment == "quarters":
        depth, upper = min(1.0, room.height / 6), ceil(hull.cabins / 2)
        yield from _along(room, ["cabin"] * upper, room.y + 0.25, depth)
        yield from _along(room, ["cabin"] * (hull.cabins - upper), floor - depth - 0.25, depth)


def _seats(room: Room, stations: Sequence[Station]) -> Iterator[Box]:
    here = [station.id for station in stations if station.compartment == room.compartment]
    return _along(room, here, room.y + 0.3, 1.1)
