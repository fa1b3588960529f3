"""A player's own skills, edges, flaws and gear. They live in the save and await approval."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Any, Literal, TypeVar

from rules_core.common.entries import Entry
from rules_core.common.schema import Between
from rules_core.common.wording import Refusal, Text
from rules_core.kosmos.people import catalogue
from rules_core.kosmos.people.character import Advance, Character, Name
from rules_core.kosmos.people.creation import (
    AddGear,
    SetSkill,
    TakeTrait,
    add_gear,
    set_skill,
    take_trait,
)
from rules_core.kosmos.people.entries import Edge, Effects, Flaw, Gear, Skill, SkillId
from rules_core.kosmos.rules import Rules

E = TypeVar("E", bound=Entry)
LONGEST_DESCRIPTION = 1000


@dataclass(frozen=True, kw_only=True)
class Invent:
    """Adds an invention to the character; with the `id` of an earlier one, rewrites that."""

    kind: Literal["skill", "edge", "unique", "advance", "flaw", "gear"]
    """`advance` is an edge bought with experience."""
    name: Name
    id: Name = ""
    text: Annotated[str, Between(0, LONGEST_DESCRIPTION)] = ""
    effects: Effects = ()
    size: Literal["trifle", "ordinary", "big"] = "ordinary"
    weapon: Literal["", "melee", "ranged"] = ""
    one_use: bool = False
    nonlethal: bool = False
    do: Literal["invent"] = "invent"


def invent(character: Character, command: Invent, rules: Rules) -> Character:
    if not (name := command.name.strip()):
        raise Refusal("kosmos_building.invention_needs_name")
    key = command.id or _fresh_id(character, rules)
    about = {"id": key, "name": Text(name, name), "text": Text(command.text, command.text)}
    character = _defined(character, command, about)
    if command.id or command.kind == "skill":
        return character
    if command.kind == "gear":
        return add_gear(character, AddGear(key), rules)
    if command.kind == "advance":
        return replace(character, advances=(*character.advances, Advance("edge", key)))
    return take_trait(character, TakeTrait(command.kind, key), rules)


def _defined(character: Character, command: Invent, about: dict[str, Any]) -> Character:
    if command.kind == "skill":
        return replace(character, custom_skills=_put(character.custom_skills, Skill(**about)))
    if command.kind == "flaw":
        flaw = Flaw(**about, effects=command.effects)
        return replace(character, custom_flaws=_put(character.custom_flaws, flaw))
    if command.kind == "gear":
        gear = Gear(**about, effects=command.effects, size=command.size, weapon=command.weapon)
        gear = replace(gear, one_use=command.one_use, nonlethal=command.nonlethal)
        return replace(character, custom_gear=_put(character.custom_gear, gear))
    edge = Edge(**about, effects=command.effects)
    return replace(character, custom_edges=_put(character.custom_edges, edge))


@dataclass(frozen=True)
class ForgetSkill:
    """Removes an invented or unknown skill, with the points and the experience put into it."""

    skill: SkillId
    do: Literal["forget_skill"] = "forget_skill"


def forget_skill(character: Character, command: ForgetSkill, rules: Rules) -> Character:
    spent_on_it = (Advance("skill", command.skill), Advance("specialty", command.skill))
    return replace(
        set_skill(character, SetSkill(command.skill, 0), rules),
        custom_skills=tuple(each for each in character.custom_skills if each.id != command.skill),
        advances=tuple(each for each in character.advances if each not in spent_on_it),
    )


def _put(entries: tuple[E, ...], new: E) -> tuple[E, ...]:
    return tuple({**{entry.id: entry for entry in entries}, new.id: new}.values())


def _fresh_id(character: Character, rules: Rules) -> str:
    taken = {entry.id for entry in catalogue.inventions(character)}
    # An effect may still aim at a skill that was removed, and must not find a new one there.
    own: tuple[Edge | Flaw | Gear, ...]
    own = (*character.custom_edges, *character.custom_flaws, *character.custom_gear)
    taken |= {effect.to for entry in own for effect in entry.effects}
    taken.update(rules.skill, rules.edge, rules.flaw, rules.gear)
    return next(key for key in (f"custom_{number}" for number in count(1)) if key not in taken)
