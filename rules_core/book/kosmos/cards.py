"""What the game's cards tell beyond its tables."""

from rules_core.book.cards import Extras, Measure
from rules_core.book.kosmos.tables.parts import word
from rules_core.common.entries import Entry
from rules_core.kosmos.people.entries import Gear
from rules_core.kosmos.rules import Rules


def extras(entry: Entry, rules: Rules) -> Extras:
    # The table has a dash for what comes out of pocket money, which is cheapest of all.
    if isinstance(entry, Gear):
        return Extras(measures=[Measure(word("price"), entry.price)])
    return Extras()
