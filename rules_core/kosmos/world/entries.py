"""The tables that a sector is made from.

They name skills and upgrades by plain ids, so that a pack may remove those without mending these.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.schema import Between
from rules_core.common.wording import NO_TEXT, Phrase, Text
from rules_core.kosmos.settings import Amount, Difficulty

Key: TypeAlias = Annotated[str, Between(0, 64)]
Change: TypeAlias = Annotated[int, Between(-100, 100)]
PromptTable: TypeAlias = Literal["twist", "stranger", "find", "price"]
WorldTable: TypeAlias = Literal[
    "sector", "star", "port", "wild", "market", "workplace", "name", "person", "faction"
]


@dataclass(frozen=True, kw_only=True)
class SectorLine:
    name: Text = NO_TEXT
    text: Text = NO_TEXT
    secret: Text = NO_TEXT
    rumour: Text = NO_TEXT
    """What is said of a system in some other port. It hints at the secret."""
    dues: Amount = 0
    bargain: Change = 0
    """How many more supplies than usual a market gives for a unit of money."""
    workstation: Key = ""


@dataclass(frozen=True, kw_only=True)
class SectorTable(Entry):
    """Tables that give the same thing are drawn from as one."""

    gives: Literal[WorldTable, PromptTable]
    lines: Annotated[tuple[SectorLine, ...], Between(0, 500)] = ()


@dataclass(frozen=True, kw_only=True)
class SectorJob(Entry):
    catch: Text = NO_TEXT
    cargo: Amount = 0
    bonus: Amount = 0
    """Paid on top of the rate for the distance."""
    off_port: bool = False
    """It leads to a system with no port, if there is one near."""
    leads_to: Key = ""
    """The job that is offered where this one ends, and in no other way."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    text: Text = NO_TEXT
    supplies: Change = 0
    money: Change = 0

    def changes(self) -> list[Phrase]:
        changed = {"supplies": self.supplies, "money": self.money}
        return [Phrase(f"sector.{what}_by", change=by) for what, by in changed.items() if by]


@dataclass(frozen=True, kw_only=True)
class SectorEvent(Entry):
    skill: Key
    difficulty: Difficulty
    success: Outcome = Outcome()
    failure: Outcome = Outcome()
