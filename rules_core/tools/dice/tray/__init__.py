"""The dice tray: makes a roll, changes it, and words the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Literal

from rules_core.common.schema import Between, decode, encode
from rules_core.common.wording import Labels, Phrase, Refusal, labels
from rules_core.dice.sources import Dice, ScriptedDice, SystemDice, read_faces
from rules_core.rolls import rolling
from rules_core.rolls.rolling import Proviso
from rules_core.tools.dice.tray.logged import (
    DAMAGED,
    Amount,
    Logged,
    Named,
    RollView,
    Table,
    token_due,
    view,
)
from rules_core.tools.frame.request import Request

LONGEST_LOG = 100


@dataclass(frozen=True)
class Make:
    expression: str
    """Includes the amounts of `lines`, which only explain it."""
    game: str | None = None
    label: str | None = None
    lines: Annotated[tuple[Named, ...], Between(0, 100)] = ()
    faces: str | None = None
    table: Table | None = None
    from_sheet: bool = False
    provisos: tuple[Proviso, ...] = ()
    do: Literal["roll"] = "roll"


@dataclass(frozen=True)
class Reroll:
    record: Logged
    faces: str | None = None
    do: Literal["reroll"] = "reroll"


@dataclass(frozen=True)
class Adjust:
    record: Logged
    what: Literal["modifier", "target"]
    to: Amount | None = None
    by: Amount | None = None
    do: Literal["adjust"] = "adjust"


@dataclass(frozen=True)
class TakeToken:
    record: Logged
    do: Literal["take_token"] = "take_token"


@dataclass(frozen=True)
class Show:
    records: Annotated[tuple[Any, ...], Between(0, LONGEST_LOG)]
    do: Literal["show"] = "show"


@dataclass(frozen=True)
class WritePost:
    records: Annotated[tuple[Any, ...], Between(0, LONGEST_LOG)]
    markup: Literal["bbcode", "markdown", "text"]
    do: Literal["post"] = "post"


@dataclass(frozen=True)
class Body:
    command: Make | Reroll | Adjust | TakeToken | Show | WritePost


@dataclass
class Further:
    record: object
    view: RollView


@dataclass
class Rolled:
    labels: Annotated[Labels, "tray"]
    record: object
    view: RollView
    tokens: int
    """The change that the roller's sheet has to agree to."""
    further: Sequence[Further] = ()
    """The other rolls of a line that has several."""


@dataclass
class Unreadable:
    unreadable: Phrase


@dataclass
class WordedRolls:
    labels: Annotated[Labels, "tray"]
    views: Sequence[RollView | Unreadable]


@dataclass
class WrittenPost:
    labels: Annotated[Labels, "tray"]
    text: str


def answer(request: Request) -> object:
    command = decode(Body, request.body, typed=True).command
    return OPERATIONS[type(command)](command, request)


def _rolled(logged: Logged, request: Request, tokens: int = 0) -> Rolled:
    return Rolled(labels("tray", request.lang), encode(logged), view(logged, request), tokens)


def _make(command: Make, request: Request) -> Rolled:
    dice = _dice(command.faces)
    rolls = rolling.make_rolls(
        command.expression,
        dice,
        game=command.game,
        rules_of=request.rules_of,
        provisos=command.provisos,
    )
    _finish(dice)
    first, *further = (
        Logged(
            replace(roll, label=command.label or roll.label),
            command.lines,
            command.table,
            typed=command.faces is not None,
            from_sheet=command.from_sheet,
            provisos=command.provisos,
        )
        for roll in rolls
    )
    others = [Further(encode(each), view(each, request)) for each in further]
    return replace(_rolled(first, request), further=others)


def _adjust(command: Adjust, request: Request) -> Rolled:
    logged, roll = command.record, command.record.roll
    rejudge = partial(rolling.rejudge, rules_of=request.rules_of, provisos=logged.provisos)
    if command.what == "modifier":
        modifier = (command.to or 0) if command.by is None else roll.own.modifier + command.by
        roll = rejudge(roll, modifier=modifier)
    else:
        target = command.to
        if command.by is not None:
            target = roll.total if roll.against is None else roll.against + command.by
        if target is None and not roll.opponent:
            roll = replace(roll, against=None)
        roll = rejudge(roll, target=target)
    as_rolled = logged.as_rolled or logged.roll.expression
    return _rolled(replace(logged, roll=roll, as_rolled=as_rolled), request)


def _reroll(command: Reroll, request: Request) -> Rolled:
    logged, dice = command.record, _dice(command.faces)
    if logged.tokens_earned:
        raise Refusal("tray.settled")
    if "no_tokens" in logged.provisos:
        raise Refusal("tray.no_tokens_here")
    roll = rolling.reroll(logged.roll, dice, rules_of=request.rules_of, provisos=logged.provisos)
    _finish(dice)
    rules: Any = request.rules_of("kosmos")
    cost = rules.constants.reroll_cost
    after = replace(logged, roll=roll, tokens_spent=logged.tokens_spent + cost)
    return _rolled(after, request, -cost)


def _take_token(command: TakeToken, request: Request) -> Rolled:
    if not (tokens := token_due(command.record, request)):
        raise Refusal("tray.no_token_due")
    return _rolled(replace(command.record, tokens_earned=tokens), request, tokens)


def _show(command: Show, request: Request) -> WordedRolls:
    views = [_stored_view(record, request) for record in command.records]
    return WordedRolls(labels("tray", request.lang), views)


def _write_post(command: WritePost, request: Request) -> WrittenPost:
    from rules_core.tools.dice.tray.post import post

    return WrittenPost(labels("tray", request.lang), post(command.records, command.markup, request))


def _dice(faces: str | None) -> Dice:
    return SystemDice() if faces is None else ScriptedDice(read_faces(faces))


def _finish(dice: Dice) -> None:
    if isinstance(dice, ScriptedDice):
        dice.finish()


def _stored_view(record: object, request: Request) -> RollView | Unreadable:
    """One damaged record must not take the rest of the log with it."""
    try:
        return view(decode(Logged, record), request)
    except DAMAGED:
        return Unreadable(Phrase("tray.unreadable"))


OPERATIONS: dict[type, Callable[[Any, Request], object]] = {
    Make: _make,
    Reroll: _reroll,
    Adjust: _adjust,
    TakeToken: _take_token,
    Show: _show,
    WritePost: _write_post,
}
