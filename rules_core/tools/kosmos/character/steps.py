"""The six steps of creation."""

from dataclasses import replace

from rules_core.common.schema import LONGEST_TEXT
from rules_core.common.wording import Phrase
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.people import character_restrictions as restrictions
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.entries import CharacterClass
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.notes import rule_note
from rules_core.tools.controls.picker import Part, shortlist
from rules_core.tools.kosmos.character import holdings, rolls
from rules_core.tools.kosmos.parts import entry_part

_RULES = {
    "avatar": ("avatar",),
    "class": ("class",),
    "skills": ("skill_points", "specialty"),
    "edges": ("edge_count", "unique_edge"),
    "gear": ("capacity",),
    "upgrade": ("upgrades",),
}


def class_part(job: CharacterClass, rules: Rules) -> Part:
    return entry_part(job, rules, [name_of(rules.skill, skill) for skill in job.skills])


def shown_skills(character: Character, rules: Rules, *more: str) -> list[str]:
    """Those that the rules do not know come last."""
    own = [skill.id for skill in character.custom_skills]
    learned = [
        *character.skills,
        *character.advanced("skill"),
        *filter(None, [character.specialty]),
    ]
    listed = shortlist(sheet.skills(character, rules), [*learned, *own, *more])
    return list(dict.fromkeys([*(skill.id for skill in listed), *learned]))


def view(character: Character, rules: Rules) -> dict[str, object]:
    constants, job = rules.constants, rules.character_class.get(character.character_class)
    classes = shortlist(rules.character_class, [character.character_class])
    skills = shown_skills(character, rules, *(job.skills if job else ()))
    lacks_kit = job and job.kit and all(owned.gear != job.kit for owned in character.gear)
    return {
        "steps": [_step(key, character, rules) for key in _RULES],
        "finished": bool(
            character.skills and (character.upgrade or restrictions.has_played(character))
        ),
        "longest_avatar": LONGEST_TEXT,
        "class": job.id if job else "",
        "own_class": "" if job else character.character_class,
        "classes": [class_part(each, rules) for each in classes],
        "more_classes": len(classes) < len(rules.character_class),
        "skills": [_skill(key, character, job, rules) for key in skills],
        "more_skills": not set(rules.skill) <= set(skills),
        "smallest_die": constants.smallest_die,
        "odds_hint": Phrase("kosmos_character.odds_hint", difficulty=constants.difficulty),
        "points": {"used": sheet.points_spent(character, rules), "allowed": constants.skill_points},
        "edges": {
            "used": len(character.edges),
            "allowed": restrictions.edges_allowed(character, rules),
        },
        "flaws": {"used": len(character.flaws), "allowed": constants.most_flaws},
        "kit": {
            "id": job.kit,
            "label": Phrase("kosmos_character.take_kit", kit=name_of(rules.gear, job.kit)),
        }
        if job and lacks_kit
        else None,
        "cabin_rule": rule_note("cabin", rules),
    }


def _step(key: str, character: Character, rules: Rules) -> dict[str, object]:
    problems = restrictions.problems(character, rules, key)
    severities = {problem.severity for problem in problems}
    unfinished = "warning" in severities or (key == "gear" and not character.gear)
    status = "error" if "error" in severities else "open" if unfinished else "done"
    return {
        "id": key,
        "name": Phrase(f"kosmos_character.step_{key}"),
        "status": status,
        "status_name": Phrase(f"kosmos_character.status_{status}"),
        "problems": problems,
        "rules": [rule_note(rule, rules) for rule in _RULES[key]],
    }


def _skill(
    key: str, character: Character, job: CharacterClass | None, rules: Rules
) -> dict[str, object]:
    """Each die on offer comes with the chance that it would give, gear and edges counted."""
    skills, sides = sheet.skills(character, rules), character.skills.get(key, 0)
    specialty = character.specialty == key
    fresh = replace(character, advances=(), wounds=0, injuries=())
    others = {skill: die for skill, die in character.skills.items() if skill != key}
    untrained, trained = (
        rolls.prepare(replace(fresh, skills=each), key, rules).modifier
        for each in (others, {**others, key: rules.constants.smallest_die})
    )

    def choice(die: int) -> dict[str, object]:
        modifier = trained if die else untrained
        odds = rolls.chances(SkillDie(die, bool(die) and specialty), modifier, None, rules)
        name = SkillDie(die).phrase(rules) if die else "—"
        return {"sides": die, "name": name, "chance": rolls.percent(odds.success)}

    modifier = trained if sides else untrained
    now = sheet.skill_die(character, key, rules)
    advanced = now != sheet.skill_die(fresh, key, rules)
    return {
        **holdings.held(key, skills, character, rules),
        "sides": sides,
        "specialty": specialty,
        "suits": bool(job and key in job.skills),
        "removable": key not in rules.skill,
        "bonus": Phrase("kosmos_character.bonus", n=modifier) if modifier else "",
        "advanced": Phrase("kosmos_character.advanced", die=now.phrase(rules)) if advanced else "",
        "dice": [choice(die) for die in (0, *rules.constants.skill_dice)],
    }
