"""A player's own skills, edges, flaws and gear. They live in the save and await approval."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Any, Literal, TypeVar

from rules_core.common.entries import Entry
from rules_core.common.schema import Between
from rules_core.common.wording import Refusal, Text
from rules_core.kosmos.people import catalogue
from rules_core.kosmos.people.character import Advance, Character, Name
from rules_core.kosmos.people.creation import AddGear, SetSkill, TakeTrait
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

    def applied(self, character: Character, rules: Rules) -> Character:
        if not (name := self.name.strip()):
            raise Refusal("kosmos_building.invention_needs_name")
        key = self.id or _fresh_id(character, rules)
        about = {"id": key, "name": Text(name, name), "text": Text(self.text, self.text)}
        character = self._defined(character, about)
        if self.id or self.kind == "skill":
            return character
        if self.kind == "gear":
            return AddGear(key).applied(character, rules)
        if self.kind == "advance":
            return replace(character, advances=(*character.advances, Advance("edge", key)))
        return TakeTrait(self.kind, key).applied(character, rules)

    def _defined(self, character: Character, about: dict[str, Any]) -> Character:
        if self.kind == "skill":
            return replace(character, custom_skills=_put(character.custom_skills, Skill(**about)))
        if self.kind == "flaw":
            flaw = Flaw(**about, effects=self.effects)
            return replace(character, custom_flaws=_put(character.custom_flaws, flaw))
        if self.kind == "gear":
            gear = Gear(**about, effects=self.effects, size=self.size, weapon=self.weapon)
            gear = replace(gear, one_use=self.one_use, nonlethal=self.nonlethal)
            return replace(character, custom_gear=_put(character.custom_gear, gear))
        edge = Edge(**about, effects=self.effects)
        return replace(character, custom_edges=_put(character.custom_edges, edge))


@dataclass(frozen=True)
class ForgetSkill:
    """Removes an invented or unknown skill, with the points and the experience put into it."""

    skill: SkillId
    do: Literal["forget_skill"] = "forget_skill"

    def applied(self, character: Character, rules: Rules) -> Character:
        spent_on_it = (Advance("skill", self.skill), Advance("specialty", self.skill))
        return replace(
            SetSkill(self.skill, 0).applied(character, rules),
            custom_skills=tuple(each for each in character.custom_skills if each.id != self.skill),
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
