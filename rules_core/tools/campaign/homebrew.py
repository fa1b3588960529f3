"""The parts of a page of the book that a reader's packs change."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from rules_core.book.listing import Item, Listing, tables_of
from rules_core.book.printed import is_wordy, printed_roll
from rules_core.common.games import load_rules
from rules_core.common.schema import decode
from rules_core.common.wording import Lang, fill, labels, say
from rules_core.tools.campaign.pack_list import Shelf
from rules_core.tools.frame.request import Request


@dataclass(frozen=True)
class Place:
    """An element of the page, by its `data-` attributes."""

    source: Literal["constant", "field", "describe", "listing", "switch"]
    path: str
    game: str
    form: str = "{n}"
    only: tuple[str, ...] = ()
    notes: bool = True


def answer(request: Request) -> object:
    """For each place, what to draw there; null where the built page is already right."""
    shelf, lang = Shelf.of(request), request.lang
    built = replace(shelf, own=())
    places = decode(tuple[Place, ...], request.body.get("places", ()))
    games = {place.game for place in places}
    words = {**labels("book", lang), **labels("pack_page", lang)}
    if any(map(shelf.fault, games)):
        return {"words": words, "broken": True, "changes": [None] * len(places)}
    rules = {game: (shelf.rules(game), built.rules(game)) for game in games}
    changes = []
    for place in places:
        now, before = (_drawn(place, each, lang) for each in rules[place.game])
        changes.append(None if now == before else now)
    return {"words": words, "broken": False, "changes": changes}


def _drawn(place: Place, rules: Any, lang: Lang) -> object:
    if place.source == "listing":
        return _listing(place, rules, lang)
    if place.source == "switch":
        switch = _entry(rules, "switch", place.path)
        readings = [(each.id, each.name, rules.describe(each)) for each in switch.readings]
        chosen = getattr(rules.house_rules, place.path)
        text = rules.describe(switch)
        return {"name": switch.name, "text": text, "readings": readings, "chosen": chosen}
    if place.source == "constant":
        value = getattr(rules.constants, place.path)
    else:
        kind, key, *field = place.path.split(".")
        entry = _entry(rules, kind, key)
        value = getattr(entry, field[0]) if field else rules.describe(entry)
    return fill(place.form, {"n": value}, lang)


def _entry(rules: Any, kind: str, key: str) -> Any:
    """The text still speaks of an entry that a pack has removed."""
    return getattr(rules, kind).get(key) or getattr(load_rules(rules.game), kind)[key]


def _listing(place: Place, rules: Any, lang: Lang) -> object:
    listing: Listing = tables_of(place.game)[place.path](rules)
    by_id = {row.id: row for row in listing.rows}
    picked = [by_id[key] for key in place.only if key in by_id] if place.only else listing.rows
    shown = tuple(row if place.notes else replace(row, note="") for row in picked)

    def item(each: Item) -> object:
        printed = printed_roll(each.roll, place.game, lang)
        return [say(each.text, lang), each.link, each.roll, printed, say(each.label, lang)]

    rows = [
        {
            "id": row.id,
            "origin": row.origin,
            "note": say(row.note, lang),
            "results": row.results,
            "cells": [[*map(item, cell)] for cell in row.cells],
        }
        for row in shown
    ]
    return {
        "title": say(listing.title, lang),
        "columns": [say(column, lang) for column in listing.columns],
        "dice": listing.dice and item(Item(roll=listing.dice, label=listing.title)),
        "wordy": is_wordy(replace(listing, rows=shown), lang),
        "rows": rows,
    }
