"""The battle map: cells, the eight headings, firing arcs, distance and movement.

x grows to the right and y downwards, as on a screen. Heading 0 points up, and each next
one is 45° clockwise. All arithmetic is in integers, so a boundary is never a matter of rounding.
"""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]
Side: TypeAlias = Literal["bow", "port", "starboard", "stern"]
Step: TypeAlias = Literal["forward", "left", "right"]
Diagonals: TypeAlias = Literal["one", "alternating", "two"]
Tolls: TypeAlias = Mapping[Cell, int]
"""The extra points that it costs to enter each cell."""

NO_TOLLS: Tolls = MappingProxyType({})
SIDES: tuple[Side, ...] = ("bow", "port", "starboard", "stern")
STEPS: tuple[Step, ...] = ("forward", "left", "right")
HEADINGS: tuple[Cell, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Pose(NamedTuple):
    x: int
    y: int
    heading: int

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Route(NamedTuple):
    """A way to `end`. With no steps, it is where a ship stands as it starts to move."""

    end: Pose
    steps: tuple[Step, ...] = ()
    cost: int = 0
    diagonals: int = 0
    """Diagonal steps made this round, those before the route included."""
    free_turns: int = 0
    """Turns still to be had for nothing."""


class Prices(NamedTuple):
    """What steps cost in manoeuvre points."""

    diagonals: Diagonals = "one"
    move: int = 1
    turn: int = 1


def sides_facing(pose: Pose, target: Cell) -> tuple[Side, ...]:
    """The sides whose arc holds `target`: two on a boundary, none for the ship's own cell."""
    dx, dy = target[0] - pose.x, target[1] - pose.y
    forward_x, forward_y = HEADINGS[pose.heading]
    ahead = dx * forward_x + dy * forward_y
    right = dy * forward_x - dx * forward_y
    lengthwise: Side = "bow" if ahead > 0 else "stern"
    crosswise: Side = "starboard" if right > 0 else "port"
    if abs(ahead) != abs(right):
        return (lengthwise if abs(ahead) > abs(right) else crosswise,)
    return (lengthwise, crosswise) if ahead else ()


def distance(start: Cell, end: Cell, diagonals: Diagonals = "one") -> int:
    """Range is counted as movement is."""
    dx, dy = abs(end[0] - start[0]), abs(end[1] - start[1])
    if diagonals == "one":
        return dx if dx > dy else dy
    return dx + dy if diagonals == "two" else max(dx, dy) + min(dx, dy) // 2


def adjacent(one: Cell, other: Cell) -> bool:
    """A cell has eight neighbours, whatever a diagonal costs."""
    return distance(one, other) == 1


def arc_cells(pose: Pose, side: Side, reach: int, diagonals: Diagonals = "one") -> list[Cell]:
    """Every cell on that side within `reach`, row by row."""
    return [
        cell
        for cell in square(pose.cell, reach)
        if side in sides_facing(pose, cell) and distance(pose.cell, cell, diagonals) <= reach
    ]


@lru_cache(maxsize=2048)
def crossed(dx: int, dy: int) -> tuple[Cell, ...]:
    """The cells between the origin and (dx, dy) that a line from centre to centre cuts through.

    A cell that it only touches at a corner is not among them.
    """
    across, down, cells = 0, 0, []
    while (across, down) != (abs(dx), abs(dy)):
        lean = (1 + 2 * across) * abs(dy) - (1 + 2 * down) * abs(dx)
        across, down = across + (lean <= 0), down + (lean >= 0)
        cells.append((across if dx > 0 else -across, down if dy > 0 else -down))
    return tuple(cells[:-1])


def square(middle: Cell, radius: int) -> list[Cell]:
    """The cells round one, and itself, row by row."""
    span = range(-radius, radius + 1)
    return [(middle[0] + dx, middle[1] + dy) for dy in span for dx in span]


def extend(route: Route, step: Step, prices: Prices, tolls: Tolls = NO_TOLLS) -> Route:
    """`route` with one more step, whatever stands in the way."""
    (x, y, heading), steps, cost, diagonals, free_turns = route
    steps += (step,)
    if step != "forward":
        end = Pose(x, y, (heading + (1 if step == "right" else -1)) % len(HEADINGS))
        if free_turns:
            return Route(end, steps, cost, diagonals, free_turns - 1)
        return Route(end, steps, cost + prices.turn, diagonals)
    dx, dy = HEADINGS[heading]
    slanted = heading % 2
    double = prices.diagonals == "two" or (prices.diagonals == "alternating" and diagonals % 2)
    cost += prices.move * (2 if slanted and double else 1) + tolls.get((x + dx, y + dy), 0)
    return Route(Pose(x + dx, y + dy, heading), steps, cost, diagonals + slanted, free_turns)


def follow(
    start: Route, steps: Iterable[Step], prices: Prices, tolls: Tolls = NO_TOLLS
) -> list[Route]:
    """The route so far at the start and after each step."""
    routes = [start]
    for step in steps:
        routes.append(extend(routes[-1], step, prices, tolls))
    return routes


def reachable(
    start: Route,
    points: int,
    prices: Prices,
    blocked: Container[Cell] = (),
    tolls: Tolls = NO_TOLLS,
) -> dict[Pose, Route]:
    """The cheapest route to every pose within `points`, cheapest first, the start included."""
    by_cost: list[list[Route]] = [[start], *([] for _ in range(points))]
    cheapest: dict[Pose, Route] = {}
    most_free_turns: dict[tuple[Pose, int], int] = {}
    for routes in by_cost:
        for route in routes:
            # Where diagonals alternate, what the next one costs is part of the position.
            position = route.end, route.diagonals % 2 if prices.diagonals == "alternating" else 0
            if most_free_turns.get(position, -1) >= route.free_turns:
                continue
            most_free_turns[position] = route.free_turns
            cheapest.setdefault(route.end, route)
            if route.cost == points and not route.free_turns:
                continue
            for step in STEPS:
                longer = extend(route, step, prices, tolls)
                if longer.cost <= points and (step != "forward" or longer.end[:2] not in blocked):
                    by_cost[longer.cost].append(longer)
    return cheapest
