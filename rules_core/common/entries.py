"""The kinds of entry that both games have. A game adds its own by subclassing `Entry`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar, get_args

from rules_core.common.schema import field_shapes, unknown
from rules_core.common.wording import NO_TEXT, Phrase, Text, require

T = TypeVar("T")
Origin: TypeAlias = Literal["source", "ruling", "added", "homebrew"]


@dataclass(frozen=True, kw_only=True)
class Entry:
    """`[kind.id]` in a data file or a pack.

    `text` holds no figure of its own: `{name}` in it stands for the entry's field or the
    game's constant of that name (see `Ruleset.describe`).
    """

    id: str
    name: Text
    text: Text = NO_TEXT
    origin: Origin = "added"

    def faults(self, rules: Any) -> Iterable[Phrase]:
        """What is wrong with this entry beyond its fields' types, such as a gap in a table."""
        return ()


@dataclass(frozen=True, kw_only=True)
class Rule(Entry):
    """A rule in one or two sentences, and the `page/#heading` of the game's book that has it."""

    page: str


@dataclass(frozen=True, kw_only=True)
class Term(Entry):
    """A word of the glossary."""

    page: str = ""


@dataclass(frozen=True, kw_only=True)
class Reading:
    id: str
    name: Text
    text: Text = NO_TEXT


@dataclass(frozen=True, kw_only=True)
class Switch(Entry):
    """Describes the field of the game's house rules that has this id. The ruling comes first."""

    page: str
    readings: tuple[Reading, ...]

    def faults(self, rules: Any) -> Iterable[Phrase]:
        known = field_shapes(rules.sections()["house_rules"].shape)
        if self.id not in known:
            yield Phrase("packs.new_switch", known=list(known))
        elif sorted(each.id for each in self.readings) != sorted(get_args(known[self.id])):
            yield Phrase("packs.other_readings", known=get_args(known[self.id]))


def known(entries: Mapping[str, T], key: str) -> T:
    """The entry of this id, or a refusal that suggests the nearest."""
    if key not in entries:
        require(unknown("packs.unknown_id", key, entries))
    return entries[key]


def readable(key: str) -> str:
    """What stands on a sheet for an entry that has left the rules."""
    return key.replace("_", " ").capitalize()
