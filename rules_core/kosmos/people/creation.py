"""The commands of the six steps of creation. Each returns the changed character."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from rules_core.common.entries import known
from rules_core.common.schema import Between
from rules_core.common.wording import Refusal
from rules_core.kosmos.people import catalogue, sheet
from rules_core.kosmos.people.avatar import is_embedded_raster
from rules_core.kosmos.people.character import Character, Possession
from rules_core.kosmos.people.entries import EdgeId, GearId, SkillId, UpgradeId
from rules_core.kosmos.people.lists import Place, excluding, including, item_at, with_at, without_at
from rules_core.kosmos.rules import Rules


@dataclass(frozen=True)
class Write:
    field: Literal["name", "character_class", "notes", "cabin"]
    text: str
    do: Literal["write"] = "write"


def write(character: Character, command: Write, rules: Rules) -> Character:
    return replace(character, **{command.field: command.text})  # type: ignore[arg-type]


@dataclass(frozen=True)
class SetAvatar:
    picture: str
    do: Literal["avatar"] = "avatar"


def set_avatar(character: Character, command: SetAvatar, rules: Rules) -> Character:
    if command.picture and not is_embedded_raster(command.picture):
        raise Refusal("kosmos_building.bad_avatar")
    return replace(character, avatar=command.picture)


@dataclass(frozen=True)
class SetSkill:
    """No sides unlearns the skill, and it stops being the specialty."""

    skill: SkillId
    sides: int
    do: Literal["skill"] = "skill"


def set_skill(character: Character, command: SetSkill, rules: Rules) -> Character:
    if not command.sides:
        skills = {key: die for key, die in character.skills.items() if key != command.skill}
        specialty = "" if character.specialty == command.skill else character.specialty
        return replace(character, skills=skills, specialty=specialty)
    known(sheet.skills(character, rules), command.skill)
    if command.sides not in rules.constants.skill_dice:
        raise Refusal("kosmos_building.no_such_die", sides=command.sides)
    return replace(character, skills={**character.skills, command.skill: command.sides})


@dataclass(frozen=True)
class SetSpecialty:
    skill: SkillId
    do: Literal["specialty"] = "specialty"


def set_specialty(character: Character, command: SetSpecialty, rules: Rules) -> Character:
    if command.skill:
        known(sheet.skills(character, rules), command.skill)
    return replace(character, specialty=command.skill)


@dataclass(frozen=True)
class TakeTrait:
    kind: Literal["edge", "flaw", "unique"]
    id: EdgeId
    do: Literal["take"] = "take"


def take_trait(character: Character, command: TakeTrait, rules: Rules) -> Character:
    if command.kind == "flaw":
        known(catalogue.flaws(character, rules), command.id)
        return replace(character, flaws=including(character.flaws, command.id))
    known(catalogue.edges(character, rules), command.id)
    if command.kind == "unique":
        return catalogue.tidied(replace(character, unique_edge=command.id))
    return replace(character, edges=including(character.edges, command.id))


@dataclass(frozen=True)
class DropTrait:
    kind: Literal["edge", "flaw", "unique"]
    id: EdgeId
    do: Literal["drop"] = "drop"


def drop_trait(character: Character, command: DropTrait, rules: Rules) -> Character:
    if command.kind == "edge":
        character = replace(character, edges=excluding(character.edges, command.id))
    elif command.kind == "unique":
        character = replace(character, unique_edge="")
    else:
        # A flaw that was never taken cannot have been overcome: that experience comes back.
        kept = tuple(a for a in character.advances if (a.kind, a.target) != ("flaw", command.id))
        character = replace(character, flaws=excluding(character.flaws, command.id), advances=kept)
    return catalogue.tidied(character)


@dataclass(frozen=True)
class AddGear:
    """It comes with its first options chosen. More of a thing with no options joins its pile."""

    id: GearId
    do: Literal["add_gear"] = "add_gear"


def add_gear(character: Character, command: AddGear, rules: Rules) -> Character:
    gear = known(catalogue.gear(character, rules), command.id)
    options = tuple(option.id for option in gear.options[: gear.choose])
    new = Possession(command.id, options, kept="following" if gear.carries else "carried")
    for place, owned in enumerate(character.gear):
        if not gear.options and (owned.gear, owned.kept) == (new.gear, new.kept):
            return change_gear(character, ChangeGear(place, count=owned.count + 1), rules)
    return replace(character, gear=(*character.gear, new))


@dataclass(frozen=True)
class ChangeGear:
    place: Place
    count: Annotated[int, Between(0, 99)] | None = None
    kept: Literal["carried", "following", "cabin"] | None = None
    do: Literal["change_gear"] = "change_gear"


def change_gear(character: Character, command: ChangeGear, rules: Rules) -> Character:
    owned = item_at(character.gear, command.place)
    count = owned.count if command.count is None else command.count
    owned = replace(owned, count=count, kept=command.kept or owned.kept)
    return replace(character, gear=with_at(character.gear, command.place, owned))


@dataclass(frozen=True)
class ToggleOption:
    """Choosing one option too many lets go of the one chosen longest ago."""

    place: Place
    option: str
    do: Literal["gear_option"] = "gear_option"


def toggle_option(character: Character, command: ToggleOption, rules: Rules) -> Character:
    owned = item_at(character.gear, command.place)
    gear = known(catalogue.gear(character, rules), owned.gear)
    if command.option in owned.options:
        options = excluding(owned.options, command.option)
    else:
        known({option.id: option for option in gear.options}, command.option)
        options = (*owned.options, command.option)[-gear.choose :]
    owned = replace(owned, options=options)
    return replace(character, gear=with_at(character.gear, command.place, owned))


@dataclass(frozen=True)
class DropGear:
    place: Place
    do: Literal["drop_gear"] = "drop_gear"


def drop_gear(character: Character, command: DropGear, rules: Rules) -> Character:
    return catalogue.tidied(replace(character, gear=without_at(character.gear, command.place)))


@dataclass(frozen=True)
class SetUpgrade:
    id: UpgradeId
    do: Literal["upgrade"] = "upgrade"


def set_upgrade(character: Character, command: SetUpgrade, rules: Rules) -> Character:
    if command.id:
        known(rules.upgrade, command.id)
    return replace(character, upgrade=command.id)
