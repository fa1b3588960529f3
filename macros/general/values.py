"""Numbers and names from the rules, in running text."""

from typing import Any

from markupsafe import Markup

from macros.book import Book
from rules_core.common.wording import Phrase, Wordable, fill


def macros(book: Book) -> dict[str, Any]:
    def value(number: Wordable, form: str = "{n}") -> Markup:
        return book.text(fill(form, {"n": number}, book.lang))

    def traced(source: str, path: str, found: Wordable, form: str, game: str) -> Markup:
        shown = value(found, form)
        game = game or book.game
        return book.render("value.html", source=source, path=path, form=form, of=game, shown=shown)

    def const(name: str, form: str = "{n}", game: str = "") -> Markup:
        return traced("constant", name, getattr(book.rules(game).constants, name), form, game)

    def field(path: str, form: str = "{n}", game: str = "") -> Markup:
        kind, key, attribute = path.split(".")
        found = getattr(book.entry(f"{kind}.{key}", game), attribute)
        return traced("field", path, found, form, game)

    def name(path: str, game: str = "") -> Markup:
        return field(f"{path}.name", game=game)

    def describe(path: str, game: str = "") -> Markup:
        described = book.rules(game).describe(book.entry(path, game))
        return traced("describe", path, described, "{n}", game)

    return {
        "value": value,
        "const": const,
        "field": field,
        "name": name,
        "describe": describe,
        "rules": book.rules,
        "phrase": Phrase,
    }
