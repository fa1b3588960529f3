"""A game's data with packs laid over it. Core data and packs pass through the same reader."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from rules_core.common import modifiers
from rules_core.common.entries import Entry, Rule, Switch, Term
from rules_core.common.packs import Pack, check_id, lower_keys, refuse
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


class Ruleset:
    """Subclassed once per game, which adds `constants`, `house_rules` and its own kinds.

    With packs, everything is checked at once: they load whole or not at all.
    """

    game: ClassVar[str]

    rule = Kind(Rule)
    term = Kind(Term)
    switch = Kind(Switch)
    stat = Kind(Entry)
    """What an effect can change, besides skills."""
    condition = Kind(Entry)
    """What an effect can depend on. Its name completes "only …"."""

    def __init__(self, packs: Sequence[Pack] = ()) -> None:
        self.packs = tuple(packs)
        if self.packs and (faults := self.faults()):
            raise refuse(faults)

    @classmethod
    def sections(cls) -> dict[str, Section[Any]]:
        members = {name: value for base in cls.__mro__ for name, value in vars(base).items()}
        return {name: getattr(cls, name) for name, v in members.items() if isinstance(v, Section)}

    def merged(self, section: str) -> dict[str, Any]:
        """The section's raw table. A pack's entry replaces just the keys that it gives."""
        table = dict(read_document(f"{self.game}/data/{section}").get(section, {}))
        holds_entries = isinstance(getattr(type(self), section), Kind)
        for pack in self.packs:
            for key in _removals(pack).get(section, ()):
                table.pop(key, None)
            for key, body in _table(pack, section).items():
                if holds_entries and isinstance(body, dict):
                    base = table[key] if isinstance(table.get(key), dict) else {}
                    body = {**base, **lower_keys(body), "origin": "homebrew"}
                table[key] = body
        return table

    def changed(self, section: str, key: str) -> bool:
        """Whether a pack sets this constant, house rule or entry."""
        return f"{section}.{key}" in self._authors

    def link(self, rule: str) -> str:
        """The address of a rule, from the root of a language's site."""
        return f"{self.game}/{self.rule[rule].page}" if rule in self.rule else f"{self.game}/"

    def describe(self, entry: Any) -> Text:
        """An entry's text with its own numbers and the game's constants filled in."""
        numbers = {**self._numbers, **_plain_fields(entry)}
        return Text(*(fill(getattr(entry.text, lang), numbers, lang) for lang in LANGUAGES))

    def describe_effect(self, effect: modifiers.Effect) -> Phrase:
        return modifiers.describe(effect, self._targets, self.condition)

    def faults(self) -> list[Phrase]:
        """Everything wrong with the data and the packs, each fault with its file and entry."""
        findings = Findings()
        sections = self.sections()
        loaded = {name: section.load(self, findings) for name, section in sections.items()}
        for path, reference, key in findings.references:
            kinds = [loaded[kind] for kind in reference.kinds if kind in loaded]
            if not any(key in kind for kind in kinds):
                known = (each for kind in kinds for each in kind)
                findings.add_unknown(path, "packs.unknown_id", key, known)
        if not findings.faults:
            for name, value in loaded.items():
                self._check_meaning(name, value, findings)
        return [*self._pack_faults(sections), *map(self._in_its_file, findings.faults)]

    def _check_meaning(self, section: str, value: Any, findings: Findings) -> None:
        if isinstance(value, Mapping):
            for key, entry in value.items():
                for fault in entry.faults(self):
                    findings.add(f"{section}.{key}", fault)
        elif hasattr(value, "faults"):
            for fault in value.faults(self):
                findings.add(section, fault)

    def _pack_faults(self, sections: Mapping[str, Section[Any]]) -> Iterator[Phrase]:
        for pack in self.packs:
            findings = Findings()
            for name, table in pack.document.items():
                if name not in sections and name not in ("pack", "remove"):
                    findings.add_unknown("", "packs.unknown_section", name, [*sections, "remove"])
                elif not isinstance(table, dict):
                    findings.add(name, Phrase("schema.expected_table"))
            self._check_removals(pack, sections, findings)
            yield from (Phrase("packs.in_file", file=pack.file, cause=f) for f in findings.faults)
        for path, authors in self._authors.items():
            if any(change != authors[0][1] for _, change in authors):
                yield Phrase("packs.clash", path=path, files=[pack.file for pack, _ in authors])

    def _check_removals(
        self, pack: Pack, sections: Mapping[str, Section[Any]], findings: Findings
    ) -> None:
        read(Mapping[str, tuple[str, ...]], _table(pack, "remove"), "remove", findings)
        kinds = [name for name, section in sections.items() if isinstance(section, Kind)]
        for kind, keys in _removals(pack).items():
            if kind not in kinds:
                findings.add_unknown("remove", "packs.unknown_section", kind, kinds)
                continue
            core = read_document(f"{self.game}/data/{kind}").get(kind, {})
            for key in keys:
                if key not in core:
                    findings.add_unknown(f"remove.{kind}", "packs.unknown_id", key, core)

    def _in_its_file(self, fault: Phrase) -> Phrase:
        entry = ".".join(str(fault.args["path"]).split("[")[0].split(".")[:2])
        section = entry.split(".")[0]
        suspects = [pack for pack, _ in self._authors.get(entry, ())] or (
            [pack for pack in self.packs if section in pack.document and entry == section]
        )
        files = [pack.file for pack in suspects or self.packs] or [f"{section}.toml"]
        return Phrase("packs.in_file", file=files, cause=fault)

    @cached_property
    def _authors(self) -> dict[str, list[tuple[Pack, object]]]:
        """For each `section.key`, the packs that touch it and what each makes of it."""
        authors: dict[str, list[tuple[Pack, object]]] = {}
        for pack in self.packs:
            removed = _removals(pack).items()
            changes = {f"{kind}.{key}": None for kind, keys in removed for key in keys}
            for section in self.sections():
                changes |= {f"{section}.{k}": v for k, v in _table(pack, section).items()}
            for path, change in changes.items():
                authors.setdefault(path, []).append((pack, change))
        return authors

    @cached_property
    def _numbers(self) -> dict[str, Any]:
        return _plain_fields(getattr(self, "constants"))  # noqa: B009  (each game declares it)

    @cached_property
    def _targets(self) -> dict[str, Entry]:
        return {**self.stat, **getattr(self, "skill", {})}


def _table(pack: Pack, section: str) -> dict[str, Any]:
    table = pack.document.get(section)
    return lower_keys(table) if isinstance(table, dict) else {}


def _removals(pack: Pack) -> dict[str, list[str]]:
    return {
        kind: [key.strip().lower() for key in keys if isinstance(key, str)]
        for kind, keys in _table(pack, "remove").items()
        if isinstance(keys, list)
    }


def _plain_fields(record: Any) -> dict[str, Any]:
    values = {each.name: getattr(record, each.name) for each in dataclasses.fields(record)}
    return {name: value for name, value in values.items() if isinstance(value, int | str)}
