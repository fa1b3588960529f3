"""Where the stars of a new sector lie, and which of them are joined."""

from itertools import combinations
from math import ceil, sqrt
from typing import NamedTuple, TypeAlias

from rules_core.dice.sources import Dice
from rules_core.kosmos.world.sector import SPACING
from rules_core.kosmos.world.tables import shuffled

Point: TypeAlias = tuple[int, int]
_ROW_HEIGHT = 19
_LONG = (SPACING * 3 // 2) ** 2
"""The square of the distance past which a route takes two jumps."""


class Link(NamedTuple):
    one: int
    other: int
    jumps: int
    needed: bool
    """Without it, some stars would be cut off."""


def apart(one: Point, other: Point) -> int:
    """The square of the distance: whole numbers come out the same on every machine."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def scatter(count: int, chance: Dice) -> list[Point]:
    """Near the cells of a honeycomb, which leaves room for names. The most central comes first."""
    columns = ceil(sqrt(count * 1.3))
    rows = ceil(count * 1.25 / columns)
    cells = shuffled(((column, row) for column in range(columns) for row in range(rows)), chance)
    points = [
        (
            column * SPACING + row % 2 * SPACING // 2 + chance.roll(4),
            row * _ROW_HEIGHT + chance.roll(7),
        )
        for column, row in cells[:count]
    ]
    middle = sum(x for x, _ in points) // count, sum(y for _, y in points) // count
    return sorted(points, key=lambda point: apart(point, middle))


def links(points: list[Point]) -> list[Link]:
    """Enough to join them all, and the other short ones that cross no route and graze no star."""
    far = [[apart(one, other) for other in points] for one in points]
    groups = [{place} for place in range(len(points))]
    found = []
    for one, other in sorted(combinations(range(len(points)), 2), key=lambda e: far[e[0]][e[1]]):
        length, needed = far[one][other], other not in groups[one]
        if needed:
            joined = groups[one] | groups[other]
            for each in joined:
                groups[each] = joined
        elif length > 2 * _LONG or any(
            a and b and a + b <= length for a, b in zip(far[one], far[other], strict=True)
        ):
            continue
        found.append(Link(one, other, 1 + (length > _LONG), needed))
    return found
