"""SVG shapes in the book's diagram classes."""

from collections.abc import Iterable
from typing import TypeAlias

from markupsafe import Markup

from macros.book import Book
from macros.general.boxes import figure
from rules_core.common.wording import Area, Wordable

word = Area("sverdlovsk_figures")
WIDTH = 520
Point: TypeAlias = tuple[float, float]


def rect(x: float, y: float, width: float, height: float, look: str, radius: float = 0) -> str:
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return f'<rect {place} class="gw-d-{look}"/>'


def disc(x: float, y: float, radius: float, look: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" class="gw-d-{look}"/>'


def path(steps: str, look: str, *, dashed: bool = False) -> str:
    return f'<path d="{steps}" class="gw-d-{look}{" gw-d-dashed" if dashed else ""}"/>'


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def placed(shape: str, x: float, y: float, degrees: float = 0, scale: float = 1) -> str:
    """`shape` is drawn round the origin, pointing up."""
    move = f"translate({x:g} {y:g}) rotate({degrees:g}) scale({scale:g})"
    return f'<g transform="{move}">{shape}</g>'


def arrowhead(x: float, y: float, degrees: float, scale: float = 1, look: str = "ink") -> str:
    return placed(path("M0 -7L7 5L-7 5Z", look), x, y, degrees, scale)


def label(
    book: Book,
    text: Wordable,
    x: float,
    y: float,
    look: str = "text",
    *,
    size: float = 16,
    anchor: str = "middle",
) -> str:
    """Centred on `y`."""
    place = f'x="{x:g}" y="{y + size * 0.35:g}" text-anchor="{anchor}" font-size="{size:g}"'
    return f'<text {place} class="gw-d-{look}">{book.text(text)}</text>'


def diagram(
    book: Book, shapes: Iterable[str], height: float, caption: Wordable, spoken: Wordable = ""
) -> Markup:
    """`spoken` is for screen readers, where the caption does not say all that the picture does."""
    frame = f'viewBox="0 0 {WIDTH} {height:g}" role="img"'
    svg = f'<svg {frame} aria-label="{book.text(spoken or caption)}">{"".join(shapes)}</svg>'
    return figure(book, svg, caption)
