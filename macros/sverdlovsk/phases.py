"""The flow chart of a round."""

from markupsafe import Markup

from macros.book import Book
from macros.sverdlovsk.drawing import arrowhead, diagram, disc, label, path, rect, word

_PHASES = {
    "engineering": "engineer",
    "abilities": "captain",
    "manoeuvre": "pilot",
    "attack": "gunner",
    "recharge": "",
}
_LEFT, _WIDTH, _ROW = 44, 468, 64
_MIDDLE = _LEFT + _WIDTH / 2


def round_diagram(book: Book) -> Markup:
    top, bottom = 88, 88 + 44 + _ROW * len(_PHASES)
    shapes = [
        *_banner(book, "initiative", 2),
        rect(_LEFT, top, _WIDTH, bottom - top, "soft", 12),
        label(book, word("each_ship"), _MIDDLE, top + 22, "title", size=17),
        *_banner(book, "resolution", bottom + 24),
        arrowhead(_MIDDLE, top - 12, 180),
        arrowhead(_MIDDLE, bottom + 12, 180),
        path(f"M{_LEFT} {bottom + 55}H28V33H{_LEFT - 8}", "line"),
        arrowhead(_LEFT - 7, 33, 90, 0.9),
        f'<g transform="rotate(-90 12 {(top + bottom) / 2:g})">',
        label(book, word("next_round"), 12, (top + bottom) / 2, "note"),
        "</g>",
    ]
    for place, (phase, role) in enumerate(_PHASES.items()):
        y = top + 42 + place * _ROW
        shapes += [
            rect(_LEFT + 10, y, _WIDTH - 20, _ROW - 8, "shape", 8),
            disc(_LEFT + 38, y + 28, 17, "accent"),
            label(book, place + 1, _LEFT + 38, y + 28, "inverse", size=19),
            label(book, word(phase), _LEFT + 66, y + 17, "title", size=18, anchor="start"),
            label(book, word(f"{phase}_note"), _LEFT + 66, y + 40, "note", anchor="start"),
        ]
        if role:
            who = book.entry(f"role.{role}").name
            shapes.append(label(book, who, _LEFT + _WIDTH - 22, y + 17, anchor="end"))
    steps = [word(name) for name in ("initiative", "each_ship", *_PHASES, "resolution")]
    return diagram(book, shapes, bottom + 90, word("round"), steps)


def _banner(book: Book, name: str, y: float) -> list[str]:
    return [
        rect(_LEFT, y, _WIDTH, 62, "accent", 12),
        label(book, word(name), _MIDDLE, y + 20, "inverse", size=21),
        label(book, word(f"{name}_note"), _MIDDLE, y + 44, "inverse"),
    ]
