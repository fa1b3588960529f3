"""What the reader of `schema` accepts, spelt out as data: the source of forms and JSON Schemas."""

import dataclasses
import types
import typing
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.schema import Between, Ref, encode, field_shapes, required_fields
from rules_core.common.wording import Text

Sort: TypeAlias = Literal[
    "string", "text", "integer", "flag", "choice", "reference", "list", "mapping", "record"
]
_SIMPLE: dict[Any, Sort] = {str: "string", Text: "text", int: "integer", bool: "flag"}


@dataclass(frozen=True)
class Shape:
    sort: Sort
    bounds: Between | None = None
    options: tuple[str, ...] = ()
    """A choice's values, or the kinds of entry that a reference may name."""
    key: "Shape | None" = None
    item: "Shape | None" = None
    name: str = ""
    fields: "tuple[Field, ...]" = ()
    optional: bool = False


@dataclass(frozen=True)
class Field:
    name: str
    shape: Shape
    required: bool
    default: Any


@cache
def shape_of(hint: Any) -> Shape:
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        shape = shape_of(args[0])
        for mark in args[1:]:
            if isinstance(mark, Between):
                shape = replace(shape, bounds=mark)
            elif isinstance(mark, Ref):
                shape = replace(shape, sort="reference", options=mark.kinds)
        return shape
    if origin is Literal:
        return Shape("choice", options=args)
    if origin in (typing.Union, types.UnionType):
        (present,) = (each for each in args if each is not type(None))
        return replace(shape_of(present), optional=True)
    if origin is tuple:
        return Shape("list", item=shape_of(args[0]))
    if origin in (Mapping, dict):
        return Shape("mapping", key=shape_of(args[0]), item=shape_of(args[1]))
    if hint in _SIMPLE:
        return Shape(_SIMPLE[hint])
    hints, required = field_shapes(hint), required_fields(hint)
    fields = (
        Field(each.name, shape_of(hints[each.name]), each.name in required, _default(each))
        for each in dataclasses.fields(hint)
    )
    return Shape("record", name=hint.__name__, fields=tuple(fields))


def entry_shape(hint: Any) -> Shape:
    """An entry as a pack writes it: its id is its key, and its origin is not the pack's to say."""
    shape = shape_of(hint)
    return replace(shape, fields=tuple(f for f in shape.fields if f.name not in ("id", "origin")))


def blanks(shape: Shape, value: Any, path: str) -> Iterator[str]:
    """The paths in a read value where a reference or a text is needed and is empty."""
    if value is None:
        return
    if shape.sort in ("reference", "text") and not value:
        yield path
    elif shape.key and shape.item:
        for key, item in value.items():
            yield from blanks(shape.key, key, path)
            yield from blanks(shape.item, item, f"{path}.{key}")
    elif shape.item:
        for place, item in enumerate(value, 1):
            yield from blanks(shape.item, item, f"{path}[{place}]")
    for field in shape.fields:
        if (part := getattr(value, field.name)) or field.required:
            yield from blanks(field.shape, part, f"{path}.{field.name}")


def _default(field: "dataclasses.Field[Any]") -> Any:
    if field.default_factory is not dataclasses.MISSING:
        return encode(field.default_factory())
    return None if field.default is dataclasses.MISSING else encode(field.default)
