"""The journal in words: an evening's scenes, notes and awards, and its recap for the players."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules_core.common import forum
from rules_core.common.events import Event
from rules_core.common.forum import Block, Bold, Row, Spoiler
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Phrase, Refusal, say
from rules_core.tools.frame.request import Request

KEY_MOMENTS = 8


@dataclass(frozen=True)
class Chapter:
    """What one scene logged in an evening. A note or an award has no title."""

    events: tuple[Any, ...]
    title: str = ""


@dataclass(frozen=True)
class Recap:
    op: str
    heading: str
    chapters: tuple[Chapter, ...]
    markup: forum.Markup = "bbcode"
    whole: bool = False


@dataclass(frozen=True)
class Note:
    op: str
    text: str
    shared: bool = False


def tell(request: Request) -> list[list[Event]]:
    return [_heard(log, "gm") for log in request.body["logs"]]


def note(request: Request) -> Sequence[Mapping[str, object]]:
    """A line at a time. It is the game master's own unless it is shared."""
    body = decode(Note, request.body)
    lines = filter(None, map(str.strip, body.text.splitlines()))
    said = (Phrase("campaign_home.noted", text=line) for line in lines)
    return [encode(Event(each, audience="all" if body.shared else "gm")) for each in said]


def recap(request: Request) -> str | list[str]:
    body = decode(Recap, request.body)
    post: list[Block] = [Row(Bold(body.heading))]
    for chapter in body.chapters:
        if events := _heard(chapter.events, "players"):
            rows = _scene(chapter.title, events, body.whole) if chapter.title else _rows(events)
            post += [Row(), *rows]
    if len(post) == 1:
        return say(Phrase("campaign_home.nothing_for_players"), request.lang)
    return forum.posted(post, body.markup, request.lang)


def _scene(title: str, events: Sequence[Event], whole: bool) -> list[Block]:
    """How it ended, and the last of the harm and the luck that led there."""
    marked = [each for each in events[:-1] if each.mark in ("harm", "good")]
    ending = [] if events[-1].mark == "round" else events[-1:]
    moments = [*marked, *ending][-KEY_MOMENTS:]
    return [Row(Bold(title)), *_rows(moments), *([Spoiler(_rows(events))] if whole else [])]


def _rows(events: Iterable[Event]) -> list[Row]:
    return [Row(Bold(each.text) if each.mark == "round" else each.text) for each in events]


def _heard(log: Iterable[object], audience: str) -> list[Event]:
    """A line that cannot be read is passed over."""
    events = []
    for stored in log:
        try:
            events.append(decode(Event, stored))
        except Refusal:
            continue
    return [each for each in events if each.audience in ("all", audience)]
