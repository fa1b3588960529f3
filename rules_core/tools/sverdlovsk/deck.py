"""A ship's deck plan, as `app/sverdlovsk/deck-plan.js` draws it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.grid import Side
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.deck import Plan
from rules_core.sverdlovsk.ships.ship import Ship

caption = Area("sverdlovsk_deck")


@dataclass
class Figure:
    """Somebody standing in a compartment."""

    compartment: int
    name: Wordable
    role: str
    state: str = ""
    """Either "wounded", "spent" or nothing."""


@dataclass
class DeckRoom:
    number: int
    box: tuple[int, int, int, int]
    name: Wordable
    kind: str
    side: Side | None
    threat: int
    crew: Sequence[Figure]
    label: Wordable


@dataclass
class Deck:
    label: Wordable
    rooms: Sequence[DeckRoom]
    hatches: Sequence[tuple[float, float, bool]]


def deck_view(
    ship: Ship,
    rules: Rules,
    threat: Mapping[int, int] = systems.UNDAMAGED,
    crew: Sequence[Figure] | None = None,
) -> Deck:
    """With no `crew`, everybody is at their starting station."""
    plan = systems.plan(ship, rules)
    parts = {part.compartment: part for part in systems.installed(ship, rules)}
    if crew is None:
        posted = zip(systems.stations(ship, rules), ship.crew.members, strict=True)
        crew = [Figure(post, member.name, member.role) for post, member in posted]
    rooms = []
    for number, room in enumerate(plan, 1):
        part, level = parts.get(number), threat.get(number, 0)
        name = part.module.name if part else caption("empty")
        here = [each for each in crew if each.compartment == number]
        facts: list[Wordable] = [name]
        if part and part.side:
            facts.append(caption(part.side))
        if level:
            facts.append(caption("threat", level=level))
        if part and not systems.works(part, rules, threat):
            facts.append(caption("off"))
        facts += [each.name for each in here if each.name]
        box, label = (
            (room.x, room.y, room.width, room.height),
            caption("room", number=number, facts=facts),
        )
        kind, side = (part.module.kind, part.side) if part else ("empty", None)
        rooms.append(DeckRoom(number, box, name, kind, side, level, here, label))
    return Deck(caption("plan"), rooms, _hatches(plan))


@lru_cache(maxsize=64)
def _hatches(plan: Plan) -> list[tuple[float, float, bool]]:
    """The middle of each shared wall, and whether that wall runs across the ship."""
    return [
        (
            (max(a.x, b.x) + min(a.x + a.width, b.x + b.width)) / 2,
            (max(a.y, b.y) + min(a.y + a.height, b.y + b.height)) / 2,
            a.y + a.height == b.y or b.y + b.height == a.y,
        )
        for a, b in combinations(plan, 2)
        if a.adjoins(b)
    ]
