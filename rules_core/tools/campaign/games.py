"""What the campaign asks of a game about its records. Each game's `party.py` answers."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from rules_core.common.events import Event
from rules_core.common.records import Record, Records
from rules_core.common.saves import read_part
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.tools.frame.records import GivenRecord, newest


class Party(Protocol):
    KEEPS: Mapping[str, type]

    def in_party(self, record: Any) -> bool: ...

    def calling(self, record: Any, rules: Any) -> Wordable: ...

    def picture(self, record: Any) -> str: ...

    def standing(self, record: Any, rules: Any) -> Sequence[Sequence[Wordable]]: ...

    def differences(self, old: Any, new: Any, rules: Any, people: Records) -> Sequence[Phrase]: ...

    def awards(self, record: Any) -> Sequence[str]: ...

    def awarded(self, record: Any, what: Any, amount: int, rules: Any) -> tuple[Record, Event]: ...


def party_of(game: str) -> Party:
    return cast(Party, import_module(f"rules_core.tools.{game}.party"))


def readable(party: Party, given: Mapping[str, GivenRecord]) -> dict[str, Record]:
    """A damaged record is left out, and stops no other."""
    found = {}
    for id, each in given.items():
        try:
            shape = party.KEEPS[each.kind]
            found[id] = read_part(shape, newest(each.kind, each.format, each.state))
        except (Refusal, KeyError):
            continue
    return found
