"""Answers and prompts for a player who has no game master."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

from rules_core.common.events import Event
from rules_core.common.wording import Phrase, Refusal, Text
from rules_core.dice.sources import Dice
from rules_core.kosmos import check_odds, checks
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world import tables
from rules_core.kosmos.world.commands import AskOracle, Likelihood, Prompt

Answer: TypeAlias = Literal["no_and", "no", "no_but", "yes_but", "yes", "yes_and"]
ANSWERS: tuple[Answer, ...] = get_args(Answer)
DICE: Mapping[Likelihood, tuple[SkillDie, int]] = {
    "hardly": (SkillDie(4), -2),
    "unlikely": (SkillDie(6), -1),
    "even": (SkillDie(6), 0),
    "likely": (SkillDie(6, specialty=True), 0),
    "surely": (SkillDie(12, specialty=True), 0),
}
"""Each with its modifier. The oracle makes an ordinary check, at the usual difficulty."""


def answer_to(total: int, critical: bool, rules: Rules) -> Answer:
    margin = total - rules.constants.difficulty
    if critical:
        return "no_and"
    if margin < 0:
        return "no_but" if margin == -1 else "no"
    return "yes_and" if margin >= rules.constants.raise_step else "yes" if margin else "yes_but"


def chances(likelihood: Likelihood, rules: Rules) -> dict[Answer, float]:
    die, modifier = DICE[likelihood]
    critical, found = check_odds.critical_totals(die, modifier, rules), dict.fromkeys(ANSWERS, 0.0)
    for total, chance in check_odds.totals(die, modifier, rules).items():
        found["no_and"] += critical.get(total, 0.0)
        found[answer_to(total, False, rules)] += max(0.0, chance - critical.get(total, 0.0))
    return found


def ask(command: AskOracle, dice: Dice, rules: Rules) -> Event:
    dice.about(Phrase("oracle.name"))
    check = checks.roll_check(*DICE[command.likelihood], dice, rules)
    answer = answer_to(check.total, check.critical, rules)
    said, question = Phrase(f"oracle.answer_{answer}"), command.question.strip()
    told = Phrase("oracle.answered", question=question or Phrase("oracle.name"), answer=said)
    odds = Phrase(f"oracle.likelihood_{command.likelihood}")
    return Event(told, (Phrase("oracle.rolled", likelihood=odds, check=check.phrase()),))


def prompts(table: str, rules: Rules) -> list[Text]:
    return [line.text or line.name for line in tables.lines(table, rules)]


def prompt(command: Prompt, dice: Dice, rules: Rules) -> Event:
    """The die has a side for each line."""
    lines, name = prompts(command.table, rules), Phrase(f"oracle.prompt_{command.table}")
    if not lines:
        raise Refusal("oracle.empty_table")
    dice.about(name)
    face = dice.roll(len(lines))
    rolled = Phrase("oracle.prompt_rolled", sides=len(lines), face=face)
    return Event(Phrase("oracle.prompted", table=name, text=lines[face - 1]), (rolled,))
