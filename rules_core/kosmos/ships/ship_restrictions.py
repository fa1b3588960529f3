"""Everything that can be wrong with a ship, one small rule to a function."""

from collections import Counter
from dataclasses import replace

from rules_core.common.problems import Findings, Problem
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.people import character_restrictions
from rules_core.kosmos.people.catalogue import inventions, name_of
from rules_core.kosmos.people.character_restrictions import said
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import CrewMember, Ship


def with_known_hull(ship: Ship, rules: Rules) -> Ship:
    """Nothing can be worked out without a hull, so the starting one stands in if need be."""
    return ship if ship.hull in rules.hull else replace(ship, hull=ship_sheet.new_ship(rules).hull)


def picks_used(ship: Ship) -> int:
    return len(set(ship.systems) - set(ship.bought))


def picks_allowed(ship: Ship, rules: Rules) -> int:
    return len(ship.crew) * rules.constants.upgrades_per_character


def name_aboard(member: CrewMember) -> Wordable:
    return member.character.name or said("nameless")


def weapon_slots(ship: Ship, rules: Rules) -> Findings:
    used = len(ship_sheet.systems(ship, rules, "weapon"))
    allowed = ship_sheet.weapon_slots(ship, rules)
    if used > allowed:
        yield "error", "weapon_slots", said("too_many_weapons", used=used, allowed=allowed)


def one_upgrade_each(ship: Ship, rules: Rules) -> Findings:
    used, allowed = picks_used(ship), picks_allowed(ship, rules)
    if used > allowed:
        yield "error", "upgrades", said("too_many_picks", used=used, allowed=allowed)


def nothing_twice(ship: Ship, rules: Rules) -> Findings:
    for key, count in Counter(ship.systems).items():
        if count > 1:
            yield "error", "upgrades", said("repeated", name=name_of(rules.upgrade, key), n=count)


def different_picks(ship: Ship, rules: Rules) -> Findings:
    for key, count in Counter(member.character.upgrade for member in ship.crew).items():
        if key and count > 1:
            names = [name_aboard(each) for each in ship.crew if each.character.upgrade == key]
            name = name_of(rules.upgrade, key)
            yield "warning", "upgrades", said("same_pick", name=name, names=names)


def acquired_systems(ship: Ship, rules: Rules) -> Findings:
    if names := [name_of(rules.upgrade, key) for key in ship.bought if key in ship.systems]:
        yield "approval", "upgrades", said("approve_bought", names=names)


def hold(ship: Ship, rules: Rules) -> Findings:
    used, allowed = ship_sheet.hold_used(ship), ship_sheet.hold_size(ship, rules)
    if used > allowed:
        yield "error", "hold", said("hold_overfull", used=used, allowed=allowed)


def supplies_for_a_jump(ship: Ship, rules: Rules) -> Findings:
    if ship.supplies < (needed := ship_sheet.jump_cost(ship, rules)):
        yield "warning", "supplies", said("cannot_jump", held=ship.supplies, needed=needed)


def cabins(ship: Ship, rules: Rules) -> Findings:
    used, allowed = len(ship.crew) + ship.passengers, ship_sheet.hull(ship, rules).cabins
    if used > allowed:
        yield "warning", "hulls", said("too_few_cabins", used=used, allowed=allowed)


def one_to_a_station(ship: Ship, rules: Rules) -> Findings:
    for station in ship_sheet.stations(ship, rules):
        if (count := sum(member.station == station.id for member in ship.crew)) > 1:
            yield "error", "stations", said("shared_station", name=station.name, count=count)


def posts_aboard(ship: Ship, rules: Rules) -> Findings:
    stations = {"", *(station.id for station in ship_sheet.stations(ship, rules))}
    rooms = {"", *(room.compartment for room in ship_sheet.hull(ship, rules).rooms)}
    for member in ship.crew:
        if member.station not in stations or not (member.station or member.compartment in rooms):
            post = (member.station or member.compartment)[:80]
            yield "warning", "stations", said("no_such_post", name=name_aboard(member), id=post)


def legal_crew(ship: Ship, rules: Rules) -> Findings:
    """Foes have no class, and are not held to the rules of creation."""
    for member in (each for each in ship.crew if each.character.character_class):
        name = name_aboard(member)
        for cause in character_restrictions.errors(member.character, rules):
            yield "warning", "skill_points", said("crew_fault", name=name, cause=cause)
        if names := [entry.name for entry in inventions(member.character)]:
            yield "approval", "custom", said("crew_inventions", name=name, names=names)


def seaworthy(ship: Ship, rules: Rules) -> Findings:
    if ship_sheet.is_out_of_action(ship, rules):
        used, allowed = len(ship.damage), ship_sheet.strength(ship, rules)
        yield "warning", "out_of_action", said("out_of_action", used=used, allowed=allowed)


def known_ids(ship: Ship, rules: Rules) -> Findings:
    for key in dict.fromkeys(ship.systems):
        if key not in rules.upgrade:
            yield "warning", "upgrades", said("unknown_id", id=key[:80])
    for key in dict.fromkeys(hit.damage for hit in ship.damage):
        if key and key not in rules.ship_damage:
            yield "warning", "ship_damage", said("unknown_id", id=key[:80])
    for member in ship.crew:
        for _, rule, cause in character_restrictions.known_ids(member.character, rules):
            yield "warning", rule, said("crew_fault", name=name_aboard(member), cause=cause)


OF_THE_FIT = (weapon_slots, one_upgrade_each, nothing_twice, hold, cabins)
"""Those that a change of hull or system can break."""
RESTRICTIONS = (
    *OF_THE_FIT,
    different_picks,
    acquired_systems,
    supplies_for_a_jump,
    one_to_a_station,
    posts_aboard,
    legal_crew,
    seaworthy,
    known_ids,
)


def fit_faults(ship: Ship, rules: Rules) -> list[Phrase]:
    return [message for restriction in OF_THE_FIT for _, _, message in restriction(ship, rules)]


def problems(ship: Ship, rules: Rules) -> list[Problem]:
    shown = with_known_hull(ship, rules)
    found = [each for restriction in RESTRICTIONS for each in restriction(shown, rules)]
    if shown is not ship:
        stand_in = rules.hull[shown.hull].name
        found.insert(0, ("error", "hulls", said("unknown_hull", id=ship.hull[:80], hull=stand_in)))
    return [Problem(severity, message, rules.link(rule)) for severity, rule, message in found]
