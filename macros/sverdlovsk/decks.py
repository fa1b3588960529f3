"""Deck plans."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from textwrap import wrap

from markupsafe import Markup

from macros.book import Book
from macros.sverdlovsk.drawing import (
    WIDTH,
    Point,
    arrowhead,
    diagram,
    label,
    path,
    placed,
    rect,
    word,
)
from rules_core.sverdlovsk.grid import Side
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.deck import Compartment, Plan

_DEGREES: dict[Side, int] = {"bow": 0, "starboard": 90, "stern": 180, "port": 270}
_STAR = "M0 -10L2.4 -3.2L9.5 -3.1L3.8 1.2L5.9 8.1L0 4L-5.9 8.1L-3.8 1.2L-9.5 -3.1L-2.4 -3.2Z"
_LETTER = 0.56
"""A letter's usual width, as a share of the font's size."""


@dataclass(frozen=True)
class _Sheet:
    """A plan laid on the page: `across` and `along` are the sizes of one of its units."""

    plan: Plan
    middle: float
    top: float
    across: float
    along: float
    skin: float

    def box(self, room: Compartment) -> tuple[float, float, float, float]:
        left = self.middle - _extent(self.plan)[0] * self.across / 2
        x, y = left + room.x * self.across, self.top + room.y * self.along
        return x, y, room.width * self.across, room.height * self.along

    def wall(self, room: Compartment, side: Side, outwards: float) -> Point:
        """The middle of that wall, moved away from the room."""
        x, y, width, height = self.box(room)
        return {
            "bow": (x + width / 2, y - outwards),
            "stern": (x + width / 2, y + height + outwards),
            "port": (x - outwards, y + height / 2),
            "starboard": (x + width + outwards, y + height / 2),
        }[side]

    def hull(self, nose: float) -> Iterator[str]:
        skin = self.skin
        boxes = [self.box(room) for room in self.plan]
        front, back = min(y for _, y, _, _ in boxes), max(y + h for _, y, _, h in boxes)
        left = min(x for x, y, _, _ in boxes if y == front) - skin
        right = max(x + w for x, y, w, _ in boxes if y == front) + skin
        middle, base, tip = (left + right) / 2, front + 2 * skin, front - nose
        bend = front - nose * 0.6
        cone = f"M{left:g} {base:g}Q{left:g} {bend:g} {middle:g} {tip:g}"
        yield path(f"{cone}Q{right:g} {bend:g} {right:g} {base:g}Z", "accent")
        for x, y, width, height in boxes:
            if y + height == back:
                nozzle = path("M-3 0L3 0L4.5 3.5L-4.5 3.5Z", "ink")
                yield placed(nozzle, x + width / 2, back + skin / 2, scale=skin * 0.8)
            yield rect(x - skin, y - skin, width + 2 * skin, height + 2 * skin, "accent", skin * 2)
        yield placed(path(_STAR, "shape"), middle, front - nose * 0.45, scale=nose / 45)

    def hatches(self) -> Iterator[str]:
        for one, other in combinations(self.plan, 2):
            if one.adjoins(other):
                (ax, ay, aw, ah), (bx, by, bw, bh) = self.box(one), self.box(other)
                x = (max(ax, bx) + min(ax + aw, bx + bw)) / 2
                y = (max(ay, by) + min(ay + ah, by + bh)) / 2
                stacked = one.y + one.height == other.y or other.y + other.height == one.y
                bar = rect(-1.3, -0.6, 2.6, 1.2, "ink", 0.4)
                yield placed(bar, x, y, 0 if stacked else 90, self.skin)

    def room(self, room: Compartment, look: str) -> str:
        x, y, width, height = self.box(room)
        gap = self.skin / 4
        return rect(x + gap, y + gap, width - 2 * gap, height - 2 * gap, look, self.skin)


def _extent(plan: Plan) -> tuple[int, int]:
    return max(room.x + room.width for room in plan), max(room.y + room.height for room in plan)


def deck_plan(book: Book, key: str) -> Markup:
    """A ready ship with its modules."""
    ready, rules = book.entry(f"ready_ship.{key}"), book.rules()
    plan = systems.plan(ready.ship, rules)
    if not plan:
        return Markup()
    parts = {part.compartment: part for part in systems.installed(ready.ship, rules)}
    units_across, units_along = _extent(plan)
    sheet = _Sheet(plan, WIDTH / 2, 62, min(76, (WIDTH - 16) / units_across), 45, 7)
    shapes, spoken = list(sheet.hull(nose=58)), []
    for number, room in enumerate(plan, 1):
        part = parts.get(number)
        name = part.module.name if part else word("empty")
        x, y, width, height = sheet.box(room)
        look = "shade" if part is None else "soft" if part.module.weapon else "shape"
        shapes += [sheet.room(room, look), label(book, number, x + 15, y + 14, "note", size=13)]
        size = min(17, width / 14.5 / _LETTER)
        lines = wrap(book.say(name), int(width / size / _LETTER) - 1, max_lines=3, placeholder="…")
        for row, line in enumerate(lines):
            middle = y + height / 2 + 6 + (row - (len(lines) - 1) / 2) * (size + 2)
            shapes.append(
                label(book, line, x + width / 2, middle, "text" if part else "note", size=size)
            )
        if part and part.side:
            shapes.append(arrowhead(x + width - 15, y + 14, _DEGREES[part.side], 0.95, "accent"))
        facing = [name, word(part.side)] if part and part.side else name
        spoken.append(word("compartment", number=number, module=facing))
    height = sheet.top + units_along * sheet.along + 28
    caption = word("deck_plan", ship=ready.name)
    return diagram(book, [*shapes, *sheet.hatches()], height, caption, spoken)


def class_plans(book: Book) -> Markup:
    """Every class's empty plan, three to a row."""
    classes = list(book.rules().ship_class.values())
    shapes, spoken, top = [], [], 0.0
    for first in range(0, len(classes), 3):
        row, bottom = classes[first : first + 3], top
        berth = WIDTH / max(2, len(row))
        for place, each in enumerate(row):
            plan, middle = each.compartments, WIDTH / 2 + (place - (len(row) - 1) / 2) * berth
            units_across, units_along = _extent(plan)
            unit = min(25, (berth - 20) / units_across)
            sheet = _Sheet(plan, middle, top + 62, unit, 22, 4)
            shapes += [label(book, each.name, middle, top + 14, "title", size=18), *sheet.hull(30)]
            shapes += _bare_rooms(book, sheet)
            bottom = max(bottom, sheet.top + units_along * sheet.along + 30)
            rooms = [
                word("facing", number=n, sides=[*map(word, room.sides)]) if room.sides else n
                for n, room in enumerate(plan, 1)
            ]
            spoken.append(word("class_plan", name=each.name, compartments=rooms))
        top = bottom
    return diagram(book, shapes, top, word("class_plans"), spoken)


def _bare_rooms(book: Book, sheet: _Sheet) -> Iterator[str]:
    for number, room in enumerate(sheet.plan, 1):
        x, y, width, height = sheet.box(room)
        yield sheet.room(room, "shape")
        yield label(book, number, x + width / 2, y + height / 2)
        for side in room.sides:
            yield arrowhead(*sheet.wall(room, side, -7), _DEGREES[side], 0.6, "accent")
    yield from sheet.hatches()
