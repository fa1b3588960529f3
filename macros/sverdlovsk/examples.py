"""Worked examples: the page chooses the dice, and the rules say what comes of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, takewhile
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general.stories import tell
from rules_core.book.sverdlovsk.tables.cells import signed
from rules_core.common.events import Event
from rules_core.common.wording import Area, Phrase, Refusal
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
_D20S = {
    "our_initiative": 14,
    "their_initiative": 6,
    "boost": 11,
    "our_manoeuvre": 10,
    "our_attack": 12,
    "their_manoeuvre": 7,
    "their_attack": 9,
}
_story = Area("sverdlovsk_examples")


@dataclass(frozen=True)
class WorkedCheck:
    face: int
    modifier: Phrase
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
    return WorkedCheck(face, signed(modifier), rolled.total, against, verdict, points)


class _ExampleDice(Dice):
    """The example's d20s in order. Any other die comes up just above its average."""

    def __init__(self, d20s: Iterable[int]) -> None:
        self._d20s = cycle(d20s)

    def roll(self, sides: int) -> int:
        return next(self._d20s) if sides == checks.SIDES else sides // 2 + 1


def played_round(book: Book, *, working: bool = False) -> Markup:
    """The first round of the quick start's duel; with `working`, every sum is spelt out.

    The prose explains each modifier, so it keeps to the core rules, and says so if a pack differs.
    """
    core = Rules()
    log = list(_first_round(core.ready_ship["lastochka"].ship, core))
    ship = book.entry("ready_ship.lastochka").ship
    differs = bool(book.packs) and log != list(_first_round(ship, book.rules()))
    story = _story("round_with_sums" if working else "round", **_figures(log))
    return tell(book, story, without_packs=differs)


def _figures(log: Sequence[Event]) -> dict[str, Any]:
    """The numbers of the story. Unpacking fails if the round has gone another way."""

    def said(key: str) -> list[Mapping[str, Any]]:
        lines = (line for event in log for line in (event.text, *event.details))
        return [line.args for line in lines if line.key == key]

    boost, our_move, our_shot, their_move, _, their_shot = said("checks.sum")
    ours, theirs = said("battle.manoeuvres")
    (hit,), (_,), (loss,) = said("battle.hit"), said("battle.miss"), said("battle.loss")
    (_,), (against,), (left,) = (
        said("battle.boosted"),
        said("battle.against"),
        said("battle.left_with"),
    )
    rolls = (*said("battle.initiative_roll"), boost, our_move, our_shot, their_move, their_shot)
    figures = {
        "boost_difficulty": against["difficulty"],
        "our_points": ours["points"],
        "our_defence": ours["defence"],
        "their_defence": theirs["defence"],
        "damage": hit["damage"],
        "shields_lost": loss["shields"],
        "hull_lost": loss["hull"],
        "hull": left["hull"],
    }
    for (name, face), roll in zip(_D20S.items(), rolls, strict=True):
        total = roll["total"]
        figures |= {name: total, f"{name}_face": face, f"{name}_bonus": total - face}
    return figures


def _first_round(ship: Ship, rules: Rules) -> Iterator[Event]:
    dice, battle = _ExampleDice(_D20S.values()), Battle()
    rival = do.AddShip(ship, "red", x=0, y=0, heading=4)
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
