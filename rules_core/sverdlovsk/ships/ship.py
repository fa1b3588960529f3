"""A ship as it is saved: the players' choices, legal or not. `systems` says what they yield."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import NO_TEXT
from rules_core.sverdlovsk.crews.crew import Crew, Members, Name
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


@dataclass(frozen=True, kw_only=True)
class Ship:
    name: Name = NO_TEXT
    ship_class: Annotated[str, Ref("ship_class")] = "corvette"
    modules: Fittings = ()
    energy: Energy = _NO_ENERGY
    abilities: Abilities = ()
    crew: Crew = _NO_CREW

    def fitting(self, compartment: int) -> Fitting | None:
        return next((each for each in self.modules if each.compartment == compartment), None)


@dataclass(frozen=True, kw_only=True)
class ReadyShip(Entry):
    ship_class: Annotated[str, Ref("ship_class")]
    modules: Fittings
    energy: Energy = _NO_ENERGY
    abilities: Abilities = ()
    crew: Members = ()

    @property
    def ship(self) -> Ship:
        return Ship(
            name=self.name,
            ship_class=self.ship_class,
            modules=self.modules,
            energy=self.energy,
            abilities=self.abilities,
            crew=Crew(name=self.name, members=self.crew),
        )
