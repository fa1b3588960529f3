"""A saved record declares its fields once, for itself and for its working copy."""

from dataclasses import dataclass
from typing import Any, Self, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(kw_only_default=True)
def record(shape: type[T]) -> type[T]:
    """A frozen dataclass. The type checker is not told, so that a working copy may be changed."""
    return dataclass(frozen=True, kw_only=True)(shape)


class WorkingCopy:
    """Put before a `record` among the bases, it thaws the fields for the length of a command."""

    __setattr__, __delattr__ = object.__setattr__, object.__delattr__
    __eq__, __hash__ = object.__eq__, object.__hash__

    def twin(self, **changes: object) -> Self:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def frozen_as(self, shape: type[T], **given: Any) -> T:
        names = vars(shape)["__dataclass_fields__"].keys() - given.keys()
        return shape(**{name: getattr(self, name) for name in names}, **given)
