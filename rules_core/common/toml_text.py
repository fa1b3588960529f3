"""Writes a pack's document as TOML that a person can go on editing."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from rules_core.common.wording import LANGUAGES

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_FLAT = ("pack", "constants", "house_rules", "remove")
_WIDTH = 100


def write_pack(document: Mapping[str, Any]) -> str:
    tables = []
    for name in sorted(document, key=lambda name: name != "pack"):
        section = document[name]
        if name in _FLAT or not section:
            tables.append(_table(_key(name), section))
        else:
            tables += (_table(f"{_key(name)}.{_key(key)}", body) for key, body in section.items())
    return "\n".join(tables)


def _table(title: str, table: Mapping[str, Any]) -> str:
    return "".join(f"{line}\n" for line in (f"[{title}]", *_lines(table)))


def _lines(table: Mapping[str, Any]) -> Iterator[str]:
    for name, value in table.items():
        line = f"{_key(name)} = {_value(value)}"
        if isinstance(value, dict) and value and value.keys() <= set(LANGUAGES):
            yield from (f"{_key(name)}.{lang} = {_value(text)}" for lang, text in value.items())
        elif isinstance(value, list) and len(line) > _WIDTH:
            yield from (f"{_key(name)} = [", *(f"    {_value(item)}," for item in value), "]")
        else:
            yield line


def _key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _value(name)


def _value(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(name)} = {_value(item)}" for name, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    # JSON's scalars are TOML's, but for this one control character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
