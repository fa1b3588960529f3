"""The result of a line that holds more than one roll."""

from dataclasses import dataclass

from rules_core.dice.record import Fields, Roll


@dataclass(frozen=True)
class Rolls(Fields):
    rolls: tuple[Roll, ...]
    """In the order typed."""
