"""Cards to cut out, and a one-page aid for each role. Both are made from the rules in force."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.provenance import mark
from macros.general.tables import draw
from macros.publish.pdf.chapters import Chapter
from macros.publish.pdf.convert import Converter, Node
from macros.publish.pdf.tree import parse
from rules_core.book.listing import Listing, tables_of
from rules_core.book.sverdlovsk.tables.fleet import weapon_rows
from rules_core.common.wording import Phrase, Wordable


@dataclass(frozen=True)
class Table:
    name: str
    only: str = ""
    """The ids of the rows to keep, with spaces between."""


# A panel is a table, or a word of `pdf_aids` with the ids of the rules that stand under it.
Panel = Table | tuple[str, str]

_CHECKS = ("checks", "checks raises explosions wild_die opposed tokens")
_ROLLS = ("rolls", "equal_succeeds advantage_size criticals fumble actions crew_move wounds")
_AIDS: dict[str, dict[str, tuple[Panel, ...]]] = {
    "kosmos": {
        "pilot": (
            ("helm", "stations dodging chases boarding ship_ambush system_bonuses"),
            ("aboard", "changing_station ai hazard out_of_action"),
            ("voyage", "travel beacon"),
            _CHECKS,
        ),
        "gunner": (
            ("guns", "stations ship_attack ship_weapons aimed_shots aimed_shot_row out_of_action"),
            Table("ship_damage"),
            _CHECKS,
        ),
        "mechanic": (
            ("repairs", "ship_repair overclocking changing_station hazard"),
            ("long_tasks", "long_tasks counting_days task_cost"),
            Table("ship_damage_in_brief"),
            _CHECKS,
        ),
        "medic": (
            ("care", "wounds injuries dying dying_count first_aid stabilised waking healing"),
            Table("injuries_in_brief"),
            _CHECKS,
        ),
        "fighter": (
            ("fight", "turn ambush attack backfire weapons armour called_shots"),
            ("harm", "shock wounds injuries dying"),
            Table("circumstances"),
            _CHECKS,
        ),
        "trader": (
            ("voyage", "supplies travel hold beacon money haggling prize"),
            Table("expenses"),
            _CHECKS,
        ),
    },
    "sverdlovsk": {
        "captain": (
            ("turn", "round initiative_order captain_abilities orders negotiation end"),
            Table("rolls", "roll-initiative roll-negotiation"),
            Table("orders"),
            Table("abilities"),
            _ROLLS,
        ),
        "pilot": (
            ("turn", "manoeuvre manoeuvre_points stunts adrift"),
            ("map", "headings collisions distance arcs arc_boundaries range"),
            Table("rolls", "roll-manoeuvre"),
            Table("points"),
            Table("stunts"),
            Table("terrain"),
            _ROLLS,
        ),
        "engineer": (
            ("turn", "engineer_actions reroute reroute_once scan boosting hacking"),
            ("repairs", "repair repair_base repair_terms threat_growth threat_effects"),
            Table("rolls", "roll-repair roll-reroute roll-boosting roll-hacking"),
            Table("energy"),
            Table("boosts"),
            Table("hacks"),
            _ROLLS,
        ),
        "gunner": (
            ("turn", "attack shots arcs range waiting_shots precise_shot critical_hit resolution"),
            Table("rolls", "roll-attack"),
            Table("weapons"),
            Table("critical"),
            _ROLLS,
        ),
    },
}
# Each deck's tables, and how many of its cards go across and down a page.
_DECKS = {
    "kosmos": (
        (("foes",), (3, 3)),
        (("enemy_ships", "crew_ships"), (2, 3)),
        (("gear", "weapon_upgrades", "defensive_upgrades", "general_upgrades"), (3, 5)),
    ),
    "sverdlovsk": ((("systems", "weapons", "support", "abilities"), (3, 5)),),
}


def handouts(book: Book, game: str) -> dict[str, dict[str, Any]]:
    decks = [
        {"cards": [card for name in names for card in _cards(book, game, name)], "grid": grid}
        for names, grid in _DECKS[game]
    ]
    if game == "sverdlovsk":
        decks.insert(0, {"cards": _ship_cards(book), "grid": (2, 3)})
    aids = [_aid(book, game, role, panels) for role, panels in _AIDS[game].items()]
    return {
        f"{game}-cards": {"template": "cards", "decks": decks},
        f"{game}-aids": {"template": "aids", "aids": aids},
    }


def _aid(book: Book, game: str, role: str, panels: Sequence[Panel]) -> Node:
    title: Wordable
    if game == "sverdlovsk":
        entry = book.entry(f"role.{role}", game)
        title, duty = entry.name, book.rules(game).describe(entry)
    else:
        title, duty = Phrase(f"pdf_aids.{role}"), Phrase(f"pdf_aids.{role}_duty")
    return {
        "title": book.say(title),
        "duty": book.say(duty),
        "panels": [_panel(book, game, each) for each in panels],
    }


def _panel(book: Book, game: str, panel: Panel) -> Node:
    if isinstance(panel, Table):
        table = _table(book, game, panel.name)
        rows = [row for row in table.rows if not panel.only or row.id in panel.only.split()]
        brief = replace(table, rows=tuple(replace(row, note="") for row in rows))
        return {"title": [], "body": [_listing(book, game, brief, "table")]}
    title, keys = panel
    lines = Markup().join(_rule(book, game, key) for key in keys.split())
    return {"title": [book.say(Phrase(f"pdf_aids.{title}"))], "body": _nodes(game, lines)}


def _rule(book: Book, game: str, key: str) -> Markup:
    rule = book.entry(f"rule.{key}", game)
    return Markup("<p><strong>{}.</strong> {}{}</p>").format(
        book.text(rule.name), book.text(book.rules(game).describe(rule)), mark(book, rule.origin)
    )


def _cards(book: Book, game: str, name: str) -> list[Node]:
    listing = _listing(book, game, _table(book, game, name), "cards")
    return [card | {"deck": listing["title"]} for card in listing["body"][0]["cards"]]


def _ship_cards(book: Book) -> list[Node]:
    game = "sverdlovsk"
    rules = book.rules(game)
    cards = _cards(book, game, "ready_ships")
    ships = [rules.ready_ship[row.id] for row in _table(book, game, "ready_ships").rows]
    weapons = _table(book, game, "ready_weapons")
    for card, ship in zip(cards, ships, strict=True):
        if rows := tuple(weapon_rows(ship, rules)):
            card["body"] += _listing(book, game, replace(weapons, rows=rows), "table")["body"]
    return cards


def _table(book: Book, game: str, name: str) -> Listing:
    return tables_of(game)[name](book.rules(game))


def _listing(book: Book, game: str, table: Listing, layout: str) -> Node:
    """A loose sheet has no pages for a link to lead to."""
    rows = tuple(
        replace(row, cells=tuple(tuple(replace(i, link="") for i in cell) for cell in row.cells))
        for row in table.rows
    )
    listing: Node = _nodes(game, draw(book, replace(table, rows=rows), layout, game))[0]
    return listing


def _nodes(game: str, html: str) -> list[Any]:
    return Converter(game, Chapter(f"/{game}/", "", parse(str(html))), set()).page()
