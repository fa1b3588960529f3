"""Every command of the character builder and its sheet."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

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


def suggest_skills(character: Character, command: SuggestSkills, rules: Rules) -> Character:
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
    | upkeep.SetTrack
    | upkeep.SetMark
    | upkeep.SetRest
    | upkeep.Injure
    | upkeep.MarkInjury
    | upkeep.CureInjury
    | upkeep.UseUp
)
_HANDLERS: dict[type, Callable[[Character, Any, Rules], Character]] = {
    SuggestSkills: suggest_skills,
    creation.Write: creation.write,
    creation.SetAvatar: creation.set_avatar,
    creation.SetSkill: creation.set_skill,
    creation.SetSpecialty: creation.set_specialty,
    creation.TakeTrait: creation.take_trait,
    creation.DropTrait: creation.drop_trait,
    creation.AddGear: creation.add_gear,
    creation.ChangeGear: creation.change_gear,
    creation.ToggleOption: creation.toggle_option,
    creation.DropGear: creation.drop_gear,
    creation.SetUpgrade: creation.set_upgrade,
    inventions.Invent: inventions.invent,
    inventions.ForgetSkill: inventions.forget_skill,
    advancement.SetExperience: advancement.set_experience,
    advancement.FinishJob: advancement.finish_job,
    advancement.TakeAdvance: advancement.take_advance,
    advancement.DropAdvance: advancement.drop_advance,
    upkeep.ChangeTokens: upkeep.change_tokens,
    upkeep.SetWounds: upkeep.set_wounds,
    upkeep.SetShock: upkeep.set_shock,
    upkeep.BuyOffShock: upkeep.buy_off_shock,
    upkeep.SetState: upkeep.set_state,
    upkeep.SetTrack: upkeep.set_track,
    upkeep.SetMark: upkeep.set_mark,
    upkeep.SetRest: upkeep.set_rest,
    upkeep.Injure: upkeep.injure,
    upkeep.MarkInjury: upkeep.mark_injury,
    upkeep.CureInjury: upkeep.cure_injury,
    upkeep.UseUp: upkeep.use_up,
}


def apply(
    character: Character, command: Command, dice: Dice, rules: Rules, lang: Lang = "en"
) -> Character:
    """`lang` is that of the name and notes which a ready or random character comes with."""
    if not isinstance(command, Start):
        return _HANDLERS[type(command)](character, command, rules)
    if command.hero:
        made = known(rules.hero, command.hero).character(lang)
    else:
        made = random_character(rules, dice, lang)
    return replace(made, id=character.id, avatar=character.avatar)
