"""Plays a round from the seats' orders, as one command of the game master's."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field, replace
from typing import Annotated, Literal
from zlib import crc32

from rules_core.common.events import Event
from rules_core.common.schema import Between, decode, encode
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.tools.frame.seats import checking, orders
from rules_core.tools.frame.seats.checking import AnySeating, OwnDice
from rules_core.tools.frame.seats.orders import Intent, Standing
from rules_core.tools.frame.seats.seating import Seat

_PLAYED = "seats.played"
_MOST_COMMANDS = 5000
_MOST_ROUNDS = 3


@dataclass(frozen=True)
class PlayRound:
    reviewed: str
    """The `fingerprint` of the state that the orders were shown against."""
    codes: Annotated[tuple[str, ...], Between(0, 1000)] = ()
    number: int = 0
    standing: Mapping[str, Standing] = field(default_factory=dict)
    """From earlier rounds."""
    foes_by_tactic: bool = True
    do: Literal["play_round"] = "play_round"


def fingerprint(state: object) -> str:
    return f"{crc32(json.dumps(encode(state), sort_keys=True).encode()):08x}"


def is_foes_move(seats: Iterable[Seat], codes: Sequence[str]) -> bool:
    """Nobody is late before the turn has come to them."""
    return not codes and not any(seat.has_turn for seat in seats)


def so_far(log: Sequence[Event]) -> tuple[int, dict[str, Standing]]:
    """The next ticket's number and the standing orders. The log keeps them, so Undo covers them."""
    for event in reversed(log):
        if event.text.key == _PLAYED:
            with suppress(LookupError, ValueError):
                rows = decode(tuple[tuple[str, ...], ...], encode(event.text.args["standing"]))
                standing = {
                    seat: decode(Standing, {"tokens": tokens, "late": late})
                    for seat, tokens, late, _ in rows
                }
                return decode(int, event.text.args["next"]), standing
    return 0, {}


def play(
    seating: AnySeating, state: object, command: PlayRound, dice: Dice, whim: Dice
) -> tuple[object, list[Event]]:
    """`whim` makes the tactic's choices, which nobody should be asked to throw dice for."""
    if command.reviewed != fingerprint(state):
        raise Refusal("seats.changed")
    require(seating.why_not_play(state))
    return _Round(seating, state, command, dice).played(whim)


class _Round:
    def __init__(self, seating: AnySeating, state: object, command: PlayRound, dice: Dice) -> None:
        self.seating, self.state, self.command, self.dice = seating, state, command, dice
        self.events = list(seating.news())
        given = [orders.read(code, seating.commands, seating.rules) for code in command.codes]
        self.standing = {**command.standing, **{each.heading.seat: each.standing for each in given}}
        self.waiting = [(each.heading.seat, intent) for each in given for intent in each.intents]
        self.waiting.sort(key=lambda each: seating.rank(each[1].command))
        self.obeyed: set[str] = set()
        self.start = state
        self.names = {seat.id: seat.name for seat in seating.seats(state)}

    def played(self, whim: Dice) -> tuple[object, list[Event]]:
        seating = self.seating
        moment, first = seating.moment(self.start), seating.round(self.start)
        foes_only = is_foes_move(seating.seats(self.start), self.command.codes)
        for _ in range(_MOST_COMMANDS):
            if decision := seating.decision(self.state, self.standing):
                self._apply(decision, self.dice)
                continue
            seats = {seat.id: seat for seat in seating.seats(self.state)}
            players_turn = any(seat.has_turn for seat in seats.values())
            is_later = seating.moment(self.state) != moment
            if seating.why_not_play(self.state) or (players_turn and (is_later or foes_only)):
                break
            if not is_later and self._obey_next(seats):
                continue
            if not (players_turn or self.command.foes_by_tactic):
                break
            step = seating.tactic(self.state, self._spoken_for(), whim)
            if step is None or seating.round(self.state) >= first + _MOST_ROUNDS:
                break
            self._apply(step, self.dice)
        # Play that stops in mid-round leaves the post's orders good.
        unfinished = (self.waiting or foes_only) and seating.moment(self.state) == moment
        goes_on = bool(unfinished) and not seating.why_not_play(self.state)
        for seat, intent in () if goes_on else self.waiting:
            if self.names.get(seat) and not self._is_needless(seat, intent):
                self._report(seat, Phrase("seats.too_late"))
        standing = [(seat, *astuple(each)) for seat, each in self.standing.items()]
        note = Phrase(_PLAYED, next=self.command.number + (not goes_on), standing=standing)
        return self.state, [Event(note, audience="gm"), *self.events]

    def _apply(self, command: object, dice: Dice) -> None:
        self.state, events = self.seating.apply(self.state, command, dice)
        self.events += events

    def _spoken_for(self) -> set[str]:
        holding_back = {seat for seat, each in self.standing.items() if each.late == "wait"}
        return self.obeyed | holding_back | {seat for seat, _ in self.waiting}

    def _is_needless(self, seat: str, intent: Intent) -> bool:
        with suppress(Refusal):
            return not self.seating.ways(self.state, intent.command, self.standing[seat], ())
        return False

    def _obey_next(self, seats: Mapping[str, Seat]) -> bool:
        for place, (seat, intent) in enumerate(self.waiting):
            if seat in seats and self.seating.is_due(self.state, seats[seat], intent.command):
                del self.waiting[place]
                self._obey(seat, intent)
                return True
        return False

    def _obey(self, seat: str, intent: Intent) -> None:
        seating, others = self.seating, [each.command for _, each in self.waiting]
        try:
            meant = seating.carried_over(self.start, self.state, intent.command)
            intent = replace(intent, command=meant)
            way = checking.way_for(seating, self.state, seat, intent, self.standing[seat], others)
        except Refusal as refusal:
            self._report(seat, refusal.phrase)
            return
        self.obeyed.add(seat)
        faces = intent.faces if way and seating.is_rolled(self.state, way) else ()
        if faces:
            self.events.append(Event(Phrase("seats.own_dice", name=self.names[seat], faces=faces)))
        if way:
            self._apply(way, OwnDice(ScriptedDice(faces), self.dice))

    def _report(self, seat: str, cause: Phrase) -> None:
        self.events.append(Event(Phrase("seats.not_obeyed", name=self.names[seat], cause=cause)))
