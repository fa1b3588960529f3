"""The list of adventures."""

from dataclasses import replace

from rules_core.book.kosmos.tables.parts import entry_row
from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.common.wording import Area
from rules_core.kosmos.adventures.entries import Adventure
from rules_core.kosmos.rules import Rules

word = Area("adventure")


def adventures(rules: Rules) -> Listing:
    rows = tuple(_row(each, rules) for each in rules.adventure.values())
    return Listing(word("all"), (word("name"), word("genre"), word("begin")), rows, "cards")


def _row(adventure: Adventure, rules: Rules) -> Row:
    """A pack's adventure has no page of its own, and is told under the list."""
    key, first = adventure.id, adventure.scenes[0]
    own_page = adventure.origin != "homebrew"
    page = f"kosmos/adventures/{key.replace('_', '-')}/" if own_page else "kosmos/adventures/"
    top, prefix = ("", "") if own_page else (f"#{key}", f"{key}-")
    start = Item(first.name, link=f"{page}#{prefix}scene-{first.id}")
    row = entry_row(adventure, rules, cell(adventure.genre), cell(start))
    title = cell(Item(adventure.name, link=page + top))
    return replace(row, id=f"about-{key}", cells=(title, *row.cells[1:]))
