"""What the keys and values of a pack are called in forms and in the JSON Schema."""

from rules_core.common.resources import read_words
from rules_core.common.wording import Phrase


def _first(area: str, *keys: str) -> Phrase | None:
    known = read_words(area)
    return next((Phrase(f"{area}.{key}") for key in keys if key in known), None)


def field_name(record: str, field: str) -> Phrase | str:
    """`record` is a type's name: a field may be called differently in each."""
    if record == "Constants":
        return _first("pack_constants", field) or field
    return _first("pack_fields", f"{record}_{field}", field) or field


def value_name(field: str, value: str) -> Phrase | str:
    return _first("pack_fields", f"{field}_is_{value}", f"is_{value}") or value


def heading_above(constant: str) -> Phrase | None:
    return _first("pack_constants", f"above_{constant}")
