"""How a ship and its crew stand between battles."""

from dataclasses import replace

from rules_core.common.entries import readable
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import Ship

word = Area("sverdlovsk_condition")


def has_career(rules: Rules) -> bool:
    return rules.house_rules.career == "on"


def as_it_sails(ship: Ship, rules: Rules) -> Ship:
    """With careers off, everything is put right before each battle."""
    return ship if has_career(rules) else replace(ship.mended(), crew=ship.crew.recovered())


def hull(ship: Ship, rules: Rules) -> int:
    return max(0, systems.parameters(ship, rules).hull - ship.hull_lost)


def threat(ship: Ship, rules: Rules) -> dict[int, int]:
    """What a battle starts with: the fires are out, and the damage is not mended."""
    parts = systems.installed(ship, rules) if ship.damaged else ()
    broken = (part.compartment for part in parts if part.compartment in ship.damaged)
    return dict.fromkeys(broken, rules.constants.starting_threat)


def called(ship: Ship, rules: Rules) -> Wordable:
    ship_class = rules.ship_class.get(ship.ship_class)
    return ship.name or (ship_class.name if ship_class else word("ship"))


def module_name(key: str, rules: Rules) -> Wordable:
    return rules.module[key].name if key in rules.module else readable(key)


def why_grounded(ship: Ship, rules: Rules) -> Phrase | None:
    if ship.lost:
        return word(f"grounded_{ship.lost}", ship=called(ship, rules))
    if ship.hull_lost and not hull(ship, rules):
        return word("grounded_disabled", ship=called(ship, rules))
    return None
