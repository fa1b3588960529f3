"""Whether an order can be carried out. The engine itself is asked, and stopped at the dice."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rules_core.common.wording import Phrase, Refusal, Wordable, require
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.tools.frame.seats.orders import Intent, Standing
from rules_core.tools.frame.seats.seating import Seat, Seating

AnySeating = Seating[Any, Any]


class _FarEnoughError(Exception):
    """The command has come to a die that is not the seat's."""


class _NoDice(Dice):
    def roll(self, sides: int) -> int:
        raise _FarEnoughError


class OwnDice(Dice):
    """The forum's faces for a command's first roll, and the game master's dice after it."""

    def __init__(self, own: ScriptedDice, rest: Dice) -> None:
        self._own, self._rest = own, rest
        self._source = own if own.faces else rest

    def about(self, purpose: Wordable) -> None:
        if self._own.used:
            self._source = self._rest
        self._source.about(purpose)

    def roll(self, sides: int) -> int:
        return self._source.roll(sides)


class _Noted(ScriptedDice):
    """Notes which dice are asked for. A two never explodes."""

    def __init__(self) -> None:
        super().__init__([2] * 50)
        self.sides: list[int] = []

    def roll(self, sides: int) -> int:
        self.sides.append(sides)
        return super().roll(sides)


def _as_far_as_own_dice(
    seating: AnySeating, state: object, command: object, own: ScriptedDice
) -> None:
    with suppress(_FarEnoughError):
        seating.apply(state, command, OwnDice(own, _NoDice()))


def dice_for(seating: AnySeating, state: object, command: object) -> list[int]:
    """The sides of the dice that a player would have the forum throw."""
    noted = _Noted()
    if seating.is_rolled(state, command):
        with suppress(Refusal):
            _as_far_as_own_dice(seating, state, command, noted)
    return noted.sides


def way_for(
    seating: AnySeating,
    state: object,
    seat: str,
    intent: Intent,
    standing: Standing,
    others: Sequence[object] = (),
) -> object | None:
    """The command that the engine will take for an intent, None if none is needed, or a Refusal."""
    command = intent.command
    if type(command) not in seating.commands or not seating.owns(state, seat, command):
        raise Refusal("seats.not_yours")
    refusals = []
    for way in seating.ways(state, command, standing, others):
        own = ScriptedDice(intent.faces if seating.is_rolled(state, way) else ())
        try:
            _as_far_as_own_dice(seating, state, way, own)
            own.finish()
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return way
    if refusals:
        # As a plain refusal: a lack of the player's dice is no call for the game master's.
        raise Refusal(refusals[-1].phrase.key, **refusals[-1].phrase.args)
    return None


def why_not(seating: AnySeating, plan: object, seat: str, intent: Intent) -> Phrase | None:
    """Why it cannot be ordered."""
    try:
        way_for(seating, plan, seat, intent, Standing())
    except Refusal as refusal:
        return None if seating.may_come_right(intent.command, refusal.phrase) else refusal.phrase
    return None


def check(seating: AnySeating, state: object, seat: Seat, intents: Sequence[Intent]) -> None:
    if not seat.awaited:
        raise Refusal("seats.not_awaited")
    plan: object | None = seating.at_turn(state, seat.id)
    for intent in intents:
        if plan is None:
            raise Refusal("seats.one_action")
        require(why_not(seating, plan, seat.id, intent))
        plan = seating.after(plan, seat.id, intent)


def told(seating: AnySeating, state: object, seat: str, intent: Intent) -> Wordable:
    text = seating.sentence(state, seat, intent.command)
    return Phrase("seats.with_dice", what=text, faces=intent.faces) if intent.faces else text
