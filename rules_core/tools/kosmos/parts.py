"""Entries as the character builder and the ship fitting tool show them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules_core.common.entries import Entry
from rules_core.common.forum import Bold, Row
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos import facts
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.ready import Hero
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.picker import Part, marks, unknown_part

CATEGORIES = {key: Phrase(f"kosmos_ship.{key}") for key in ("weapon", "defensive", "general")}


def _mixed_lists(rules: Rules) -> tuple[Mapping[str, Entry], ...]:
    """Where the authors' entries stand beside this edition's."""
    return rules.character_class, rules.gear, rules.hull, rules.upgrade, rules.ship


def entry_part(entry: Entry, rules: Rules, mechanics: Iterable[Wordable] = ()) -> Part:
    text = rules.describe(entry)
    mixed = any(kind.get(entry.id) is entry for kind in _mixed_lists(rules))
    return Part(
        id=entry.id,
        name=entry.name,
        card=rules.card_of(entry),
        text=text,
        tags=marks(entry, among_authors=mixed),
        facts=list(mechanics),
    )


def tagged(part: Part, *tags: Wordable) -> Part:
    return replace(part, tags=[*tags, *part.tags])


def upgrade_part(key: str, rules: Rules) -> Part:
    if key not in rules.upgrade:
        return unknown_part(key)
    return entry_part(rules.upgrade[key], rules, facts.upgrade_facts(rules.upgrade[key], rules))


def hero_part(hero: Hero, rules: Rules) -> Part:
    part = entry_part(hero, rules, best_skills(hero.character(), rules))
    job = class_name(hero.character(), rules)
    return tagged(part, job) if job else part


def class_name(character: Character, rules: Rules) -> Wordable:
    """The player's own words stay as they were typed."""
    key = character.character_class
    is_id = key in rules.character_class or ("_" in key and key.isidentifier())
    return name_of(rules.character_class, key) if is_id else key


def best_skills(character: Character, rules: Rules, count: int = 3) -> list[Phrase]:
    skills = sheet.skills(character, rules)
    ids = dict.fromkeys([*character.skills, *character.advanced("skill")])
    dice = {key: sheet.skill_die(character, key, rules) for key in ids}
    return [
        Phrase("kosmos_sheet.skill_die", skill=name_of(skills, key), die=dice[key].phrase(rules))
        for key in sorted(dice, key=lambda key: -dice[key].sides)[:count]
    ]


def check_label(name: Wordable, when: Iterable[str], rules: Rules) -> Wordable:
    """Such as "Piloting (for speed)"."""
    conditions = [name_of(rules.condition, each) for each in when]
    return Phrase("kosmos_sheet.check_when", skill=name, when=conditions) if conditions else name


def effect_keywords(entry: Entry, rules: Rules) -> str:
    """So that a search for a skill finds everything that changes it."""
    effects: tuple[Effect, ...] = getattr(entry, "effects", ())
    targets = (rules.skill.get(effect.to) or rules.stat.get(effect.to) for effect in effects)
    return " ".join(f"{target.name.en} {target.name.ru}" for target in targets if target)


def labelled(caption: str, value: Wordable) -> list[Row]:
    """A row of a forum post, unless there is nothing to put in it."""
    return [Row(Bold(Phrase("kosmos_sheet.caption", text=Phrase(caption))), value)] if value else []


def mechanics_row(part: Part) -> Row:
    return Row(Phrase("kosmos_sheet.caption", text=part.name), part.facts)
