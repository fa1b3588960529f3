"""The fitting page, section by section. The ship's hull must be a known one."""

from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos import facts
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import performance, ship_sheet
from rules_core.kosmos.ships.ship import CrewMember, Ship
from rules_core.kosmos.ships.ship_entries import Hull, Station
from rules_core.kosmos.ships.ship_restrictions import name_aboard, picks_allowed, picks_used
from rules_core.tools.controls.figures import listed
from rules_core.tools.controls.notes import rule_note
from rules_core.tools.controls.picker import Part
from rules_core.tools.kosmos.deck import deck_view, initials
from rules_core.tools.kosmos.parts import (
    CATEGORIES,
    best_skills,
    class_name,
    entry_part,
    upgrade_part,
)
from rules_core.tools.kosmos.ship import yields
from rules_core.tools.kosmos.ship.pickers import hull_part

_PRESET = "greywing"


def view(ship: Ship, rules: Rules) -> dict[str, object]:
    hull, preset = ship_sheet.hull(ship, rules), rules.ship.get(_PRESET)
    yardstick = performance.yardstick(rules).phrase(rules)
    return {
        **{key: getattr(ship, key) for key in ("name", "notes", "ai_name", "cargo")},
        **{key: getattr(ship, key) for key in ("passengers", "supplies", "money")},
        "preset": preset and {"id": preset.id, "name": preset.name},
        "hull": hull_part(hull, rules),
        "deck": deck_view(ship, rules),
        "rooms": [room_part(room.compartment, ship, rules) for room in hull.rooms],
        "ai": Phrase(
            "kosmos_ship.ai_rolls", die=SkillDie(ship_sheet.ai_die(ship, rules)).phrase(rules)
        ),
        "crew": [_member(member, ship, rules) for member in ship.crew],
        "posts": _posts(ship, rules),
        "stations": [_station(each, ship, rules) for each in ship_sheet.stations(ship, rules)],
        "systems": _systems(ship, rules),
        "damage": [ship_sheet.describe_hit(hit, ship, rules) for hit in ship.damage],
        "strength": ship_sheet.strength(ship, rules),
        "meters": {
            "picks": {"used": picks_used(ship), "allowed": picks_allowed(ship, rules)},
            "weapon_slots": {
                "used": len(ship_sheet.systems(ship, rules, "weapon")),
                "allowed": ship_sheet.weapon_slots(ship, rules),
            },
            "hold": {
                "used": ship_sheet.hold_used(ship),
                "allowed": ship_sheet.hold_size(ship, rules),
            },
        },
        "frame": listed(yields.frame_figures(ship, rules)),
        "fight": listed(yields.fight_figures(ship, rules)),
        "bonuses": listed(yields.bonus_figures(ship, yields.checks_changed([ship], rules), rules)),
        "yardstick": Phrase("kosmos_ship.yardstick", die=yardstick),
        "rules": {key: rule_note(key, rules) for key in ("ai", "upgrades", "stations", "hold")},
    }


def room_part(key: str, ship: Ship, rules: Rules) -> Part:
    room = rules.compartment[key]
    mechanics: list[Wordable] = [*facts.effects(room.effects, rules)]
    mechanics += [each.name for each in ship_sheet.stations(ship, rules) if each.compartment == key]
    mechanics += _fixtures(key, ship_sheet.hull(ship, rules), ship_sheet.cryopods(ship, rules))
    return entry_part(room, rules, mechanics)


def post_name(member: CrewMember, ship: Ship, rules: Rules) -> Wordable:
    stations = {each.id: each.name for each in ship_sheet.stations(ship, rules)}
    if member.station:
        return stations.get(member.station, member.station)
    return name_of(rules.compartment, member.compartment)


def _fixtures(room: str, hull: Hull, cryopods: int) -> list[Phrase]:
    if room == "hold" and hull.flyer_seats:
        return [Phrase("kosmos_ship.has_flyer", n=hull.flyer_seats, most=hull.flyer_squeeze)]
    counts = {
        "quarters": {"cabins": hull.cabins},
        "medical_bay": {"beds": hull.beds, "cryopods": cryopods},
    }
    return [Phrase(f"kosmos_ship.has_{what}", n=n) for what, n in counts.get(room, {}).items() if n]


def _posts(ship: Ship, rules: Rules) -> list[dict[str, object]]:
    rooms = [rules.compartment[room.compartment] for room in ship_sheet.hull(ship, rules).rooms]
    return [
        *(
            {"id": f"station:{each.id}", "name": each.name, "station": each.id}
            for each in ship_sheet.stations(ship, rules)
        ),
        *({"id": f"room:{each.id}", "name": each.name, "compartment": each.id} for each in rooms),
    ]


def _member(member: CrewMember, ship: Ship, rules: Rules) -> dict[str, object]:
    character, job = member.character, class_name(member.character, rules)
    return {
        "name": name_aboard(member),
        "initials": initials(character.name),
        "job": job,
        "skills": best_skills(character, rules),
        "post": f"station:{member.station}" if member.station else f"room:{member.compartment}",
        "post_name": post_name(member, ship, rules),
        "pick": name_of(rules.upgrade, character.upgrade),
    }


def _station(station: Station, ship: Ship, rules: Rules) -> dict[str, object]:
    """The checks made from it, each ready for the dice tray."""
    checks: list[tuple[Wordable, performance.Operator]] = [
        (name_of(rules.skill, "piloting"), hand)
        for hand in performance.hands(ship, "piloting", rules)
    ]
    checks += [
        (Phrase("kosmos_ship.dodge"), hand)
        for hand in performance.hands(ship, "piloting", rules, ("defending",))
    ]
    checks += [(shot.weapon.name, shot.gunner) for shot in performance.possible_shots(ship, rules)]
    here = [(name, hand) for name, hand in checks if hand.station == station]
    crew = [
        each for each in ship.crew if each.station == station.id and each.character.state == "up"
    ]
    who = name_aboard(crew[0]) if crew else ship.ai_name or Phrase("kosmos_ship.ai")
    return {
        "id": station.id,
        "name": station.name,
        "who": who
        if station in ship_sheet.working_stations(ship, rules)
        else Phrase("kosmos_ship.broken"),
        "checks": [
            {
                "name": name,
                "label": Phrase("kosmos_sheet.named", name=who, what=name),
                "expression": hand.die.notation(rules, hand.modifier),
                "die": hand.die.phrase(rules, hand.modifier),
                "lines": hand.lines,
            }
            for name, hand in here
        ],
    }


def _systems(ship: Ship, rules: Rules) -> list[dict[str, object]]:
    """By category; those that the rules do not know go with the general ones."""
    working = {system.id for system in ship_sheet.working(ship, rules)}

    def row(key: str) -> dict[str, object]:
        system = rules.upgrade.get(key)
        pickers = [name_aboard(each) for each in ship.crew if each.character.upgrade == key]
        origin = Phrase("kosmos_ship.picked_by", names=pickers) if pickers else ""
        return {
            **vars(upgrade_part(key, rules)),
            "bought": key in ship.bought,
            "origin": Phrase("kosmos_ship.bought") if key in ship.bought else origin,
            "broken": bool(system) and key not in working,
            "buy": Phrase("kosmos_ship.buy", n=system.price) if system else "",
        }

    def category(key: str) -> str:
        return rules.upgrade[key].category if key in rules.upgrade else "general"

    keys = dict.fromkeys(ship.systems)
    return [
        {"id": group, "name": name, "parts": [row(key) for key in keys if category(key) == group]}
        for group, name in CATEGORIES.items()
    ]
