"""What a ship is made of, what breaks on it, and what its crew earns and spends."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import Entry
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import NO_TEXT, Phrase, Text
from rules_core.kosmos.people.entries import Effects, SkillId, TableRow, UpgradeId, table_totals
from rules_core.kosmos.settings import Amount, Die, Difficulty, Numbers, Positive

CompartmentId: TypeAlias = Annotated[str, Ref("compartment")]
SomeCompartment: TypeAlias = Annotated[str, Between(1, 64), Ref("compartment")]
Coordinate: TypeAlias = Annotated[int, Between(0, 200)]
StationAction: TypeAlias = Literal["piloting", "shooting"]


@dataclass(frozen=True, kw_only=True)
class Compartment(Entry):
    effects: Effects = ()
    """For checks made inside it."""


@dataclass(frozen=True, kw_only=True)
class Room:
    """A compartment on a deck plan, in squares. The bow points to the right."""

    compartment: SomeCompartment
    x: Coordinate
    y: Coordinate
    width: Positive
    height: Positive

    def overlaps(self, other: "Room") -> bool:
        across = self.x < other.x + other.width and other.x < self.x + self.width
        return across and self.y < other.y + other.height and other.y < self.y + self.height


@dataclass(frozen=True, kw_only=True)
class Station:
    id: str
    name: Text
    compartment: CompartmentId = "bridge"
    actions: tuple[StationAction, ...] = ("piloting", "shooting")


@dataclass(frozen=True, kw_only=True)
class Hull(Entry):
    model: str = ""
    strength: Positive
    hold: Amount
    weapon_slots: Amount
    cabins: Amount = 0
    beds: Amount = 0
    cryopods: Amount = 0
    ai_die: Die = 8
    flyer_seats: Amount = 0
    flyer_squeeze: Amount = 0
    price: Amount = 0
    effects: Effects = ()
    stations: Annotated[tuple[Station, ...], Between(1, 12)]
    rooms: Annotated[tuple[Room, ...], Between(1, 20)]

    def faults(self, rules: Any) -> Iterator[Phrase]:
        for one, other in combinations(self.rooms, 2):
            if one.overlaps(other) or one.compartment == other.compartment:
                yield Phrase("kosmos.rooms_clash", one=one.compartment, other=other.compartment)
        for one_station, other_station in combinations(self.stations, 2):
            if one_station.id == other_station.id:
                yield Phrase("kosmos.repeated_station", station=one_station.id)
        for station in self.stations:
            if all(room.compartment != station.compartment for room in self.rooms):
                yield Phrase("kosmos.no_room", station=station.id, room=station.compartment)


@dataclass(frozen=True, kw_only=True)
class Upgrade(Entry):
    """A weapon's effects count only for its own shot; other systems' always do."""

    category: Literal["weapon", "defensive", "general"]
    effects: Effects = ()
    supplies_per_shot: Amount = 0
    extra_damage: Amount = 0
    """Further damage from each hit, with no roll on the table."""
    spares_crew: bool = False
    """Its hits never wound anyone aboard."""
    station: Station | None = None
    """A battle station that it adds."""
    price: Amount = 0


@dataclass(frozen=True, kw_only=True)
class ShipDamage(TableRow):
    """Its effects last, and what it disables stays off, until this damage is repaired."""

    compartment: SomeCompartment
    small: bool = False
    """An aimed shot at a small part takes the greater penalty."""
    effects: Effects = ()
    disables: Literal["", "weapon", "station", "system", "ai", "compartment"] = ""
    supplies_lost: Amount = 0
    crew_wounds: Amount = 0
    """Taken, with shock, by each person in the compartment who fails an Endurance check."""
    extra_damage: Amount = 0

    def aim_penalty(self, rules: Numbers) -> int:
        constants = rules.constants
        return constants.aimed_small_penalty if self.small else constants.aimed_large_penalty

    def faults(self, rules: Any) -> Iterator[Phrase]:
        return self.coverage_faults(rules.ship_damage, table_totals(rules))


@dataclass(frozen=True, kw_only=True)
class Expense(Entry):
    """Something that costs the ship money or supplies. Money is the price before haggling."""

    money: Amount = 0
    supplies: Amount = 0
    service: Literal["", "repair", "rebuild", "rescue", "clinic", "surgery"] = ""
    """What paying for it does on a voyage."""


@dataclass(frozen=True, kw_only=True)
class Job(TableRow):
    """Work on offer in a port. The table's die has as many sides as its highest row says."""

    pay: Amount
    jumps: Amount = 1
    cargo: Amount = 0
    catch: Text = NO_TEXT

    def faults(self, rules: Any) -> Iterator[Phrase]:
        return self.coverage_faults(rules.job, range(1, job_die(rules.job) + 1))


def job_die(jobs: Mapping[str, Job]) -> int:
    return max([2, *(job.high for job in jobs.values())])


@dataclass(frozen=True, kw_only=True)
class Task(Entry):
    """A sample long task."""

    skill: SkillId
    difficulty: Difficulty
    supplies: Amount = 0
    workstation: UpgradeId = ""
    makes: Literal["other", "gear", "upgrade", "cure"] = "other"
    """What a voyage does when it is finished; a cure removes a lasting injury."""
    item: Annotated[str, Ref("gear", "upgrade")] = ""
