"""The six steps of creation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.common.problems import Problem
from rules_core.common.schema import LONGEST_TEXT
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.people import character_commands, creation, inventions, sheet
from rules_core.kosmos.people import character_restrictions as restrictions
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.entries import CharacterClass
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Field, Pick, field_of
from rules_core.tools.controls.notes import Budget, RuleNote, Tick, rule_note, why_refused
from rules_core.tools.controls.picker import Held, Part, removal, shortlist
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
caption = Area("kosmos_character")


@dataclass
class Step:
    id: str
    name: Phrase
    status: str
    status_name: Phrase
    problems: Sequence[Problem]
    rules: Sequence[RuleNote]
    open: Action


@dataclass(kw_only=True)
class SkillRow(Held):
    specialty: Tick
    dice: Sequence[Tick]


@dataclass
class Build:
    steps: Sequence[Step]
    place: int
    back: Action | None
    onward: Action
    upload: Action
    remove_picture: Action
    longest_avatar: int
    random: Action
    chosen_class: str
    own_class: Field
    classes: Sequence[Part]
    more_classes: bool
    skills: Sequence[SkillRow]
    more_skills: bool
    suggest: Action
    odds_hint: Phrase
    points: Budget
    edges: Budget
    flaws: Budget
    kit: Action | None
    cabin_rule: RuleNote


def class_part(job: CharacterClass, rules: Rules) -> Part:
    part = entry_part(job, rules, [name_of(rules.skill, skill) for skill in job.skills])
    return replace(part, command=creation.Write("character_class", job.id))


def finished(character: Character) -> bool:
    return bool(character.skills and (character.upgrade or restrictions.has_played(character)))


def view(character: Character, step: object, rules: Rules) -> Build:
    constants, job = rules.constants, rules.character_class.get(character.character_class)
    classes = shortlist(rules.character_class, [character.character_class])
    skills = rolls.shown_skills(character, rules, *(job.skills if job else ()))
    place = next((each for each in range(len(_RULES)) if each == step), 0)
    onward = Action("next", caption("next"), Pick({"step": place + 1}))
    if place == len(_RULES) - 1:
        onward = Action("next", caption("finish"), Pick({"mode": "play"}))
    kit, no_picture = None, creation.SetAvatar("")
    if job and job.kit and all(owned.gear != job.kit for owned in character.gear):
        label = caption("take_kit", kit=name_of(rules.gear, job.kit))
        kit = Action("kit", label, creation.AddGear(job.kit))
    own_class = creation.Write("character_class", "" if job else character.character_class)
    return Build(
        steps=[_step(at, key, character, rules) for at, key in enumerate(_RULES)],
        place=place,
        back=Action("back", caption("back"), Pick({"step": place - 1})) if place else None,
        onward=onward,
        upload=Action("avatar", caption("upload"), no_picture, slot=("picture",)),
        remove_picture=Action("remove-picture", caption("remove_picture"), no_picture),
        longest_avatar=LONGEST_TEXT,
        random=Action("random", caption("random"), character_commands.Start()),
        chosen_class=job.id if job else "",
        own_class=field_of(own_class, "text", caption("own_class"), "text", id="class"),
        classes=[class_part(each, rules) for each in classes],
        more_classes=len(classes) < len(rules.character_class),
        skills=[_skill(key, character, job, rules) for key in skills],
        more_skills=not set(rules.skill) <= set(skills),
        suggest=Action("suggest", caption("suggest"), character_commands.SuggestSkills()),
        odds_hint=caption("odds_hint", difficulty=constants.difficulty),
        points=Budget(sheet.points_spent(character, rules), constants.skill_points),
        edges=Budget(len(character.edges), restrictions.edges_allowed(character, rules)),
        flaws=Budget(len(character.flaws), constants.most_flaws),
        kit=kit,
        cabin_rule=rule_note("cabin", rules),
    )


def _step(place: int, key: str, character: Character, rules: Rules) -> Step:
    problems = restrictions.problems(character, rules, key)
    severities = {problem.severity for problem in problems}
    unfinished = "warning" in severities or (key == "gear" and not character.gear)
    status = "error" if "error" in severities else "open" if unfinished else "done"
    name, notes = caption(f"step_{key}"), [rule_note(rule, rules) for rule in _RULES[key]]
    action = Action(f"step-{key}", name, Pick({"step": place}))
    return Step(key, name, status, caption(f"status_{status}"), problems, notes, action)


def _skill(key: str, character: Character, job: CharacterClass | None, rules: Rules) -> SkillRow:
    """Each die on offer comes with the chance that it would give, gear and edges counted."""
    skills, sides = sheet.skills(character, rules), character.skills.get(key, 0)
    specialty = character.specialty == key
    fresh = replace(character, advances=(), wounds=0, injuries=())
    others = {skill: die for skill, die in character.skills.items() if skill != key}
    untrained, trained = (
        rolls.prepare(replace(fresh, skills=each), key, rules).modifier
        for each in (others, {**others, key: rules.constants.smallest_die})
    )

    def tick(id: str, label: Wordable, command: character_commands.Command, on: bool) -> Tick:
        unknown = key not in skills
        why_not = (
            why_refused(lambda: holdings.after(character, command, rules)) if unknown else None
        )
        return Tick(id, label, command, why_not, on=on)

    def choice(die: int) -> Tick:
        modifier = trained if die else untrained
        odds = rolls.chances(SkillDie(die, bool(die) and specialty), modifier, None, rules)
        name = SkillDie(die).phrase(rules) if die else "—"
        offer = tick(str(die), name, creation.SetSkill(key, die), die == sides)
        offer.note = rolls.percent(odds.success)
        return offer

    row = holdings.held("skill", key, skills, character, rules)
    row.tags = [*([caption("suits")] if job and key in job.skills else []), *row.tags]
    if modifier := trained if sides else untrained:
        row.tags.append(caption("bonus", n=modifier))
    if (now := sheet.skill_die(character, key, rules)) != sheet.skill_die(fresh, key, rules):
        row.tags.append(caption("advanced", die=now.phrase(rules)))
    if key not in rules.skill:
        row.remove = removal(row.name, inventions.ForgetSkill(key))
    star = creation.SetSpecialty("" if specialty else key)
    return SkillRow(
        **vars(row),
        specialty=tick("specialty", Phrase("kosmos_sheet.specialty"), star, specialty),
        dice=[choice(die) for die in (0, *rules.constants.skill_dice)],
    )
