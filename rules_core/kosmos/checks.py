"""Skill checks: the skill die and the wild die, raises, critical failures, opposed checks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase
from rules_core.dice.chains import MOST_SIDES, Chain, Outcome, explode, spell_chain, spell_modifier
from rules_core.dice.sources import Dice

if TYPE_CHECKING:
    from rules_core.kosmos.rules import Rules


@dataclass(frozen=True)
class SkillDie:
    """How well someone knows a skill. No sides means untrained."""

    sides: Annotated[int, Between(0, MOST_SIDES)] = 0
    specialty: bool = False

    def thrown(self, rules: "Rules") -> tuple[int, int, int]:
        """The sides of the skill die and of the wild die (0 if none), and the penalty."""
        constants = rules.constants
        if not self.sides:
            return constants.untrained_die, 0, constants.untrained_penalty
        return self.sides, constants.wild_die if self.specialty else 0, 0

    def notation(self, rules: "Rules", modifier: int = 0) -> str:
        """What to type to roll it: "d8*+2", or "d4-2" for the untrained."""
        sides, wild_sides, penalty = self.thrown(rules)
        return f"d{sides}{'*' if wild_sides else ''}{spell_modifier(modifier - penalty)}"

    def phrase(self, rules: "Rules", modifier: int = 0) -> Phrase:
        """The same with the die's letter in the reader's language."""
        return Phrase("checks.skill_die", rest=self.notation(rules, modifier)[1:].replace("-", "−"))


UNTRAINED = SkillDie()


@dataclass(frozen=True)
class Check:
    """One rolled check. `modifier` includes the penalty for being untrained."""

    sides: Annotated[int, Between(1, MOST_SIDES)]
    skill: Annotated[Chain, Between(1, 1000)]
    wild: Chain = ()
    modifier: int = 0
    critical: bool = False
    """A critical failure."""

    @property
    def specialty(self) -> bool:
        return bool(self.wild)

    @property
    def total(self) -> int:
        skill, wild = sum(self.skill), sum(self.wild)
        return (skill if skill >= wild else wild) + self.modifier

    def phrase(self) -> Phrase:
        """The arithmetic: "d8 (3), wild die (6+2), +2 → 10"."""
        parts = [Phrase("checks.skill_throw", sides=self.sides, faces=spell_chain(self.skill))]
        if self.wild:
            parts.append(Phrase("checks.wild_throw", faces=spell_chain(self.wild)))
        if self.modifier:
            parts.append(Phrase("checks.modifier", amount=self.modifier))
        key = "checks.sum_critical_failure" if self.critical else "checks.sum"
        return Phrase(key, parts=tuple(parts), total=self.total)


@dataclass(frozen=True)
class Verdict:
    """How a check went for the one who made it. In an opposed check the raises are the winner's."""

    outcome: Outcome
    raises: int = 0
    margin: int = 0
    """The total less the difficulty or the opponent's total."""

    @property
    def success(self) -> bool:
        return self.outcome == "success"

    def phrase(self) -> Phrase:
        """A few words to put in a sentence: "success with 2 raises"."""
        if self.raises:
            return Phrase(f"checks.{self.outcome}_with_raises", raises=self.raises)
        return Phrase(f"checks.{self.outcome}")


# The same few come up again and again, and a frozen record is slow to make.
_verdict = lru_cache(maxsize=512)(Verdict)


def roll_check(die: SkillDie, modifier: int, dice: Dice, rules: "Rules") -> Check:
    """The skill die and all its explosions come first, then the wild die."""
    sides, wild_sides, penalty = die.thrown(rules)
    skill = explode(sides, dice)
    wild = explode(wild_sides, dice) if wild_sides else ()
    critical = is_critical(skill[0] == 1, wild[0] == 1 if wild else None, rules)
    return Check(sides, skill, wild, modifier - penalty, critical)


def is_critical(skill_one: bool, wild_one: bool | None, rules: "Rules") -> bool:
    """Whether ones on the first throw make a critical failure. None stands for no wild die."""
    if wild_one is None or skill_one == wild_one:
        return skill_one
    reading = rules.house_rules.critical_failure
    return reading == "either_die" or (reading == "skill_die" and skill_one)


def judge(check: Check, difficulty: int | None, rules: "Rules") -> Verdict:
    """Against a difficulty, the usual one if None."""
    if difficulty is None:
        difficulty = rules.constants.difficulty
    return judge_margin(check.total - difficulty, check.critical, rules)


def judge_margin(margin: int, critical: bool, rules: "Rules") -> Verdict:
    """A critical failure fails whatever the bonus."""
    if critical or margin < 0:
        return _verdict("failure", 0, margin)
    return _verdict("success", margin // rules.constants.raise_step, margin)


def oppose(check: Check, opponent: Check, rules: "Rules") -> Verdict:
    """Only the totals count here: a critical failure does not lose by itself."""
    return oppose_margin(check.total - opponent.total, check.specialty, opponent.specialty, rules)


def oppose_margin(margin: int, specialty: bool, their_specialty: bool, rules: "Rules") -> Verdict:
    """The higher total wins, and a lone specialist takes a tie."""
    lead = margin or specialty - their_specialty
    outcome: Outcome = "success" if lead > 0 else "failure" if lead < 0 else "tie"
    return _verdict(outcome, abs(margin) // rules.constants.raise_step, margin)


def reroll(check: Check, dice: Dice, rules: "Rules") -> Check:
    """The same dice with the same modifier, thrown anew. `best` says which throw stands."""
    return roll_check(SkillDie(check.sides, check.specialty), check.modifier, dice, rules)


def best(old: Check, new: Check, *, opposed: bool = False) -> Check:
    """The throw that stands after a reroll: the old one unless the new one is better."""
    improved = merit(new.total, new.critical, opposed) > merit(old.total, old.critical, opposed)
    return new if improved else old


def merit(total: int, critical: bool, opposed: bool) -> tuple[int, int]:
    """Under a house rule a critical failure can have the higher total, and still fail."""
    return (total, not critical) if opposed else (not critical, total)
