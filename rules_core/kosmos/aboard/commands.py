"""What can be done aboard, in a ship fight and on a voyage alike. `ship` is a vessel's id."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.kosmos.fight import commands as on_foot
from rules_core.kosmos.fight.commands import Rolled
from rules_core.kosmos.fight.state import Side
from rules_core.kosmos.people.character import Character, Name
from rules_core.kosmos.rerolls import Accept, Reroll, SetTotal, Who
from rules_core.kosmos.settings import Amount
from rules_core.kosmos.ships.ship import Ship

ShipNumber: TypeAlias = Literal["supplies", "money", "strength", "lead", "bonus"]


@dataclass(frozen=True, kw_only=True)
class AddShip:
    saved: Ship
    source: Name = ""
    side: Side = "crew"
    do: Literal["add_ship"] = "add_ship"


@dataclass(frozen=True)
class AddReadyShip:
    entry: Name
    side: Side = "crew"
    do: Literal["add_ready_ship"] = "add_ready_ship"


@dataclass(frozen=True)
class Embark:
    """A saved character, or else the hero or foe `entry`."""

    ship: Who
    entry: Name = ""
    sheet: Character | None = None
    source: Name = ""
    do: Literal["embark"] = "embark"


@dataclass(frozen=True)
class Move:
    """To a station, or to a compartment. `ruled` puts someone there out of turn."""

    who: Who
    to: Name
    ruled: bool = False
    do: Literal["move"] = "move"


@dataclass(frozen=True, kw_only=True)
class Repair(Rolled):
    hit: Amount
    """Its place in the list of damage."""
    do: Literal["repair"] = "repair"


@dataclass(frozen=True)
class Sync:
    """For programs: takes in what has changed on their copy of the ship."""

    ship: Who
    saved: Ship
    do: Literal["sync"] = "sync"


@dataclass(frozen=True)
class SetShipNumber:
    ship: Who
    number: ShipNumber
    value: Annotated[int, Between(-(10**9), 10**9)]
    do: Literal["set_ship_number"] = "set_ship_number"


@dataclass(frozen=True)
class AddDamage:
    """Without a `row` the damage is structural."""

    ship: Who
    row: Name = ""
    do: Literal["add_damage"] = "add_damage"


@dataclass(frozen=True)
class RemoveDamage:
    ship: Who
    hit: Amount
    do: Literal["remove_damage"] = "remove_damage"


AboardCommand: TypeAlias = (
    AddShip
    | AddReadyShip
    | Embark
    | Move
    | Repair
    | Sync
    | SetShipNumber
    | AddDamage
    | RemoveDamage
    | on_foot.Keep
    | on_foot.Remove
    | on_foot.Rename
    | on_foot.SetFactor
    | on_foot.Note
    | on_foot.ShakeOff
    | on_foot.FightForLife
    | on_foot.FirstAid
    | on_foot.Heal
    | on_foot.Vacuum
    | on_foot.SkillCheck
    | on_foot.SpendToken
    | on_foot.Wield
    | on_foot.Do
    | on_foot.SetNumber
    | on_foot.SetFlag
    | on_foot.SetState
    | on_foot.SetSkill
    | on_foot.SetInjury
    | Reroll
    | Accept
    | SetTotal
)
