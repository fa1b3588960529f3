"""Turns an inline SVG, which leans on the site's style sheets, into one that stands alone."""

from xml.sax.saxutils import escape, quoteattr

from macros.publish.pdf.palette import drawing_styles
from macros.publish.pdf.tree import Element
from macros.publish.pdf.typefaces import TEXT_FAMILY
from rules_core.common.wording import Refusal

_SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan"}
_TOOLTIPS = {"title", "desc"}


def standalone(svg: Element, game: str, page: str) -> dict[str, object]:
    view = svg["viewbox"]
    width, height = map(float, view.split()[2:])
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox={quoteattr(view)}'
    return {
        "svg": f'{opening} font-family="{TEXT_FAMILY}">{_inside(svg, game, page)}</svg>',
        "width": width,
        "height": height,
        "alt": svg["aria-label"],
    }


def _inside(parent: Element, game: str, page: str) -> str:
    return "".join(
        escape(child) if isinstance(child, str) else _shape(child, game, page)
        for child in parent.children
    )


def _shape(shape: Element, game: str, page: str) -> str:
    if shape.tag in _TOOLTIPS:
        return ""
    styles = drawing_styles(game)
    if shape.tag not in _SHAPES or not styles.keys() >= set(shape.classes):
        element = ".".join([shape.tag, *shape.classes])
        raise Refusal("pdf.unknown_element", element=element, page=page)
    attributes = dict(shape.attributes)
    for name in shape.classes:
        attributes |= styles[name]
    # As on the site, a class wins over the drawing in everything but the size of text.
    if shape["font-size"]:
        attributes["font-size"] = shape["font-size"]
    written = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
    return f"<{shape.tag}{written}>{_inside(shape, game, page)}</{shape.tag}>"
