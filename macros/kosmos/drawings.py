"""The book's diagrams."""

from itertools import groupby

from markupsafe import Markup

from macros.book import Book
from macros.general.boxes import figure
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.fight.harm import Harm, harm
from rules_core.kosmos.ships import deck_plan as geometry

_WIDTH = 520
_MARGINS = range(1, 12)


def deck_plan(book: Book, key: str, caption: Wordable = "") -> Markup:
    hull = book.entry(f"hull.{key}")
    plan = geometry.deck_plan(hull)
    scale = _WIDTH / plan.view.width
    names = [book.entry(f"compartment.{room.compartment}").name for room in plan.rooms]
    svg = book.render(
        "kosmos/deck_plan.html",
        plan=plan,
        x=lambda squares: round((squares - plan.view.x) * scale, 1),
        y=lambda squares: round((squares - plan.view.y) * scale, 1),
        size=lambda squares: round(squares * scale, 1),
        names=[book.say(name).split(" ", 1) for name in names],
        label=Phrase("kosmos_figures.plan", hull=hull.name, rooms=names),
    )
    return figure(book, svg, caption or hull.name)


def harm_ladder(book: Book) -> Markup:
    """What each margin of victory does, without armour and through a vest."""
    rules, vest = book.rules(), book.entry("gear.vest")
    armour = sum(effect.add for effect in vest.effects if effect.to == "armour")
    rows = []
    for title, worn in ((Phrase("kosmos_figures.no_armour"), 0), (vest.name, armour)):
        done = [(margin, harm(margin, worn, rules)) for margin in _MARGINS]
        bands = [(each, [m for m, _ in run]) for each, run in groupby(done, lambda pair: pair[1])]
        rows.append((title, [(run[0], len(run), *_band(each, len(run))) for each, run in bands]))
    caption = Phrase("kosmos_figures.harm")
    svg = book.render("kosmos/harm_ladder.html", rows=rows, margins=_MARGINS, label=caption)
    return figure(book, svg, caption)


def _band(done: Harm, span: int) -> tuple[str, Wordable]:
    """A band's class and words. One a single margin wide has room only for a figure."""
    if done.wounds:
        key = "kosmos_figures.wounds" if span > 3 else "kosmos.wounds"
        return "gw-d-bad", Phrase(key, count=done.wounds) if span > 1 else done.wounds
    if done.shock:
        return "gw-d-warn", Phrase("kosmos_figures.shock")
    return "gw-d-good", Phrase("kosmos_figures.nothing") if span > 1 else "—"
