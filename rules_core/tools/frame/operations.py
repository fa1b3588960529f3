"""The conversation between a saved tool's page and its Python half.

Its answers are typed dicts, since scripts read those of `SavedTool.answer` by key.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Annotated, Any, Literal, TypeAlias, TypedDict, cast

from rules_core.common import forum
from rules_core.common.events import Event
from rules_core.common.problems import SEVERITIES, Problem
from rules_core.common.records import RecordId, Records
from rules_core.common.saves import LONGEST_LOG, DiceStream, read_part
from rules_core.common.schema import Between, decode, encode, without_paths
from rules_core.common.wording import Labels, Phrase, Refusal, Wordable, labels
from rules_core.dice.sources import OutOfDice, SeededDice, read_faces
from rules_core.tools.frame import commands, posts, records
from rules_core.tools.frame.definition import Definition
from rules_core.tools.frame.records import GivenRecord, Parted, Ties
from rules_core.tools.frame.request import Request
from rules_core.tools.frame.seats import review
from rules_core.tools.frame.seats.playing import PlayRound
from rules_core.tools.frame.seats.seating import seating_of
from rules_core.tools.frame.simulation import Summary, Tally, summary
from rules_core.tools.registry import TOOLS, name_of

AnyTool: TypeAlias = Definition[Any, Any]

# A simulation gives the worker back this often, so that commands and "cancel" get through.
_SLICE_SECONDS = 0.15


@dataclass(frozen=True)
class Body:
    op: Literal[
        "words",
        "new",
        "view",
        "do",
        "ask",
        "log",
        "post",
        "simulate",
        "whole",
        "part",
        "overtaken",
        "present",
        "review",
    ]
    state: Any = None
    format: int | None = None
    """That of `state`; the newest unless given."""
    records: Mapping[str, GivenRecord] | None = None
    """Given in a campaign, where `state` is bare. Without them it is whole: a rehearsal."""
    copy: bool = False
    id: RecordId = ""
    """For `part`: the id that a record from the first release is to have."""
    options: Mapping[str, Any] = field(default_factory=dict)
    dice: DiceStream = field(default_factory=DiceStream)
    command: Any = None
    faces: str = ""
    typed_only: bool = False
    question: str = ""
    args: Mapping[str, Any] = field(default_factory=dict)
    log: tuple[Event, ...] = ()
    markup: forum.Markup = "bbcode"
    rounds: int | None = None
    link: Any = ""
    """To the players' page. A post that has one ends with it, and with who is awaited."""
    tally: Tally = field(default_factory=Tally)
    runs: Annotated[int, Between(1, 100_000)] = 1000


class Captions(TypedDict):
    frame: Mapping[str, Wordable]
    own: Labels
    game: str
    longest_log: int
    format: int
    anew: Sequence[str]
    lasting: Sequence[str]
    sharing: Annotated[Labels, "sharing"]
    has_secrets: bool
    presents: bool
    seats: bool


class BlankSave(TypedDict):
    kind: str
    format: int
    name: str
    state: object
    dice: DiceStream
    log: Sequence[Mapping[str, object]]


class Shown(TypedDict):
    view: object
    title: Wordable
    problems: Sequence[Problem]
    barely_begun: bool


class Played(Shown):
    state: object
    dice: DiceStream
    events: Sequence[Mapping[str, object]]
    told: Sequence[Event]


class PlayedInCampaign(Played):
    parted: Ties


class Presented(TypedDict):
    view: object
    events: Sequence[Mapping[str, object]]
    told: Sequence[Event]


class WantedDie(TypedDict):
    die: Phrase
    purpose: Wordable


class Interrupted(TypedDict):
    needs: WantedDie


def answer(tool_type: type[AnyTool], request: Request) -> object:
    body = decode(Body, request.body)
    tool = tool_type(request.rules(tool_type.ruleset), request.lang, body.options)
    state = records.newest(tool.kind, body.format, body.state)
    return OPERATIONS[body.op](tool, replace(body, state=state))


_last_read: tuple[object, object, object] = (None, None, None)


def _read_state(tool: AnyTool, data: object) -> object:
    """A request usually brings back the state of the last answer, so that one is remembered."""
    global _last_read
    if _last_read[:2] != (tool.state, data):
        _last_read = tool.state, data, read_part(tool.state, data)
    return _last_read[2]


def _whole(tool: AnyTool, body: Body) -> object:
    return _joined(tool, body.state, _records(tool, body))


def _records(tool: AnyTool, body: Body) -> Records | None:
    return None if body.records is None else records.read(tool, body.records)


def _joined(tool: AnyTool, data: object, known: Records | None) -> object:
    state = _read_state(tool, data)
    return state if known is None else tool.joined(state, known)


def _shown(tool: AnyTool, state: object) -> Shown:
    problems = sorted(tool.problems(state), key=lambda each: SEVERITIES.index(each.severity))
    title = tool.title(state) or name_of(tool.kind)
    return {
        "view": tool.view(state),
        "title": title,
        "problems": problems,
        "barely_begun": tool.is_barely_begun(state),
    }


def _words(tool: AnyTool, body: Body) -> Captions:
    own = {key: text for area in tool.captions for key, text in labels(area, tool.lang).items()}
    shared = {**labels("builder", tool.lang), **labels("frame", tool.lang)}
    frame: dict[str, Wordable] = {**shared, "log_limit": Phrase("frame.log_limit", n=LONGEST_LOG)}
    return {
        "frame": frame,
        "own": own,
        "game": tool.rules.game,
        "longest_log": LONGEST_LOG,
        "format": len(tool.migrations) + 1,
        "anew": tool.anew,
        "lasting": tool.lasting,
        "sharing": labels("sharing", tool.lang),
        "has_secrets": tool.has_secrets,
        "presents": tool.presents,
        "seats": TOOLS[tool.kind].seats,
    }


def _new(tool: AnyTool, body: Body) -> BlankSave:
    own_id = "" if body.records is None else records.new_id()
    return {
        "kind": tool.kind,
        "format": len(tool.migrations) + 1,
        "name": "",
        "state": encode(records.with_id(tool.new(), own_id)),
        "dice": DiceStream(os.urandom(12).hex()),
        "log": (),
    }


def _view(tool: AnyTool, body: Body) -> Shown:
    return _shown(tool, _whole(tool, body))


def _do(tool: AnyTool, body: Body) -> Played | PlayedInCampaign | Interrupted:
    by_post = isinstance(body.command, dict) and body.command.get("do") == PlayRound.do
    shape = PlayRound if by_post else tool.command
    known = _records(tool, body)
    before, command = _joined(tool, body.state, known), decode(shape, body.command, typed=True)
    faces = read_faces(body.faces)
    try:
        after, events, dice = commands.run(tool, before, command, body.dice, faces, body.typed_only)
    except OutOfDice as lack:
        return {"needs": {"die": Phrase("frame.die", sides=lack.sides), "purpose": lack.purpose}}
    if body.format is None:
        # A released program sends no format, and gets the log that it always got.
        dice = replace(dice, typed=())
    parted = None
    if known is not None:
        parted = records.parted(tool, records.with_id(after, getattr(before, "id", "")), known)
    stored = parted["state"] if parted else encode(after)
    try:
        # A state that could not be opened again must never reach the storage.
        if parted and known is not None:
            changed = {i: GivenRecord(e["kind"], e["state"]) for i, e in parted["records"].items()}
            known = {**known, **records.read(tool, changed)}
        after = _joined(tool, stored, known)
    except Refusal as refusal:
        raise Refusal("frame.past_limit").listing(without_paths(refusal.details)) from None
    shown = _shown(tool, after)
    played: Played = {
        "state": stored,
        "dice": dice,
        "events": encode(events),
        "told": events,
        **shown,
    }
    if not parted:
        return played
    # The state is most of the answer, and is sent once.
    ties = cast(Ties, {key: value for key, value in parted.items() if key != "state"})
    return PlayedInCampaign(**played, parted=ties)


def _whole_state(tool: AnyTool, body: Body) -> object:
    """For a file, a link, a rehearsal, or the slot of another tool's command."""
    return encode(_whole(tool, body))


def _part(tool: AnyTool, body: Body) -> Parted:
    """Takes a whole state into the campaign. In a `copy`, everyone is somebody new."""
    whole = records.with_id(_read_state(tool, body.state), body.id)
    if body.copy:
        others: defaultdict[str, str] = defaultdict(records.new_id)
        whole = tool.relabelled(whole, lambda id: id and others[id])
    return records.parted(tool, whole, records.read(tool, body.records or {}))


def _overtaken(tool: AnyTool, body: Body) -> Sequence[Phrase]:
    """Why a step cannot be undone or redone, followed by what the other change logged."""
    args = body.args
    where = Phrase("frame.named_save", kind=name_of(args["kind"]), title=args["title"])
    key = "frame.redo_overtaken" if args["redo"] else "frame.undo_overtaken"
    return [Phrase(key, record=args["record"], where=where), *(event.text for event in body.log)]


def _ask(tool: AnyTool, body: Body) -> object:
    reply = getattr(tool, f"ask_{body.question}", None)
    if reply is None:
        raise Refusal("bridge.malformed")
    return reply(_whole(tool, body), body.args)


def _log(tool: AnyTool, body: Body) -> tuple[Event, ...]:
    return body.log


def _post(tool: AnyTool, body: Body) -> str | list[str]:
    rounds = tool.rounds_in_post if body.rounds is None else body.rounds
    state, log = _whole(tool, body), posts.last_rounds(body.log, rounds)
    if tool.for_players:
        state, log = tool.as_players_know(state), tool.as_players_heard(state, log)
    told = posts.told(log, tool.options.get("audience", "gm"))
    ending = review.invitation(seating_of(tool), state, body.link) if body.link else ()
    return forum.posted([*told, *tool.post(state), *ending], body.markup, tool.lang)


def _present(tool: AnyTool, body: Body) -> Presented:
    whole = _whole(tool, body)
    known, heard = tool.as_players_know(whole), tool.as_players_heard(whole, body.log)
    shown = type(tool)(tool.rules, tool.lang, {"audience": "players"})
    return {"view": shown.view(known), "events": encode(heard), "told": heard}


def _review(tool: AnyTool, body: Body) -> review.Review:
    pasted = decode(review.Pasted, dict(body.args))
    return review.review(seating_of(tool), _whole(tool, body), body.log, pasted)


def _simulate(tool: AnyTool, body: Body) -> Summary:
    state, tally = _whole(tool, body), body.tally
    outcomes = tool.outcomes(state)
    stop = perf_counter() + _SLICE_SECONDS
    while tally.runs < body.runs and (tally is body.tally or perf_counter() < stop):
        tally = tally.plus(tool.trial(state, SeededDice(f"{body.dice.seed}/{tally.runs}")))
    return summary(tally, outcomes, body.runs)


OPERATIONS: dict[str, Callable[[AnyTool, Body], object]] = {
    "words": _words,
    "new": _new,
    "view": _view,
    "do": _do,
    "ask": _ask,
    "log": _log,
    "post": _post,
    "present": _present,
    "simulate": _simulate,
    "whole": _whole_state,
    "part": _part,
    "overtaken": _overtaken,
    "review": _review,
}
