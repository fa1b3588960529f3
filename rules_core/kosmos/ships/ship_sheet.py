"""What follows from a ship's hull, systems and damage."""

from collections.abc import Collection

from rules_core.common.modifiers import Line, Offer, tally, total
from rules_core.common.wording import Phrase, Refusal
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import Hit, Ship
from rules_core.kosmos.ships.ship_entries import Hull, ShipDamage, Station, Upgrade

STATION_SKILLS = ("piloting", "shooting")


def new_ship(rules: Rules, name: str = "") -> Ship:
    """What a new campaign starts with, before the crew's picks."""
    constants = rules.constants
    hull = "corvette" if "corvette" in rules.hull else next(iter(rules.hull), "")
    supplies, money = constants.starting_supplies, constants.starting_money
    return Ship(name=name, hull=hull, supplies=supplies, money=money)


def hull(ship: Ship, rules: Rules) -> Hull:
    """Refuses an unknown hull: nothing else about the ship can be worked out without one."""
    if ship.hull not in rules.hull:
        raise Refusal("kosmos.unknown_hull", hull=ship.hull)
    return rules.hull[ship.hull]


def systems(ship: Ship, rules: Rules, category: str = "") -> tuple[Upgrade, ...]:
    known = [rules.upgrade[each] for each in dict.fromkeys(ship.systems) if each in rules.upgrade]
    return tuple(system for system in known if category in ("", system.category))


def stations(ship: Ship, rules: Rules) -> tuple[Station, ...]:
    added = [system.station for system in systems(ship, rules) if system.station]
    return (*hull(ship, rules).stations, *added)


def damage_rows(ship: Ship, rules: Rules) -> tuple[tuple[Hit, ShipDamage], ...]:
    table = rules.ship_damage
    return tuple((hit, table[hit.damage]) for hit in ship.damage if hit.damage in table)


def disabled(ship: Ship, rules: Rules, what: str) -> frozenset[str]:
    """Ids of the broken parts of one sort: "weapon", "system", "station" or "compartment"."""
    return frozenset(
        row.compartment if what == "compartment" else hit.part
        for hit, row in damage_rows(ship, rules)
        if row.disables == what
    )


def working(ship: Ship, rules: Rules, category: str = "") -> tuple[Upgrade, ...]:
    broken = disabled(ship, rules, "weapon") | disabled(ship, rules, "system")
    return tuple(system for system in systems(ship, rules, category) if system.id not in broken)


def working_stations(ship: Ship, rules: Rules) -> tuple[Station, ...]:
    broken = set(disabled(ship, rules, "station"))
    off = disabled(ship, rules, "system")
    broken |= {s.station.id for s in systems(ship, rules) if s.station and s.id in off}
    return tuple(station for station in stations(ship, rules) if station.id not in broken)


def offers(ship: Ship, rules: Rules, *, weapon: str = "", place: str = "") -> tuple[Offer, ...]:
    """What the ship adds to a check made aboard, for `sheet.Situation(offers=…)`.

    `weapon` is the one being fired, and `place` the compartment that the roller is in.
    """
    own = hull(ship, rules)
    found = [Offer(own.name, effect, rules.link("hulls")) for effect in own.effects]
    for system in working(ship, rules):
        if system.category != "weapon" or system.id == weapon:
            found += [Offer(system.name, e, rules.link("upgrades")) for e in system.effects]
    aboard = any(room.compartment == place for room in own.rooms)
    if aboard and place not in disabled(ship, rules, "compartment"):
        room = rules.compartment[place]
        found += [Offer(room.name, e, rules.link("compartments")) for e in room.effects]
    # The same row twice is two damage, but its penalty counts once.
    for row in {row.id: row for _, row in damage_rows(ship, rules)}.values():
        found += [Offer(row.name, effect, rules.link("ship_damage")) for effect in row.effects]
    return tuple(found)


def lines(
    ship: Ship, target: str, rules: Rules, holding: Collection[str] = (), weapon: str = ""
) -> tuple[Line, ...]:
    """The ship's own part of a skill or a stat, whoever is at the controls."""
    offered = offers(ship, rules, weapon=weapon)
    return tally(offered, target, holding=holding, conditions=rules.condition)


def stat(ship: Ship, target: str, rules: Rules) -> int:
    return total(lines(ship, target, rules))


def _built_in(ship: Ship, target: str, rules: Rules) -> int:
    """Plating and racks are part of the hull: they count even while their system is broken."""
    effects = [e for system in systems(ship, rules) for e in system.effects]
    effects += hull(ship, rules).effects
    return sum(effect.add for effect in effects if effect.to == target and not effect.when)


def strength(ship: Ship, rules: Rules) -> int:
    return max(0, hull(ship, rules).strength + _built_in(ship, "strength", rules))


def strength_left(ship: Ship, rules: Rules) -> int:
    return max(0, strength(ship, rules) - len(ship.damage))


def is_out_of_action(ship: Ship, rules: Rules, extra_strength: int = 0) -> bool:
    return len(ship.damage) > max(0, strength(ship, rules) + extra_strength)


def hold_size(ship: Ship, rules: Rules) -> int:
    return max(0, hull(ship, rules).hold + _built_in(ship, "hold", rules))


def hold_used(ship: Ship) -> int:
    return ship.supplies + sum(cargo.size for cargo in ship.cargo)


def weapon_slots(ship: Ship, rules: Rules) -> int:
    return max(0, hull(ship, rules).weapon_slots + _built_in(ship, "weapon_slots", rules))


def cryopods(ship: Ship, rules: Rules) -> int:
    return max(0, hull(ship, rules).cryopods + _built_in(ship, "cryopods", rules))


def ai_die(ship: Ship, rules: Rules) -> int:
    constants = rules.constants
    own = hull(ship, rules).ai_die
    stepped = own + constants.die_step * stat(ship, "ai_steps", rules)
    return max(min(own, constants.smallest_die), min(stepped, max(own, constants.largest_die)))


def ai(ship: Ship, rules: Rules) -> Character | None:
    """The AI as someone who can man a station, or None while it is knocked out."""
    if any(row.disables == "ai" for _, row in damage_rows(ship, rules)):
        return None
    skills = dict.fromkeys(STATION_SKILLS, ai_die(ship, rules))
    return Character(name=ship.ai_name, skills=skills, tokens=0)


def jump_cost(ship: Ship, rules: Rules) -> int:
    """In supplies. No system makes a jump free unless the rules already do."""
    base = rules.constants.jump_supplies
    return max(min(base, 1), base + stat(ship, "jump_cost", rules))


def describe_hit(hit: Hit, ship: Ship, rules: Rules) -> Phrase:
    if hit.damage not in rules.ship_damage:
        return Phrase("kosmos.plain_hit")
    row = rules.ship_damage[hit.damage]
    parts = {station.id: station.name for station in stations(ship, rules)}
    parts |= {system.id: system.name for system in systems(ship, rules)}
    if hit.part in parts:
        return Phrase("kosmos.hit_on_part", damage=row.name, part=parts[hit.part])
    return Phrase("kosmos.just", text=row.name)
