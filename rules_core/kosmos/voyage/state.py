"""A voyage as it is saved, and as it is while a command runs."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules_core.common.schema import Between
from rules_core.common.wording import Lang, Phrase, Refusal, Text
from rules_core.dice.sources import Dice
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.aboard.state import Vessel
from rules_core.kosmos.fight.state import Fight, Modifier, Round
from rules_core.kosmos.people.character import Name
from rules_core.kosmos.rerolls import Who
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.settings import Amount, Difficulty
from rules_core.kosmos.ships.ship import Cargo, Ship
from rules_core.kosmos.voyage.commands import MOST_DAYS, Deal, FaceEvent, Goods, Travel
from rules_core.kosmos.working import record
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.sector import Sector

# The state travels with every command, so older lines are summed up; the log keeps them all.
LONGEST_LEDGER = 100
MOST_TASKS = MOST_JOBS = 20


@dataclass(frozen=True)
class Booking:
    """A line of the ledger: what changed, and why."""

    day: Round
    reason: Phrase
    supplies: int = 0
    money: int = 0


@dataclass(frozen=True, kw_only=True)
class Work:
    """A long task under way."""

    id: Amount
    name: Text
    who: Who
    helper: Who = ""
    modifier: Modifier = 0
    skill: Name
    difficulty: Difficulty
    workstation: Name = ""
    makes: Goods = field(default_factory=Goods)
    left: Annotated[int, Between(1, 1000)]
    """Days of work, which is not days of the calendar."""
    done: Round = 0
    spent: Round = 0
    wasted: Round = 0


@dataclass(frozen=True)
class Contract:
    """A job that the crew has taken."""

    name: Text
    pay: int
    jumps: Amount
    """Still to make."""
    catch: Text
    cargo: Cargo | None = None


@dataclass(frozen=True)
class DayOfWork:
    task: Amount
    do: Literal["day_of_work"] = "day_of_work"


@dataclass(frozen=True)
class Passing:
    """Days that are still to pass, once a roll has been decided."""

    days: Annotated[int, Between(0, MOST_DAYS)]
    until: Amount | None = None
    flight: Travel | None = None
    """It arrives when they have passed."""


@record
class Voyage:
    people: Fight = field(default_factory=lambda: Fight(phase="over"))
    """The crew, as after a fight, and the rolls that wait."""
    vessel: Vessel | None = None
    purpose: Deal | Repair | DayOfWork | FaceEvent | None = None
    day: Round = 1
    place: Name = ""
    in_port: bool = True
    beacon: bool = False
    ledger: Annotated[tuple[Booking, ...], Between(0, LONGEST_LEDGER)] = ()
    offers: Annotated[tuple[Name, ...], Between(0, 2)] = ()
    contracts: Annotated[tuple[Contract, ...], Between(0, MOST_JOBS)] = ()
    tasks: Annotated[tuple[Work, ...], Between(0, MOST_TASKS)] = ()
    agenda: Annotated[tuple[Amount, ...], Between(0, MOST_TASKS)] = ()
    """The tasks that have yet to be rolled for today."""
    passing: Passing | None = None
    sector: Sector | None = None
    """It has the ship's place and its jobs. Its own `ship` is left out, being the vessel's."""

    def unbooked(self, ship: Ship) -> tuple[int, int]:
        """The supplies and the money that the ledger does not account for."""
        supplies = ship.supplies - sum(line.supplies for line in self.ledger)
        return supplies, ship.money - sum(line.money for line in self.ledger)


class Journey(Fleet, Voyage):
    lang: Lang = "en"

    def __init__(self, voyage: Voyage, dice: Dice, rules: Rules) -> None:
        vars(self).update(vars(voyage))
        vessels = [voyage.vessel] if voyage.vessel else []
        super().__init__(voyage.people, vessels, voyage.purpose, dice, rules)
        self.enter(voyage.sector)

    def enter(self, sector: Sector | None) -> None:
        """A ship docks only when whatever happened on the way has been dealt with."""
        self.sector = sector
        if sector:
            self.in_port = Chart(sector).here.port and not sector.event
            self.place, self.beacon, self.offers = "", False, ()

    def frozen(self) -> Voyage:
        vessel = self.own.saved() if self.crafts else None
        return self.frozen_as(Voyage, people=self.saved(), vessel=vessel)

    @property
    def own(self) -> Craft:
        for craft in self.crafts.values():
            return craft
        raise Refusal("voyage.no_ship")

    def book(self, reason: Phrase) -> tuple[Phrase, ...]:
        """Enters whatever has changed since the last line, and gives the new balance in words."""
        ship, lines = self.own.ship, self.ledger
        supplies, money = self.unbooked(ship)
        if lines and not supplies and not money:
            return ()
        if len(lines) == LONGEST_LEDGER:
            first, second, *rest = lines
            sums = first.supplies + second.supplies, first.money + second.money
            lines = (Booking(second.day, Phrase("voyage.brought_forward"), *sums), *rest)
        self.ledger = (*lines, Booking(self.day, reason, supplies, money))
        self.beacon = self.beacon and supplies <= 0
        changes = (("supplies", supplies, ship.supplies), ("money", money, ship.money))
        return tuple(
            Phrase(f"voyage.{what}_change", change=change, now=now)
            for what, change, now in changes
            if change
        )
