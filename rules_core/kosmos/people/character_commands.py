"""Every command of the character builder and its sheet."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from rules_core.common.entries import known
from rules_core.common.schema import Ref
from rules_core.common.wording import Lang
from rules_core.dice.sources import Dice
from rules_core.kosmos.people import advancement, creation, inventions, upkeep
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.random_character import random_character, with_suggested_skills
from rules_core.kosmos.rules import Rules


@dataclass(frozen=True)
class Start:
    """Begins again from a ready character or, with no `hero`, a random one. The picture stays."""

    hero: Annotated[str, Ref("hero")] = ""
    do: Literal["start"] = "start"


@dataclass(frozen=True)
class SuggestSkills:
    do: Literal["suggest_skills"] = "suggest_skills"

    def applied(self, character: Character, rules: Rules) -> Character:
        return with_suggested_skills(character, rules)


Command: TypeAlias = (
    Start
    | SuggestSkills
    | creation.Write
    | creation.SetAvatar
    | creation.SetSkill
    | creation.SetSpecialty
    | creation.TakeTrait
    | creation.DropTrait
    | creation.AddGear
    | creation.ChangeGear
    | creation.ToggleOption
    | creation.DropGear
    | creation.SetUpgrade
    | inventions.Invent
    | inventions.ForgetSkill
    | advancement.SetExperience
    | advancement.FinishJob
    | advancement.TakeAdvance
    | advancement.DropAdvance
    | upkeep.ChangeTokens
    | upkeep.SetWounds
    | upkeep.SetShock
    | upkeep.BuyOffShock
    | upkeep.SetState
    | upkeep.Injure
    | upkeep.MarkInjury
    | upkeep.CureInjury
    | upkeep.UseUp
)


def apply(
    character: Character, command: Command, dice: Dice, rules: Rules, lang: Lang = "en"
) -> Character:
    """`lang` is that of the name and notes which a ready or random character comes with."""
    if not isinstance(command, Start):
        return command.applied(character, rules)
    if command.hero:
        return replace(known(rules.hero, command.hero).character(lang), avatar=character.avatar)
    return replace(random_character(rules, dice, lang), avatar=character.avatar)
