"""Everything that can be wrong with a character, one small rule to a function."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.problems import Findings, Problem
from rules_core.common.wording import Area, Phrase
from rules_core.kosmos.people import advancement, catalogue, sheet
from rules_core.kosmos.people.avatar import portrait
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules

said = Area("kosmos_building")


def edges_allowed(character: Character, rules: Rules) -> int:
    constants = rules.constants
    paying = min(len(set(character.flaws)), constants.most_flaws)
    return constants.starting_edges + constants.edges_per_flaw * paying


def has_played(character: Character) -> bool:
    marks = (character.experience, character.advances, character.wounds, character.injuries)
    return any(marks) or character.tokens is not None


def identity(character: Character, rules: Rules) -> Findings:
    if not character.name.strip():
        yield "warning", "avatar", said("no_name")
    if not portrait(character):
        yield "warning", "avatar", said("bad_avatar" if character.avatar else "no_avatar")


def job_aboard(character: Character, rules: Rules) -> Findings:
    if not character.character_class.strip():
        yield "warning", "class", said("no_class")


def skill_points(character: Character, rules: Rules) -> Findings:
    used, allowed = sheet.points_spent(character, rules), rules.constants.skill_points
    if used > allowed:
        yield "error", "skill_points", said("too_many_points", used=used, allowed=allowed)
    elif used < allowed:
        yield "warning", "unspent_points", said("unspent_points", used=used, allowed=allowed)


def skill_dice(character: Character, rules: Rules) -> Findings:
    ladder, skills = rules.constants.skill_dice, sheet.skills(character, rules)
    for skill, sides in character.skills.items():
        if sides not in ladder:
            name = name_of(skills, skill)
            yield "error", "skills", said("off_the_ladder", skill=name, sides=sides, dice=ladder)


def specialty(character: Character, rules: Rules) -> Findings:
    needed = rules.constants.specialty_die
    if not character.specialty:
        if any(sides >= needed for sides in character.skills.values()):
            yield "warning", "specialty", said("no_specialty")
    elif (sides := character.skills.get(character.specialty, 0)) < needed:
        name = name_of(sheet.skills(character, rules), character.specialty)
        yield (
            "error",
            "specialty",
            said("weak_specialty", skill=name, die=_die(sides), needed=needed),
        )


def edge_count(character: Character, rules: Rules) -> Findings:
    used, allowed = len(set(character.edges)), edges_allowed(character, rules)
    if used > allowed:
        yield "error", "edge_count", said("too_many_edges", used=used, allowed=allowed)
    elif used < allowed:
        yield "warning", "edge_count", said("spare_edges", used=used, allowed=allowed)


def flaw_count(character: Character, rules: Rules) -> Findings:
    used, allowed = len(set(character.flaws)), rules.constants.most_flaws
    if used > allowed:
        yield "error", "edge_count", said("too_many_flaws", used=used, allowed=allowed)


def no_trait_twice(character: Character, rules: Rules) -> Findings:
    lists: list[tuple[tuple[str, ...], Mapping[str, Entry]]] = [
        ((*character.edges, character.unique_edge), catalogue.edges(character, rules)),
        (character.flaws, catalogue.flaws(character, rules)),
    ]
    for ids, entries in lists:
        for key, count in Counter(filter(None, ids)).items():
            if count > 1:
                yield "error", "edge_count", said("repeated", name=name_of(entries, key), n=count)


def edge_requirements(character: Character, rules: Rules) -> Findings:
    """An edge must be met by the skills that the character had on taking it."""
    edges, skills = catalogue.edges(character, rules), sheet.skills(character, rules)
    taken = [(key, 0) for key in character.edges]
    taken += [(a.target, place) for place, a in enumerate(character.advances) if a.kind == "edge"]
    for key, advances in taken:
        then = replace(character, advances=character.advances[:advances])
        for skill, needed in ((edges[key].requires or {}) if key in edges else {}).items():
            if (sides := sheet.skill_die(then, skill, rules).sides) < needed:
                names = {"edge": edges[key].name, "skill": name_of(skills, skill)}
                yield "error", "edges", said("unmet", **names, needed=needed, die=_die(sides))


def availability(character: Character, rules: Rules) -> Findings:
    picked = {*character.edges, *character.advanced("edge")}
    for edge in sheet.edges(character, rules):
        if edge.available == "foe":
            yield "error", "edges", said("for_foes", name=edge.name)
        elif edge.available == "unique" and edge.id in picked:
            yield "error", "unique_edge", said("only_as_gift", name=edge.name)
    for flaw in sheet.flaws(character, rules):
        if flaw.available == "foe":
            yield "error", "flaws", said("for_foes", name=flaw.name)


def exclusions(character: Character, rules: Rules) -> Findings:
    edges = sheet.edges(character, rules)
    for flaw in sheet.flaws(character, rules):
        for edge in edges:
            if edge.id in flaw.excludes:
                yield "error", "flaws", said("excluded", flaw=flaw.name, edge=edge.name)


def unique_edge(character: Character, rules: Rules) -> Findings:
    if not character.unique_edge:
        return
    name = name_of(catalogue.edges(character, rules), character.unique_edge)
    if not rules.constants.unique_edges:
        yield "error", "unique_edge", said("no_unique_edges", name=name)
    elif all(edge.id != character.unique_edge for edge in character.custom_edges):
        yield "approval", "unique_edge", said("approve_unique", name=name)


def carrying_capacity(character: Character, rules: Rules) -> Findings:
    used, allowed = sheet.load(character, rules), sheet.capacity(character, rules)
    if used > allowed and has_played(character):
        yield "warning", "overload", said("overloaded", used=used, allowed=allowed)
    elif used > allowed:
        yield "error", "capacity", said("overloaded", used=used, allowed=allowed)


def gear_options(character: Character, rules: Rules) -> Findings:
    for owned, gear in sheet.belongings(character, rules):
        used = len({option.id for option in gear.options} & set(owned.options))
        if gear.choose and used != gear.choose:
            yield (
                "error",
                "gear",
                said("wrong_options", name=gear.name, used=used, allowed=gear.choose),
            )


def one_drone(character: Character, rules: Rules) -> Findings:
    everything = sheet.at_hand(character, rules)
    count = sum(o.count for o, gear in everything if o.kept == "following" and gear.carries)
    if count > 1:
        yield "approval", "weights", said("many_drones", count=count)


def gear_in_the_cabin(character: Character, rules: Rules) -> Findings:
    """Or a new character could own everything by leaving it at home."""
    everything = sheet.belongings(character, rules)
    names = [g.name for o, g in everything if o.kept == "cabin" and sheet.weight(g, rules)]
    if names and not has_played(character):
        yield "approval", "cabin", said("cabin_gear", names=names)


def class_kit(character: Character, rules: Rules) -> Findings:
    job = rules.character_class.get(character.character_class)
    if job and job.kit and all(owned.gear != job.kit for owned in character.gear):
        yield "warning", "kits", said("no_kit", job=job.name, kit=name_of(rules.gear, job.kit))


def ship_upgrade(character: Character, rules: Rules) -> Findings:
    if not character.upgrade and rules.constants.upgrades_per_character:
        yield "warning", "upgrades", said("no_upgrade")


def inventions(character: Character, rules: Rules) -> Findings:
    for entry in catalogue.inventions(character):
        yield "approval", "custom", said("approve_custom", name=entry.name)


def experience(character: Character, rules: Rules) -> Findings:
    used, allowed = advancement.experience_spent(character, rules), character.experience
    if used > allowed:
        yield "error", "advancement", said("too_much_experience", used=used, allowed=allowed)


def possible_advances(character: Character, rules: Rules) -> Findings:
    for place, advance in enumerate(character.advances):
        then = replace(character, advances=character.advances[:place])
        if cause := advancement.obstacle(then, advance, rules):
            yield "error", "advancement", said("bad_advance", number=place + 1, cause=cause)


def wound_limit(character: Character, rules: Rules) -> Findings:
    used, allowed = character.wounds, sheet.wound_limit(character, rules)
    if used > allowed:
        yield "warning", "excess_wounds", said("too_many_wounds", used=used, allowed=allowed)


def known_ids(character: Character, rules: Rules) -> Findings:
    c = character
    skills = (*c.skills, c.specialty, *c.advanced("skill"), *c.advanced("specialty"))
    lists: list[tuple[str, tuple[str, ...], Mapping[str, Entry]]] = [
        ("skills", skills, sheet.skills(c, rules)),
        ("edges", (*c.edges, c.unique_edge, *c.advanced("edge")), catalogue.edges(c, rules)),
        ("flaws", c.flaws, catalogue.flaws(c, rules)),
        ("gear", tuple(owned.gear for owned in c.gear), catalogue.gear(c, rules)),
        ("injuries", tuple(hurt.injury for hurt in c.injuries), rules.injury),
        ("upgrades", (c.upgrade,), rules.upgrade),
    ]
    for rule, ids, entries in lists:
        for key in dict.fromkeys(ids):
            if key and key not in entries:
                yield "warning", rule, said("unknown_id", id=key[:80])
    for owned, gear in sheet.belongings(c, rules):
        for key in sorted(set(owned.options) - {option.id for option in gear.options}):
            yield "warning", "gear", said("unknown_id", id=key[:80])


Restriction: TypeAlias = Callable[[Character, Rules], Findings]
RESTRICTIONS: Mapping[str, tuple[Restriction, ...]] = {
    "avatar": (identity,),
    "class": (job_aboard,),
    "skills": (skill_points, skill_dice, specialty),
    "edges": (
        edge_count,
        flaw_count,
        no_trait_twice,
        edge_requirements,
        availability,
        exclusions,
        unique_edge,
    ),
    "gear": (carrying_capacity, gear_options, one_drone, gear_in_the_cabin, class_kit),
    "upgrade": (ship_upgrade,),
    "later": (inventions, experience, possible_advances, wound_limit, known_ids),
}
"""By the step of creation at which each is put right."""


def problems(character: Character, rules: Rules, *steps: str) -> list[Problem]:
    """Those of the given steps, or all."""
    return [
        Problem(severity, message, rules.link(rule))
        for step in steps or RESTRICTIONS
        for restriction in RESTRICTIONS[step]
        for severity, rule, message in restriction(character, rules)
    ]


def errors(character: Character, rules: Rules, *steps: str) -> list[Phrase]:
    return [each.message for each in problems(character, rules, *steps) if each.severity == "error"]


def _die(sides: int) -> Phrase:
    if not sides:
        return said("not_learned")
    return Phrase("checks.skill_die", rest=str(sides))
