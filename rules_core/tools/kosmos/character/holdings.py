"""A character's edges, flaws, gear and injuries, as every part of the page shows them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules_core.common import modifiers
from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos import facts
from rules_core.kosmos.people import catalogue, character_commands, creation, sheet, upkeep
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.entries import Edge, Flaw, Gear, Injury
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Field, field_of
from rules_core.tools.controls.notes import Budget, Tick, about
from rules_core.tools.controls.picker import Held, Part, removal, unknown_part
from rules_core.tools.kosmos.character.invention import Kind, rewriting
from rules_core.tools.kosmos.parts import entry_part, tagged, upgrade_part

caption = Area("kosmos_character")


@dataclass(kw_only=True)
class Owned(Held):
    count: Field
    kept: Field
    choose: Wordable
    options: Sequence[Tick]


@dataclass(kw_only=True)
class Suffered(Held):
    lasting: Field


@dataclass
class Holdings:
    edges: Sequence[Held]
    unique_edge: Sequence[Held]
    earned_edges: Sequence[Held]
    flaws: Sequence[Held]
    overcome: Sequence[str]
    gear: Sequence[Owned]
    injuries: Sequence[Suffered]
    upgrade: Sequence[Held]
    load: Budget


def after(character: Character, command: character_commands.Command, rules: Rules) -> Character:
    return character_commands.apply(character, command, ScriptedDice(()), rules)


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
        shown = tagged(shown, caption("weighs", n=sheet.weight(entry, rules)))
    if is_invented(entry, character):
        return replace(tagged(shown, Phrase("builder.custom")), text=entry.text)
    return shown


def held(
    kind: Kind, key: str, entries: Mapping[str, Entry], character: Character, rules: Rules
) -> Held:
    entry = entries.get(key)
    shown = Held(**vars(part(entry, character, rules) if entry else unknown_part(key)))
    if entry and is_invented(entry, character):
        shown.edit = Action("edit", about(caption("edit"), entry.name), rewriting(kind, entry))
    return shown


def view(character: Character, rules: Rules) -> Holdings:
    def trait(kind: Literal["edge", "unique", "flaw"], key: str) -> Held:
        shown = held(kind, key, flaws if kind == "flaw" else edges, c, rules)
        return replace(shown, remove=removal(shown.name, creation.DropTrait(kind, key)))

    c = character
    edges, flaws = catalogue.edges(c, rules), catalogue.flaws(c, rules)
    remove = Action("remove", Phrase("builder.remove"), creation.SetUpgrade(""))
    return Holdings(
        edges=[trait("edge", key) for key in c.edges],
        unique_edge=[trait("unique", c.unique_edge)] if c.unique_edge else [],
        earned_edges=[held("advance", key, edges, c, rules) for key in c.advanced("edge")],
        flaws=[trait("flaw", key) for key in c.flaws],
        overcome=c.advanced("flaw"),
        gear=[_owned(place, c, rules) for place in range(len(c.gear))],
        injuries=[_suffered(place, c, rules) for place in range(len(c.injuries))],
        upgrade=[Held(**vars(upgrade_part(c.upgrade, rules)), remove=remove)] if c.upgrade else [],
        load=Budget(sheet.load(c, rules), sheet.capacity(c, rules)),
    )


def _owned(place: int, character: Character, rules: Rules) -> Owned:
    owned, entries = character.gear[place], catalogue.gear(character, rules)
    gear, shown = entries.get(owned.gear), held("gear", owned.gear, entries, character, rules)
    shown.remove = removal(shown.name, creation.DropGear(place))
    # The picker has said whose it is, and the sheet must fit on one page.
    shown.tags = [tag for tag in shown.tags if tag != Phrase("book.added")]
    if owned.kept != "carried":
        shown.tags = [caption(f"kept_{owned.kept}"), *shown.tags]
    if owned.count != 1:
        shown.tags = [
            f"×{owned.count}" if owned.count else Phrase("kosmos_sheet.used_up"),
            *shown.tags,
        ]
    follows = (gear and gear.carries) or owned.kept == "following"
    keys = ["carried", *(["following"] if follows else []), "cabin"]
    places = [Choice(key, caption(f"kept_{key}")) for key in keys]
    count, kept = (
        creation.ChangeGear(place, owned.count),
        creation.ChangeGear(place, kept=owned.kept),
    )
    return Owned(
        **vars(shown),
        count=field_of(count, "count", caption("count"), "number", low=0, high=99),
        kept=field_of(kept, "kept", caption("kept"), "select", choices=places),
        choose=caption("choose_options", n=gear.choose) if gear else "",
        options=[
            Tick(
                each.id,
                each.name,
                creation.ToggleOption(place, each.id),
                on=each.id in owned.options,
            )
            for each in (gear.options if gear else ())
        ],
    )


def _suffered(place: int, character: Character, rules: Rules) -> Suffered:
    hurt = character.injuries[place]
    injury, mark = rules.injury.get(hurt.injury), upkeep.MarkInjury(place, hurt.lasting)
    shown = part(injury, character, rules) if injury else unknown_part(hurt.injury)
    cure = Action("cure", about(Phrase("kosmos_sheet.cure"), shown.name), upkeep.CureInjury(place))
    lasting = field_of(mark, "lasting", Phrase("kosmos_sheet.lasting"), "check")
    return Suffered(**vars(shown), remove=cure, lasting=lasting)
