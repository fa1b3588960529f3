"""A dataclass as a few symbols of a code, guided by its annotations.

Fields and a `Literal`'s values go by their places, so new ones belong at the end. A field that has
its default is left out, and the id of an entry of the rules takes four symbols however long it is.
"""

import dataclasses
import typing
from collections import defaultdict
from collections.abc import Iterable
from types import UnionType
from typing import Annotated, Any, Literal
from zlib import crc32

from rules_core.common.schema import field_shapes
from rules_core.tools.frame.seats.codes import SYMBOLS, number_of, spelled

_MORE = 16
_SHORT_ID = 4


def _short(id: str) -> str:
    return spelled(crc32(id.encode()), _SHORT_ID)


def short_ids(ids: Iterable[str]) -> dict[str, str]:
    """Two ids that would be shortened alike are both spelled out."""
    alike = defaultdict(set)
    for id in ids:
        alike[_short(id)].add(id)
    return {short: each.pop() for short, each in alike.items() if len(each) == 1}


def _bare(shape: Any) -> tuple[Any, Any, tuple[Any, ...]]:
    """Without its marks; and `X | None` as X, since None is only ever a default."""
    origin, args = typing.get_origin(shape), typing.get_args(shape)
    if origin in (Annotated, typing.Union, UnionType):
        return _bare(args[0])
    return shape, origin, args


class Packer:
    def __init__(self, ids: dict[str, str]) -> None:
        self.symbols = ""
        self._ids = ids

    def number(self, number: int) -> None:
        while number >= _MORE:
            number, low = divmod(number, _MORE)
            self.symbols += SYMBOLS[_MORE + low]
        self.symbols += SYMBOLS[number]

    def value(self, marked: Any, value: Any) -> None:
        shape, origin, args = _bare(marked)
        if origin is Literal:
            self.number(args.index(value))
        elif origin is tuple:
            self.number(len(value))
            for item in value:
                self.value(args[0], item)
        elif shape in (int, bool):
            self.number(2 * abs(value) + (value < 0))
        elif shape is str:
            self._text(value)
        else:
            fields = _fields(shape)
            given = [each for each in fields if getattr(value, each.name) != each.default]
            self.number(sum(1 << place for place, each in enumerate(fields) if each in given))
            for each in given:
                self.value(field_shapes(shape)[each.name], getattr(value, each.name))

    def _text(self, text: str) -> None:
        if self._ids.get(_short(text)) == text:
            self.symbols += SYMBOLS[0] + _short(text)
        else:
            self.number(len(text.encode()) + 1)
            self.symbols += "".join(spelled(byte, 2) for byte in text.encode())


class Unpacker:
    """Gives plain data for `decode`, or a LookupError or a ValueError."""

    def __init__(self, symbols: str, ids: dict[str, str]) -> None:
        self.rest = symbols
        self._ids = ids

    def _take(self, count: int) -> str:
        if count > len(self.rest):
            raise ValueError
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken

    def number(self) -> int:
        symbol = number_of(self._take(1))
        return symbol if symbol < _MORE else symbol - _MORE + _MORE * self.number()

    def value(self, marked: Any) -> Any:
        shape, origin, args = _bare(marked)
        number = self.number()
        if origin is Literal:
            return args[number]
        if origin is tuple:
            return [self.value(args[0]) for _ in range(number)]
        if shape in (int, bool):
            return shape(-(number // 2) if number % 2 else number // 2)
        if shape is str and not number:
            return self._ids[self._take(_SHORT_ID)]
        if shape is str:
            return bytes(number_of(self._take(2)) for _ in range(number - 1)).decode()
        given = (each.name for place, each in enumerate(_fields(shape)) if number >> place & 1)
        return {name: self.value(field_shapes(shape)[name]) for name in given}


def _fields(shape: Any) -> list[dataclasses.Field[Any]]:
    return [each for each in dataclasses.fields(shape) if each.name != "do"]
