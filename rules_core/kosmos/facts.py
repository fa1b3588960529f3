"""An entry's mechanics in words, made from its fields so that the two cannot disagree."""

from collections.abc import Iterable

from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase
from rules_core.kosmos.people.entries import Edge, Gear
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship_entries import ShipDamage, Upgrade


def effects(listed: Iterable[Effect], rules: Rules) -> list[Phrase]:
    return [rules.describe_effect(effect) for effect in listed]


def requirements(edge: Edge, rules: Rules) -> list[Phrase]:
    return [
        Phrase("kosmos_facts.requires", skill=rules.skill[skill].name, sides=sides)
        for skill, sides in (edge.requires or {}).items()
        if skill in rules.skill
    ]


def gear_facts(gear: Gear, rules: Rules) -> list[Phrase]:
    facts = effects(gear.effects, rules)
    if gear.weapon == "ranged":
        facts.append(Phrase("kosmos_facts.ranged"))
    if gear.nonlethal:
        facts.append(Phrase("kosmos_facts.nonlethal"))
    if gear.one_use:
        facts.append(Phrase("kosmos_facts.one_use"))
    if gear.options:
        names = [option.name for option in gear.options]
        facts.append(Phrase("kosmos_facts.choose", count=gear.choose, options=names))
    if gear.law != "legal":
        facts.append(Phrase(f"kosmos_facts.{gear.law}"))
    return facts


def upgrade_facts(upgrade: Upgrade, rules: Rules) -> list[Phrase]:
    facts = effects(upgrade.effects, rules)
    if upgrade.extra_damage:
        facts.append(Phrase("kosmos_facts.extra_damage", count=upgrade.extra_damage))
    if upgrade.supplies_per_shot:
        facts.append(Phrase("kosmos_facts.shot_cost", count=upgrade.supplies_per_shot))
    if upgrade.spares_crew:
        facts.append(Phrase("kosmos_facts.spares_crew"))
    if upgrade.station:
        actions = [Phrase(f"kosmos_facts.{action}") for action in upgrade.station.actions]
        facts.append(Phrase("kosmos_facts.adds_station", actions=actions))
    return facts


def damage_facts(row: ShipDamage, rules: Rules) -> list[Phrase]:
    facts = effects(row.effects, rules)
    if row.disables:
        facts.append(Phrase(f"kosmos_facts.disables_{row.disables}"))
    if row.extra_damage:
        facts.append(Phrase("kosmos_facts.extra_damage", count=row.extra_damage))
    if row.supplies_lost:
        facts.append(Phrase("kosmos_facts.supplies_lost", count=row.supplies_lost))
    if row.crew_wounds:
        facts.append(Phrase("kosmos_facts.crew_wounds", count=row.crew_wounds))
    return facts or [Phrase("kosmos_facts.nothing_more")]
