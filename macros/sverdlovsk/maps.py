"""Diagrams of the map, worked out cell by cell with the battle's own grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, radians, sin

from markupsafe import Markup

from macros.book import Book
from macros.sverdlovsk.drawing import (
    WIDTH,
    Point,
    diagram,
    disc,
    label,
    path,
    placed,
    rect,
    through,
    word,
)
from rules_core.sverdlovsk.battle.formulas import out_of_range, prices
from rules_core.sverdlovsk.battle.ground import Ground
from rules_core.sverdlovsk.battle.scenario import Patch
from rules_core.sverdlovsk.grid import (
    Cell,
    Pose,
    Route,
    Side,
    Step,
    distance,
    follow,
    reachable,
    sides_facing,
)

SHIP = "M0 -19Q8 -10 7 4L14 13L14 17L5 13L-5 13L-14 17L-14 13L-7 4Q-8 -10 0 -19Z"
_QUARTERS: dict[Side, int] = {"bow": 0, "starboard": 90, "stern": 180, "port": 270}
_SAMPLE_MOVE: tuple[Step, ...] = ("forward", "forward", "left", "forward", "right")
_SAMPLE_POINTS = 5
_SAMPLE_TERRAIN = (
    Patch(terrain="asteroids", x=3, y=-2, height=2),
    Patch(terrain="debris", x=3, y=1, width=2),
)


@dataclass(frozen=True)
class Map:
    """Cells `xs` by `ys`, centred across the page."""

    xs: range
    ys: range
    size: float

    @property
    def height(self) -> float:
        return len(self.ys) * self.size + 4

    def cells(self) -> list[Cell]:
        return [(x, y) for y in self.ys for x in self.xs]

    def at(self, x: float, y: float) -> Point:
        left = (WIDTH - len(self.xs) * self.size) / 2
        return left + (x - self.xs[0] + 0.5) * self.size, 2 + (y - self.ys[0] + 0.5) * self.size

    def square(self, cell: Cell, look: str) -> str:
        x, y = self.at(*cell)
        inner = self.size - 3
        return rect(x - inner / 2, y - inner / 2, inner, inner, look, 4)

    def lines(self) -> str:
        left, right = self.xs[0] - 0.5, self.xs[-1] + 0.5
        top, bottom = self.ys[0] - 0.5, self.ys[-1] + 0.5
        columns = [((left + n, top), (left + n, bottom)) for n in range(len(self.xs) + 1)]
        rows = [((left, top + n), (right, top + n)) for n in range(len(self.ys) + 1)]
        return path("".join(through(self.at(*p) for p in line) for line in columns + rows), "grid")

    def ship(self, pose: Pose, look: str = "accent") -> str:
        return placed(path(SHIP, look), *self.at(*pose.cell), pose.heading * 45, self.size / 46)


def _start(pose: Pose) -> Route:
    return Route(pose, (), 0, 0, 0)


def arcs_diagram(book: Book, heading: int) -> Markup:
    reach, pose = 3, Pose(0, 0, heading)
    board = Map(range(-reach, reach + 1), range(-reach, reach + 1), 56)
    shapes = [board.lines()]
    for cell in board.cells():
        sides = sides_facing(pose, cell)
        if len(sides) == 1:
            shapes.append(board.square(cell, "soft" if sides[0] in ("bow", "stern") else "shade"))
        elif sides:
            shapes.append(board.square(cell, "warn"))
    for side, quarter in _QUARTERS.items():
        bearing = heading * 45 + quarter
        edge = [board.at(*_towards(bearing + 45, far)) for far in (0.5, reach + 0.5)]
        shapes.append(path(through(edge), "line", dashed=True))
        x, y = board.at(*_towards(bearing, 2.2 if heading % 2 else 2.35))
        name = book.say(word(side))
        width = len(name) * 10 + 18
        shapes += [rect(x - width / 2, y - 15, width, 30, "shape", 15)]
        shapes += [label(book, name, x, y, "title", size=17)]
    caption = word("arcs_diagonal" if heading % 2 else "arcs_straight")
    return diagram(book, [*shapes, board.ship(pose)], board.height, caption)


def _towards(degrees: float, cells: float) -> Point:
    """The point at that bearing on the square ring `cells` away."""
    x, y = sin(radians(degrees)), -cos(radians(degrees))
    ring = max(abs(x), abs(y))
    return round(x / ring * cells, 3), round(y / ring * cells, 3)


def movement_diagram(book: Book) -> Markup:
    routes = follow(_start(Pose(0, 0, 2)), _SAMPLE_MOVE, prices(book.rules()))
    board = Map(range(4), range(-1, 1), 112)
    track = through(board.at(*route.end.cell) for route in routes)
    shapes = [board.lines(), path(track, "route", dashed=True)]
    by_cell = {route.end.cell: route for route in routes}
    for cell, last in by_cell.items():
        x, y = board.at(*cell)
        ghost = placed(path(SHIP, "soft"), x, y, last.end.heading * 45, 1.5)
        solid = placed(path(SHIP, "accent"), x, y, last.end.heading * 45, 1.5)
        shapes.append(solid if last is routes[-1] else ghost)
        made_here = [route for route in routes[1:] if route.end.cell == cell]
        for corner, route in enumerate(made_here):
            shapes += _badge(book, route.cost, x - 38 + 76 * corner, y - 38)
    for row, route in enumerate(routes[1:]):
        x, y = 54 + row // 3 * 224, board.height + 24 + row % 3 * 32
        shapes += _badge(book, route.cost, x, y)
        shapes.append(label(book, word(route.steps[-1]), x + 22, y, size=17, anchor="start"))
    caption = word("movement", n=routes[-1].cost)
    return diagram(book, shapes, board.height + 106, caption, [*map(word, _SAMPLE_MOVE)])


def _badge(book: Book, number: int, x: float, y: float) -> list[str]:
    return [disc(x, y, 13, "accent"), label(book, number, x, y, "inverse")]


def reach_diagram(book: Book) -> Markup:
    start = Pose(0, 0, 0)
    costs: dict[Cell, int] = {}
    for pose, route in reachable(_start(start), _SAMPLE_POINTS, prices(book.rules())).items():
        costs.setdefault(pose.cell, route.cost)
    board = Map(range(-4, 5), range(-_SAMPLE_POINTS, 3), 48)
    shapes = [board.lines()]
    for cell in board.cells():
        if cost := costs.get(cell):
            look = "soft" if cost < _SAMPLE_POINTS else "shape"
            shapes += [board.square(cell, look), label(book, cost, *board.at(*cell), size=19)]
    caption = word("reach", n=_SAMPLE_POINTS)
    return diagram(book, [*shapes, board.ship(start)], board.height, caption)


def range_diagram(book: Book, key: str) -> Markup:
    module, pose = book.entry(f"module.{key}"), Pose(0, 0, 0)
    board = Map(range(-1, 8), range(-3, 4), 48)
    shapes = [board.lines(), *_ranges(book, board, pose, key), board.ship(pose)]
    return diagram(book, shapes, board.height, word("range", weapon=module.name))


def _ranges(book: Book, board: Map, pose: Pose, key: str) -> Iterator[str]:
    weapon = book.entry(f"module.{key}").weapon
    for cell in board.cells():
        if "starboard" in sides_facing(pose, cell):
            far = distance(pose.cell, cell, book.rules().house_rules.diagonals)
            hindered = out_of_range(weapon, far)
            yield board.square(cell, "shade" if hindered else "soft")
            shown = f"({far})" if hindered else far
            yield label(book, shown, *board.at(*cell), "note" if hindered else "title", size=18)


def sight_diagram(book: Book) -> Markup:
    ground, pose = Ground(_SAMPLE_TERRAIN, book.rules()), Pose(0, 0, 2)
    board = Map(range(-1, 9), range(-3, 4), 48)
    shapes = [board.lines()]
    for cell in board.cells():
        sight, middle = ground.sight(pose.cell, cell), board.at(*cell)
        if cell in ground.solid:
            shapes.append(board.square(cell, "ink"))
        elif sight.wall:
            shapes += [board.square(cell, "shade"), label(book, "×", *middle, "note", size=20)]
        elif sight.cover:
            shapes.append(board.square(cell, "warn" if cell in ground.cells else "soft"))
            shapes.append(label(book, sight.hindrance, *middle, "title", size=18))
    return diagram(book, [*shapes, board.ship(pose)], board.height, word("sight"))
