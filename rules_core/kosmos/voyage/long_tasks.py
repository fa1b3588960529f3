"""Work that takes days: how many there are, how a day's check counts, and how long to expect."""

from math import fsum, inf

from rules_core.common.wording import Phrase
from rules_core.dice.chains import explode
from rules_core.dice.distributions import exploding_die
from rules_core.dice.sources import Dice
from rules_core.kosmos.check_odds import successes
from rules_core.kosmos.checks import SkillDie, Verdict
from rules_core.kosmos.rules import Rules


def roll_days(dice: Dice, rules: Rules, change: int = 0) -> int:
    """The days of work that a task holds. `change` is the worker's `task_days` stat."""
    sides = rules.constants.task_die
    dice.about(Phrase("kosmos.days_roll"))
    exploding = rules.house_rules.task_days == "exploding"
    return max(1, (sum(explode(sides, dice)) if exploding else dice.roll(sides)) + change)


def days_left(days: int, verdict: Verdict) -> int:
    """A success does a day's work and each raise another. A failure only wastes the day."""
    return max(0, days - 1 - verdict.raises) if verdict.success else days


def expected_days(
    die: SkillDie,
    modifier: int,
    difficulty: int,
    rules: Rules,
    *,
    change: int = 0,
    days: int | None = None,
) -> float:
    """The mean time in calendar days, without tokens: for `days` of work, or before that roll."""
    progress = successes(die, modifier, difficulty, rules)
    moving = fsum(chance for done, chance in progress.items() if done)
    if not moving:
        return inf
    work = {days: 1.0} if days is not None else _days_of_work(rules, change)
    mean = [0.0]
    for left in range(1, max(work) + 1):
        later = fsum(p * mean[left - done] for done, p in progress.items() if 0 < done < left)
        mean.append((1 + later) / moving)
    return fsum(chance * mean[left] for left, chance in work.items())


def _days_of_work(rules: Rules, change: int) -> dict[int, float]:
    sides = rules.constants.task_die
    plain = dict.fromkeys(range(1, sides + 1), 1 / sides)
    rolled = exploding_die(sides) if rules.house_rules.task_days == "exploding" else plain
    work: dict[int, float] = {}
    for total, chance in rolled.items():
        days = max(1, total + change)
        work[days] = work.get(days, 0.0) + chance
    return work
