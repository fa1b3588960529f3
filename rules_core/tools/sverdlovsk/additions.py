"""How each of the game's tools takes an entry from the compendium."""

from collections.abc import Iterator

from rules_core.common.entries import Entry
from rules_core.common.wording import Area
from rules_core.dice.sources import ScriptedDice
from rules_core.sverdlovsk.battle.commands import AddShip
from rules_core.sverdlovsk.battle.scenario import TEAMS
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.entries import Ability, Module, ShipClass
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import refitting
from rules_core.sverdlovsk.ships.restrictions import hull_problems
from rules_core.sverdlovsk.ships.ship import ReadyShip, Ship
from rules_core.tools.controls.actions import Action

caption = Area("adding")


def to_ship(ship: Ship, entry: Entry, rules: Rules) -> Iterator[Action]:
    match entry:
        case Module():
            yield _installing(ship, entry, rules)
        case Ability():
            yield Action("add", caption("add"), refitting.SetAbility(entry.id, True))
        case ShipClass():
            yield Action("add", caption("change_class"), refitting.SetClass(entry.id))


def _installing(ship: Ship, module: Module, rules: Rules) -> Action:
    """In the free compartment where it breaks the fewest rules."""
    ship_class = rules.ship_class.get(ship.ship_class)
    rooms = range(1, ship_class.capacity + 1) if ship_class else ()
    ways = [refitting.Install(room, module.id) for room in rooms if not ship.fitting(room)]
    if not ways:
        return Action("add", caption("install"), refitting.Install(1, module.id), caption("full"))

    def faults(way: refitting.Install) -> int:
        return len(hull_problems(refitting.apply(ship, way, ScriptedDice(()), rules), rules))

    best = min(ways, key=faults)
    return Action("add", caption("install_in", number=best.compartment), best)


def to_battle(battle: Battle, entry: Entry) -> Iterator[Action]:
    if isinstance(entry, ReadyShip):
        rival = next(team for team in TEAMS if team != battle.players)
        yield Action("add", caption("to_foes"), AddShip(entry.ship, rival, True))
        yield Action("ally", caption("to_players"), AddShip(entry.ship, battle.players, False))
