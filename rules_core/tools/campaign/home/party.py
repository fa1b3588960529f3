"""The party's present state, and awards to several of it at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules_core.common.events import Event
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.tools.campaign.games import party_of, readable
from rules_core.tools.controls.actions import Choice
from rules_core.tools.frame.records import GivenRecord, WrittenRecord, written
from rules_core.tools.frame.request import Request


@dataclass(frozen=True)
class Body:
    """Records of one game that play by the request's packs."""

    op: str
    game: Literal["kosmos", "sverdlovsk"]
    records: Mapping[str, GivenRecord]
    amounts: Mapping[str, int] = field(default_factory=dict)


@dataclass
class Member:
    id: str
    in_party: bool
    calling: Wordable
    picture: str
    counts: Sequence[Wordable]
    troubles: Sequence[Wordable]
    awards: Sequence[Choice]


@dataclass
class Awarded:
    records: Mapping[str, WrittenRecord]
    events: Sequence[Mapping[str, object]]


def members(request: Request) -> list[Member]:
    """Those whose records can be read."""
    body = decode(Body, request.body)
    party, rules = party_of(body.game), request.rules_of(body.game)
    found = []
    for id, record in readable(party, body.records).items():
        try:
            calling, (counts, troubles) = (
                party.calling(record, rules),
                party.standing(record, rules),
            )
        except (Refusal, LookupError):
            continue
        awards = [
            Choice(what, Phrase(f"campaign_home.give_{what}")) for what in party.awards(record)
        ]
        picture = party.picture(record)
        found.append(Member(id, party.in_party(record), calling, picture, counts, troubles, awards))
    return found


def award(request: Request) -> Awarded:
    """Each gets every amount that their kind can hold. If one cannot take theirs, nobody does."""
    body = decode(Body, request.body)
    party, rules = party_of(body.game), request.rules_of(body.game)
    records = readable(party, body.records)
    if len(records) < len(body.records):
        raise Refusal("saves.damaged")
    changed: dict[str, WrittenRecord] = {}
    events: list[Event] = []
    for id, record in records.items():
        for what in party.awards(record):
            if amount := body.amounts.get(what):
                record, event = party.awarded(record, what, amount, rules)
                changed[id] = written(body.records[id].kind, record)
                events.append(event)
    return Awarded(changed, encode(events))
