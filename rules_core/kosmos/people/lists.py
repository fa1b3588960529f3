"""Changes to the tuples of a save, refused if the thing is no longer there."""

from typing import Annotated, TypeAlias, TypeVar

from rules_core.common.schema import Between
from rules_core.common.wording import Refusal

T = TypeVar("T")
Place: TypeAlias = Annotated[int, Between(0, 1000)]


def item_at(items: tuple[T, ...], place: int) -> T:
    if place >= len(items):
        raise Refusal("kosmos_building.gone")
    return items[place]


def with_at(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    item_at(items, place)
    return (*items[:place], item, *items[place + 1 :])


def without_at(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    item_at(items, place)
    return (*items[:place], *items[place + 1 :])


def including(ids: tuple[str, ...], key: str) -> tuple[str, ...]:
    return ids if key in ids else (*ids, key)


def excluding(ids: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(each for each in ids if each != key)
