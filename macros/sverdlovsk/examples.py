"""Worked examples: the page chooses the dice, and the rules say what comes of them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, takewhile

from macros.book import Book
from macros.sverdlovsk.drawing import word
from rules_core.book.sverdlovsk.tables.cells import signed
from rules_core.common.events import Event
from rules_core.common.wording import Phrase, Refusal, in_both_languages
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.sverdlovsk import checks
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.formulas import manoeuvre_points
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Ship

_AHEAD = do.Move(("forward",) * 3)
_TURNS: dict[int, tuple[do.Command, ...]] = {
    1: (do.Boost("weapons"), do.Order("open_fire"), do.Manoeuvre(), _AHEAD, do.Fire(1, 2)),
    2: (do.UseAbility("foil_cloud"), do.Manoeuvre(), do.Move(("forward",)), do.Fire(1, 1)),
}
_D20S = (14, 6, 11, 10, 12, 7, 9)
_HEADINGS = ("battle.turn", "battle.resolution", "battle.quiet_resolution")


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


class _ExampleDice(Dice):
    """The example's d20s in order. Any other die comes up just above its average."""

    def __init__(self, d20s: Iterable[int]) -> None:
        self._d20s = cycle(d20s)

    def roll(self, sides: int) -> int:
        return next(self._d20s) if sides == checks.SIDES else sides // 2 + 1


def played_round(book: Book, *, working: bool = False) -> str:
    """The log of the first round of the quick start's duel, as Markdown.

    With `working`, each line is followed by its arithmetic.
    """
    lines = []
    for event in _first_round(book.entry("ready_ship.lastochka").ship, book.rules()):
        text = book.text(event.text)
        if event.text.key in _HEADINGS:
            lines.append(f"\n**{text}**\n")
        elif working and event.details:
            sums = "; ".join(book.say(detail).rstrip(".") for detail in event.details)
            lines.append(f"- {text}  \n  *{book.text(sums)}*")
        else:
            lines.append(f"- {text}")
    return "\n".join(lines)


def _first_round(ship: Ship, rules: Rules) -> Iterator[Event]:
    dice, battle = _ExampleDice(_D20S), Battle()
    rival = do.AddShip(_rival(ship, rules), "red", x=0, y=0, heading=4)
    for joining in (do.AddShip(ship, "blue", x=0, y=6, heading=0), rival):
        battle, _ = apply(battle, joining, dice, rules)
    battle, log = apply(battle, do.Start(), dice, rules)
    events = list(log)
    for number in battle.order:
        for command in (*_TURNS[number], do.EndTurn()):
            if battle.round == 1 and battle.turn and battle.turn.ship == number:
                # Under a pack a step of the example may be illegal: the round goes on without it.
                with suppress(Refusal):
                    battle, log = apply(battle, command, dice, rules)
                    events += log
    told = (event for event in events[1:] if event.audience != "players")
    return takewhile(lambda event: event.mark != "round", told)


def _rival(ship: Ship, rules: Rules) -> Ship:
    """The same ship under other names, so that the log tells the two apart."""
    members = tuple(
        replace(member, name=in_both_languages(word("rival_crew", role=role.name)))
        for member in ship.crew.members
        if (role := rules.role.get(member.role))
    )
    name = in_both_languages(word("rival"))
    return replace(ship, name=name, crew=replace(ship.crew, members=members))
