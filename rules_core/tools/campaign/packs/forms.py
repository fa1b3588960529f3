"""An entry's form, made from its type, and faults in the form's own words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules_core.common.field_names import field_name, value_name
from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import Findings, read
from rules_core.common.shapes import Field, Shape, Sort, shape_of
from rules_core.common.wording import Lang, Phrase, Text, Wordable, say
from rules_core.tools.controls.actions import Choice

_RARE = {
    "Effect": ("group",),
    "Gear": ("options", "choose", "carries", "speed"),
    "Edge": ("mechanical",),
    "Possession": ("options", "kept"),
    "Hull": ("model", "flyer_seats", "flyer_squeeze"),
    "Upgrade": ("station",),
}
"""Fields that a form folds away, so that the usual ones stand out."""


def name_in(body: object, key: str, lang: Lang) -> str:
    """The name of an entry that may not be readable."""
    name = read(Text, body.get("name"), "", Findings()) if isinstance(body, dict) else None
    return (name and say(name, lang)) or key


@dataclass
class Control:
    sort: Sort
    optional: bool
    blank: object
    fields: "Sequence[FormField]"
    key: "Control | None"
    item: "Control | None"
    low: int | None = None
    high: int | None = None
    choices: Sequence[Choice] = ()
    kinds: Sequence[str] = ()


@dataclass
class FormField:
    name: str
    label: Wordable
    required: bool
    rare: bool
    control: Control


class Form:
    def __init__(self, rules: Ruleset, lang: Lang) -> None:
        self._rules, self._lang = rules, lang
        self.entries: dict[str, list[Choice]] = {}
        """What its references may name, by kind."""

    def control(self, shape: Shape, field: str = "") -> Control:
        key, item = (self.control(s, field) if s else None for s in (shape.key, shape.item))
        fields = [self._field(shape.name, each) for each in shape.fields if self._fits(each)]
        control = Control(shape.sort, shape.optional, blank(shape), fields, key, item)
        if shape.bounds:
            control.low, control.high = shape.bounds.low, shape.bounds.high
        if shape.sort == "choice":
            control.choices = [Choice(each, value_name(field, each)) for each in shape.options]
        if shape.sort == "reference":
            control.kinds = [kind for kind in shape.options if kind in self._rules.kinds()]
            for kind in control.kinds:
                self._list(kind)
        return control

    def _fits(self, field: Field) -> bool:
        """A game with no conditions has no use for an effect's `when`."""
        item = field.shape.item
        if field.required or not item or item.options != ("condition",):
            return True
        return bool(self._rules.merged("condition"))

    def _field(self, record: str, field: Field) -> FormField:
        name, control = field.name, self.control(field.shape, field.name)
        rare = name in _RARE.get(record, ())
        return FormField(name, field_name(record, name), field.required, rare, control)

    def _list(self, kind: str) -> None:
        if kind not in self.entries:
            table = self._rules.merged(kind).items()
            named = (Choice(key, name_in(body, key, self._lang)) for key, body in table)
            self.entries[kind] = sorted(named, key=lambda each: str(each.name).casefold())


def blank(shape: Shape) -> Any:
    """What a new value of this shape starts as."""
    if shape.sort == "integer":
        bounds = shape.bounds
        usual = 6 if bounds and bounds.low == 2 else 1  # Only a die starts from two.
        return min(max(usual, bounds.low), bounds.high) if bounds else usual
    if shape.sort == "choice":
        return shape.options[0]
    if shape.sort == "record":
        return {f.name: blank(f.shape) if f.required else f.default for f in shape.fields}
    if shape.item and not shape.key:
        return [blank(shape.item) for _ in range(shape.bounds.low if shape.bounds else 0)]
    empty: dict[str, Any] = {"text": {"en": "", "ru": ""}, "flag": False, "mapping": {}}
    return empty.get(shape.sort, "")


def in_plain_words(fault: Phrase, rules: Ruleset, lang: Lang, tables: dict[str, Any]) -> Phrase:
    """With names and labels in place of a path. `tables` keeps the merged ones between calls."""
    inner = fault.args["cause"] if fault.key == "packs.in_file" else fault
    if not isinstance(inner, Phrase) or inner.key != "schema.at":
        return fault
    section, *steps = re.findall(r"[^.\[\]]+", str(inner.args["path"]))
    if section not in rules.sections():
        return fault
    trail: list[Wordable] = []
    if section in rules.kinds() and steps:
        key = steps.pop(0)
        if section not in tables:
            tables[section] = rules.merged(section)
        table: Mapping[str, Any] = tables[section]
        trail += [
            Phrase(f"kinds.{section}"),
            *([name_in(table[key], key, lang)] if key in table else []),
        ]
    shape: Shape | None = shape_of(rules.sections()[section].shape)
    for step in steps:
        field = next((f for f in shape.fields if f.name == step), None) if shape else None
        trail.append(field_name(shape.name, step) if field and shape else step)
        shape = field.shape if field else shape and shape.item
    path = " › ".join(say(each, lang) for each in trail)
    cause = inner.args["cause"]
    assert isinstance(cause, Phrase)
    if cause.key == "packs.still_needed":
        cause = Phrase(cause.key, name=_removed_name(str(cause.args["name"]), rules, lang))
    return Phrase("schema.at", path=path, cause=cause) if path else cause


def _removed_name(key: str, rules: Ruleset, lang: Lang) -> str:
    kinds = (k for k in rules.kinds() if any(key in rules.removed_by(p, k) for p in rules.packs))
    return name_in(next((rules.core(kind).get(key) for kind in kinds), None), key, lang)
