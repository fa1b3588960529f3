"""A game's data with packs laid over it. Core data and packs pass through the same reader."""

import copy
import dataclasses
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from rules_core.common import modifiers
from rules_core.common.entries import Entry, Rule, Switch, Term
from rules_core.common.packs import EVERY_ENTRY, HOUSE_RULES, Pack, check_id, refuse
from rules_core.common.resources import read_document
from rules_core.common.schema import Findings, read
from rules_core.common.wording import LANGUAGES, Phrase, Refusal, Text, fill

E = TypeVar("E", bound=Entry)
T = TypeVar("T")


class Section(Generic[T]):
    """An attribute of a ruleset, read on first use from `<game>/data/<attribute>.toml`.

    Reading late keeps a first roll from waiting for lists that it does not need.
    """

    shape: Any

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, rules: None, owner: type) -> Self: ...
    @overload
    def __get__(self, rules: "Ruleset", owner: type) -> T: ...
    def __get__(self, rules: "Ruleset | None", owner: type) -> "Self | T":
        if rules is None:
            return self
        findings = Findings()
        value = self.load(rules, findings)
        if findings.faults:
            raise refuse(findings.faults)
        return value

    def load(self, rules: "Ruleset", findings: Findings) -> T:
        value = rules.__dict__[self.name] = self.read(rules.merged(self.name), findings)
        return value

    def read(self, table: dict[str, Any], findings: Findings) -> T:
        raise NotImplementedError


class Settings(Section[T]):
    """One table of values, such as `[constants]`."""

    def __init__(self, shape: type[T]) -> None:
        self.shape = shape

    def read(self, table: dict[str, Any], findings: Findings) -> T:
        value: T = read(self.shape, table, self.name, findings)
        return value


class Kind(Section[Mapping[str, E]]):
    """Entries by id, in the order written, such as `[gear.pistol]`."""

    def __init__(self, shape: type[E]) -> None:
        self.shape = shape

    def read(self, table: dict[str, Any], findings: Findings) -> Mapping[str, E]:
        entries = {}
        for key, body in table.items():
            path = f"{self.name}.{key[:80]}"
            try:
                check_id(key)
            except Refusal as refusal:
                findings.add(path, refusal.phrase)
            data = {**body, "id": key} if isinstance(body, dict) else body
            entries[key] = read(self.shape, data, path, findings)
        return entries

    def laid_over(self, base: object, body: object) -> object:
        """A part of an entry, such as a module's weapon, also keeps the keys that are not given."""
        if not isinstance(body, dict):
            return body
        base = base if isinstance(base, dict) else {}
        parts = {
            name: base[name] | {key.strip().lower(): value for key, value in body[name].items()}
            for name in self._parts
            if isinstance(base.get(name), dict) and isinstance(body.get(name), dict)
        }
        return {**base, **body, **parts, "origin": "homebrew"}

    @cached_property
    def _parts(self) -> list[str]:
        from rules_core.common.shapes import shape_of

        return [each.name for each in shape_of(self.shape).fields if each.shape.sort == "record"]


class Ruleset:
    """Subclassed once per game, which adds `constants`, `house_rules` and its own kinds.

    With packs, everything is checked at once: they load whole or not at all.
    """

    game: ClassVar[str]
    common_knowledge: ClassVar[tuple[str, ...]] = ()
    """The kinds that are rules of play, which players know whole."""
    known_on_sight: ClassVar[tuple[str, ...]] = ()
    """The kinds of which players know what they have met. Any other is the game master's."""

    rule = Kind(Rule)
    term = Kind(Term)
    switch = Kind(Switch)
    stat = Kind(Entry)
    """What an effect can change, besides skills."""
    condition = Kind(Entry)
    """What an effect can depend on. Its name completes "only …"."""

    def __init__(self, packs: Sequence[Pack] = (), *, checked: bool = True) -> None:
        """Unchecked rules serve an editor, which reads their `merged` tables and nothing else."""
        self.packs = tuple(sorted(packs, key=lambda pack: pack.id == HOUSE_RULES))
        if checked and self.packs and (faults := self.faults()):
            raise refuse(faults)

    @classmethod
    def sections(cls) -> dict[str, Section[Any]]:
        members = {name: value for base in cls.__mro__ for name, value in vars(base).items()}
        return {name: getattr(cls, name) for name, v in members.items() if isinstance(v, Section)}

    @classmethod
    @cache
    def kinds(cls) -> dict[str, Kind[Any]]:
        return {name: each for name, each in cls.sections().items() if isinstance(each, Kind)}

    @classmethod
    def core(cls, section: str) -> Mapping[str, Any]:
        """The section's raw table without packs."""
        table: Mapping[str, Any] = read_document(f"{cls.game}/data/{section}").get(section, {})
        return table

    @classmethod
    def removed_by(cls, pack: Pack, kind: str) -> list[str]:
        keys = pack.section("remove").get(kind)
        if isinstance(keys, str) and keys.strip().lower() == EVERY_ENTRY:
            return list(cls.core(kind))
        listed = keys if isinstance(keys, list) else ()
        return [key.strip().lower() for key in listed if isinstance(key, str)]

    def merged(self, section: str) -> dict[str, Any]:
        """The section's raw table. A pack's entry replaces just the keys that it gives."""
        table = dict(self.core(section))
        reader = getattr(type(self), section)
        if not isinstance(reader, Kind):
            return table | {k: v for pack in self.packs for k, v in pack.section(section).items()}
        for pack in self.packs:
            for key in self.removed_by(pack, section):
                table.pop(key, None)
            for key, body in pack.section(section).items():
                table[key] = reader.laid_over(table.get(key), body)
        return table

    def changed(self, section: str, key: str) -> bool:
        """Whether a pack sets this constant, house rule or entry."""
        return any(key in pack.section(section) for pack in self.packs)

    def with_reading(self, switch: str, reading: str) -> Self:
        """The same rules with one house rule read another way."""
        other = copy.copy(self)
        chosen = getattr(self, "house_rules")  # noqa: B009  (each game declares it)
        other.__dict__["house_rules"] = dataclasses.replace(chosen, **{switch: reading})
        return other

    def link(self, rule: str) -> str:
        """The address of a rule, from the root of a language's site."""
        return f"{self.game}/{self.rule[rule].page}" if rule in self.rule else f"{self.game}/"

    def card_of(self, entry: Entry | None) -> str:
        """The id of an entry's card, such as `kosmos.gear.pistol`, if these rules hold it."""
        if entry is None:
            return ""
        kinds = (name for name, kind in self.kinds().items() if kind.shape is type(entry))
        found = (name for name in kinds if getattr(self, name).get(entry.id) is entry)
        return next((f"{self.game}.{name}.{entry.id}" for name in found), "")

    def describe(self, entry: Any) -> Text:
        """An entry's text with its own numbers and the game's constants filled in."""
        numbers = {**self._numbers, **_plain_fields(entry)}
        return Text(*(fill(getattr(entry.text, lang), numbers, lang) for lang in LANGUAGES))

    def describe_effect(self, effect: modifiers.Effect) -> Phrase:
        return modifiers.describe(effect, self.targets, self.condition)

    def faults(self) -> list[Phrase]:
        """Everything wrong with the data and the packs, each fault with its file and entry."""
        # Imported here, so that a first roll without packs does not wait for it.
        from rules_core.common.pack_faults import find_faults

        return find_faults(self)

    @cached_property
    def _numbers(self) -> dict[str, Any]:
        return _plain_fields(getattr(self, "constants"))  # noqa: B009  (each game declares it)

    @cached_property
    def targets(self) -> dict[str, Entry]:
        """Whatever an effect can add to."""
        return {**self.stat, **getattr(self, "skill", {})}


def _plain_fields(record: Any) -> dict[str, Any]:
    values = {each.name: getattr(record, each.name) for each in dataclasses.fields(record)}
    return {name: value for name, value in values.items() if isinstance(value, int | str)}
