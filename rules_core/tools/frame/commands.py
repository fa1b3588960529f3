"""Runs one command with the save's own dice, or with those that a player typed in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.saves import DiceStream
from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.sources import Dice, ScriptedDice, SeededDice
from rules_core.tools.frame.definition import Definition
from rules_core.tools.frame.seats.playing import PlayRound, play
from rules_core.tools.frame.seats.seating import seating_of


class _CommandDice(Dice):
    """Typed faces first; after them the save's stream, unless every die is to be typed."""

    def __init__(self, stream: DiceStream, faces: tuple[int, ...], typed_only: bool) -> None:
        self.typed = ScriptedDice(faces)
        self.seeded: Dice | None = None
        self._stream = stream
        self._typed_only = typed_only

    def about(self, purpose: Wordable) -> None:
        self.typed.about(purpose)

    def roll(self, sides: int) -> int:
        if self._typed_only or self.typed.used < len(self.typed.faces):
            return self.typed.roll(sides)
        self.seeded = self.seeded or SeededDice(f"{self._stream.seed}:{self._stream.rolls}")
        return self.seeded.roll(sides)


def run(
    tool: Definition[Any, Any],
    state: object,
    command: object,
    stream: DiceStream,
    faces: tuple[int, ...] = (),
    typed_only: bool = False,
) -> tuple[object, list[Event], DiceStream]:
    dice = _CommandDice(stream, faces, typed_only)
    events: Sequence[Event]
    if isinstance(command, PlayRound):
        whim = SeededDice(f"{stream.seed}:{stream.rolls}:tactic")
        after, events = play(seating_of(tool), state, command, dice, whim)
    else:
        after, events = tool.apply(state, command, dice)
    dice.typed.finish()
    log = list(events)
    typed = (*stream.typed, *faces)
    if typed and log:
        place = next((place for place, event in enumerate(log) if event.details), 0)
        note = Phrase("frame.dice_were_typed", faces=typed)
        log[place] = replace(log[place], details=(*log[place].details, note))
    rolls = stream.rolls + bool(dice.seeded)
    return after, log, replace(stream, rolls=rolls, typed=() if log else typed)
