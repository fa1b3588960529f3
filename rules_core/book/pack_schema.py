"""A game's packs as a JSON Schema, for editors. The loader also checks what a schema cannot."""

from dataclasses import replace
from typing import Any

from rules_core.common.field_names import field_name
from rules_core.common.games import ruleset_type
from rules_core.common.packs import EVERY_ENTRY, PACK_FORMAT, Header
from rules_core.common.shapes import Shape, entry_shape, shape_of
from rules_core.common.wording import LANGUAGES, Lang, Phrase, say

_ID = {"type": "string", "pattern": "^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$"}
_TYPES = {"string": "string", "integer": "integer", "flag": "boolean", "list": "array"}
_BOUNDS = {"integer": "imum", "list": "Items", "mapping": "Properties"}


def pack_schema(game: str, lang: Lang = "en") -> dict[str, Any]:
    ruleset = ruleset_type(game)
    kinds = ruleset.kinds()
    header = _schema(shape_of(Header), lang)
    header["properties"] |= {"id": _ID, "game": {"const": game}, "format": {"const": PACK_FORMAT}}
    removal = {"anyOf": [{"type": "array", "items": _ID}, {"const": EVERY_ENTRY}]}
    sections = {"pack": header, "remove": _table(dict.fromkeys(kinds, removal))}
    for name, section in ruleset.sections().items():
        if name in kinds:
            entry = _schema(_as_change(entry_shape(section.shape)), lang)
            # An entry copied from the core data has one. The loader ignores it.
            entry["properties"]["origin"] = {"type": "string"}
            title = say(Phrase(f"kinds.{name}"), lang)
            table = {"type": "object", "propertyNames": _ID, "additionalProperties": entry}
            sections[name] = {"title": title, **table}
        else:
            sections[name] = _schema(_as_change(shape_of(section.shape)), lang)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": say(Phrase("pack_page.schema_title", game=Phrase(f"games.{game}")), lang),
        **_table(sections),
        "required": ["pack"],
    }


def _as_change(shape: Shape) -> Shape:
    """Nothing is required of an entry that only changes an existing one."""
    fields = (replace(f, shape=_as_change(f.shape), required=False) for f in shape.fields)
    return replace(shape, fields=tuple(fields))


def _table(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _schema(shape: Shape, lang: Lang) -> dict[str, Any]:
    if shape.sort == "text":
        translations = _table({each: {"type": "string"} for each in LANGUAGES})
        return {"anyOf": [{"type": "string"}, translations]}
    if shape.sort == "choice":
        return {"enum": list(shape.options)}
    if shape.sort == "record":
        properties = {
            f.name: {"title": say(field_name(shape.name, f.name), lang), **_schema(f.shape, lang)}
            for f in shape.fields
        }
        return {**_table(properties), "required": [f.name for f in shape.fields if f.required]}
    schema: dict[str, Any] = {"type": "object" if shape.key else _TYPES.get(shape.sort, "string")}
    if shape.item:
        schema["additionalProperties" if shape.key else "items"] = _schema(shape.item, lang)
    if shape.bounds:
        what = _BOUNDS.get(shape.sort, "Length")
        schema |= {f"min{what}": shape.bounds.low, f"max{what}": shape.bounds.high}
    return schema
