"""The dice tray: makes a roll, changes it, and words the log."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from rules_core.common.schema import Between, decode, encode
from rules_core.common.wording import Phrase, Refusal, labels
from rules_core.dice.sources import Dice, ScriptedDice, SystemDice, read_faces
from rules_core.rolls import rolling
from rules_core.tools.dice.tray.logged import DAMAGED, Amount, Logged, Named, Table, token_due, view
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
class Post:
    records: Annotated[tuple[Any, ...], Between(0, LONGEST_LOG)]
    markup: Literal["bbcode", "markdown", "text"]
    do: Literal["post"] = "post"


@dataclass(frozen=True)
class Body:
    command: Make | Reroll | Adjust | TakeToken | Show | Post


def answer(request: Request) -> dict[str, Any]:
    command = decode(Body, request.body).command
    return {**_carry_out(command, request), "labels": labels("tray", request.lang)}


def _carry_out(command: object, request: Request) -> dict[str, Any]:
    """`tokens` in the answer is the change that the roller's sheet has to agree to."""
    tokens = 0
    match command:
        case Show(records):
            return {"views": [_stored_view(record, request) for record in records]}
        case Post(records, markup):
            from rules_core.tools.dice.tray.post import post

            return {"text": post(records, markup, request)}
        case Make():
            logged = _make(command, request)
        case Adjust():
            logged = _adjust(command, request)
        case Reroll(record):
            logged = _reroll(command, request)
            tokens = record.tokens_spent - logged.tokens_spent
        case TakeToken(record):
            tokens = token_due(record, request)
            if not tokens:
                raise Refusal("tray.no_token_due")
            logged = replace(record, tokens_earned=tokens)
    return {"record": encode(logged), "view": view(logged, request), "tokens": tokens}


def _make(command: Make, request: Request) -> Logged:
    dice = _dice(command.faces)
    roll = rolling.make_roll(command.expression, dice, game=command.game, rules_of=request.rules_of)
    _finish(dice)
    roll = replace(roll, label=command.label or roll.label)
    return Logged(roll, command.lines, command.table, command.faces is not None, command.from_sheet)


def _adjust(command: Adjust, request: Request) -> Logged:
    logged, roll = command.record, command.record.roll
    if command.what == "modifier":
        modifier = (command.to or 0) if command.by is None else roll.own.modifier + command.by
        roll = rolling.rejudge(roll, modifier=modifier, rules_of=request.rules_of)
    else:
        target = command.to
        if command.by is not None:
            target = roll.total if roll.against is None else roll.against + command.by
        if target is None and not roll.opponent:
            roll = replace(roll, against=None)
        roll = rolling.rejudge(roll, target=target, rules_of=request.rules_of)
    return replace(logged, roll=roll, as_rolled=logged.as_rolled or logged.roll.expression)


def _reroll(command: Reroll, request: Request) -> Logged:
    logged, dice = command.record, _dice(command.faces)
    if logged.tokens_earned:
        raise Refusal("tray.settled")
    roll = rolling.reroll(logged.roll, dice, rules_of=request.rules_of)
    _finish(dice)
    rules: Any = request.rules_of("kosmos")
    return replace(
        logged, roll=roll, tokens_spent=logged.tokens_spent + rules.constants.reroll_cost
    )


def _dice(faces: str | None) -> Dice:
    return SystemDice() if faces is None else ScriptedDice(read_faces(faces))


def _finish(dice: Dice) -> None:
    if isinstance(dice, ScriptedDice):
        dice.finish()


def _stored_view(record: object, request: Request) -> dict[str, Any]:
    """One damaged record must not take the rest of the log with it."""
    try:
        return view(decode(Logged, record), request)
    except DAMAGED:
        return {"unreadable": Phrase("tray.unreadable")}
