"""A ship in play, as it is saved. Its people are combatants of the `Fight` beside it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules_core.common.schema import Between, Reused
from rules_core.common.wording import Text
from rules_core.kosmos.fight.state import MOST_COMBATANTS, Ids, Modifier, Side
from rules_core.kosmos.people.character import Name
from rules_core.kosmos.rerolls import Who
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.working import record

MOST_SHIPS = 50


@dataclass(frozen=True)
class Duty:
    who: Who
    station: Name = ""
    compartment: Name = ""
    moved: bool = False
    posted: Name = ""
    """In a bare state: their post on the ship's record, to tell when that changes."""


@record
class Vessel:
    id: Who
    name: Text
    side: Side
    ship: Annotated[Ship, Reused]
    """Its id is the record's. It lists only those of its crew who have records, by id."""
    posts: Annotated[tuple[Duty, ...], Between(0, MOST_COMBATANTS)] = ()
    kept: bool = False
    """Is to have a record, and has no id yet."""
    source: Name = ""
    """For programs: the id of the save that it came from."""
    as_saved: Annotated[Ship, Reused] | None = None
    """That save when the two last agreed, which tells whose a later difference is."""

    pilot: Who = ""
    """A person, the ship's own id for its AI, or nobody: then the best at the controls."""
    lead: Annotated[int, Between(0, 1000)] = 0
    gone: bool = False
    """Has escaped, surrendered or been taken."""
    tactic: Name = ""
    broke: Literal["", "flees", "yields"] = ""
    """How its nerve went. One that is brought back after yielding fights to the end."""
    holds: Who = ""
    """The ship that it has grappled."""
    way_in: Who = ""
    """The ship whose airlock its crew has forced."""
    spent: Ids = ()
    """The stations that have given their action this turn."""
    fired: Ids = ()
    boosts: Ids = ()
    """The skills that are overclocked."""

    bonus: Modifier = 0
    """The game master's addition to Piloting and Shooting; the next is an addition as well."""
    extra_strength: Annotated[int, Between(-(10**6), 1000)] = 0
