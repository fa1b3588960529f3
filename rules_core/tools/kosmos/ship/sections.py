"""The fitting page, section by section. The ship's hull must be a known one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos import facts
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import fitting, performance, postings, ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Hull
from rules_core.kosmos.ships.ship_restrictions import name_aboard, picks_allowed, picks_used
from rules_core.tools.controls.actions import Action, Field, field_of
from rules_core.tools.controls.figures import Comparing, Comparison, ShownFigure, comparing, listed
from rules_core.tools.controls.notes import Budget, RuleNote, about, rule_note, why_refused
from rules_core.tools.controls.picker import Held, Part
from rules_core.tools.kosmos.deck import Deck, deck_view
from rules_core.tools.kosmos.parts import CATEGORIES, entry_part, upgrade_part
from rules_core.tools.kosmos.ship import yields
from rules_core.tools.kosmos.ship.crew import Member, Seat, member, seat
from rules_core.tools.kosmos.ship.pickers import hull_part

_PRESET = "greywing"
caption = Area("kosmos_ship")


@dataclass(kw_only=True)
class System(Held):
    notes: Sequence[Wordable]
    """Who brought it, and whether it works."""
    ways: Sequence[Action]


@dataclass
class Category:
    id: str
    name: Wordable
    parts: Sequence[System]


@dataclass
class Stores:
    counts: Sequence[Field]
    hold: Budget
    cargo: Sequence[tuple[str, int, Action]]
    """Each thing's name, its size and the way to unload it."""
    new_name: Field
    new_size: Field
    """These two fill one command, which is sent when the form is."""
    rule: RuleNote


@dataclass
class View:
    name: Field
    notes: Field
    ai_name: Field
    blank: bool
    preset: Action | None
    hull: Part
    deck: Deck
    rooms: Sequence[Part]
    ai: Phrase
    crew: Sequence[Member]
    enlist_saved: Action
    enlist_named: Action
    stations: Sequence[Seat]
    systems: Sequence[Category]
    stores: Stores
    damage: Sequence[tuple[Wordable, Action]]
    strength: int
    picks: Budget
    weapon_slots: Budget
    frame: Sequence[ShownFigure]
    fight: Sequence[ShownFigure]
    bonuses: Sequence[ShownFigure]
    yardstick: Phrase
    ai_rule: RuleNote
    upgrades_rule: RuleNote
    comparing: Comparing


def view(ship: Ship, rules: Rules, blank: bool, table: Comparison | None) -> View:
    hull, preset = ship_sheet.hull(ship, rules), rules.ship.get(_PRESET)
    enlist, weapons = (
        postings.Enlist(Character(), newcomer=True),
        ship_sheet.systems(ship, rules, "weapon"),
    )
    hits = [ship_sheet.describe_hit(hit, ship, rules) for hit in ship.damage]
    name, ai_name = fitting.Write("name", ship.name), fitting.Write("ai_name", ship.ai_name)
    notes = fitting.Write("notes", ship.notes)
    return View(
        name=field_of(name, "text", caption("name"), "text", id="name"),
        notes=field_of(notes, "text", caption("notes"), "lines", id="notes", high=5000),
        ai_name=field_of(ai_name, "text", caption("ai_name"), "text", id="ai-name"),
        blank=blank,
        preset=Action("preset", preset.name, fitting.Start(_PRESET)) if preset else None,
        hull=hull_part(hull, rules),
        deck=deck_view(ship, rules),
        rooms=[room_part(room.compartment, ship, rules) for room in hull.rooms],
        ai=caption("ai_rolls", die=SkillDie(ship_sheet.ai_die(ship, rules)).phrase(rules)),
        crew=[member(place, ship, rules) for place in range(len(ship.crew))],
        enlist_saved=Action("enlist-saved", caption("from_saves"), enlist, slot=("character",)),
        enlist_named=Action("enlist-named", caption("by_name"), enlist, slot=("character", "name")),
        stations=[seat(each, ship, rules) for each in ship_sheet.stations(ship, rules)],
        systems=_systems(ship, rules),
        stores=_stores(ship, rules),
        damage=[
            (hit, Action("mend", about(caption("mend"), hit), fitting.Mend(place)))
            for place, hit in enumerate(hits)
        ],
        strength=ship_sheet.strength(ship, rules),
        picks=Budget(picks_used(ship), picks_allowed(ship, rules)),
        weapon_slots=Budget(len(weapons), ship_sheet.weapon_slots(ship, rules)),
        frame=listed(yields.frame_figures(ship, rules)),
        fight=listed(yields.fight_figures(ship, rules)),
        bonuses=listed(yields.bonus_figures(ship, yields.checks_changed([ship], rules), rules)),
        yardstick=caption("yardstick", die=performance.yardstick(rules).phrase(rules)),
        ai_rule=rule_note("ai", rules),
        upgrades_rule=rule_note("upgrades", rules),
        comparing=comparing(
            table, caption("pin"), caption("with_saved"), caption("stop_comparing")
        ),
    )


def room_part(key: str, ship: Ship, rules: Rules) -> Part:
    room = rules.compartment[key]
    mechanics: list[Wordable] = [*facts.effects(room.effects, rules)]
    mechanics += [each.name for each in ship_sheet.stations(ship, rules) if each.compartment == key]
    mechanics += _fixtures(key, ship_sheet.hull(ship, rules), ship_sheet.cryopods(ship, rules))
    return entry_part(room, rules, mechanics)


def _fixtures(room: str, hull: Hull, cryopods: int) -> list[Phrase]:
    if room == "hold" and hull.flyer_seats:
        return [caption("has_flyer", n=hull.flyer_seats, most=hull.flyer_squeeze)]
    counts = {
        "quarters": {"cabins": hull.cabins},
        "medical_bay": {"beds": hull.beds, "cryopods": cryopods},
    }
    return [Phrase(f"kosmos_ship.has_{what}", n=n) for what, n in counts.get(room, {}).items() if n]


def _stores(ship: Ship, rules: Rules) -> Stores:
    def counter(key: Literal["supplies", "money", "passengers"], most: int) -> Field:
        count = fitting.Count(key, getattr(ship, key))
        return field_of(count, "value", caption(key), "number", id=key, low=0, high=most)

    def unload(place: int, name: str) -> Action:
        return Action("unload", about(caption("unload"), name), fitting.Unload(place))

    return Stores(
        [counter("supplies", 1000), counter("money", 10**9), counter("passengers", 1000)],
        Budget(ship_sheet.hold_used(ship), ship_sheet.hold_size(ship, rules)),
        [(each.name, each.size, unload(place, each.name)) for place, each in enumerate(ship.cargo)],
        field_of(fitting.Load(""), "name", caption("cargo"), "text", id="cargo", high=200),
        field_of(fitting.Load(""), "size", caption("cargo_size"), "number", low=0, high=1000),
        rule_note("hold", rules),
    )


def _systems(ship: Ship, rules: Rules) -> list[Category]:
    """By category; those that the rules do not know go with the general ones."""
    working = {system.id for system in ship_sheet.working(ship, rules)}

    def way(key: str, how: Literal["bought", "found", "picked"], label: Phrase) -> Action:
        acquire = fitting.Acquire(key, how)
        return Action(how, label, acquire, why_refused(lambda: fitting.apply(ship, acquire, rules)))

    def row(key: str) -> System:
        system, part = rules.upgrade.get(key), upgrade_part(key, rules)
        pickers = [name_aboard(each) for each in ship.crew if each.character.upgrade == key]
        notes, ways = [], []
        if key in ship.bought:
            notes = [caption("bought")]
            ways = [way(key, "picked", caption("make_pick"))] if system else []
        elif pickers:
            notes = [caption("picked_by", names=pickers)]
        elif system:
            buy = caption("buy", n=system.price)
            ways = [way(key, "bought", buy), way(key, "found", caption("found"))]
        if system and key not in working:
            notes.append(caption("broken"))
        remove = Action("remove", about(caption("remove"), part.name), fitting.Remove(key))
        return System(**vars(part), remove=remove, notes=notes, ways=ways)

    def category(key: str) -> str:
        return rules.upgrade[key].category if key in rules.upgrade else "general"

    keys = dict.fromkeys(ship.systems)
    return [
        Category(group, name, [row(key) for key in keys if category(key) == group])
        for group, name in CATEGORIES.items()
    ]
