"""The stat blocks of the ready ships and their crews."""

from collections import Counter
from collections.abc import Iterator

from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.book.sverdlovsk.tables.cells import (
    NOTHING,
    stat_name,
    weapon_range,
    weapon_traits,
    word,
    words,
)
from rules_core.common.wording import Phrase
from rules_core.dice.chains import spell_modifier
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.readiness import StandingRoll, post
from rules_core.sverdlovsk.ships.ship import CHANNELS, ReadyShip, Ship

STATS = ("hull", "shields", "recharge", "output")
_EXTRAS = ("armour", "defence", "points", "turns", "restore", "heal", "security")


def ready_ships(rules: Rules) -> Listing:
    columns = words("ship", "class", "parameters", "energy", "rolls", "abilities")
    rows = tuple(_card(ready, rules) for ready in rules.ready_ship.values())
    return Listing(word("ship_card"), columns, rows, layout="cards")


def ready_weapons(rules: Rules) -> Listing:
    rows = tuple(row for ready in rules.ready_ship.values() for row in weapon_rows(ready, rules))
    columns = words("weapon", "attack", "damage", "range")
    return Listing(word("weapons"), columns, rows)


def ready_crews(rules: Rules) -> Listing:
    rows = tuple(row for ready in rules.ready_ship.values() for row in crew_rows(ready, rules))
    names = (rules.attribute[attribute].name for attribute in ATTRIBUTES)
    added = tuple(each.name for each in rules.attribute.values() if each.origin == "added")
    return Listing(word("crew"), (word("cosmonaut"), *names), rows, added_columns=added)


def weapon_rows(ready: ReadyShip, rules: Rules) -> Iterator[Row]:
    """Guns of one model share a row, wherever they are mounted."""
    gunner = post(ready.ship, "gunner", rules)
    guns = systems.installed(ready.ship, rules, "weapon")
    for module in {gun.module.id: gun.module for gun in guns}.values():
        if weapon := module.weapon:
            mounts = Counter(gun.side for gun in guns if gun.module is module and gun.side)
            sides = [
                word("several", side=word(side), n=count) if count > 1 else word(side)
                for side, count in mounts.items()
            ]
            damage = weapon.notation + spell_modifier(gunner.stat("damage"))
            cells = (
                cell(module.name),
                cell(Item(roll=gunner.attack(weapon).notation(rules), label=module.name)),
                cell(Item(roll=damage, label=word("damage"))),
                cell(weapon_range(weapon, gunner.stat("range"))),
            )
            yield Row(f"{ready.id}-{module.id}", cells, [*sides, *weapon_traits(weapon)])


def crew_rows(ready: ReadyShip, rules: Rules) -> Iterator[Row]:
    for place, member in enumerate(ready.crew, 1):
        posts = (rules.role.get(member.role), rules.profession.get(member.profession))
        role, profession = (each.name if each else "—" for each in posts)
        scores = (cell(member.score(attribute)) for attribute in ATTRIBUTES)
        note = word("role_and_profession", role=role, profession=profession)
        yield Row(f"{ready.id}-{place}", (cell(member.name), *scores), note)


def _card(ready: ReadyShip, rules: Rules) -> Row:
    ship = ready.ship
    ship_class = rules.ship_class.get(ship.ship_class)
    allocation = [word(f"energy_{each}", n=ship.energy.to(each)) for each in CHANNELS]
    abilities = [
        Item(word("priced", name=each.name, n=each.cost), link=f"{rules.game}/energy/#{each.id}")
        for each in map(rules.ability.get, ship.abilities)
        if each
    ]
    cells = (
        cell(ready.name),
        cell(ship_class.name) if ship_class else NOTHING,
        cell(*_parameters(ship, rules)),
        cell(allocation),
        cell(*_rolls(ship, rules)),
        cell(*abilities),
    )
    return Row(ready.id, cells, origin=ready.origin, entry=ready)


def _parameters(ship: Ship, rules: Rules) -> Iterator[Phrase]:
    parameters = systems.parameters(ship, rules)
    for stat in STATS:
        yield word("named", name=stat_name(stat, rules), n=getattr(parameters, stat))
    pilot = post(ship, "pilot", rules)
    for stat in _EXTRAS:
        if amount := pilot.stat(stat):
            yield Phrase("modifiers.effect", target=stat_name(stat, rules), amount=amount)


def _rolls(ship: Ship, rules: Rules) -> Iterator[Item]:
    engineer = post(ship, "engineer", rules)
    rolls: dict[str, StandingRoll] = {
        "initiative": post(ship, "captain", rules).initiative(),
        "manoeuvre": post(ship, "pilot", rules).manoeuvre(),
        "repair": engineer.engineering("repair"),
        "reroute": engineer.engineering("reroute"),
        "boosting": engineer.engineering("boost"),
    }
    for name, roll in rolls.items():
        yield Item(word(f"roll_{name}"), roll.notation(rules), word(f"roll_{name}"))
