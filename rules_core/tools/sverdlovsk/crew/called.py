"""The check that a link asks for, as each member of this crew would roll it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.book.sverdlovsk.tables import cells
from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk import checks
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, Member
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.readiness import AtWork, StandingRoll
from rules_core.sverdlovsk.ships.restrictions import called
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.notes import TrayRoll
from rules_core.tools.frame import called_rolls
from rules_core.tools.sverdlovsk.crew import roster

_JOBS = ("repair", "hacking", "sabotage")


@dataclass
class CalledChecks:
    asked: Phrase
    note: str
    rolls: Sequence[TrayRoll]
    """Each is named as its button is."""


def draft(args: Mapping[str, Any], rules: Rules) -> called_rolls.Draft:
    return called_rolls.draft(_checks(rules), rules.constants.repair_difficulty, args)


def answer(ship: Ship, call: called_rolls.Call, rules: Rules) -> CalledChecks:
    asked, rolls = call.asked(_checks(rules)), []
    for place, member in enumerate(ship.crew.members):
        who, roll = called(member, place, rules), _roll(ship, member, call.check, rules)
        tray = roster.check(_checks(rules)[call.check], who, roll, rules)
        odds = checks.check_chances(roll.modifier, roll.advantages, call.difficulty, rules)
        chance = Phrase("builder.percent", value=odds.success)
        name = Phrase("sharing.roll_as", name=who, die=tray.text, chance=chance)
        rolls.append(replace(tray, name=name, expression=f"{tray.expression} vs {call.difficulty}"))
    return CalledChecks(asked, call.note, rolls)


def _checks(rules: Rules) -> dict[str, Wordable]:
    jobs: dict[str, Wordable] = {job: cells.word(f"roll_{job}") for job in _JOBS}
    return jobs | {each: rules.attribute[each].name for each in ATTRIBUTES}


def _roll(ship: Ship, member: Member, check: str, rules: Rules) -> StandingRoll:
    for attribute in (each for each in ATTRIBUTES if each == check):
        score = member.score(attribute)
        line = Line(rules.attribute[attribute].name, score, rules.link("attributes"))
        return StandingRoll(score, lines=(line,))
    return roster.jobs_of(AtWork(ship, member, rules))[check]
