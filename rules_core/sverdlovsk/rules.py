"""The data of the starship combat of «Свердловск-73»."""

from typing import Any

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
from rules_core.sverdlovsk.missions.mission import Mission, mentioned
from rules_core.sverdlovsk.settings import Constants, HouseRules
from rules_core.sverdlovsk.ships.ship import ReadyShip

_MISSIONS_USE = {"ready_ship": "ship", "terrain": "terrain", "rule": "rule"}
"""Each kind, and the field that names its entries."""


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
    mission = Kind(Mission)

    def merged(self, section: str) -> dict[str, Any]:
        """The book's story leaves with anything it uses: a pack need not know that it exists."""
        table = super().merged(section)
        if section != "mission" or not self.packs:
            return table
        ours = {key: table[key] for key in self.core(section) if key in table}
        gone = (
            mentioned(ours, field) - self.merged(k).keys() for k, field in _MISSIONS_USE.items()
        )
        if any(self.changed(section, key) for key in ours) or not any(gone):
            return table
        return {key: body for key, body in table.items() if key not in ours}
