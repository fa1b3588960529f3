"""A fight that is ready to play: the `encounter` kind of entry."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref
from rules_core.kosmos.fight.conduct import GoalId


@dataclass(frozen=True, kw_only=True)
class Encounter(Entry):
    crew: Annotated[tuple[Annotated[str, Ref("hero")], ...], Between(0, 50)] = ()
    foes: Annotated[tuple[Annotated[str, Ref("foe")], ...], Between(1, 50)]
    """A foe is named once for each of them."""
    first: Literal["crew", "foes"] = "crew"
    ambush: bool = False
    """The first one listed on the side that strikes first rolls for it."""
    goal: GoalId = ""
