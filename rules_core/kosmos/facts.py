"""An entry's mechanics in words, made from its fields so that the two cannot disagree."""

from collections.abc import Iterable

from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.fight.conduct import Goal, ShipTactic, Tactic, share_of
from rules_core.kosmos.people.entries import Edge, Flaw, Gear
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship_entries import ShipDamage, Upgrade


def effects(listed: Iterable[Effect], rules: Rules) -> list[Phrase]:
    return [rules.describe_effect(effect) for effect in listed]


def trait(entry: Edge | Flaw, rules: Rules) -> Wordable:
    """An edge or a flaw by name, with what it does."""
    told = effects(entry.effects, rules)
    return Phrase("morale.stated", name=entry.name, facts=told) if told else entry.name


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


def tactic_facts(tactic: Tactic, losses: int | None = None) -> list[Phrase]:
    """In a fight, `losses` is the tactic's percentage as a head count."""
    facts = [Phrase(f"morale.picks_{tactic.picks}")]
    if tactic.at_wounds and losses:
        key = f"morale.{tactic.breaks}_at_either"
        return [*facts, Phrase(key, wounds=tactic.at_wounds, count=losses)]
    if tactic.at_wounds:
        facts.append(Phrase(f"morale.{tactic.breaks}_at_wounds", count=tactic.at_wounds))
    if losses:
        facts.append(Phrase(f"morale.{tactic.breaks}_at_count", count=losses))
    elif tactic.at_losses and losses is None:
        facts.append(Phrase(f"morale.{tactic.breaks}_at_share", percent=tactic.at_losses))
    return facts if len(facts) > 1 else [*facts, Phrase("morale.never_breaks")]


def ship_tactic_facts(
    tactic: ShipTactic, rules: Rules, strength: int | None = None
) -> list[Phrase]:
    """With a ship's `strength`, the percentages are told as damage."""
    facts = []
    if row := rules.ship_damage.get(tactic.aims_at):
        facts.append(Phrase("morale.aims_at", damage=row.name))
    for deed, percent in (("runs", tactic.runs_at), ("yields", tactic.yields_at)):
        if percent == 0:
            facts.append(Phrase(f"morale.ship_{deed}_at_once"))
        elif percent and strength is None:
            facts.append(Phrase(f"morale.ship_{deed}_at_share", percent=percent))
        elif percent and strength is not None:
            facts.append(Phrase(f"morale.ship_{deed}_at_damage", count=share_of(strength, percent)))
    return [*facts, Phrase("morale.never_yields")] if tactic.yields_at is None else facts


def goal_facts(goal: Goal) -> list[Phrase]:
    if goal.won_by == "foes" and goal.after_rounds and goal.at_toll:
        key = f"morale.foes_at_either_{goal.arena}"
        return [Phrase(key, rounds=goal.after_rounds, count=goal.at_toll)]
    facts = []
    if goal.after_rounds:
        facts.append(Phrase(f"morale.{goal.won_by}_after_rounds", count=goal.after_rounds))
    if goal.at_toll:
        facts.append(Phrase(f"morale.{goal.won_by}_at_toll_{goal.arena}", count=goal.at_toll))
    return facts
