"""The data of the starship combat of «Свердловск-73»."""

from rules_core.common.entries import Entry
from rules_core.common.ruleset import Kind, Ruleset, Settings
from rules_core.sverdlovsk.battle.scenario import Scenario
from rules_core.sverdlovsk.entries import (
    Ability,
    Boost,
    Hack,
    Module,
    Profession,
    Role,
    ShipClass,
    Table,
    Tactic,
    Terrain,
)
from rules_core.sverdlovsk.settings import Constants, HouseRules
from rules_core.sverdlovsk.ships.ship import ReadyShip


class Rules(Ruleset):
    game = "sverdlovsk"
    common_knowledge = ("attribute", "role", "order", "stunt", "boost", "hack", "table")
    known_on_sight = ("profession", "ship_class", "module", "ability", "terrain")

    constants = Settings(Constants)
    house_rules = Settings(HouseRules)

    attribute = Kind(Entry)
    role = Kind(Role)
    profession = Kind(Profession)

    ship_class = Kind(ShipClass)
    module = Kind(Module)
    ability = Kind(Ability)
    ready_ship = Kind(ReadyShip)

    order = Kind(Tactic)
    stunt = Kind(Tactic)
    boost = Kind(Boost)
    hack = Kind(Hack)
    table = Kind(Table)

    terrain = Kind(Terrain)
    scenario = Kind(Scenario)
