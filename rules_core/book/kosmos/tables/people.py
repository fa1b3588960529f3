"""The tables for making a character, and the stat blocks of ready ones."""

from collections.abc import Iterator

from rules_core.book.kosmos.tables.conduct import goal_cell, stated
from rules_core.book.kosmos.tables.parts import (
    Cell,
    amount,
    chance,
    entry_row,
    head_count,
    linked,
    listing,
    word,
)
from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.common.modifiers import total
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos import facts
from rules_core.kosmos.check_odds import check_chances
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.fight.conduct import own_or_first
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.entries import Edge, Flaw
from rules_core.kosmos.rules import Rules
from rules_core.rolls.rolling import Proviso, skill_provisos


def skills(rules: Rules) -> Listing:
    rows = (
        Row(
            skill.id,
            (cell(skill.name), cell(rules.describe(skill))),
            origin=skill.origin,
            entry=skill,
        )
        for skill in rules.skill.values()
    )
    return listing("skills", "skill covers", rows)


def skill_dice(rules: Rules) -> Listing:
    rows = []
    for sides in (0, *rules.constants.skill_dice):
        die = SkillDie(sides)
        athlete = Character(skills={"athletics": sides} if sides else {})
        cells = (
            cell(Item(roll=die.notation(rules))),
            cell(sheet.die_cost(sides, rules)),
            chance(check_chances(die, 0, None, rules).success),
            cell(sheet.capacity(athlete, rules)),
        )
        rows.append(Row(f"d{sides}" if sides else "untrained", cells))
    return listing("skill_dice", "die points success capacity_as_athletics", rows)


def classes(rules: Rules) -> Listing:
    rows = (
        entry_row(
            each,
            rules,
            cell([rules.skill[skill].name for skill in each.skills if skill]),
            cell(*(linked(rules.edge[edge], "edges") for edge in each.edges if edge)),
            cell(linked(rules.gear[each.kit], "gear")) if each.kit else (),
        )
        for each in rules.character_class.values()
    )
    return listing("classes", "class useful_skills useful_edges kit", rows, "cards")


def advancement(rules: Rules) -> Listing:
    c = rules.constants
    steps = [
        (f"step-{sides}", word("step_to", sides=sides), sheet.step_experience(sides, rules))
        for sides in c.skill_dice
    ]
    specialty = word("new_specialty", sides=c.specialty_die, most=c.most_specialties)
    others = [
        ("new-edge", word("new_edge"), c.edge_experience),
        ("lose-flaw", word("lose_flaw"), c.flaw_experience),
        ("new-specialty", specialty, c.specialty_experience),
    ]
    rows = (
        Row(key, (cell(what), cell(cost)), origin="added") for key, what, cost in steps + others
    )
    return listing("advancement", "gain experience", rows)


def _edge_rows(rules: Rules, available: str) -> Iterator[Row]:
    for edge in rules.edge.values():
        if edge.available == available:
            told = (*facts.effects(edge.effects, rules), *facts.requirements(edge, rules))
            yield entry_row(edge, rules, cell(*told))


def _flaw_rows(rules: Rules, available: str) -> Iterator[Row]:
    for flaw in rules.flaw.values():
        if flaw.available == available:
            told = facts.effects(flaw.effects, rules)
            if names := [rules.edge[edge].name for edge in flaw.excludes if edge]:
                told.append(Phrase("kosmos_facts.excludes", edges=names))
            yield entry_row(flaw, rules, cell(*told))


def edges(rules: Rules) -> Listing:
    return listing("edges", "edge effect", _edge_rows(rules, "anyone"))


def unique_edges(rules: Rules) -> Listing:
    return listing("unique_edges", "edge effect", _edge_rows(rules, "unique"))


def flaws(rules: Rules) -> Listing:
    rows = [*_flaw_rows(rules, "anyone"), *_flaw_rows(rules, "unique")]
    return listing("flaws", "flaw effect", rows)


def foe_traits(rules: Rules) -> Listing:
    rows = [*_edge_rows(rules, "foe"), *_flaw_rows(rules, "foe")]
    return listing("foe_traits", "trait effect", rows)


def gear(rules: Rules) -> Listing:
    rows = (
        entry_row(
            item,
            rules,
            cell(*facts.gear_facts(item, rules)) or cell("—"),
            cell(sheet.weight(item, rules)),
            amount(item.price),
        )
        for item in rules.gear.values()
    )
    return listing("gear", "item effect weight price", rows)


def circumstances(rules: Rules) -> Listing:
    rows = (
        entry_row(each, rules, cell(*facts.effects(each.effects, rules)))
        for each in rules.circumstance.values()
    )
    return listing("circumstances", "circumstance effect", rows)


def injuries(rules: Rules) -> Listing:
    rows = (
        entry_row(
            injury,
            rules,
            cell(
                Item(
                    word("aimed_at", place=injury.place, penalty=-injury.aim_penalty(rules)),
                    as_result=word("hit_in", place=injury.place),
                )
            ),
            cell(*facts.effects(injury.effects, rules)),
        )
        for injury in sorted(rules.injury.values(), key=lambda row: row.low)
    )
    return listing("injuries", "injury place effect", rows, dice=rules.constants.table_roll)


def heroes(rules: Rules) -> Listing:
    rows = []
    for hero in rules.hero.values():
        character = hero.character()
        job, upgrade = (
            rules.character_class.get(hero.character_class),
            rules.upgrade.get(hero.upgrade),
        )
        carried = word(
            "of", part=sheet.load(character, rules), whole=sheet.capacity(character, rules)
        )
        cells = (
            cell(job.name) if job else (),
            *_stat_block(character, hero.name, rules),
            cell(carried),
            cell(sheet.tokens(character, rules)),
            cell(hero.cabin) if hero.cabin else (),
            cell(linked(upgrade, "ship")) if upgrade else (),
        )
        rows.append(entry_row(hero, rules, *cells))
    return listing(
        "heroes", "name class skills traits gear load tokens cabin upgrade", rows, "cards"
    )


def foes(rules: Rules) -> Listing:
    rows = []
    for foe in rules.foe.values():
        character, tactic = foe.character(), own_or_first(rules.tactic, foe.tactic)
        armour = sheet.stat(character, "armour", rules)
        cells = (
            cell(word(f"threat_{foe.threat}")),
            *_stat_block(character, foe.name, rules, "no_tokens", explained=True),
            cell(armour) if armour else (),
            cell(sheet.wound_limit(character, rules)),
            stated(tactic, facts.tactic_facts(tactic)) if tactic else (),
        )
        rows.append(entry_row(foe, rules, *cells))
    columns = "name threat skills traits gear armour wound_limit tactic"
    return listing("foes", columns, rows, "cards")


def encounters(rules: Rules) -> Listing:
    rows = (
        entry_row(
            each,
            rules,
            head_count(each.crew, rules),
            head_count(each.foes, rules),
            cell(word(f"{each.first}_{'ambush' if each.ambush else 'first'}")),
            goal_cell(each.goal, rules),
        )
        for each in rules.encounter.values()
    )
    return listing("encounters", "name crew foes opening goal", rows, "cards")


def _stat_block(
    character: Character, name: Wordable, rules: Rules, *provisos: Proviso, explained: bool = False
) -> tuple[Cell, Cell, Cell]:
    """Skills with every bonus that always applies, then edges and flaws, then gear."""
    weapon = next((item.id for _, item in sheet.weapons(character, rules)), "")
    situation = sheet.Situation(weapon=weapon)
    rolls = []
    for skill in filter(rules.skill.__contains__, character.skills):
        bonus = total(sheet.skill_lines(character, skill, rules, situation))
        roll = sheet.skill_die(character, skill, rules).notation(rules, bonus)
        title = rules.skill[skill].name
        label = word("whose", name=name, skill=title)
        rolls.append(Item(title, roll, label, provisos=(*provisos, *skill_provisos(skill))))
    traits: list[Edge | Flaw] = [*sheet.edges(character, rules), *sheet.flaws(character, rules)]
    things = []
    for owned, item in sheet.belongings(character, rules):
        chosen = [option.name for option in item.options if option.id in owned.options]
        text = word("with_options", item=item.name, options=chosen) if chosen else item.name
        things.append(linked(item, "gear", text))
    links = []
    for trait in traits:
        page = "foes" if trait.available == "foe" else "edges"
        links.append(linked(trait, page, facts.trait(trait, rules) if explained else ""))
    return tuple(rolls), tuple(links), tuple(things)
