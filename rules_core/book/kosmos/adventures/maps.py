"""An adventure's places as a star chart, a deck plan or a station's plan."""

from collections.abc import Iterator
from textwrap import wrap

from rules_core.book.kosmos.adventures.markup import Html, Pen
from rules_core.common.wording import Phrase
from rules_core.kosmos.adventures.entries import COLUMNS, AdventurePlace

_SQUARE, _MARGIN, _NOSE = 36, 26, 44
_WIDTH = COLUMNS * _SQUARE + 2 * _MARGIN
_LETTER, _LINE = 9, 17


def map_of(pen: Pen) -> Html:
    places, style = pen.adventure.places, pen.adventure.map
    nose = _NOSE if style == "ship" else 0
    depth = max(place.y + place.height for place in places) * _SQUARE + 2 * _MARGIN
    by_id = {place.id: place for place in places}
    ways = [(place, by_id[other]) for place in places for other in place.leads_to]
    doors = [(way, "" if style == "chart" else _door(pen, *way)) for way in ways]
    shapes = [
        *(_sky(pen, depth) if style == "chart" else _hull(pen, depth, nose)),
        *(_route(pen, *way) for way, door in doors if not door),
        *(shape for n, place in enumerate(places, 1) for shape in _place(pen, place, n)),
        *(door for _, door in doors),
    ]
    label = Phrase("adventure.map_label", places=[place.name for place in places])
    view = f"0 {-nose} {_WIDTH} {depth + nose + nose // 3}"
    svg = pen.tag("svg", *shapes, viewBox=view, role="img", aria_label=label)
    return pen.tag("figure.gw-figure", svg, data_kind="diagram")


def _shape(pen: Pen, name: str, *text: str, **sizes: float | str) -> Html:
    """Coordinates are the same in every language."""
    return pen.tag(name, *text, **{key: str(value) for key, value in sizes.items()})


def _at(squares: float) -> int:
    return round(_MARGIN + squares * _SQUARE)


def _centre(place: AdventurePlace) -> tuple[int, int]:
    return _at(place.x + place.width / 2), _at(place.y + place.height / 2)


def _sky(pen: Pen, depth: int) -> Iterator[Html]:
    yield _shape(pen, "rect.gw-d-shade", x=1, y=1, width=_WIDTH - 2, height=depth - 2, rx=12)
    for n in range(1, 46):
        x, y = 12 + n * n * 37 % (_WIDTH - 24), 12 + n**3 * 11 % (depth - 24)
        yield _shape(pen, "circle.gw-d-ink", cx=x, cy=y, r=0.6 + n % 3 / 4)


def _hull(pen: Pen, depth: int, nose: int) -> Iterator[Html]:
    left, right, middle, stern = 12, _WIDTH - 12, _WIDTH // 2, depth - 12
    if not nose:
        yield _shape(pen, "rect.gw-d-soft", x=4, y=4, width=_WIDTH - 8, height=depth - 8, rx=44)
        return
    for x in (middle - 130, middle - 30, middle + 70):
        yield _shape(pen, "rect.gw-d-warn", x=x, y=stern - 6, width=60, height=26, rx=6)
    bow = f"{left},70 {middle - 110},{-nose // 2} {middle},{4 - nose} {middle + 110},{-nose // 2}"
    points = f"{bow} {right},70 {right},{stern} {left},{stern}"
    yield _shape(pen, "polygon.gw-d-soft", points=points)


def _route(pen: Pen, one: AdventurePlace, other: AdventurePlace) -> Html:
    (x1, y1), (x2, y2) = _centre(one), _centre(other)
    return _shape(pen, "line.gw-d-route.gw-d-dashed", x1=x1, y1=y1, x2=x2, y2=y2)


def _door(pen: Pen, one: AdventurePlace, other: AdventurePlace) -> Html:
    """In the middle of the wall that two rooms share; nothing if they share none."""
    left, right = max(one.x, other.x), min(one.x + one.width, other.x + other.width)
    top, bottom = max(one.y, other.y), min(one.y + one.height, other.y + other.height)
    if min(right - left, bottom - top) != 0 or (left == right and top == bottom):
        return Html()
    width, height = (8, 24) if left == right else (24, 8)
    x, y = _at((left + right) / 2) - width // 2, _at((top + bottom) / 2) - height // 2
    return _shape(pen, "rect.gw-d-accent", x=x, y=y, width=width, height=height, rx=2)


def _place(pen: Pen, place: AdventurePlace, number: int) -> Iterator[Html]:
    x, y = _centre(place)
    width, height = place.width * _SQUARE, place.height * _SQUARE
    corner = min(width, height) // 2 if pen.adventure.map == "chart" else 3
    box = {"x": _at(place.x), "y": _at(place.y), "width": width, "height": height}
    yield _shape(pen, "rect.gw-d-shape", **box, rx=corner)
    lines = wrap(pen.say(place.name), width // _LETTER, max_lines=3, placeholder="…")
    top = y - (len(lines) * _LINE) // 2
    centred: dict[str, float | str] = {"x": x, "font_size": 15, "text_anchor": "middle"}
    yield _shape(pen, "circle.gw-d-accent", cx=x, cy=top - 2, r=11)
    yield _shape(pen, "text.gw-d-inverse", str(number), **centred, y=top + 3)
    for row, line in enumerate(lines, 1):
        yield _shape(pen, "text.gw-d-title", line, **centred, y=top + 7 + row * _LINE)
