"""The sheet as a forum post."""

from collections.abc import Sequence

from rules_core.common.entries import Entry
from rules_core.common.forum import Block, Bold, Italic, Post, Row, Spoiler
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.people import advancement, catalogue, sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import LONGEST_LIST, Character, Possession
from rules_core.kosmos.rules import Rules
from rules_core.tools.kosmos.character import holdings
from rules_core.tools.kosmos.parts import best_skills, class_name, labelled, mechanics_row


def post(character: Character, rules: Rules) -> Post:
    c = character
    edges = dict.fromkeys(filter(None, (*c.edges, c.unique_edge, *c.advanced("edge"))))
    flaws = [key for key in c.flaws if key not in c.advanced("flaw")]
    injuries = [name_of(rules.injury, hurt.injury) for hurt in c.injuries]
    load = Phrase("kosmos_sheet.load_of", used=sheet.load(c, rules), n=sheet.capacity(c, rules))
    gear = [_possession(owned, c, rules) for owned in c.gear]
    entries: Sequence[Entry] = [
        *sheet.edges(c, rules),
        *sheet.flaws(c, rules),
        *{gear.id: gear for _, gear in sheet.belongings(c, rules)}.values(),
    ]
    parts = [holdings.part(entry, c, rules) for entry in entries]
    blocks: list[Block] = [
        Row(Bold(c.name or Phrase("kosmos_building.nameless")), Italic(class_name(c, rules))),
        *labelled("kosmos_sheet.skills", best_skills(c, rules, LONGEST_LIST)),
        *labelled("kosmos_sheet.edges", [name_of(catalogue.edges(c, rules), e) for e in edges]),
        *labelled("kosmos_sheet.flaws", [name_of(catalogue.flaws(c, rules), f) for f in flaws]),
        *labelled("kosmos_sheet.gear", gear and [*gear, load]),
        *labelled("kosmos_sheet.cabin", c.cabin),
        *labelled("kosmos_sheet.upgrade", name_of(rules.upgrade, c.upgrade)),
        *labelled("kosmos_sheet.state", _state(c, rules)),
        *labelled("kosmos_sheet.injuries", injuries),
        *labelled("kosmos_sheet.notes", c.notes),
    ]
    return [*blocks, Spoiler([mechanics_row(part) for part in parts if part.facts])]


def _possession(owned: Possession, character: Character, rules: Rules) -> Wordable:
    gear = catalogue.gear(character, rules).get(owned.gear)
    notes: list[Wordable] = [
        o.name for o in (gear.options if gear else ()) if o.id in owned.options
    ]
    notes += [f"×{owned.count}"] if owned.count != 1 else []
    notes += [Phrase("kosmos_character.kept_cabin")] if owned.kept == "cabin" else []
    name = name_of(catalogue.gear(character, rules), owned.gear)
    return Phrase("kosmos_sheet.with_notes", name=name, notes=notes) if notes else name


def _state(character: Character, rules: Rules) -> list[Phrase]:
    limit = sheet.wound_limit(character, rules)
    state = [
        Phrase("kosmos_sheet.tokens_held", n=sheet.tokens(character, rules)),
        Phrase("kosmos_sheet.wounds_of", used=character.wounds, n=limit),
    ]
    if character.shocked:
        state.append(Phrase("kosmos_sheet.shock"))
    if character.state != "up":
        state.append(Phrase(f"kosmos_sheet.state_{character.state}"))
    if character.experience or character.advances:
        spent = advancement.experience_spent(character, rules)
        state.append(Phrase("kosmos_sheet.experience_of", used=spent, n=character.experience))
    return state
