"""Changed copies of frozen records, made quickly and still type-checked.

Not for a class that has `__post_init__` or a cached property.
"""

from typing import TYPE_CHECKING

__all__ = ["changed"]

if TYPE_CHECKING:
    from dataclasses import replace as changed
else:

    def changed(record, /, **fields):
        """`dataclasses.replace` without its checks, which took most of a simulation's time."""
        copy = object.__new__(type(record))
        copy.__dict__.update(record.__dict__, **fields)
        return copy
