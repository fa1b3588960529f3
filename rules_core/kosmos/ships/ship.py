"""A ship as it is saved. `ship_sheet` derives the rest, the deck plan's rooms included."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from rules_core.common.records import RecordId
from rules_core.common.schema import Between, Ref
from rules_core.kosmos.people.character import Character, Few, Name
from rules_core.kosmos.people.entries import UpgradeId
from rules_core.kosmos.settings import Amount
from rules_core.kosmos.ships.ship_entries import CompartmentId


@dataclass(frozen=True)
class CrewMember:
    character: Character = field(default_factory=Character)
    station: Name = ""
    """The battle station that they run to."""
    compartment: CompartmentId = ""
    """Where they are when they man no station."""


@dataclass(frozen=True)
class Cargo:
    name: Name
    size: Amount = 1


@dataclass(frozen=True)
class Hit:
    """One damage. Without a row of the table it counts against strength and does no more."""

    damage: Annotated[str, Ref("ship_damage")] = ""
    part: Name = ""
    """The id of the weapon, system or station that it put out of order."""


@dataclass(frozen=True, kw_only=True)
class Ship:
    id: RecordId = ""
    name: Name = ""
    hull: Annotated[str, Ref("hull")] = "corvette"
    notes: str = ""
    ai_name: Name = ""
    systems: Annotated[tuple[UpgradeId, ...], Few] = ()
    """Everything installed: the crew's picks and what was bought."""
    bought: Annotated[tuple[UpgradeId, ...], Few] = ()
    """Those of `systems` that were paid for or built, and so use up nobody's pick."""
    crew: Annotated[tuple[CrewMember, ...], Between(0, 50)] = ()
    passengers: Amount = 0
    supplies: Amount = 0
    cargo: Annotated[tuple[Cargo, ...], Few] = ()
    money: Annotated[int, Between(0, 10**9)] = 0
    damage: Annotated[tuple[Hit, ...], Between(0, 1000)] = ()

    def references(self) -> tuple[str, ...]:
        return tuple(member.character.id for member in self.crew if member.character.id)

    def crew_by_id(self) -> tuple[CrewMember, ...]:
        """The crew as the ship's record lists it."""
        listed = (member for member in self.crew if member.character.id)
        return tuple(replace(each, character=Character(id=each.character.id)) for each in listed)
