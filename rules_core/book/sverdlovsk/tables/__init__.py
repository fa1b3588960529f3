"""Every table of the book, by the name that pages and the browser ask for."""

from collections.abc import Callable
from functools import partial

from rules_core.book.listing import Listing
from rules_core.book.sverdlovsk.tables import catalogue, fleet, odds, port, procedures, terrain
from rules_core.sverdlovsk.rules import Rules

TABLES: dict[str, Callable[[Rules], Listing]] = {
    "classes": catalogue.classes,
    "class_limits": catalogue.class_limits,
    "systems": catalogue.systems,
    "weapons": catalogue.weapons,
    "support": catalogue.support,
    "abilities": catalogue.abilities,
    "orders": catalogue.orders,
    "stunts": catalogue.stunts,
    "boosts": catalogue.boosts,
    "hacks": catalogue.hacks,
    "attributes": catalogue.attributes,
    "professions": catalogue.professions,
    "roles": catalogue.roles,
    "stats": catalogue.stats,
    "terrain": terrain.terrain,
    "critical": partial(catalogue.mishaps, "critical"),
    "fumble": partial(catalogue.mishaps, "fumble"),
    "ready_ships": fleet.ready_ships,
    "ready_weapons": fleet.ready_weapons,
    "ready_crews": fleet.ready_crews,
    "hull_prices": port.hull_prices,
    "module_prices": port.module_prices,
    "rolls": procedures.rolls,
    "points": procedures.points,
    "energy": procedures.energy,
    "threat": procedures.threat,
    "reroute": procedures.reroute,
    "check_odds": odds.check_odds,
    "weapon_odds": odds.weapon_odds,
    "point_odds": odds.point_odds,
}
