"""The book's tables of simulated battles, drawn from the stored results.

They were measured on the core rules, so they name core entries whatever a pack does.
"""

import json
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.tables import draw
from macros.sverdlovsk.balance_matches import FLEET, RESULTS, trials
from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.book.sverdlovsk.tables.cells import NOTHING
from rules_core.common.sampling import margin_of_error
from rules_core.common.wording import Area, Text
from rules_core.sverdlovsk.rules import Rules

_word = Area("battle_balance")
_CORE = Rules()


@cache
def results() -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(RESULTS.read_text(encoding="utf-8"))
    return stored


def share(key: str, team: str = "blue") -> float:
    return float(results()["matches"][key][team] / results()["battles"])


def battles() -> int:
    return int(results()["battles"])


def margin() -> int:
    """In percentage points, where it is widest."""
    return round(100 * margin_of_error(battles() // 2, battles()))


def _percent(chance: float) -> tuple[Item, ...]:
    return cell(f"{round(chance * 100)}%")


def _rounds(key: str) -> tuple[Item, ...]:
    return cell(round(results()["matches"][key]["rounds"] / battles(), 1))


def _class_of(ship: str) -> Text:
    return _CORE.ship_class[_CORE.ready_ship[ship].ship_class].name


def _duel(ours: str, theirs: str) -> tuple[Item, ...]:
    bigger = FLEET.index(ours) > FLEET.index(theirs)
    return _percent(share(f"ship/{theirs}/{ours}", "red")) if bigger else NOTHING


def _classes() -> Listing:
    smaller, bigger = FLEET[:-1], FLEET[1:]
    rows = (
        Row(f"duel-{ours}", (cell(_class_of(ours)), *(_duel(ours, theirs) for theirs in smaller)))
        for ours in bigger
    )
    return Listing(_word("classes"), (_word("ship_class"), *map(_class_of, smaller)), tuple(rows))


def _mirrors() -> Listing:
    def row(ship: str) -> Row:
        key = f"ship/{ship}/{ship}"
        undecided = _percent(1 - share(key) - share(key, "red"))
        return Row(f"mirror-{ship}", (cell(_class_of(ship)), _rounds(key), undecided))

    columns = _word("ship_class"), _word("rounds"), _word("no_winner")
    return Listing(_word("mirrors"), columns, tuple(map(row, FLEET)))


def _pairs() -> Listing:
    def row(smaller: str, bigger: str) -> Row:
        key = f"pair/{smaller}/{bigger}"
        name = _word("pair", two=_class_of(smaller), one=_class_of(bigger))
        cells = cell(name), _percent(share(key)), _percent(share(key, "red")), _rounds(key)
        return Row(f"pair-{smaller}", cells)

    columns = _word("battle"), _word("two_win"), _word("one_wins"), _word("rounds")
    return Listing(_word("pairs"), columns, tuple(row(*pair) for pair in pairwise(FLEET)))


def _weapons(size: int) -> Listing:
    guns = [each for each in _CORE.module.values() if each.weapon and each.size == size]
    tried = trials(guns[0], _CORE)
    columns = (
        _word("trial", carrier=_class_of(carrier), foe=_class_of(foe), count=count)
        for carrier, foe, count in tried.values()
    )
    rows = (
        Row(gun.id, (cell(gun.name), *(_percent(share(f"weapon/{gun.id}/{k}")) for k in tried)))
        for gun in guns
    )
    return Listing(_word("weapons", size=size), (_word("weapon"), *columns), tuple(rows))


def _scenarios() -> Listing:
    def row(key: str, name: Text) -> Row:
        match = f"scenario/{key}"
        wins = (_percent(share(match, team)) for team in ("blue", "red"))
        return Row(key, (cell(name), *wins, _rounds(match)))

    columns = _word("scenario"), _word("players_win"), _word("enemy_wins"), _word("rounds")
    measured = results()["matches"]
    rows = (row(k, each.name) for k, each in _CORE.scenario.items() if f"scenario/{k}" in measured)
    return Listing(_word("scenarios"), columns, tuple(rows))


_TABLES: dict[str, Callable[[], Listing]] = {
    "classes": _classes,
    "mirrors": _mirrors,
    "pairs": _pairs,
    "scenarios": _scenarios,
}


def balance_table(book: Book, name: str) -> Markup:
    return draw(book, _TABLES[name]())


def weapon_balance(book: Book) -> Markup:
    sizes = sorted({each.size for each in _CORE.module.values() if each.weapon})
    return Markup().join(draw(book, _weapons(size)) for size in sizes)
