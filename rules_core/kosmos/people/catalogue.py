"""What a character can choose from: the rules' entries and their own inventions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from rules_core.common.entries import Entry, readable
from rules_core.common.wording import Wordable
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.entries import Edge, Flaw, Gear
from rules_core.kosmos.rules import Rules

E = TypeVar("E", bound=Entry)


def with_custom(entries: Mapping[str, E], custom: tuple[E, ...]) -> Mapping[str, E]:
    return {**entries, **{entry.id: entry for entry in custom}} if custom else entries


def edges(character: Character, rules: Rules) -> Mapping[str, Edge]:
    return with_custom(rules.edge, character.custom_edges)


def flaws(character: Character, rules: Rules) -> Mapping[str, Flaw]:
    return with_custom(rules.flaw, character.custom_flaws)


def gear(character: Character, rules: Rules) -> Mapping[str, Gear]:
    return with_custom(rules.gear, character.custom_gear)


def inventions(character: Character) -> tuple[Entry, ...]:
    c = character
    return (*c.custom_skills, *c.custom_edges, *c.custom_flaws, *c.custom_gear)


def name_of(entries: Mapping[str, Entry], key: str) -> Wordable:
    return entries[key].name if key in entries else readable(key)


def tidied(character: Character) -> Character:
    """Without the invented edges, flaws and gear that the character no longer has."""
    held = {*character.edges, character.unique_edge, *character.advanced("edge")}
    owned = {each.gear for each in character.gear}
    return replace(
        character,
        custom_edges=tuple(each for each in character.custom_edges if each.id in held),
        custom_flaws=tuple(each for each in character.custom_flaws if each.id in character.flaws),
        custom_gear=tuple(each for each in character.custom_gear if each.id in owned),
    )
