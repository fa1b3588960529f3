"""What a tool says about its seats, as `Seats` in its own `seats.py`. The frame does the rest."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from rules_core.common.events import Event
from rules_core.common.schema import encode
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.dice.sources import Dice
from rules_core.tools.controls.actions import Action, Choice, Field, Pick
from rules_core.tools.frame.definition import Definition, R, S
from rules_core.tools.frame.seats.orders import Intent, Standing
from rules_core.tools.registry import TOOLS


@dataclass
class Seat:
    id: str
    name: Wordable
    place: Wordable = ""
    """Its station or role aboard."""
    awaited: bool = False
    """Has yet to act in this round."""
    has_turn: bool = False
    """Could act this moment."""
    part_of: str = ""
    """The seat whose order, if there is one, speaks for this one too."""


@dataclass
class Menu:
    """What a seat could add to its order. A field's command is a `Pick`."""

    offers: Sequence[Action]
    modes: Field | None = None
    fields: Sequence[Field] = ()
    folded: Sequence[Field] = ()
    others: Sequence[Action] = ()
    notes: Sequence[Wordable] = ()


class Seating(Generic[R, S]):
    """Made anew for each request. A seat is named by its id."""

    commands: ClassVar[tuple[type, ...]]
    """All that a seat may send. A code holds a command's place here, so add to the end."""
    has_tokens: ClassVar[bool] = False
    has_foes: ClassVar[bool] = True

    def __init__(self, tool: Definition[R, S]) -> None:
        self.tool = tool
        self.rules = tool.rules

    # Who is awaited

    def seats(self, state: S) -> Sequence[Seat]:
        raise NotImplementedError

    def why_not_play(self, state: S) -> Phrase | None:
        raise NotImplementedError

    def round(self, state: S) -> int:
        raise NotImplementedError

    def round_name(self, round: int) -> Phrase:
        return Phrase("seats.round", round=round)

    def moment(self, state: S) -> object:
        """Once this has changed, a seat that has the turn needs a new order."""
        return self.round(state)

    # Writing an order. Nothing here rolls.

    def owns(self, state: S, seat: str, command: Any) -> bool:
        """Whether it is this seat's to give, with nothing in it that is the game master's."""
        raise NotImplementedError

    def at_turn(self, state: S, seat: str) -> S:
        """A copy to plan on, in which the seat's turn has come."""
        return state

    def may_come_right(self, command: Any, why_not: Phrase) -> bool:
        """Whether it may be ordered all the same, since the round may remove this obstacle."""
        return False

    def after(self, plan: S, seat: str, intent: Intent) -> S | None:
        """The copy as it would be if the command went well; None if it ends the order."""
        raise NotImplementedError

    def menu(self, plan: S, seat: str, options: Mapping[str, Any]) -> Menu:
        raise NotImplementedError

    def picture(self, plan: S, seat: str, options: Mapping[str, Any]) -> object | None:
        """For a page that has more to draw than the post. `seat` is empty until it can order."""
        return None

    def sentence(self, state: S, seat: str, command: Any) -> Wordable:
        raise NotImplementedError

    def is_rolled(self, state: S, command: Any) -> bool:
        """Whether its first roll is the seat's own."""
        raise NotImplementedError

    def targets(self, state: S, seat: str) -> Sequence[Choice]:
        """Those whom a standing order may name as the next target."""
        return ()

    # Playing the round

    def apply(self, state: S, command: Any, dice: Dice) -> tuple[S, Sequence[Event]]:
        return self.tool.apply(state, command, dice)

    def news(self) -> Sequence[Event]:
        """What the tool would log with its next command, if `apply` here leaves that out."""
        return ()

    def foes_play_themselves(self, state: S) -> bool:
        return False

    def rank(self, command: Any) -> int:
        """The lower goes first; equals go in the order in which they were written."""
        return 0

    def is_due(self, state: S, seat: Seat, command: Any) -> bool:
        return seat.has_turn or not seat.awaited

    def carried_over(self, before: S, now: S, command: Any) -> Any:
        """The command that now means what this one meant when the round began."""
        return command

    def ways(
        self, state: S, command: Any, standing: Standing, others: Sequence[Any]
    ) -> Sequence[object]:
        """What to try in turn, as things now stand; none if there is no need any more.

        `others` are the commands that still wait.
        """
        return (command,)

    def decision(self, state: S, standing: Mapping[str, Standing]) -> object | None:
        """The answer to whatever play waits for, such as a roll that might be rerolled."""
        return None

    def tactic(self, state: S, spoken_for: Collection[str], whim: Dice) -> object | None:
        """The next command for foes and for late seats. It does nothing for `spoken_for`."""
        return None


def seating_of(tool: Definition[Any, Any]) -> Seating[Any, Any]:
    if not TOOLS[tool.kind].seats:
        raise Refusal("seats.no_seats")
    seating: Seating[Any, Any] = TOOLS[tool.kind].module("seats").Seats(tool)
    return seating


def adding(name: str, command: object, slot: str) -> Action:
    """Adds a command to the order, once the page has filled this slot of it."""
    return Action(name, "", Pick({"adding": encode(command)}), slot=("options", "adding", slot))


def described(what: Wordable, target: Wordable = "", *details: Wordable) -> Wordable:
    """As in “Attack → Thug (knife)”, where no name needs a case or a gender."""
    text = Phrase("seats.aimed", what=what, target=target) if target else what
    given = [each for each in details if each]
    return Phrase("seats.detailed", what=text, details=given) if given else text
