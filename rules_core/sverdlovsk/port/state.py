"""A port as it is saved: the ships that lie there, and the ledger of their crews' money."""

from dataclasses import dataclass, replace
from typing import Annotated

from rules_core.common.records import RecordId, Records, Relabel
from rules_core.common.schema import Between, Reused
from rules_core.common.wording import Phrase, Refusal
from rules_core.sverdlovsk.crews.crew import Crew
from rules_core.sverdlovsk.ships import keeping
from rules_core.sverdlovsk.ships.ship import Ship

MOST_SHIPS = 20
LONGEST_LEDGER = 500


@dataclass(frozen=True)
class Line:
    number: int
    crew: RecordId
    what: Phrase
    amount: int
    balance: int


@dataclass(frozen=True, kw_only=True)
class Port:
    ships: Annotated[tuple[Annotated[Ship, Reused], ...], Between(0, MOST_SHIPS)] = ()
    ledger: Annotated[tuple[Line, ...], Between(0, LONGEST_LEDGER)] = ()

    def ship(self, place: int) -> Ship:
        if not 0 <= place < len(self.ships):
            raise Refusal("sverdlovsk_port.no_such_ship")
        return self.ships[place]

    def with_ship(self, place: int, ship: Ship) -> "Port":
        """A crew that owns two ships is still one crew."""
        crew = ship.crew
        ships = [
            replace(e, crew=crew) if crew.id and e.crew.id == crew.id else e for e in self.ships
        ]
        ships[place] = ship
        return replace(self, ships=tuple(ships))

    @property
    def last_number(self) -> int:
        return self.ledger[-1].number if self.ledger else 0

    def lines_of(self, crew: Crew) -> list[Line]:
        return [line for line in self.ledger if line.crew == crew.id]

    def entered(self, crew: Crew, what: Phrase, amount: int) -> "Port":
        """`crew` is as the amount has left it."""
        line = Line(self.last_number + 1, crew.id, what, amount, crew.money)
        return replace(self, ledger=(*self.ledger, line)[-LONGEST_LEDGER:])

    def reconciled(self, crew: Crew) -> "Port":
        """Money also comes and goes elsewhere in the campaign. The ledger must still add up."""
        lines = self.lines_of(crew)
        gap = crew.money - (lines[-1].balance if lines else 0)
        what = Phrase("sverdlovsk_port.elsewhere" if lines else "sverdlovsk_port.brought_forward")
        return self.entered(crew, what, gap) if gap else self

    def relabelled(self, relabel: Relabel) -> "Port":
        ledger = (replace(line, crew=line.crew and relabel(line.crew)) for line in self.ledger)
        return Port(ships=tuple(e.relabelled(relabel) for e in self.ships), ledger=tuple(ledger))

    def parted(self, before: Records) -> tuple["Port", Records]:
        bare = replace(self, ships=tuple(Ship(id=each.id) for each in self.ships))
        return bare, keeping.records_of(self.ships, before)

    def joined(self, records: Records) -> "Port":
        return replace(self, ships=tuple(keeping.whole_ship(records, e.id) for e in self.ships))
