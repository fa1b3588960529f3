"""The parts of a page of the book that a reader's packs change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.book.listing import Item, Listing, Row, tables_of
from rules_core.book.printed import is_wordy, printed_roll
from rules_core.common.games import load_rules
from rules_core.common.schema import decode
from rules_core.common.wording import Labels, Lang, Text, fill, labels, say
from rules_core.tools.campaign.pack_list import PackList
from rules_core.tools.frame.request import Request


@dataclass(frozen=True)
class Place:
    """An element of the page, by its `data-` attributes."""

    source: Literal["constant", "field", "describe", "listing", "switch", "adventures"]
    path: str
    game: str
    form: str = "{n}"
    only: tuple[str, ...] = ()
    notes: bool = True


DrawnItem: TypeAlias = tuple[str, str, str, str, str, str]
"""Text, link, roll, the roll as printed, its label and its provisos."""


@dataclass
class DrawnRow:
    id: str
    origin: str
    note: str
    results: tuple[int, int] | None
    cells: Sequence[Sequence[DrawnItem]]


@dataclass
class DrawnListing:
    title: str
    columns: Sequence[str]
    dice: DrawnItem | Literal[""]
    wordy: bool
    rows: Sequence[DrawnRow]
    added_columns: Sequence[str]


@dataclass
class DrawnSwitch:
    name: Text
    text: Text
    readings: Sequence[tuple[str, Text, Text]]
    chosen: str


@dataclass
class DrawnAdventures:
    html: str
    """Every word of a pack is escaped in it."""


@dataclass
class Redrawn:
    words: Annotated[Labels, "book", "pack_page"]
    broken: bool
    changes: Sequence[str | DrawnListing | DrawnSwitch | DrawnAdventures | None]
    """For each place, what to draw there; None where the built page is already right."""


def answer(request: Request) -> Redrawn:
    campaign, lang = PackList.of(request), request.lang
    built = replace(campaign, own=())
    places = decode(tuple[Place, ...], request.body.get("places", ()))
    games = {place.game for place in places}
    words = {**labels("book", lang), **labels("pack_page", lang)}
    if any(map(campaign.faults, games)):
        return Redrawn(words, True, [None] * len(places))
    rules = {game: (campaign.rules(game), built.rules(game)) for game in games}
    changes = []
    for place in places:
        now, before = (_drawn(place, each, lang) for each in rules[place.game])
        changes.append(None if now == before else now)
    return Redrawn(words, False, changes)


def _drawn(
    place: Place, rules: Any, lang: Lang
) -> str | DrawnListing | DrawnSwitch | DrawnAdventures:
    if place.source == "adventures":
        from rules_core.book.kosmos.adventures.chapter import own_adventures

        return DrawnAdventures(own_adventures(rules, lang, place.path.split()))
    if place.source == "listing":
        return _listing(place, rules, lang)
    if place.source == "switch":
        switch = _entry(rules, "switch", place.path)
        readings = [(each.id, each.name, rules.describe(each)) for each in switch.readings]
        chosen = getattr(rules.house_rules, place.path)
        return DrawnSwitch(switch.name, rules.describe(switch), readings, chosen)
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


def _listing(place: Place, rules: Any, lang: Lang) -> DrawnListing:
    listing: Listing = tables_of(place.game)[place.path](rules)
    by_id = {row.id: row for row in listing.rows}
    picked = [by_id[key] for key in place.only if key in by_id] if place.only else listing.rows
    shown = tuple(row if place.notes else replace(row, note="") for row in picked)

    def item(each: Item) -> DrawnItem:
        printed = printed_roll(each.roll, place.game, lang)
        text, label = say(each.text, lang), say(each.label, lang)
        return text, each.link, each.roll, printed, label, " ".join(each.provisos)

    def drawn(row: Row) -> DrawnRow:
        cells = [[*map(item, cell)] for cell in row.cells]
        return DrawnRow(row.id, row.origin, say(row.note, lang), row.results, cells)

    columns = [say(column, lang) for column in listing.columns]
    dice = item(Item(roll=listing.dice, label=listing.title)) if listing.dice else None
    wordy = is_wordy(replace(listing, rows=shown), lang)
    title, added = say(listing.title, lang), [say(each, lang) for each in listing.added_columns]
    return DrawnListing(title, columns, dice or "", wordy, [*map(drawn, shown)], added)
