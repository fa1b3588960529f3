"""Worked examples: the page chooses the dice, and the rules say what comes of them."""

from dataclasses import dataclass

from macros.book import Book
from rules_core.common.wording import Phrase
from rules_core.dice.sources import ScriptedDice
from rules_core.sverdlovsk import checks
from rules_core.sverdlovsk.battle.formulas import manoeuvre_points
from rules_core.sverdlovsk.tables.cells import signed


@dataclass(frozen=True)
class WorkedCheck:
    modifier: Phrase
    sum: Phrase
    total: int
    against: int | None
    verdict: Phrase
    points: int
    """What the total would buy as a manoeuvre."""


def check(
    book: Book, face: int, modifier: int, advantages: int = 0, against: int | None = None
) -> WorkedCheck:
    rules = book.rules()
    dice = ScriptedDice([face] * checks.dice_thrown(advantages, rules))
    rolled = checks.roll_check(modifier, advantages, dice, rules)
    verdict = checks.judge(rolled, against, rules).phrase()
    points = manoeuvre_points(rolled.total, rules)
    return WorkedCheck(signed(modifier), rolled.phrase(), rolled.total, against, verdict, points)


def played_round(book: Book) -> str:
    return ""
