"""Tells a worked example: the product's own Markdown around numbers that the rules supply."""

from markupsafe import Markup

from macros.book import Book
from macros.general.provenance import mark
from rules_core.common.wording import Phrase, Wordable, fill, sentence


def tell(book: Book, story: Phrase, *, without_packs: bool = False) -> Markup:
    # Numbers stay numbers for the sake of plurals; anything else may hold a pack's words.
    figures: dict[str, Wordable] = {
        name: figure if isinstance(figure, int) else book.text(figure)
        for name, figure in story.args.items()
    }
    marks = {origin: mark(book, origin) for origin in ("ruling", "added")}
    told = fill(sentence(story.key, book.lang), figures | marks, book.lang)
    if without_packs:
        told += f"\n\n*{book.text(Phrase('book.core_rules'))}*"
    return Markup(told)
