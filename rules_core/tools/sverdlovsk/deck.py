"""A ship's deck plan, as `app/sverdlovsk/deck-plan.js` draws it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.deck import Plan
from rules_core.sverdlovsk.ships.ship import Ship


@dataclass(frozen=True)
class Figure:
    """Somebody standing in a compartment."""

    compartment: int
    name: Wordable
    role: str
    state: str = ""
    """Either "wounded", "spent" or nothing."""


def deck_view(
    ship: Ship,
    rules: Rules,
    threat: Mapping[int, int] = systems.UNDAMAGED,
    crew: Sequence[Figure] | None = None,
) -> dict[str, object]:
    """With no `crew`, everybody is at their starting station."""
    plan = systems.plan(ship, rules)
    parts = {part.compartment: part for part in systems.installed(ship, rules)}
    if crew is None:
        posted = zip(systems.stations(ship, rules), ship.crew.members, strict=True)
        crew = [Figure(post, member.name, member.role) for post, member in posted]
    rooms = []
    for number, room in enumerate(plan, 1):
        part, level = parts.get(number), threat.get(number, 0)
        name = part.module.name if part else _word("empty")
        here = [each for each in crew if each.compartment == number]
        facts: list[Wordable] = [name]
        if part and part.side:
            facts.append(_word(part.side))
        if level:
            facts.append(_word("threat", level=level))
        if part and not systems.works(part, rules, threat):
            facts.append(_word("off"))
        facts += [each.name for each in here if each.name]
        rooms.append(
            {
                "number": number,
                "box": (room.x, room.y, room.width, room.height),
                "name": name,
                "kind": part.module.kind if part else "empty",
                "side": part and part.side,
                "sides": room.sides,
                "threat": level,
                "crew": here,
                "label": _word("room", number=number, facts=facts),
            }
        )
    return {"label": _word("plan"), "rooms": rooms, "hatches": _hatches(plan)}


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


def _word(name: str, /, **args: Wordable) -> Phrase:
    return Phrase(f"sverdlovsk_deck.{name}", **args)
