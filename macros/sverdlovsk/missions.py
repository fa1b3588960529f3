"""The parts of a mission's page."""

from functools import partial
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.tables import draw
from macros.sverdlovsk import mission_odds
from macros.sverdlovsk.mission_map import draw_map
from rules_core.book.sverdlovsk import missions as told
from rules_core.common.sampling import margin_of_error
from rules_core.common.wording import Area, Phrase, Text
from rules_core.sverdlovsk.missions.mission import Mission
from rules_core.sverdlovsk.rules import Rules

word = Area("mission_book")
_CORE = Rules()


def _mission(book: Book, key: str) -> tuple[Mission, Rules]:
    """The page of one that a pack has removed is still drawn, under the core rules."""
    rules: Rules = book.rules() if key in book.rules().mission else _CORE
    return rules.mission[key], rules


def _page(key: str) -> str:
    return key.replace("_", "-")


def _odds(rules: Rules, key: str, case: object) -> Phrase | None:
    """They were measured on the core rules, and say nothing of a mission that a pack changes."""
    stored = mission_odds.results()
    if rules.changed("mission", key) or not (match := stored["matches"].get(f"{key}/{case}")):
        return None
    wins, battles = match["wins"], stored["battles"]
    margin = round(100 * margin_of_error(wins, battles))
    return word("share", percent=round(100 * wins / battles), margin=margin)


def _aloud(book: Book, text: Text) -> str:
    return "\n>\n".join(f"> {book.text(each)}" for each in book.say(text).split("\n\n"))


def mission_button(book: Book, key: str) -> Markup:
    if key not in book.rules().mission:
        return Markup()
    address = book.url(f"sverdlovsk/tools/battle/#mission={key}")
    return Markup(
        '<p class="gw-web-only"><a class="gw-button gw-button--primary" data-action="play-mission"'
        ' data-leaves="" href="{}">{}</a></p>'
    ).format(address, book.text(word("play")))


def mission_briefing(book: Book, key: str) -> str:
    return _aloud(book, _mission(book, key)[0].briefing)


def mission_map(book: Book, key: str) -> Markup:
    mission, rules = _mission(book, key)
    return draw_map(book, mission, rules) + draw(book, told.forces(mission, rules))


def mission_choice(book: Book, key: str) -> Markup:
    mission, rules = _mission(book, key)
    odds = {each.id: share for each in mission.approaches if (share := _odds(rules, key, each.id))}
    return draw(book, told.approaches(mission, rules, odds))


def mission_consequences(book: Book, key: str) -> str:
    mission, rules = _mission(book, key)
    parts = []
    for place, each in enumerate(mission.consequences):
        sentences: list[Text | Phrase] = [each.text, *told.added_terrain(each, rules)]
        if share := _odds(rules, key, place):
            first = mission.approaches[0].name
            sentences.append(word("with_consequence", approach=first, share=share))
        term = book.text(told.condition(place, each, rules))
        parts.append(f"{term}\n:   {' '.join(map(book.text, sentences))}")
    return "\n\n".join(parts)


def mission_endings(book: Book, key: str) -> str:
    mission, rules = _mission(book, key)
    parts = []
    for won, title in ((True, word("victory")), (False, word("defeat"))):
        ending = mission.ending(won)
        parts += [f"**{book.text(title)}**", _aloud(book, ending.text)]
        after = [] if won else [book.text(word("consoled", n=mission.consolation))]
        if following := rules.mission.get(ending.leads_to):
            name = book.text(following.name)
            link = f"[{name}]({_page(following.id)}.md)" if following.id in _CORE.mission else name
            after.append(Markup(f"{book.text(word('leads_to'))} {link}."))
        parts.append(" ".join(after))
    return "\n\n".join(filter(None, parts))


def mission_list(book: Book) -> Markup:
    rules: Rules = book.rules() if book.rules().mission else _CORE
    pages = {key: f"sverdlovsk/adventures/{_page(key)}/" for key in _CORE.mission}
    return draw(book, told.overview(rules, pages))


def macros(book: Book) -> dict[str, Any]:
    drawn = (
        mission_button,
        mission_briefing,
        mission_map,
        mission_choice,
        mission_consequences,
        mission_endings,
        mission_list,
    )
    return {
        **{macro.__name__: partial(macro, book) for macro in drawn},
        "mission_battles": lambda: mission_odds.results()["battles"],
    }
