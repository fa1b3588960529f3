"""What the blank sheets ask for. `typst/sheet.typ` draws them.

A sheet is a list of bands from top to bottom. A band has its parts side by side, and either a
share of the spare height or the height of its content. A part's `width` is its share of the band.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

from macros.book import Book
from macros.publish.pdf.palette import colours
from rules_core.common.wording import Phrase, Text, Wordable
from rules_core.kosmos.rules import Rules as KosmosRules
from rules_core.sverdlovsk.battle.scenario import Team
from rules_core.sverdlovsk.grid import SIDES
from rules_core.sverdlovsk.rules import Rules as SverdlovskRules
from rules_core.sverdlovsk.ships.ship import CHANNELS

Part = dict[str, Any]

# A pack can list more than a page holds. Past these, the rest is left for the player to write in.
_MOST_SKILLS = 20
_MOST_PIPS = 12
_MOST_COMPARTMENTS = 20
_ROLES_TO_A_PAGE = 4


def sheets(book: Book, game: str) -> dict[str, dict[str, Any]]:
    rules = book.rules(game)
    if game == "kosmos":
        made = {"character-sheet": _character(rules), "ship-sheet": _kosmos_ship(rules)}
    else:
        made = {"crew-sheet": _crew(rules), "ship-sheet": _sverdlovsk_ship(rules), "grid": _grid()}
    return {f"{game}-{name}": _worded(sheet, book) for name, sheet in made.items()}


def _character(rules: KosmosRules) -> Part:
    numbers = rules.constants
    dice = [Phrase("pdf_sheets.die", n=sides) for sides in numbers.skill_dice]
    skills = _names(rules.skill.values(), _MOST_SKILLS)
    penalties = [-numbers.wound_penalty * (n + 1) for n in range(numbers.wound_limit)]
    return _sheet(
        "character_sheet",
        _band(0, _fields(name=3, job=2)),
        _band(0, *map(_counter, ("tokens", "armour", "load", "capacity", "experience"))),
        _band(
            7,
            _table("skills", {"skill": 4.2}, skills, len(skills) + 3, width=3)
            | {"choices": [*dice, _word("specialty")], "note": _word("specialty_note")},
            _stack(_lines("edges", 5), _lines("flaws", 2), _lines("upgrade", 1), width=2),
        ),
        _band(
            0,
            _track("wounds", [Phrase("pdf_sheets.penalty", n=n) for n in penalties]),
            _track("shock", [""], width=0.5),
            _track("dying_successes", [""] * numbers.successes_to_stabilise),
            _track("dying_failures", [""] * numbers.failures_to_die),
        ),
        _band(
            6,
            _table("gear", {"item": 4, "effect": 4, "weight": 1.3}, [], 10, width=3),
            _stack(_lines("injuries", 3), _lines("cabin", 6), width=2),
        ),
        _band(2.2, _lines("about", 3)),
    )


def _kosmos_ship(rules: KosmosRules) -> Part:
    counters = ("strength", "weapon_slots", "hold", "supplies", "money", "ai_die")
    return _sheet(
        "ship_sheet",
        _band(0, _fields(ship_name=3, hull=2, ai_name=2)),
        _band(0, *map(_counter, counters)),
        _band(
            6,
            _squares("deck_plan", width=3),
            _table("crew", {"name": 1, "station": 1}, [], 8, width=2),
        ),
        _band(
            5,
            _table("weapons", {"title": 3, "effect": 3, "out": 1.3}, [], 7),
            _table("systems", {"title": 3, "effect": 3, "out": 1.3}, [], 7),
        ),
        _band(
            4.5,
            _lines("damage_taken", 7),
            _table("cargo", {"title": 3, "size": 1}, [], 6),
            _stack(
                _track("chase_lead", range(1, rules.constants.chase_lead + 1)), _lines("notes", 4)
            ),
        ),
    )


def _crew(rules: SverdlovskRules) -> Part:
    numbers = rules.constants
    note = Phrase(
        "pdf_sheets.attribute_points", n=numbers.attribute_points, most=numbers.attribute_limit
    )
    roles: list[Wordable] = _names(rules.role.values(), _ROLES_TO_A_PAGE)
    roles += [_word("cosmonaut")] * (_ROLES_TO_A_PAGE - len(roles))
    scores = [_counter(name) for name in _names(rules.attribute.values(), _MOST_PIPS)]
    cards = [
        {
            "is": "card",
            "title": role,
            "width": 1,
            "bands": [
                _band(0, _fields(name=1)),
                _band(0, _fields(profession=1)),
                *(_band(0, *scores[at : at + 2]) for at in range(0, len(scores), 2)),
                _band(0, _fields(compartment=1), _track("wounded", [""], width=0.6)),
                _band(1, _lines("notes", 3)),
            ],
        }
        for role in roles
    ]
    bands = [_band(1, *cards[:2]), _band(1, *cards[2:])]
    return _sheet("crew_sheet", _band(0, _fields(crew=1, ship=1)), *bands) | {"note": note}


def _sverdlovsk_ship(rules: SverdlovskRules) -> Part:
    stats = ("hull", "shields", "recharge", "armour", "manoeuvrability", "output")
    rooms = min(max(each.capacity for each in rules.ship_class.values()), _MOST_COMPARTMENTS)
    guns = {"weapon": 3.2, "side": 1.3, "attack": 1.3, "damage": 1.3, "range": 1.7}
    return _sheet(
        "ship_sheet",
        _band(0, _fields(ship_name=3, ship_class=2)),
        _band(0, *(_counter(rules.stat[stat].name) for stat in stats if stat in rules.stat)),
        _band(
            11,
            _table(
                "modules", {"number": 0.8, "module": 5, "threat": 1.6}, range(1, rooms + 1), rooms
            ),
            _stack(
                _squares("deck_plan")
                | {"sides": {side: Phrase(f"sverdlovsk_figures.{side}") for side in SIDES}},
                _table(
                    "energy",
                    {"channel": 2.4, "usual": 1.5, "now": 1.5},
                    [Phrase(f"sverdlovsk_tables.to_{channel}") for channel in CHANNELS],
                    len(CHANNELS),
                ),
            ),
        ),
        _band(4, _table("weapons", guns, [], 5, width=3), _lines("abilities", 6) | {"width": 2}),
        _band(
            3.4,
            _table(
                "rounds",
                {"round": 2.6} | dict.fromkeys(range(1, 11), 1),
                [_word(row) for row in ("initiative", "defence", "shields_left", "hull_left")],
                4,
            ),
        ),
    )


def _grid() -> Part:
    teams = [Phrase(f"battle.team_{team}") for team in get_args(Team)]
    words = {key: _word(key) for key in ("grid", "counters", "counters_note")}
    return {
        "template": "grid",
        "teams": teams,
        "site_accent": colours("")["accent"],
        "captions": words,
    }


def _word(key: Wordable) -> Wordable:
    return Phrase(f"pdf_sheets.{key}") if isinstance(key, str) else key


def _names(entries: Iterable[Any], most: int) -> list[Wordable]:
    return [entry.name for entry in entries][:most]


def _sheet(title: str, *bands: Part) -> Part:
    return {"template": "sheet", "heading": _word(title), "bands": bands, "note": ""}


def _band(share: float, *parts: Part) -> Part:
    return {"share": share, "parts": parts}


def _part(kind: str, title: Wordable, width: float = 1, **rest: Any) -> Part:
    return {"is": kind, "title": _word(title), "width": width, **rest}


def _fields(**widths: float) -> Part:
    return {"is": "fields", "width": 1, "fields": [(_word(k), w) for k, w in widths.items()]}


def _counter(title: Wordable) -> Part:
    return _part("counter", title)


def _track(title: str, pips: Sequence[Wordable], width: float = 1) -> Part:
    return _part("track", title, width, pips=list(pips) if len(pips) <= _MOST_PIPS else [])


def _lines(title: str, count: int) -> Part:
    return _part("lines", title, rows=count)


def _squares(title: str, width: float = 1) -> Part:
    return _part("squares", title, width, rows=10)


def _table(
    title: str, columns: Mapping[Any, float], names: Iterable[Wordable], rows: int, width: float = 1
) -> Part:
    """`names` fill the first column, from the top."""
    heads = [(_word(key), share) for key, share in columns.items()]
    return _part("table", title, width, columns=heads, names=list(names), rows=rows)


def _stack(*parts: Part, width: float = 1) -> Part:
    return {"is": "stack", "width": width, "parts": parts}


def _worded(data: Any, book: Book) -> Any:
    if isinstance(data, dict):
        return {key: _worded(value, book) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_worded(each, book) for each in data]
    return book.say(data) if isinstance(data, Phrase | Text) else data
