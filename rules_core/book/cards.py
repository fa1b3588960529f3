"""Every entry of a game as a card: what search shows, the compendium lists and a name opens.

A card says what the book's tables say of its entry, so a new kind needs no code here.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from rules_core.book.listing import Item, Listing, Row, tables_of
from rules_core.book.printed import printed_roll
from rules_core.common.entries import Entry, Origin, Rule, Switch, Term
from rules_core.common.forum import Bold, Post
from rules_core.common.forum import Row as Line
from rules_core.common.ruleset import Ruleset
from rules_core.common.wording import Lang, Phrase, Wordable, number, say, signed

_PARTS_OF_EFFECTS = ("stat", "condition")
_BLANK = "—"


@dataclass
class Piece:
    """Words, a link or a die in a fact."""

    text: str
    link: str = ""
    roll: str = ""
    printed: str = ""
    label: str = ""


@dataclass
class Fact:
    name: str
    pieces: Sequence[Piece]


@dataclass
class Figure:
    """A number to sort and filter by. Its id is the same in both languages."""

    id: str
    name: str
    number: float
    shown: str


@dataclass
class Card:
    id: str
    """Such as `kosmos.gear.pistol`."""
    game: str
    kind: str
    kind_name: str
    name: str
    twin: str
    """Its name in the other language."""
    text: str
    origin: Origin
    link: str
    """Where it is told in full. Empty for a row of a random table, which has only its `table`."""
    anchor: str
    """Its place in the compendium; empty for what is not listed there, such as a rule."""
    table: str
    table_name: str
    row: str
    facts: Sequence[Fact]
    figures: Sequence[Figure]


@dataclass(frozen=True)
class Measure:
    """A figure that no table gives as a plain number."""

    name: Wordable
    number: float
    shown: Wordable = ""


@dataclass(frozen=True)
class Extras:
    """What `extras(entry, rules)` in a game's `book/<game>/cards.py` adds to a card."""

    facts: Sequence[tuple[Wordable, Sequence[Item]]] = ()
    measures: Sequence[Measure] = ()


@dataclass(frozen=True)
class _Place:
    table: str
    listing: Listing
    row: Row

    def columns(self) -> Iterator[tuple[Wordable, Sequence[Item]]]:
        if self.row.results:
            span = "–".join(map(str, dict.fromkeys(self.row.results)))
            yield Phrase("cards.on_table"), (Item(span),)
        yield from zip(self.listing.columns[1:], self.row.cells[1:], strict=False)


def cards_of(rules: Ruleset, lang: Lang) -> list[Card]:
    places: defaultdict[int, list[_Place]] = defaultdict(list)
    outcomes = []
    for place in _rows(rules):
        if place.row.entry:
            places[id(place.row.entry)].append(place)
        elif place.row.results:
            outcomes.append(place)
    writer = _Writer(rules, lang)
    entries = (
        writer.entry(kind, entry, places[id(entry)])
        for kind in rules.kinds()
        if kind not in _PARTS_OF_EFFECTS
        for entry in getattr(rules, kind).values()
    )
    return [*entries, *map(writer.outcome, outcomes)]


def post_of(card: Card) -> Post:
    def told(fact: Fact) -> str:
        return "; ".join(f"{piece.text} {piece.printed}".strip() for piece in fact.pieces)

    whose = Phrase("cards.whose", kind=card.kind_name, game=Phrase(f"games.{card.game}"))
    prose = [Line(card.text)] if card.text else []
    facts = (Line(Bold(f"{fact.name}:"), told(fact)) for fact in card.facts)
    return [Line(Bold(card.name), whose), *prose, *facts]


def _rows(rules: Ruleset) -> Iterator[_Place]:
    for name, make in tables_of(rules.game).items():
        # Tables of odds describe no entry, and are slow to work out.
        if not name.endswith(("_odds", "_in_brief")):
            listing = make(rules)
            yield from (_Place(name, listing, row) for row in listing.rows)


class _Writer:
    def __init__(self, rules: Ruleset, lang: Lang) -> None:
        self.rules, self.lang = rules, lang
        self.other: Lang = "ru" if lang == "en" else "en"
        self.extras = import_module(f"rules_core.book.{rules.game}.cards").extras

    def entry(self, kind: str, entry: Entry, places: Sequence[_Place]) -> Card:
        game, text = self.rules.game, say(self.rules.describe(entry), self.lang)
        extras: Extras = self.extras(entry, self.rules)
        columns = [*(column for place in places for column in place.columns()), *extras.facts]
        if isinstance(entry, Rule | Term | Switch):
            anchor, page = "", entry.page or f"glossary/#term-{entry.id}"
        else:
            anchor = f"{kind}-{entry.id}"
            page = f"compendium/#{anchor}"
        figures = [*self._measured(columns, extras), *self._bonuses(entry)]
        return Card(
            id=f"{game}.{kind}.{entry.id}",
            game=game,
            kind=kind,
            kind_name=say(Phrase(f"kinds.{kind}"), self.lang),
            name=say(entry.name, self.lang),
            twin=say(entry.name, self.other),
            text=text,
            origin=entry.origin,
            link=f"{game}/{page}",
            anchor=anchor,
            table=places[0].table if places else "",
            table_name=say(places[0].listing.title, self.lang) if places else "",
            row=places[0].row.id if places else "",
            facts=self._facts(columns, text),
            figures=[*{figure.id: figure for figure in figures}.values()],
        )

    def outcome(self, place: _Place) -> Card:
        """A row of a random table that is no entry of its own."""
        game, row, title = self.rules.game, place.row, say(place.listing.title, self.lang)
        name, text = [item.text for item in row.cells[0]], say(row.note, self.lang)
        return Card(
            id=f"{game}.outcome.{place.table}.{row.id}",
            game=game,
            kind="outcome",
            kind_name=title,
            name=say(name, self.lang),
            twin=say(name, self.other),
            text=text,
            origin=row.origin,
            link="",
            anchor="",
            table=place.table,
            table_name=title,
            row=row.id,
            facts=self._facts(place.columns(), text),
            figures=(),
        )

    def _facts(self, columns: Iterable[tuple[Wordable, Sequence[Item]]], text: str) -> list[Fact]:
        facts = (
            Fact(
                say(name, self.lang),
                [p for p in map(self._piece, items) if p.roll or p.text not in ("", _BLANK, text)],
            )
            for name, items in columns
        )
        return [fact for fact in facts if fact.pieces]

    def _piece(self, item: Item) -> Piece:
        printed = item.roll and printed_roll(item.roll, self.rules.game, self.lang)
        text, label = say(item.text, self.lang), say(item.label, self.lang)
        return Piece(text, item.link, item.roll, printed, label)

    def _measured(
        self, columns: Iterable[tuple[Wordable, Sequence[Item]]], extras: Extras
    ) -> Iterator[Figure]:
        plain = (
            Measure(name, items[0].text)
            for name, items in columns
            if len(items) == 1 and isinstance(items[0].text, int | float)
        )
        for each in (*extras.measures, *plain):
            key = "_".join(re.findall(r"\w+", say(each.name, "en").lower()))
            shown = say(each.shown, self.lang) or number(each.number, self.lang)
            yield Figure(key, say(each.name, self.lang), each.number, shown)

    def _bonuses(self, entry: Any) -> Iterator[Figure]:
        """What its effects add whatever the circumstances."""
        totals: defaultdict[str, int] = defaultdict(int)
        for effect in getattr(entry, "effects", ()):
            if not effect.when:
                totals[effect.to] += effect.add
        for key, total in totals.items():
            name = say(self.rules.targets[key].name, self.lang)
            yield Figure(key, name, total, signed(total, self.lang))
