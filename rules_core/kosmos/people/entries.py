"""What a character is made of. Mechanics are effects and a few typed fields, never code."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import Phrase, Refusal, Text
from rules_core.kosmos.settings import Amount, Die, Numbers

Effects: TypeAlias = Annotated[tuple[Effect, ...], Between(0, 20)]
SkillId: TypeAlias = Annotated[str, Ref("skill")]
EdgeId: TypeAlias = Annotated[str, Ref("edge")]
FlawId: TypeAlias = Annotated[str, Ref("flaw")]
GearId: TypeAlias = Annotated[str, Ref("gear")]
UpgradeId: TypeAlias = Annotated[str, Ref("upgrade")]
Availability: TypeAlias = Literal["anyone", "unique", "foe"]


@dataclass(frozen=True, kw_only=True)
class Skill(Entry):
    pass


@dataclass(frozen=True, kw_only=True)
class CharacterClass(Entry):
    """A job aboard. It gives no bonus: the skills and edges are advice."""

    skills: tuple[SkillId, ...] = ()
    edges: tuple[EdgeId, ...] = ()
    kit: GearId = ""
    """Gear that the holder of this job is expected to have."""


@dataclass(frozen=True, kw_only=True)
class Edge(Entry):
    effects: Effects = ()
    requires: Mapping[SkillId, Die] | None = None
    """The least die in each of these skills."""
    available: Availability = "anyone"
    """A unique edge is the game master's gift; a foe's is not for player characters."""
    mechanical: bool = False
    """A machine is wrecked rather than dying, and can neither help nor be healed."""


@dataclass(frozen=True, kw_only=True)
class Flaw(Entry):
    effects: Effects = ()
    excludes: tuple[EdgeId, ...] = ()
    available: Availability = "anyone"


@dataclass(frozen=True, kw_only=True)
class GearOption:
    id: str
    name: Text
    nonlethal: bool = False


@dataclass(frozen=True, kw_only=True)
class Gear(Entry):
    size: Literal["trifle", "ordinary", "big"] = "ordinary"
    effects: Effects = ()
    weapon: Literal["", "melee", "ranged"] = ""
    """A weapon adds to Combat only while it is the one in hand."""
    nonlethal: bool = False
    one_use: bool = False
    options: Annotated[tuple[GearOption, ...], Between(0, 20)] = ()
    choose: Amount = 0
    """How many of the options its owner picks."""
    carries: Amount = 0
    """Above 0 it can follow its owner, weighing nothing and bearing this much load."""
    speed: Amount = 0
    """In km/h, for its description."""
    law: Literal["legal", "concealed", "banned"] = "legal"
    price: Amount = 0
    """At 0 it comes out of pocket money."""

    def faults(self, rules: Any) -> Iterator[Phrase]:
        if self.choose > len(self.options):
            yield Phrase("kosmos.too_few_options", choose=self.choose, count=len(self.options))


@dataclass(frozen=True, kw_only=True)
class Circumstance(Entry):
    """Something about the scene, such as darkness, that the game master may apply to a roll."""

    effects: Effects = ()
    implies: tuple[Annotated[str, Ref("condition")], ...] = ()
    """Conditions that hold whenever it applies."""


@dataclass(frozen=True, kw_only=True)
class TableRow(Entry):
    """A row of a random table: totals from `low` to `high` land on it."""

    low: Amount
    high: Amount

    def coverage_faults(self, table: Mapping[str, "TableRow"], totals: range) -> Iterator[Phrase]:
        if self.low > self.high or self.low not in totals or self.high not in totals:
            yield Phrase("kosmos.row_out_of_range", low=totals[0], high=totals[-1])
        # The first row speaks for the whole table, so that each fault is reported once.
        if self.id != next(iter(table)):
            return
        for total in totals:
            rows = [row.id for row in table.values() if row.low <= total <= row.high]
            if not rows:
                yield Phrase("kosmos.table_gap", total=total)
            elif len(rows) > 1:
                yield Phrase("kosmos.table_overlap", total=total, rows=rows)


R = TypeVar("R", bound=TableRow)


def row_for(table: Mapping[str, R], total: int) -> R:
    for row in table.values():
        if row.low <= total <= row.high:
            return row
    raise Refusal("kosmos.table_gap", total=total)


def table_totals(rules: Numbers) -> range:
    dice, sides = rules.constants.table_dice, rules.constants.table_die
    return range(dice, dice * sides + 1)


@dataclass(frozen=True, kw_only=True)
class Injury(TableRow):
    place: Text
    small: bool = False
    """A called shot at a small place takes the greater penalty."""
    effects: Effects = ()

    def aim_penalty(self, rules: Numbers) -> int:
        constants = rules.constants
        return constants.small_target_penalty if self.small else constants.called_shot_penalty

    def faults(self, rules: Any) -> Iterator[Phrase]:
        return self.coverage_faults(rules.injury, table_totals(rules))
