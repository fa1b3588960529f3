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
from macros.sverdlovsk.balance_matches import FEWER, FLEET, OPTIONAL, RESULTS, trials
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
    return float(results()["matches"][key][team] / played(key))


def played(key: str) -> int:
    return int(results()["matches"][key].get("battles", battles()))


def level_share(level: str) -> float:
    """Of all its mirror battles against the level below. A battle with no winner is no win."""
    return sum(share(f"level/{level}/{ship}") for ship in FLEET) / len(FLEET)


def level_wins(level: str) -> int:
    return round(100 * level_share(level))


def battles() -> int:
    return int(results()["battles"])


def margin(count: int = 0) -> int:
    """In percentage points, where it is widest."""
    count = count or battles()
    return round(100 * margin_of_error(count // 2, count))


def _percent(chance: float) -> tuple[Item, ...]:
    return cell(f"{round(chance * 100)}%")


def _rounds(key: str) -> tuple[Item, ...]:
    return cell(round(results()["matches"][key]["rounds"] / played(key), 1))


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


def _levels() -> Listing:
    def row(ship: str) -> Row:
        wins = (_percent(share(f"level/{level}/{ship}")) for level in ("officer", "ace"))
        return Row(f"level-{ship}", (cell(_class_of(ship)), *wins))

    columns = _word("ship_class"), _word("officer_wins"), _word("ace_wins")
    return Listing(_word("levels"), columns, tuple(map(row, FLEET)))


def _opponents() -> Listing:
    def row(smaller: str, ship: str) -> Row:
        shares = (
            share(f"ship/{smaller}/{ship}", "red"),
            share(f"level/officer/{ship}"),
            share(f"cadets/{ship}"),
            (share(f"ship/{ship}/{ship}") + share(f"ship/{ship}/{ship}", "red")) / 2,
            share(f"pair/{smaller}/{ship}", "red"),
        )
        return Row(f"opponents-{ship}", (cell(_class_of(ship)), *map(_percent, shares)))

    foes = (
        _word("one_below"),
        _word("like_cadet"),
        _word("two_cadets"),
        _word("like_officer"),
        _word("two_officers"),
    )
    return Listing(
        _word("opponents"),
        (_word("ship_class"), *foes),
        tuple(row(*pair) for pair in pairwise(FLEET)),
    )


def _optional_rules() -> Listing:
    def score(key: str) -> tuple[Item, ...]:
        result = results()["matches"][key]
        return cell(f"{result['blue']} : {result['red']}")

    rows = (
        Row(
            f"optional-{key}",
            (cell(_word(f"trial_{key}")), score(f"rule/{key}/off"), score(f"rule/{key}/on")),
        )
        for key in OPTIONAL
    )
    return Listing(
        _word("optional", n=FEWER),
        (_word("battle"), _word("rule_off"), _word("rule_on")),
        tuple(rows),
    )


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
    "opponents": _opponents,
    "levels": _levels,
    "optional": _optional_rules,
    "scenarios": _scenarios,
}


def balance_table(book: Book, name: str) -> Markup:
    return draw(book, _TABLES[name]())


def weapon_balance(book: Book) -> Markup:
    sizes = sorted({each.size for each in _CORE.module.values() if each.weapon})
    return Markup().join(draw(book, _weapons(size)) for size in sizes)
