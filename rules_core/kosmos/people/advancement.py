"""Experience and what it buys. Spending more than was earned is allowed, and reported."""

from dataclasses import dataclass, replace
from typing import Literal

from rules_core.common.entries import known
from rules_core.common.wording import Phrase, require
from rules_core.kosmos.people import catalogue, sheet
from rules_core.kosmos.people.character import Advance, Character
from rules_core.kosmos.people.entries import SkillId
from rules_core.kosmos.people.lists import Place, without_at
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.settings import Amount


def experience_spent(character: Character, rules: Rules) -> int:
    return sum(sheet.advance_costs(character, rules))


def specialties(character: Character) -> set[str]:
    return {character.specialty, *character.advanced("specialty")} - {""}


def with_advance(character: Character, advance: Advance) -> Character:
    return replace(character, advances=(*character.advances, advance))


def obstacle(character: Character, advance: Advance, rules: Rules) -> Phrase | None:
    """Why this advance cannot be the character's next, whatever their experience."""
    constants, target = rules.constants, advance.target
    if advance.kind == "edge":
        held = (*character.edges, character.unique_edge, *character.advanced("edge"))
        return Phrase("kosmos_building.already_has") if target in held else None
    if advance.kind == "flaw":
        has = target in character.flaws and target not in character.advanced("flaw")
        return None if has else Phrase("kosmos_building.no_such_flaw")
    sides = sheet.skill_die(character, target, rules).sides
    if advance.kind == "skill":
        at_top = sides >= constants.largest_die
        return Phrase("kosmos_building.at_top", sides=constants.largest_die) if at_top else None
    if target in specialties(character):
        return Phrase("kosmos_building.already_specialty")
    if len(specialties(character)) >= constants.most_specialties:
        return Phrase("kosmos_building.most_specialties", allowed=constants.most_specialties)
    if sides < constants.specialty_die:
        return Phrase("kosmos_building.specialty_needs", sides=constants.specialty_die)
    return None


@dataclass(frozen=True)
class SetExperience:
    experience: Amount
    do: Literal["experience"] = "experience"


def set_experience(character: Character, command: SetExperience, rules: Rules) -> Character:
    return replace(character, experience=command.experience)


@dataclass(frozen=True)
class FinishJob:
    do: Literal["finish_job"] = "finish_job"


def finish_job(character: Character, command: FinishJob, rules: Rules) -> Character:
    earned = character.experience + rules.constants.experience_per_job
    return replace(character, experience=earned)


@dataclass(frozen=True)
class TakeAdvance:
    kind: Literal["skill", "edge", "flaw", "specialty"]
    target: SkillId
    do: Literal["advance"] = "advance"


def take_advance(character: Character, command: TakeAdvance, rules: Rules) -> Character:
    if command.kind == "edge":
        known(catalogue.edges(character, rules), command.target)
    elif command.kind != "flaw":
        known(sheet.skills(character, rules), command.target)
    advance = Advance(command.kind, command.target)
    require(obstacle(character, advance, rules))
    return with_advance(character, advance)


@dataclass(frozen=True)
class DropAdvance:
    place: Place
    do: Literal["drop_advance"] = "drop_advance"


def drop_advance(character: Character, command: DropAdvance, rules: Rules) -> Character:
    advances = without_at(character.advances, command.place)
    return catalogue.tidied(replace(character, advances=advances))
