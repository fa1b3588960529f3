"""The record of a roll: all that is needed to show it, judge it anew or throw it again."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from rules_core.common.modifiers import Line
from rules_core.common.modifiers import total as sum_lines
from rules_core.common.schema import Between, encode
from rules_core.dice.chains import MOST_SIDES, Chain, Outcome
from rules_core.dice.expression import with_modifier

Kind = Literal["plain", "skill", "d20"]
"""Plain dice, a skill check of `kosmos` or a d20 check of `sverdlovsk`."""


class Fields:
    """Lets a result be read by key as well as by attribute."""

    __dataclass_fields__: Any

    def keys(self) -> list[str]:
        return list(self.__dataclass_fields__)

    def __contains__(self, key: object) -> bool:
        return key in self.__dataclass_fields__

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        return getattr(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key) if key in self else default

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints, as plain data."""
        data: dict[str, Any] = encode(self)
        return data


@dataclass(frozen=True)
class Die:
    sides: Annotated[int, Between(1, MOST_SIDES)]
    faces: Chain
    """More than one if it exploded."""
    kept: bool = True
    wild: bool = False

    @property
    def value(self) -> int:
        return sum(self.faces)


@dataclass(frozen=True)
class Throw:
    """One side's dice, in the order thrown."""

    notation: Annotated[str, Between(0, 2000)]
    """The dice alone, without the modifier."""
    dice: Annotated[tuple[Die, ...], Between(0, 1002)]
    natural: int
    """What the dice come to."""
    modifier: int = 0
    lines: Annotated[tuple[Line, ...], Between(0, 100)] = ()
    """The parts of the modifier that have names."""
    kind: Kind = "plain"
    critical_failure: bool = False
    """Of a skill check; a d20's criticals can depend on the target, so `Roll` has those."""

    @property
    def expression(self) -> str:
        return with_modifier(self.notation, self.modifier)

    @property
    def unnamed(self) -> int:
        """The part of the modifier that no line explains."""
        return self.modifier - sum_lines(self.lines)

    @property
    def total(self) -> int:
        return self.natural + self.modifier

    @property
    def specialty(self) -> bool:
        return any(die.wild for die in self.dice)


@dataclass(frozen=True)
class Roll(Fields):
    """A field that does not apply is None."""

    expression: str
    """As understood, without the label."""
    game: str | None
    total: int
    against: int | None
    """The target, or the opponent's total."""
    outcome: Outcome | None
    raises: int | None
    """In an opposed check, the winner's."""
    critical: Literal["success", "failure"] | None
    label: str | None
    own: Throw
    opponent: Throw | None = None
    discarded: tuple[Throw, ...] = ()
    """One throw for each reroll: the one that did not stand."""
