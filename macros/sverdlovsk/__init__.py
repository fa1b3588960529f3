"""The macros of the pages of «Свердловск-73»."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.tables import table
from macros.sverdlovsk import (
    balance,
    balance_matches,
    charts,
    decks,
    examples,
    maps,
    missions,
    phases,
)
from rules_core.book.listing import Row
from rules_core.book.sverdlovsk.tables import fleet
from rules_core.sverdlovsk.battle.formulas import repair_difficulty, reroute_difficulty
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import ReadyShip


def ship_heading(book: Book, key: str) -> str:
    name = book.text(book.entry(f"ready_ship.{key}").name)
    return f"## {name} {{#{book.anchor(f'ship-{key}', 'fleet')}}}"


def ship_card(book: Book, key: str) -> Markup:
    return table(book, "ready_ships", only=[key]) + _rows_of(
        book, key, "ready_weapons", fleet.weapon_rows
    )


def crew_list(book: Book, key: str) -> Markup:
    return _rows_of(book, key, "ready_crews", fleet.crew_rows)


def _rows_of(
    book: Book, key: str, name: str, rows: Callable[[ReadyShip, Rules], Iterable[Row]]
) -> Markup:
    """One ready ship's part of a table that covers them all."""
    ids = [row.id for row in rows(book.entry(f"ready_ship.{key}"), book.rules())]
    return table(book, name, only=ids) if ids else Markup()


def macros(book: Book) -> dict[str, Any]:
    drawn = (
        ship_heading,
        ship_card,
        crew_list,
        decks.deck_plan,
        decks.class_plans,
        maps.arcs_diagram,
        maps.movement_diagram,
        maps.reach_diagram,
        maps.range_diagram,
        maps.sight_diagram,
        phases.round_diagram,
        charts.hit_chart,
        charts.repair_chart,
        examples.check,
        examples.played_round,
        balance.balance_table,
        balance.weapon_balance,
    )
    return {
        **{macro.__name__: partial(macro, book) for macro in drawn},
        "balance_battles": balance.battles,
        "balance_fewer": lambda: balance_matches.FEWER,
        "level_wins": balance.level_wins,
        "balance_margin": balance.margin,
        **missions.macros(book),
        "repair_at": lambda threat: repair_difficulty(threat, book.rules()),
        "reroute_at": lambda points: reroute_difficulty(points, book.rules()),
    }
