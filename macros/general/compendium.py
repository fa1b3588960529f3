"""A game's compendium as a plain list, which its script replaces with one to filter and compare."""

from functools import partial
from itertools import groupby
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.dice import die
from macros.general.provenance import mark
from rules_core.book.cards import cards_of


def compendium(book: Book) -> Markup:
    book.page.meta.update(hide=["navigation", "toc"], layout="tool")
    listed = (card for card in cards_of(book.rules(), book.lang) if card.anchor)
    kinds = [list(cards) for _, cards in groupby(listed, lambda card: card.kind)]
    return book.render(
        "compendium.html", kinds=kinds, die=partial(die, book), mark=partial(mark, book)
    )


def macros(book: Book) -> dict[str, Any]:
    return {"compendium": partial(compendium, book)}
