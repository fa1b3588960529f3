"""The log, for the page and for a forum."""

from collections.abc import Sequence

from rules_core.common.events import Event
from rules_core.common.forum import Block, Bold, Italic, Row, Spoiler


def last_rounds(log: Sequence[Event], rounds: int) -> Sequence[Event]:
    """A round in which nothing has happened yet does not count. Zero asks for the whole log."""
    starts = [place for place, event in enumerate(log[:-1]) if event.mark == "round"]
    return log[starts[-rounds] :] if 0 < rounds <= len(starts) else log


def told(log: Sequence[Event], audience: str) -> list[Block]:
    """Each round as its sentences, followed by one spoiler with their arithmetic."""
    blocks: list[Block] = []
    arithmetic: list[Row] = []
    for event in log:
        if event.audience not in ("all", audience):
            continue
        if event.mark == "round":
            blocks += [Spoiler(arithmetic)] if arithmetic else []
            blocks.append(Row(Bold(event.text)))
            arithmetic = []
        else:
            blocks.append(Row(Italic(event.text) if event.mark == "override" else event.text))
        arithmetic += map(Row, event.details)
    blocks += [Spoiler(arithmetic)] if arithmetic else []
    return [*blocks, Row()] if blocks else []
