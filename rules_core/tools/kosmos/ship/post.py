"""The ship as a forum post."""

from rules_core.common.forum import Bold, Italic, Post, Row, Spoiler
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_restrictions import name_aboard
from rules_core.tools.controls.figures import Figure, fraction
from rules_core.tools.controls.notes import about
from rules_core.tools.kosmos.parts import CATEGORIES, labelled, mechanics_row, upgrade_part
from rules_core.tools.kosmos.ship import sections, yields
from rules_core.tools.kosmos.ship.crew import post_name

_COUNTS = ("supplies", "money", "passengers")


def post(ship: Ship, rules: Rules) -> Post:
    hull = ship_sheet.hull(ship, rules)
    hold = fraction(ship_sheet.hold_used(ship), ship_sheet.hold_size(ship, rules))
    stores = [
        Figure("hold", Phrase("kosmos_ship.hold"), 0, text=hold),
        *(Figure(key, Phrase(f"kosmos_ship.{key}"), getattr(ship, key)) for key in _COUNTS),
    ]
    frame = [each for each in yields.frame_figures(ship, rules) if each.id != "hold"]
    crew = [_noted(name_aboard(each), post_name(each, ship, rules)) for each in ship.crew]
    systems = [
        row
        for group in CATEGORIES
        for row in labelled(
            f"kosmos_ship.{group}", [each.name for each in ship_sheet.systems(ship, rules, group)]
        )
    ]
    unknown = [name_of(rules.upgrade, key) for key in ship.systems if key not in rules.upgrade]
    parts = [upgrade_part(key, rules) for key in ship.systems]
    parts += [sections.room_part(room.compartment, ship, rules) for room in hull.rooms]
    hits = [ship_sheet.describe_hit(hit, ship, rules) for hit in ship.damage]
    return [
        Row(Bold(ship.name), Italic([hull.name, *filter(None, [hull.model])])),
        Row([_figure(each) for each in frame]),
        Row([_figure(each) for each in stores]),
        *systems,
        *labelled("kosmos_ship.unknown_systems", unknown),
        *labelled("kosmos_ship.crew", crew),
        *labelled("kosmos_ship.ai", ship.ai_name),
        *labelled("kosmos_ship.cargo", [_noted(each.name, each.size) for each in ship.cargo]),
        *labelled("kosmos_ship.damage", hits),
        *labelled("kosmos_ship.notes", ship.notes),
        Spoiler([mechanics_row(part) for part in parts if part.facts]),
    ]


def _figure(figure: Figure) -> Phrase:
    return about(figure.label, figure.shown)


def _noted(name: Wordable, note: Wordable) -> Wordable:
    return Phrase("kosmos_sheet.with_notes", name=name, notes=note) if note != "" else name
