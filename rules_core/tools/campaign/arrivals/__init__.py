"""A whole save meets the campaign: who in it is known, how they differ, and what is then stored.

People are known by id, or because the reader says who they are; never by name.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from rules_core.common.records import Record, RecordId, Records
from rules_core.common.saves import read_part
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.tools.campaign.arrivals.claims import CLAIMS
from rules_core.tools.campaign.games import party_of, readable
from rules_core.tools.frame.opening import tool_for
from rules_core.tools.frame.records import GivenRecord, WrittenRecord, new_id, newest, written
from rules_core.tools.frame.request import Request
from rules_core.tools.registry import game_of, name_of


@dataclass(frozen=True)
class Body:
    op: str
    kind: str
    state: Any
    format: int | None = None
    records: Mapping[str, GivenRecord] = field(default_factory=dict)
    """All that is stored under the ids that the save has or is given, and what that refers to."""
    same: Mapping[str, RecordId] = field(default_factory=dict)
    """For a stranger's id, the record that the reader says they are."""
    choices: Mapping[str, Literal["ours", "theirs", "both"]] = field(default_factory=dict)
    """By the ids in the save. Ours stay unless it says otherwise."""


@dataclass
class RollCall:
    state: object
    """In the newest format, with an id for everyone who is to have a record."""
    ids: Sequence[str]


@dataclass
class Meeting:
    id: str
    kind: str
    name: Wordable
    ours: str
    """The id of their record; empty for a stranger."""
    differences: Sequence[Phrase]


@dataclass
class Settled:
    """What one transaction stores."""

    id: str
    """The record that the save is, if it is no scene."""
    scene: WrittenRecord | None
    records: Mapping[str, WrittenRecord]
    """Those that are new, and those that take the place of ours."""
    present: Sequence[str]
    """Every record that it needs."""


class _Arrival:
    def __init__(self, request: Request) -> None:
        self.body = body = decode(Body, request.body)
        tool_type = tool_for(body.kind)
        self.tool = tool_type(request.rules(tool_type.ruleset), request.lang)
        self.party = party_of(game_of(body.kind))
        self.kinds = {shape: kind for kind, shape in self.party.KEEPS.items()}
        self.whole = read_part(tool_type.state, newest(body.kind, body.format, body.state))
        self.known = readable(self.party, body.records)

    def parted(self, ids: Mapping[str, str]) -> tuple[Any, dict[str, Record]]:
        """Its bare state under these ids, and its records: itself among them, if it is one."""
        whole = self.tool.relabelled(self.whole, lambda id: ids.get(id, id))
        bare, records = self.tool.parted(whole, self.known)
        return bare, {**({bare.id: bare} if type(bare) in self.kinds else {}), **records}

    def matches(self) -> dict[str, str]:
        """For each who is in it, the id of our record of them, or nothing."""
        found = {}
        for id, theirs in self.parted({})[1].items():
            ours = self.body.same.get(id) or id
            found[id] = ours if type(self.known.get(ours)) is type(theirs) else ""
        if len(set(filter(None, found.values()))) < sum(map(bool, found.values())):
            raise Refusal("arrivals.one_twice")
        return found


def answer(request: Request) -> object:
    return request.operation(OPERATIONS)(request)


def _roll_call(request: Request) -> RollCall:
    arrival = _Arrival(request)
    tool, whole = arrival.tool, arrival.whole
    if claim := CLAIMS.get(tool.kind):
        whole = claim(tool, whole)
    arrival.whole = tool.relabelled(whole, lambda id: id or new_id())
    return RollCall(encode(arrival.whole), list(arrival.parted({})[1]))


def _meet(request: Request) -> list[Meeting]:
    arrival = _Arrival(request)
    matches, known = arrival.matches(), arrival.known
    theirs = arrival.parted({id: ours or id for id, ours in matches.items()})[1]
    meetings = []
    for id, ours in matches.items():
        record = theirs[ours or id]
        kind, rules = arrival.kinds[type(record)], arrival.tool.rules
        everyone = {**theirs, **known}
        found = arrival.party.differences(known[ours], record, rules, everyone) if ours else ()
        meetings.append(Meeting(id, kind, record.name or name_of(kind), ours, found))
    return meetings


def _settle(request: Request) -> Settled:
    arrival = _Arrival(request)
    body, known, tool = arrival.body, arrival.known, arrival.tool
    ids = {}
    for id, ours in arrival.matches().items():
        # An id may also be taken by what cannot be read, which is left as it is.
        copied = body.choices.get(id) == "both" if ours else id in body.records
        ids[id] = new_id() if copied else ours or id
    taken = {ids[id] for id in ids if body.choices.get(id) == "theirs"}
    bare, theirs = arrival.parted(ids)
    new = {id: each for id, each in theirs.items() if id not in known or id in taken}
    records = {**known, **new}
    own = bare.id if type(bare) in arrival.kinds else ""
    present = _needed([own] if own else list(theirs), records)
    whole = tool.joined(records[own] if own else bare, records)
    # What could not be opened must never reach the storage.
    tool.view(whole)
    scene: WrittenRecord = {
        "kind": body.kind,
        "format": len(tool.migrations) + 1,
        "state": encode(bare),
        "title": tool.title(whole) or name_of(body.kind),
        "references": list(theirs),
    }
    changed = {
        id: written(arrival.kinds[type(each)], each)
        for id, each in new.items()
        if id in present and each != known.get(id)
    }
    return Settled(own, None if own else scene, changed, present)


def _needed(ids: list[str], records: Records) -> list[str]:
    for id in ids:
        ids += [each for each in records[id].references() if each in records and each not in ids]
    return ids


OPERATIONS: dict[str, Callable[[Request], object]] = {
    "roll_call": _roll_call,
    "meet": _meet,
    "settle": _settle,
}
