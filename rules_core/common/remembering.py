"""A cache for functions of frozen values, which cost more to hash than to work with."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Given = TypeVarTuple("Given")
T = TypeVar("T")
_MOST_REMEMBERED = 256


def by_identity(function: Callable[[*Given], T]) -> Callable[[*Given], T]:
    """The very same arguments, as `Reused` parts are, get the very same result."""
    # The arguments are kept alive, so that their ids are not given to others.
    known: dict[tuple[int, ...], tuple[object, T]] = {}

    @wraps(function)
    def remembered(*given: *Given) -> T:
        key = tuple(map(id, given))
        if key not in known:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            known[key] = given, function(*given)
        return known[key][1]

    return remembered
