"""How long fights last. Simulating them at every build is too slow, so `bench.foes` does it."""

import json
from pathlib import Path

from markupsafe import Markup

from macros.book import Book
from macros.general.tables import draw
from rules_core.book.kosmos.tables.parts import listing, word
from rules_core.book.listing import Row, cell
from rules_core.common.wording import Phrase, Wordable

MEASURED = Path(__file__).with_name("simulated.json")


def simulated_fights(book: Book) -> Markup:
    """A row is `<kind>.<id>`, which a pack may have removed, or "even"."""
    measured, rows = json.loads(MEASURED.read_text("utf-8")), []
    for key, figures in measured["fights"].items():
        kind, _, entry = key.partition(".")
        if entry and entry not in getattr(book.rules(), kind):
            continue
        name: Wordable = book.entry(key).name if entry else word("simulated_even")
        wins, error = figures["wins"]
        lengths = (figures["rounds"], figures["rounds_without_morale"])
        cells = (
            cell(name),
            cell(Phrase("frame.chance", chance=wins, error=error)),
            *(cell(word("simulated_mean", mean=mean, error=error)) for mean, error in lengths),
        )
        rows.append(Row(f"simulated-{entry or kind}", cells, origin="added"))
    columns = "simulated_fight simulated_wins simulated_rounds simulated_rounds_plain"
    method = book.text(word("simulated_method", runs=measured["runs"]))
    return Markup("{}\n\n{}").format(draw(book, listing("simulated", columns, rows)), method)
