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

    def applied(self, character: Character, rules: Rules) -> Character:
        return replace(character, **{self.field: self.text})  # type: ignore[arg-type]


@dataclass(frozen=True)
class SetAvatar:
    picture: str
    do: Literal["avatar"] = "avatar"

    def applied(self, character: Character, rules: Rules) -> Character:
        if self.picture and not is_embedded_raster(self.picture):
            raise Refusal("kosmos_building.bad_avatar")
        return replace(character, avatar=self.picture)


@dataclass(frozen=True)
class SetSkill:
    """No sides unlearns the skill, and it stops being the specialty."""

    skill: SkillId
    sides: int
    do: Literal["skill"] = "skill"

    def applied(self, character: Character, rules: Rules) -> Character:
        if not self.sides:
            skills = {key: die for key, die in character.skills.items() if key != self.skill}
            specialty = "" if character.specialty == self.skill else character.specialty
            return replace(character, skills=skills, specialty=specialty)
        known(sheet.skills(character, rules), self.skill)
        if self.sides not in rules.constants.skill_dice:
            raise Refusal("kosmos_building.no_such_die", sides=self.sides)
        return replace(character, skills={**character.skills, self.skill: self.sides})


@dataclass(frozen=True)
class SetSpecialty:
    skill: SkillId
    do: Literal["specialty"] = "specialty"

    def applied(self, character: Character, rules: Rules) -> Character:
        if self.skill:
            known(sheet.skills(character, rules), self.skill)
        return replace(character, specialty=self.skill)


@dataclass(frozen=True)
class TakeTrait:
    kind: Literal["edge", "flaw", "unique"]
    id: EdgeId
    do: Literal["take"] = "take"

    def applied(self, character: Character, rules: Rules) -> Character:
        if self.kind == "flaw":
            known(catalogue.flaws(character, rules), self.id)
            return replace(character, flaws=including(character.flaws, self.id))
        known(catalogue.edges(character, rules), self.id)
        if self.kind == "unique":
            return catalogue.tidied(replace(character, unique_edge=self.id))
        return replace(character, edges=including(character.edges, self.id))


@dataclass(frozen=True)
class DropTrait:
    kind: Literal["edge", "flaw", "unique"]
    id: EdgeId
    do: Literal["drop"] = "drop"

    def applied(self, character: Character, rules: Rules) -> Character:
        if self.kind == "edge":
            character = replace(character, edges=excluding(character.edges, self.id))
        elif self.kind == "unique":
            character = replace(character, unique_edge="")
        else:
            # A flaw that was never taken cannot have been overcome: that experience comes back.
            kept = tuple(a for a in character.advances if (a.kind, a.target) != ("flaw", self.id))
            character = replace(character, flaws=excluding(character.flaws, self.id), advances=kept)
        return catalogue.tidied(character)


@dataclass(frozen=True)
class AddGear:
    """It comes with its first options chosen. More of a thing with no options joins its pile."""

    id: GearId
    do: Literal["add_gear"] = "add_gear"

    def applied(self, character: Character, rules: Rules) -> Character:
        gear = known(catalogue.gear(character, rules), self.id)
        options = tuple(option.id for option in gear.options[: gear.choose])
        new = Possession(self.id, options, kept="following" if gear.carries else "carried")
        for place, owned in enumerate(character.gear):
            if not gear.options and (owned.gear, owned.kept) == (new.gear, new.kept):
                return ChangeGear(place, count=owned.count + 1).applied(character, rules)
        return replace(character, gear=(*character.gear, new))


@dataclass(frozen=True)
class ChangeGear:
    place: Place
    count: Annotated[int, Between(0, 99)] | None = None
    kept: Literal["carried", "following", "cabin"] | None = None
    do: Literal["change_gear"] = "change_gear"

    def applied(self, character: Character, rules: Rules) -> Character:
        owned = item_at(character.gear, self.place)
        count = owned.count if self.count is None else self.count
        owned = replace(owned, count=count, kept=self.kept or owned.kept)
        return replace(character, gear=with_at(character.gear, self.place, owned))


@dataclass(frozen=True)
class ToggleOption:
    """Choosing one option too many lets go of the one chosen longest ago."""

    place: Place
    option: str
    do: Literal["gear_option"] = "gear_option"

    def applied(self, character: Character, rules: Rules) -> Character:
        owned = item_at(character.gear, self.place)
        gear = known(catalogue.gear(character, rules), owned.gear)
        if self.option in owned.options:
            options = excluding(owned.options, self.option)
        else:
            known({option.id: option for option in gear.options}, self.option)
            options = (*owned.options, self.option)[-gear.choose :]
        owned = replace(owned, options=options)
        return replace(character, gear=with_at(character.gear, self.place, owned))


@dataclass(frozen=True)
class DropGear:
    place: Place
    do: Literal["drop_gear"] = "drop_gear"

    def applied(self, character: Character, rules: Rules) -> Character:
        return catalogue.tidied(replace(character, gear=without_at(character.gear, self.place)))


@dataclass(frozen=True)
class SetUpgrade:
    id: UpgradeId
    do: Literal["upgrade"] = "upgrade"

    def applied(self, character: Character, rules: Rules) -> Character:
        if self.id:
            known(rules.upgrade, self.id)
        return replace(character, upgrade=self.id)
