"""A deck plan: rectangles seen from above, bow up. Two that share a wall have a hatch."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, TypeAlias

from rules_core.common.schema import Between
from rules_core.sverdlovsk.grid import Side

MOST_COMPARTMENTS = 40


@dataclass(frozen=True, kw_only=True)
class Compartment:
    """Known by its number: its place in the plan, counted from 1."""

    x: Annotated[int, Between(0, 40)]
    y: Annotated[int, Between(0, 40)]
    width: Annotated[int, Between(1, 20)] = 2
    height: Annotated[int, Between(1, 20)] = 2
    sides: tuple[Side, ...] = ()
    """Where a weapon mounted here may face. Engines need the stern."""

    def overlaps(self, other: "Compartment") -> bool:
        return min(self._shared(other)) > 0

    def adjoins(self, other: "Compartment") -> bool:
        shorter, longer = sorted(self._shared(other))
        return shorter == 0 and longer > 0

    def _shared(self, other: "Compartment") -> tuple[int, int]:
        """The length that the two have in common across and along the ship."""
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        along = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return across, along


Plan: TypeAlias = tuple[Compartment, ...]


def neighbours(plan: Plan, number: int) -> tuple[int, ...]:
    here = plan[number - 1]
    return tuple(other for other, room in enumerate(plan, 1) if room.adjoins(here))


@lru_cache(maxsize=512)
def steps_from(plan: Plan, number: int) -> dict[int, int]:
    """How many hatches away each reachable compartment is. Shared: never change it."""
    steps = {number: 0}
    queue = [number]
    for here in queue:
        for there in neighbours(plan, here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps
