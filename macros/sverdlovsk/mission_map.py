"""A mission's map, drawn from its data with the coordinates that its objectives use."""

from collections.abc import Iterator

from markupsafe import Markup

from macros.book import Book
from macros.sverdlovsk.drawing import WIDTH, diagram, disc, label, path, placed, rect
from macros.sverdlovsk.maps import SHIP, Map
from rules_core.book.sverdlovsk.missions import Listed, roster
from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.battle.ground import Ground
from rules_core.sverdlovsk.battle.scenario import Objective
from rules_core.sverdlovsk.entries import Look
from rules_core.sverdlovsk.grid import square
from rules_core.sverdlovsk.missions.mission import Mission
from rules_core.sverdlovsk.rules import Rules

word = Area("mission_book")
_CELL = 40
"""The size at which the symbols are drawn."""
_LARGEST_CELL, _MARGIN, _KEY_COLUMNS, _KEY_ROW = 32, 30, 3, 30
_SYMBOLS: dict[Look, str] = {
    "rock": path("M-16 -6L-7 -17L9 -15L18 -2L12 14L-3 18L-15 10Z", "ink"),
    "debris": path(
        "M-15 -13L-3 -10L-11 -2ZM5 -14L15 -5L4 -3ZM-9 6L2 3L-3 16ZM8 7L16 5L13 15Z", "warn"
    ),
    "cloud": disc(0, 0, 19, "shade"),
    "station": rect(-19, -19, 38, 38, "ink", 4) + rect(-9, -9, 18, 18, "shape", 9),
}


def draw_map(book: Book, mission: Mission, rules: Rules) -> Markup:
    ships, ground = roster(mission), Ground(mission.terrain, rules).cells
    aims = [*mission.objectives, *(aim for each in mission.approaches for aim in each.objectives)]
    zones = [*{(aim.x, aim.y, aim.radius): aim for aim in aims if aim.has_zone}.values()]
    cells = [*ground, *((each.ship.x, each.ship.y) for each in ships)]
    cells += (cell for zone in zones for cell in square((zone.x, zone.y), zone.radius))
    xs, ys = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*cells, strict=True))
    board = Map(xs, ys, min(_LARGEST_CELL, (WIDTH - 2 * _MARGIN) / max(len(xs), len(ys))))
    scale = board.size / _CELL
    shapes = [*(_zone(board, each) for each in zones), board.lines(), *_rulers(book, board)]
    shapes += (placed(_SYMBOLS[t.look], *board.at(*cell), 0, scale) for cell, t in ground.items())
    shapes += (shape for each in ships for shape in _ship(book, board, each))
    key: list[tuple[str, Wordable]] = [
        (path(SHIP, "ink"), word("our_side")),
        (path(SHIP, "accent"), word("their_side")),
        *([(rect(-18, -18, 36, 36, "good"), word("zone"))] if zones else []),
        *{each.id: (_SYMBOLS[each.look], each.name) for each in ground.values()}.values(),
    ]
    y = top = board.height + 42
    for place, (symbol, name) in enumerate(key):
        row, column = divmod(place, _KEY_COLUMNS)
        x, y = 30 + column * 164, top + row * _KEY_ROW
        shapes += [placed(symbol, x, y, 0, 0.55), label(book, name, x + 18, y, anchor="start")]
    return diagram(book, shapes, y + 18, word("map"), mission.name)


def _zone(board: Map, zone: Objective) -> str:
    corner = board.at(zone.x - zone.radius - 0.5, zone.y - zone.radius - 0.5)
    side = (2 * zone.radius + 1) * board.size
    return rect(*corner, side, side, "good")


def _rulers(book: Book, board: Map) -> Iterator[str]:
    for x in (each for each in board.xs if each % 2 == 0):
        yield label(book, x, board.at(x, 0)[0], board.height + 10, "note", size=14)
    left = board.at(board.xs[0] - 0.5, 0)[0] - 4
    for y in (each for each in board.ys if each % 2 == 0):
        yield label(book, y, left, board.at(0, y)[1], "note", size=14, anchor="end")


def _ship(book: Book, board: Map, listed: Listed) -> Iterator[str]:
    ship, size = listed.ship, board.size
    x, y = board.at(ship.x, ship.y)
    if listed.only or ship.cue:
        ring = path("M-24 0A24 24 0 1 0 24 0A24 24 0 1 0 -24 0", "line", dashed=True)
        yield placed(ring, x, y, 0, size / 34)
    look = "shape" if ship.derelict else "ink" if ship.team == "blue" else "accent"
    yield placed(path(SHIP, look), x, y, ship.heading * 45, size / 34)
    yield disc(x + size * 0.75, y - size * 0.75, 10, "shape")
    yield label(book, listed.number, x + size * 0.75, y - size * 0.75, "title", size=15)
