"""A ship as it is saved: the players' choices, legal or not. `systems` says what they yield."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.records import RecordId, Records, Relabel, looked_up
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import NO_TEXT, Text
from rules_core.sverdlovsk.crews.crew import Crew, Deed, Member, Name, Recruits
from rules_core.sverdlovsk.grid import Side
from rules_core.sverdlovsk.settings import Amount
from rules_core.sverdlovsk.ships.deck import MOST_COMPARTMENTS

Channel: TypeAlias = Literal["engines", "shields", "weapons", "abilities"]
CHANNELS: tuple[Channel, ...] = ("engines", "shields", "weapons", "abilities")


@dataclass(frozen=True, kw_only=True)
class Energy:
    """Where the output goes each round, until the engineer reroutes it."""

    engines: Amount = 0
    shields: Amount = 0
    weapons: Amount = 0
    abilities: Amount = 0

    def to(self, channel: Channel) -> int:
        points: int = getattr(self, channel)
        return points

    @property
    def total(self) -> int:
        return sum(map(self.to, CHANNELS))


@dataclass(frozen=True, kw_only=True)
class Fitting:
    """A module in the compartment of this number. Only a weapon has a side."""

    compartment: Annotated[int, Between(1, MOST_COMPARTMENTS)]
    module: Annotated[str, Ref("module")]
    side: Side | None = None


Fittings: TypeAlias = Annotated[tuple[Fitting, ...], Between(0, MOST_COMPARTMENTS)]
Abilities: TypeAlias = Annotated[tuple[Annotated[str, Ref("ability")], ...], Between(0, 20)]
_NO_ENERGY = Energy()
_NO_CREW = Crew()
MOST_REPORTS = 20
Loss: TypeAlias = Literal["captured", "destroyed"]
Result: TypeAlias = Literal["won", "drawn", "escaped", "lost"]


@dataclass(frozen=True, kw_only=True)
class Spoil:
    """A beaten enemy as the battle left it, without its crew."""

    ship: "Ship"
    prize: bool = False
    """It struck its flag. Otherwise it is a wreck."""
    recorded: bool = False
    """It is a ship of the campaign too, so nothing can be taken off it."""


@dataclass(frozen=True, kw_only=True)
class Report:
    """What a finished battle leaves for the port to settle: facts, and no prices."""

    title: Text
    result: Result
    scenario: Annotated[str, Between(0, 64)] = ""
    foes: Annotated[tuple[Annotated[str, Ref("ship_class")], ...], Between(0, 50)] = ()
    shares: Annotated[int, Between(1, 50)] = 1
    """The campaign's ships on that side, which divide the pay."""
    spoils: Annotated[tuple[Spoil, ...], Between(0, 50)] = ()
    deed: Deed | None = None
    """If the battle was a mission."""


@dataclass(frozen=True, kw_only=True)
class Ship:
    name: Name = NO_TEXT
    ship_class: Annotated[str, Ref("ship_class")] = "corvette"
    modules: Fittings = ()
    energy: Energy = _NO_ENERGY
    abilities: Abilities = ()
    crew: Crew = _NO_CREW
    id: RecordId = ""
    hull_lost: Annotated[int, Between(0, 10**9)] = 0
    damaged: Annotated[tuple[int, ...], Between(0, MOST_COMPARTMENTS)] = ()
    """Compartments whose modules await repair. The threat in them ends with a battle."""
    lost: Loss | None = None
    reports: Annotated[tuple[Report, ...], Between(0, MOST_REPORTS)] = ()

    def fitting(self, compartment: int) -> Fitting | None:
        return next((each for each in self.modules if each.compartment == compartment), None)

    def mended(self) -> "Ship":
        return replace(self, hull_lost=0, damaged=(), lost=None)

    def references(self) -> tuple[str, ...]:
        return (self.crew.id,) if self.crew.id else ()

    def relabelled(self, relabel: Relabel) -> "Ship":
        """A crew gets a record once there is something to keep in it."""
        crew = self.crew if self.crew == _NO_CREW else self.crew.relabelled(relabel)
        return replace(self, id=relabel(self.id), crew=crew)

    def parted(self) -> tuple["Ship", Records]:
        if not self.crew.id:
            return self, {}
        return replace(self, crew=Crew(id=self.crew.id)), {self.crew.id: self.crew}

    def joined(self, records: Records) -> "Ship":
        return replace(self, crew=looked_up(records, self.crew.id, Crew)) if self.crew.id else self


@dataclass(frozen=True, kw_only=True)
class ReadyShip(Entry):
    ship_class: Annotated[str, Ref("ship_class")]
    modules: Fittings
    energy: Energy = _NO_ENERGY
    abilities: Abilities = ()
    crew: Recruits = ()

    @property
    def ship(self) -> Ship:
        return Ship(
            name=self.name,
            ship_class=self.ship_class,
            modules=self.modules,
            energy=self.energy,
            abilities=self.abilities,
            crew=Crew(name=self.name, members=tuple(Member(**vars(e)) for e in self.crew)),
        )
