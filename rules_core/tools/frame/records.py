"""Records on their way between the browser's storage and a tool.

A *whole* state holds its people and ships, as engines, files, links and rehearsals need it.
A *bare* one, which the campaign stores, has only their ids.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

from rules_core.common.records import Record, Records
from rules_core.common.saves import Migration, read_part, upgraded
from rules_core.common.schema import Reused, encode, encode_sharing
from rules_core.common.wording import Refusal, Wordable
from rules_core.tools.registry import TOOLS, name_of

if TYPE_CHECKING:  # The campaign's home waits for this module, and needs no tool.
    from rules_core.tools.frame.definition import Definition


@dataclass(frozen=True)
class GivenRecord:
    kind: str
    state: Any
    format: int | None = None
    """The newest, unless given."""


class WrittenRecord(TypedDict):
    kind: str
    format: int
    state: object
    title: Wordable
    references: Sequence[str]


class Ties(TypedDict):
    """What is stored together with a bare state."""

    format: int
    id: str
    """The save's id, if its state is itself a record."""
    references: Sequence[str]
    records: Mapping[str, WrittenRecord]
    """Only those that are new or have changed."""


class Parted(Ties):
    """What one transaction stores."""

    state: object


def new_id() -> str:
    return os.urandom(8).hex()


def with_id(state: Any, id: str) -> object:
    """A state that is itself a record has its save's id. Any other is left as it is."""
    return replace(state, id=id) if id and getattr(state, "id", id) != id else state


def newest(kind: str, format: int | None, state: object) -> object:
    """What is stored stays in its format until it is next changed."""
    if format is None:
        return state
    return upgraded({"kind": kind, "format": format, "state": state}, _migrations(kind))["state"]


def read(tool: "Definition[Any, Any]", given: Mapping[str, GivenRecord]) -> dict[str, Record]:
    known = ((id, each) for id, each in given.items() if each.kind in tool.keeps)
    return {id: _read_one(tool.keeps[each.kind], each) for id, each in known}


def _read_one(shape: type, given: GivenRecord) -> Record:
    """The refusal says that the fault is the record's, and not the scene's."""
    try:
        record: Record = read_part(_reused(shape), newest(given.kind, given.format, given.state))
    except Refusal as refusal:
        causes = (refusal.phrase, *refusal.details)
        raise Refusal("records.unreadable", kind=name_of(given.kind)).listing(causes) from None
    return record


def parted(tool: "Definition[Any, Any]", whole: object, before: Records) -> Parted:
    """Whoever belongs in the campaign and has no id yet gets one here, so `apply` stays pure."""
    bare, after = tool.parted(tool.relabelled(whole, lambda id: id or new_id()), before)
    kinds = {shape: kind for kind, shape in tool.keeps.items()}
    changed = {
        id: written(kinds[type(record)], record)
        for id, record in after.items()
        if record != before.get(id)
    }
    return {
        "format": len(tool.migrations) + 1,
        "state": encode_sharing(bare),
        "id": getattr(bare, "id", ""),
        "references": list(after),
        "records": changed,
    }


def written(kind: str, record: Record) -> WrittenRecord:
    return {
        "kind": kind,
        "format": len(_migrations(kind)) + 1,
        "state": encode(record),
        "title": record.name or name_of(kind),
        "references": list(record.references()),
    }


def _migrations(kind: str) -> Sequence[Migration]:
    steps: Sequence[Migration] = TOOLS[kind].module().Tool.migrations
    return steps


@cache
def _reused(shape: type) -> object:
    return Annotated[shape, Reused]
