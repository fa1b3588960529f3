"""The game's data: its numbers, its house rules and every kind of entry."""

from rules_core.common.ruleset import Kind, Ruleset, Settings
from rules_core.kosmos import ready
from rules_core.kosmos.adventures.entries import Adventure
from rules_core.kosmos.fight import conduct
from rules_core.kosmos.fight.encounters import Encounter
from rules_core.kosmos.people import entries
from rules_core.kosmos.settings import Constants, HouseRules
from rules_core.kosmos.ships import ship_entries
from rules_core.kosmos.world import entries as world

__all__ = ["Constants", "HouseRules", "Rules"]


class Rules(Ruleset):
    game = "kosmos"
    common_knowledge = ("skill", "circumstance", "injury", "compartment", "ship_damage", "expense")
    known_on_sight = ("character_class", "edge", "flaw", "gear", "hull", "upgrade", "goal")

    constants = Settings(Constants)
    house_rules = Settings(HouseRules)

    skill = Kind(entries.Skill)
    character_class = Kind(entries.CharacterClass)
    edge = Kind(entries.Edge)
    flaw = Kind(entries.Flaw)
    gear = Kind(entries.Gear)
    circumstance = Kind(entries.Circumstance)
    injury = Kind(entries.Injury)

    compartment = Kind(ship_entries.Compartment)
    hull = Kind(ship_entries.Hull)
    upgrade = Kind(ship_entries.Upgrade)
    ship_damage = Kind(ship_entries.ShipDamage)
    expense = Kind(ship_entries.Expense)
    job = Kind(ship_entries.Job)
    task = Kind(ship_entries.Task)

    sector_table = Kind(world.SectorTable)
    sector_job = Kind(world.SectorJob)
    sector_event = Kind(world.SectorEvent)

    hero = Kind(ready.Hero)
    foe = Kind(ready.Foe)
    ship = Kind(ready.ReadyShip)
    encounter = Kind(Encounter)
    adventure = Kind(Adventure)
    tactic = Kind(conduct.Tactic)
    ship_tactic = Kind(conduct.ShipTactic)
    goal = Kind(conduct.Goal)
