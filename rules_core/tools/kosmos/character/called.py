"""The check that a link asks for, with this character's die and all that bears on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.notes import about
from rules_core.tools.frame import called_rolls
from rules_core.tools.kosmos.character import rolls


@dataclass
class CalledCheck:
    asked: Phrase
    note: str
    check: rolls.Check
    caption: Phrase


def draft(args: Mapping[str, Any], rules: Rules) -> called_rolls.Draft:
    return called_rolls.draft(_skills(Character(), rules), rules.constants.difficulty, args)


def answer(
    character: Character, call: called_rolls.Call, moment: rolls.Moment, rules: Rules
) -> CalledCheck:
    skills = _skills(character, rules)
    asked, name = call.asked(skills), skills[call.check]
    roll = rolls.prepare(character, call.check, rules, moment)
    label = about(character.name, name) if character.name else name
    check = rolls.check(roll, label, rules, call.difficulty)
    who = character.name or Phrase("fight.nameless")
    caption = Phrase("sharing.roll_as", name=who, die=check.die, chance=check.success)
    return CalledCheck(asked, call.note, check, caption)


def _skills(character: Character, rules: Rules) -> dict[str, Wordable]:
    return {key: skill.name for key, skill in sheet.skills(character, rules).items()}
