"""Things set apart from the text: examples, house rules, figures, the game master's screen."""

from collections.abc import Callable
from functools import partial
from textwrap import dedent
from typing import Any

from markupsafe import Markup

from macros.book import Book, one_line
from rules_core.common.wording import Phrase, Wordable


def figure(book: Book, svg: str, caption: Wordable = "", *, kind: str = "diagram") -> Markup:
    """`svg` is trusted: whoever draws it passes its words through `book.text`."""
    return book.render("figure.html", svg=one_line(svg), caption=caption, kind=kind)


def house_rule(book: Book, key: str) -> Markup:
    rules = book.rules()
    switch = book.entry(f"switch.{key}")
    # A reading's id is text, whatever the type of the house rule.
    chosen = str(getattr(rules.house_rules, key)).lower()
    return book.render("house_rule.html", switch=switch, chosen=chosen, rules=rules)


def round_markdown(kind: str, title: Markup, caller: Callable[[], str]) -> Markup:
    heading = f'<p class="gw-box-title">{title}</p>\n' if title else ""
    body = dedent(str(caller())).strip()
    return Markup(f'<div class="gw-{kind}" markdown="1">\n{heading}\n{body}\n\n</div>\n')


def macros(book: Book) -> dict[str, Any]:
    def example(title: Wordable = "", *, caller: Callable[[], str]) -> Markup:
        kicker = Markup('<span class="gw-kicker">{}</span> ').format(
            book.text(Phrase("book.example"))
        )
        return round_markdown("example", kicker + book.text(title), caller)

    def screen(*, caller: Callable[[], str]) -> Markup:
        book.page.meta.update(hide=["navigation", "toc"], layout="screen")
        return round_markdown("screen", Markup(), caller)

    def panel(title: Wordable = "", *, caller: Callable[[], str]) -> Markup:
        return round_markdown("panel", book.text(title), caller)

    def tiles(*, caller: Callable[[], str]) -> Markup:
        return round_markdown("tiles", Markup(), caller)

    return {
        "figure": partial(figure, book),
        "house_rule": partial(house_rule, book),
        "example": example,
        "screen": screen,
        "panel": panel,
        "tiles": tiles,
    }
