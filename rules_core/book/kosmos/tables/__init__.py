"""Every table of the book, as a function of the rules in force."""

from collections.abc import Callable
from functools import partial

from rules_core.book.kosmos.tables import adventures, conduct, odds, people, ships, world
from rules_core.book.kosmos.tables.parts import in_brief
from rules_core.book.listing import Listing
from rules_core.kosmos.rules import Rules

TABLES: dict[str, Callable[[Rules], Listing]] = {
    "skills": people.skills,
    "skill_dice": people.skill_dice,
    "classes": people.classes,
    "advancement": people.advancement,
    "edges": people.edges,
    "unique_edges": people.unique_edges,
    "flaws": people.flaws,
    "foe_traits": people.foe_traits,
    "gear": people.gear,
    "circumstances": people.circumstances,
    "injuries": people.injuries,
    "heroes": people.heroes,
    "foes": people.foes,
    "encounters": people.encounters,
    "tactics": conduct.tactics,
    "ship_tactics": conduct.ship_tactics,
    "goals": conduct.goals,
    "adventures": adventures.adventures,
    "compartments": ships.compartments,
    "hulls": ships.hulls,
    "ship_damage": ships.ship_damage,
    "expenses": ships.expenses,
    "jobs": ships.jobs,
    "tasks": ships.tasks,
    "weapon_upgrades": partial(ships.upgrades, "weapon"),
    "defensive_upgrades": partial(ships.upgrades, "defensive"),
    "general_upgrades": partial(ships.upgrades, "general"),
    "crew_ships": partial(ships.ships, "crew"),
    "enemy_ships": partial(ships.ships, "enemy"),
    "prizes": world.prizes,
    "sector_jobs": world.jobs,
    "sector_events": world.events,
    "twists": partial(world.prompts, "twist"),
    "strangers": partial(world.prompts, "stranger"),
    "finds": partial(world.prompts, "find"),
    "prices_to_pay": partial(world.prompts, "price"),
    "oracle_odds": world.oracle_odds,
    "difficulties": odds.difficulties,
    "success_odds": odds.success_odds,
    "raise_odds": odds.raise_odds,
    "opposed_odds": odds.opposed_odds,
    "attack_odds": odds.attack_odds,
    "injury_odds": odds.injury_odds,
    "survival_odds": odds.survival_odds,
    "task_odds": odds.task_odds,
    "injuries_in_brief": lambda rules: in_brief(people.injuries(rules)),
    "ship_damage_in_brief": lambda rules: in_brief(ships.ship_damage(rules)),
}
