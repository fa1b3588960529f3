"""The pause after a roll: tokens buy rerolls, and nothing is applied until it is accepted.

A fight, a ship fight and a voyage keep `HeldRoll`s in their state. Each keeps its own tokens:
these functions only say how many change hands.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from rules_core.common.events import Event
from rules_core.common.modifiers import Line, total
from rules_core.common.schema import Between
from rules_core.common.wording import Phrase, Refusal, Text, Wordable, require
from rules_core.dice.sources import Dice
from rules_core.kosmos import checks
from rules_core.kosmos.checks import Check, SkillDie
from rules_core.kosmos.rules import Rules

Who: TypeAlias = Annotated[str, Between(0, 64)]
MOST_REROLLS = 100


@dataclass(frozen=True)
class Reroll:
    who: Who
    do: Literal["reroll"] = "reroll"


@dataclass(frozen=True)
class Accept:
    withhold: Annotated[tuple[Who, ...], Between(0, 100)] = ()
    """Those whose critical failure the game master will not pay for."""
    do: Literal["accept"] = "accept"


@dataclass(frozen=True)
class SetTotal:
    """The game master names the total of a held roll."""

    who: Who
    total: Annotated[int, Between(-1000, 1000)]
    do: Literal["set_total"] = "set_total"


@dataclass(frozen=True)
class Attempt:
    """A check that is ready to be rolled."""

    name: Text
    skill: Wordable
    die: SkillDie
    lines: tuple[Line, ...] = ()
    """Without the penalty for being untrained, which comes with the die."""

    @cached_property
    def modifier(self) -> int:
        return total(self.lines)

    @cached_property
    def label(self) -> Phrase:
        return Phrase("rerolls.label", name=self.name, skill=self.skill)

    @cached_property
    def modifiers(self) -> tuple[Phrase, ...]:
        counted = (line for line in self.lines if line.amount and not line.why_not)
        return tuple(Phrase("rerolls.modifier", source=x.source, amount=x.amount) for x in counted)


@dataclass(frozen=True)
class HeldRoll:
    who: Who
    name: Text
    label: Phrase
    check: Check
    """The throw that stands."""
    modifiers: Annotated[tuple[Phrase, ...], Between(0, 1000)] = ()
    opposed: bool = False
    for_tokens: bool = True
    """False for an AI's roll or one bought with a token: it is not rerolled and pays nothing."""
    outdone: Annotated[tuple[Check, ...], Between(0, MOST_REROLLS)] = ()


def throw(
    who: str,
    attempt: Attempt,
    dice: Dice,
    rules: Rules,
    *,
    opposed: bool = False,
    for_tokens: bool = True,
) -> HeldRoll:
    dice.about(attempt.label)
    check = checks.roll_check(attempt.die, attempt.modifier, dice, rules)
    return HeldRoll(who, attempt.name, attempt.label, check, attempt.modifiers, opposed, for_tokens)


def tokens_left(tokens: int, rules: Rules) -> int:
    """After one reroll; below zero it cannot be paid for."""
    return tokens - rules.constants.reroll_cost


def why_no_reroll(roll: HeldRoll, tokens: int, rules: Rules) -> Phrase | None:
    if not roll.for_tokens or len(roll.outdone) >= MOST_REROLLS:
        return Phrase("rerolls.final")
    if tokens_left(tokens, rules) < 0:
        return Phrase("rerolls.no_tokens", name=roll.name)
    return None


def reward(roll: HeldRoll, rules: Rules) -> int:
    """The tokens that accepting pays: only a critical failure that is kept earns any."""
    return rules.constants.critical_reward if roll.check.critical and roll.for_tokens else 0


def needs_pause(roll: HeldRoll, tokens: int, rules: Rules) -> bool:
    """Whether there is anything to decide: a reroll, or the game master's veto on a reward."""
    return roll.for_tokens and (tokens_left(tokens, rules) >= 0 or roll.check.critical)


def find(rolls: Sequence[HeldRoll], who: str) -> HeldRoll:
    for roll in rolls:
        if roll.who == who:
            return roll
    raise Refusal("rerolls.no_roll")


def swapped(rolls: Iterable[HeldRoll], new: HeldRoll) -> tuple[HeldRoll, ...]:
    return tuple(new if roll.who == new.who else roll for roll in rolls)


def reroll(roll: HeldRoll, tokens: int, dice: Dice, rules: Rules) -> tuple[HeldRoll, Event]:
    """The caller leaves the roller with `tokens_left`."""
    require(why_no_reroll(roll, tokens, rules))
    dice.about(Phrase("rerolls.again", label=roll.label))
    old, new = roll.check, checks.reroll(roll.check, dice, rules)
    kept = checks.best(old, new, opposed=roll.opposed)
    key = "rerolls.improved" if kept is new else "rerolls.no_better"
    cost = tokens - tokens_left(tokens, rules)
    event = Event(Phrase(key, name=roll.name, cost=cost, old=old.total, new=new.total))
    outdone = (*roll.outdone, old if kept is new else new)
    return replace(roll, check=kept, outdone=outdone), event


def set_total(roll: HeldRoll, new_total: int) -> tuple[HeldRoll, Event]:
    """The game master's word is final: the roll is no longer critical, nor open to a reroll."""
    change = new_total - roll.check.total
    check = replace(roll.check, modifier=roll.check.modifier + change, critical=False)
    line = Phrase("rerolls.modifier", source=Phrase("rerolls.game_master"), amount=change)
    text = Phrase("rerolls.total_set", label=roll.label, old=roll.check.total, new=new_total)
    ruled = replace(roll, check=check, modifiers=(*roll.modifiers, line), for_tokens=False)
    return ruled, Event(text, mark="override")


def payout(roll: HeldRoll, withhold: Sequence[str], rules: Rules) -> tuple[int, list[Event]]:
    """The tokens that the roller gets on acceptance, and what the log says of them."""
    earned = reward(roll, rules)
    if not earned:
        return 0, []
    if roll.who in withhold:
        return 0, [Event(Phrase("rerolls.withheld", name=roll.name), mark="override")]
    return earned, [Event(Phrase("rerolls.paid", name=roll.name, count=earned), mark="good")]


def arithmetic(roll: HeldRoll) -> tuple[Phrase, ...]:
    """An event's details: the throw that stands, then those that it outdid."""
    key = "rerolls.working_with_modifiers" if roll.modifiers else "rerolls.working"
    kept = Phrase(key, label=roll.label, check=roll.check.phrase(), modifiers=roll.modifiers)
    spent = (Phrase("rerolls.outdone", name=roll.name, check=c.phrase()) for c in roll.outdone)
    return (kept, *spent)
