"""Terms that explain themselves, and the list of them all."""

from typing import Any

from markupsafe import Markup

from macros.book import Book
from rules_core.common.wording import Lang, say


def macros(book: Book) -> dict[str, Any]:
    other: Lang = "ru" if book.lang == "en" else "en"

    def term(key: str, text: str = "", game: str = "") -> Markup:
        game = game or book.game
        entry = book.entry(f"term.{key}", game)
        listed = key in book.rules(game).term
        return book.render(
            "term.html",
            shown=text or entry.name,
            card=f"{game}.term.{key}",
            meaning=book.rules(game).describe(entry),
            address=f"{game}/glossary/" + (f"#term-{key}" if listed else ""),
        )

    def glossary() -> Markup:
        rules = book.rules()
        terms = sorted(
            rules.term.values(), key=lambda each: book.say(each.name).casefold().replace("ё", "е")
        )
        return book.render("glossary.html", terms=terms, rules=rules, other=other, say=say)

    return {"term": term, "glossary": glossary}
