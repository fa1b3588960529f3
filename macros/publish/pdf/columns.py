"""Measures a table's columns, so that the template can share out the width as a browser would."""

import re
from collections.abc import Iterator, Sequence

from macros.publish.pdf.tree import Element
from macros.publish.pdf.typefaces import width

_FIGURE = re.compile(r"[\d\s.,%+−–×*<>≥≤/dдкD—-]*")
_LONGEST_UNBROKEN = 16
"""In em. Past this a word is hyphenated."""
_OWN_LINE = {"li", "span.gw-note", "br", "p"}


def measure_column(head: Sequence[Element], body: Sequence[Element]) -> dict[str, object]:
    """`least` fits the longest word and `most` nearly every line, both in em."""
    lines = sorted(width(line) for cell in body for line in _lines(cell)) or [0]
    words = [word for cell in (*head, *body) for line in _lines(cell) for word in line.split(" ")]
    least = min(max(map(width, words), default=1), _LONGEST_UNBROKEN)
    figures = all(_FIGURE.fullmatch(cell.text) for cell in body)
    if figures:
        least = max(least, min(lines[-1], _LONGEST_UNBROKEN))
    return {
        "least": least,
        "most": max(least, lines[-1], *(width(cell.text) for cell in head)),
        # Width goes where the bulk of the text is, not to one long cell or a long heading.
        "need": max(sum(lines) / max(len(body), 1), 0.1),
        "figures": figures,
    }


def _lines(cell: Element) -> list[str]:
    return [line.strip() for line in "".join(_pieces(cell)).split("\n")]


def _pieces(element: Element) -> Iterator[str]:
    if element.name in _OWN_LINE:
        yield "\n"
    if word := element["data-word"]:
        yield f" {word}"
    for child in element.children:
        yield from [child] if isinstance(child, str) else _pieces(child)
