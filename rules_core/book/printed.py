"""How a table of the book looks, whether the build draws it or the browser redraws it."""

from rules_core.book.listing import Listing
from rules_core.common.wording import Lang, say
from rules_core.dice.lettering import lettered

_LONGEST_FIGURE = 12
"""A cell with more characters than this is prose, and needs room."""


def printed_roll(roll: str, game: str, lang: Lang) -> str:
    return say(lettered(roll, game), lang).replace("-", "−").replace(">=", "≥")


def is_wordy(listing: Listing, lang: Lang) -> bool:
    """Whether a phone should show each row as a block, having no room for the columns."""
    texts = (item.text for row in listing.rows for cell in row.cells[1:] for item in cell)
    prose = any(len(say(text, lang)) > _LONGEST_FIGURE for text in texts)
    noted = any(say(row.note, lang) for row in listing.rows)
    return (prose or noted) if len(listing.columns) > 2 else (prose and noted)
