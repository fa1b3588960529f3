"""Exact odds of skill checks and opposed checks."""

from dataclasses import dataclass
from math import fsum
from typing import TYPE_CHECKING

from rules_core.dice import distributions
from rules_core.dice.distributions import Distribution, at_least, exploding_die, highest, shift
from rules_core.kosmos.checks import SkillDie, is_critical, oppose_margin

if TYPE_CHECKING:
    from rules_core.kosmos.rules import Rules


@dataclass(frozen=True)
class Chances:
    success: float
    with_raise: float
    """Success with one raise or more."""
    critical_failure: float
    tie: float = 0.0

    @property
    def failure(self) -> float:
        return max(0.0, 1 - self.success - self.tie)


def totals(die: SkillDie, modifier: int, rules: "Rules") -> Distribution:
    """Every total of the check, critical failures included."""
    sides, wild_sides, penalty = die.thrown(rules)
    thrown = [exploding_die(each) for each in (sides, wild_sides) if each]
    return shift(highest(thrown), modifier - penalty)


def critical_totals(die: SkillDie, modifier: int, rules: "Rules") -> Distribution:
    """The part of `totals` that comes with a critical failure."""
    sides, wild_sides, penalty = die.thrown(rules)
    chances = {1: 1 / (sides * (wild_sides or 1))}
    # Where one die alone shows 1, the total is the other die's.
    for skill_one, one, other in ((True, sides, wild_sides), (False, wild_sides, sides)):
        if wild_sides and is_critical(skill_one, not skill_one, rules):
            for total, chance in exploding_die(other).items():
                if total > 1:
                    chances[total] = chances.get(total, 0.0) + chance / one
    return shift(dict(sorted(chances.items())), modifier - penalty)


def critical_chance(die: SkillDie, rules: "Rules") -> float:
    return fsum(critical_totals(die, 0, rules).values())


def check_chances(die: SkillDie, modifier: int, difficulty: int | None, rules: "Rules") -> Chances:
    """Against a difficulty, the usual one if None."""
    every, critical = totals(die, modifier, rules), critical_totals(die, modifier, rules)
    return chances_of_totals(every, critical, difficulty, rules)


def chances_of_totals(
    every: Distribution, critical: Distribution, difficulty: int | None, rules: "Rules"
) -> Chances:
    if difficulty is None:
        difficulty = rules.constants.difficulty
    success, with_raise = (
        max(0.0, at_least(every, needed) - at_least(critical, needed))
        for needed in (difficulty, difficulty + rules.constants.raise_step)
    )
    return Chances(success, with_raise, fsum(critical.values()))


def successes(die: SkillDie, modifier: int, difficulty: int | None, rules: "Rules") -> Distribution:
    """0 for a failure, 1 for a success and one more for each raise."""
    if difficulty is None:
        difficulty = rules.constants.difficulty
    critical = critical_totals(die, modifier, rules)
    counts = {0: fsum(critical.values())}
    for total, chance in totals(die, modifier, rules).items():
        count = max(0, (total - difficulty) // rules.constants.raise_step + 1)
        counts[count] = max(0.0, counts.get(count, 0.0) + chance - critical.get(total, 0.0))
    return counts


def margins(
    die: SkillDie, modifier: int, opponent: SkillDie, their_modifier: int, rules: "Rules"
) -> Distribution:
    """One's own total less the opponent's."""
    theirs = distributions.negate(totals(opponent, their_modifier, rules))
    return distributions.add(totals(die, modifier, rules), theirs)


def opposed_chances(
    die: SkillDie, modifier: int, opponent: SkillDie, their_modifier: int, rules: "Rules"
) -> Chances:
    every = margins(die, modifier, opponent, their_modifier, rules)
    return chances_of_margins(every, die, opponent, rules)


def chances_of_margins(
    every: Distribution, die: SkillDie | None, opponent: SkillDie | None, rules: "Rules"
) -> Chances:
    """None stands for a side that rolls something other than a skill."""
    ours, theirs = (bool(each and each.thrown(rules)[1]) for each in (die, opponent))
    when_level = oppose_margin(0, ours, theirs, rules).outcome
    return Chances(
        success=at_least(every, 0 if when_level == "success" else 1),
        with_raise=at_least(every, rules.constants.raise_step),
        critical_failure=critical_chance(die, rules) if die else 0.0,
        tie=every.get(0, 0.0) if when_level == "tie" else 0.0,
    )
