"""The figures of a simulated year in a sector, which `site_tests/bench/economy.py` writes."""

import json
from pathlib import Path
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.tables import draw
from rules_core.book.kosmos.tables.parts import chance, listing, word
from rules_core.book.listing import Row, cell


def simulated(book: Book) -> Any:
    return json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))


def year_in_a_sector(book: Book) -> Markup:
    rows = []
    for crew, figures in simulated(book)["crews"].items():
        low, middle, high = figures["money"]
        cells = (
            cell(word(f"crew_{crew}")),
            cell(figures["jobs"]),
            cell(word("money_range", middle=middle, low=low, high=high)),
            chance(figures["beacon"]),
        )
        rows.append(Row(crew, cells, word(f"habits_{crew}"), "added"))
    return draw(book, listing("year", "habits jobs_done money_at_end met_beacon", rows))
