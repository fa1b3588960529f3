"""The parts of the home page."""

import math
import random
import re
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.boxes import round_markdown
from macros.general.dice import as_printed
from macros.publish.files import PROJECT

_SIDES = (4, 6, 8, 10, 12, 20)
_TITLE = re.compile(r"^# +([^{\n]+)", re.MULTILINE)


def _orbit(book: Book) -> Markup:
    """A ship before a planet, ringed by dice that really roll."""
    dice = []
    for place, sides in enumerate(_SIDES):
        angle = math.radians(205 + place * 360 / len(_SIDES))
        left, top = 50 + 40 * math.cos(angle), 50 + 40 * math.sin(angle)
        dice.append((sides, as_printed(book, f"d{sides}", ""), round(left, 1), round(top, 1)))
    sky = random.Random(73)
    stars = [(sky.randrange(600), sky.randrange(500), sky.choice((1, 1, 2))) for _ in range(70)]
    return book.render("home/orbit.html", dice=dice, stars=stars)


def _tools(book: Book, game: str) -> dict[str, str]:
    """The title of each of the game's tools, by address."""
    pages = sorted((PROJECT / "docs" / book.lang / game / "tools").glob("*.md"))
    titles = {page.stem: _TITLE.search(page.read_text(encoding="utf-8")) for page in pages}
    return {f"{game}/tools/{name}/": title[1].strip() for name, title in titles.items() if title}


def macros(book: Book) -> dict[str, Any]:
    def hero(*, caller: Callable[[], str]) -> Markup:
        book.page.meta.update(hide=["navigation", "toc", "footer"], layout="home")
        pitch = round_markdown("pitch", Markup(), caller)
        return round_markdown("hero", Markup(), lambda: f"{pitch}\n{_orbit(book)}")

    def games(*, caller: Callable[[], str]) -> Markup:
        return round_markdown("games", Markup(), caller)

    def game_card(game: str, *, caller: Callable[[], str]) -> Markup:
        art = book.render(f"home/{game}.html")
        tools = book.render("home/tools.html", tools=_tools(book, game))
        opening = f'<div class="gw-game" data-game="{game}" markdown="1">'
        return Markup(f"{opening}\n{art}\n\n{caller().strip()}\n\n{tools}\n\n</div>\n")

    def link(text: str, address: str, look: str = "") -> Markup:
        """`look` is "button" or "primary"."""
        return book.render("home/link.html", text=text, address=address, look=look)

    return {"hero": hero, "games": games, "game_card": game_card, "link": link}
