"""An entry's form, made from its type, and faults in the form's own words."""

import re
from collections.abc import Mapping
from typing import Any

from rules_core.common.field_names import field_name, value_name
from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import Findings, read
from rules_core.common.shapes import Field, Shape, shape_of
from rules_core.common.wording import Lang, Phrase, Text, Wordable, say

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


class Form:
    def __init__(self, rules: Ruleset, lang: Lang) -> None:
        self._rules, self._lang = rules, lang
        self.entries: dict[str, list[dict[str, str]]] = {}
        """What its references may name, by kind."""

    def control(self, shape: Shape, field: str = "") -> dict[str, Any]:
        control: dict[str, Any] = {"sort": shape.sort, "optional": shape.optional}
        if shape.bounds:
            control |= {"low": shape.bounds.low, "high": shape.bounds.high}
        if shape.sort == "choice":
            control["choices"] = [{"id": v, "name": value_name(field, v)} for v in shape.options]
        if shape.sort == "reference":
            control["kinds"] = [k for k in shape.options if k in self._rules.kinds()]
            for kind in control["kinds"]:
                self._list(kind)
        if shape.key:
            control["key"] = self.control(shape.key, field)
        if shape.item:
            control["item"] = self.control(shape.item, field)
        control["fields"] = [
            self._field(shape.name, each) for each in shape.fields if self._fits(each)
        ]
        return {**control, "blank": blank(shape)}

    def _fits(self, field: Field) -> bool:
        """A game with no conditions has no use for an effect's `when`."""
        item = field.shape.item
        if field.required or not item or item.options != ("condition",):
            return True
        return bool(self._rules.merged("condition"))

    def _field(self, record: str, field: Field) -> object:
        return {
            "name": field.name,
            "label": field_name(record, field.name),
            "required": field.required,
            "rare": field.name in _RARE.get(record, ()),
            "control": self.control(field.shape, field.name),
        }

    def _list(self, kind: str) -> None:
        if kind not in self.entries:
            table = self._rules.merged(kind).items()
            named = ({"id": key, "name": name_in(body, key, self._lang)} for key, body in table)
            self.entries[kind] = sorted(named, key=lambda each: each["name"].casefold())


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
    return Phrase("schema.at", path=path, cause=cause) if path else cause
