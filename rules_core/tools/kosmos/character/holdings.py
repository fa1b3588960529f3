"""A character's edges, flaws, gear and injuries, as every part of the page shows them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules_core.common import modifiers
from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase
from rules_core.kosmos import facts
from rules_core.kosmos.people import catalogue, sheet
from rules_core.kosmos.people.character import Character, Possession
from rules_core.kosmos.people.entries import Edge, Flaw, Gear, Injury
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.picker import Part, unknown_part
from rules_core.tools.kosmos.parts import entry_part, tagged, upgrade_part


def effects(listed: Iterable[Effect], character: Character, rules: Rules) -> list[Phrase]:
    """Like `facts.effects`, but it knows the names of the character's own skills."""
    own = {skill.id: skill for skill in character.custom_skills}
    return [
        modifiers.describe(each, own, rules.condition)
        if each.to in own
        else rules.describe_effect(each)
        for each in listed
    ]


def is_invented(entry: Entry | None, character: Character) -> bool:
    return any(entry is each for each in catalogue.inventions(character))


def part(entry: Entry, character: Character, rules: Rules) -> Part:
    mechanics = []
    if isinstance(entry, Edge | Flaw | Gear | Injury):
        mechanics = effects(entry.effects, character, rules)
    if isinstance(entry, Gear):
        mechanics += facts.gear_facts(replace(entry, effects=(), options=()), rules)
    shown = entry_part(entry, rules, mechanics)
    if isinstance(entry, Gear):
        shown = tagged(shown, Phrase("kosmos_character.weighs", n=sheet.weight(entry, rules)))
    if is_invented(entry, character):
        return replace(tagged(shown, Phrase("builder.custom")), text=entry.text)
    return shown


def held(
    key: str, entries: Mapping[str, Entry], character: Character, rules: Rules
) -> dict[str, object]:
    entry = entries.get(key)
    shown = part(entry, character, rules) if entry else unknown_part(key)
    return {**vars(shown), "invented": is_invented(entry, character)}


def view(character: Character, rules: Rules) -> dict[str, object]:
    c = character
    edges, flaws = catalogue.edges(c, rules), catalogue.flaws(c, rules)
    gear = catalogue.gear(c, rules)
    return {
        "edges": [held(key, edges, c, rules) for key in c.edges],
        "unique_edge": held(c.unique_edge, edges, c, rules) if c.unique_edge else None,
        "earned_edges": [held(key, edges, c, rules) for key in c.advanced("edge")],
        "flaws": [
            {**held(key, flaws, c, rules), "overcome": key in c.advanced("flaw")} for key in c.flaws
        ],
        "gear": [
            {**held(owned.gear, gear, c, rules), **_possession(owned, gear.get(owned.gear))}
            for owned in c.gear
        ],
        "injuries": [
            {**held(hurt.injury, rules.injury, c, rules), "lasting": hurt.lasting}
            for hurt in c.injuries
        ],
        "upgrade": upgrade_part(c.upgrade, rules) if c.upgrade else None,
        "load": {"used": sheet.load(c, rules), "allowed": sheet.capacity(c, rules)},
    }


def _possession(owned: Possession, gear: Gear | None) -> dict[str, object]:
    follows = (gear and gear.carries) or owned.kept == "following"
    places = ["carried", *(["following"] if follows else []), "cabin"]
    return {
        "count": owned.count,
        "kept": owned.kept,
        "one_use": bool(gear and gear.one_use),
        "places": [{"id": key, "name": Phrase(f"kosmos_character.kept_{key}")} for key in places],
        "choose": Phrase("kosmos_character.choose_options", n=gear.choose) if gear else "",
        "options": [
            {"id": option.id, "name": option.name, "on": option.id in owned.options}
            for option in (gear.options if gear else ())
        ],
    }
