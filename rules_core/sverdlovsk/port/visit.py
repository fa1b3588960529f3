"""One command being carried out for one ship: what it costs, and what is written down."""

from dataclasses import replace

from rules_core.common.events import Event
from rules_core.common.wording import Area, Phrase, Refusal, Wordable, require
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.crews import crewing
from rules_core.sverdlovsk.crews.crew import MOST_STORES, Crew, Member
from rules_core.sverdlovsk.port.state import MOST_SHIPS, Port
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, restrictions
from rules_core.sverdlovsk.ships.ship import Ship

word = Area("sverdlovsk_port")


class Visit:
    """The purse may dip below nothing on the way; `engine.apply` refuses if it ends there."""

    def __init__(self, port: Port, place: int, dice: Dice, rules: Rules) -> None:
        self.place, self.dice, self.rules = place, dice, rules
        self.port = port.reconciled(port.ship(place).crew)
        self.events: list[Event] = []
        self.entries: list[tuple[Phrase, int]] = []
        self.notes: list[Phrase] = []

    @property
    def ship(self) -> Ship:
        return self.port.ships[self.place]

    @ship.setter
    def ship(self, ship: Ship) -> None:
        self.port = self.port.with_ship(self.place, ship)

    @property
    def crew(self) -> Crew:
        return self.ship.crew

    @crew.setter
    def crew(self, crew: Crew) -> None:
        self.ship = replace(self.ship, crew=crew)

    @property
    def cost(self) -> int:
        return -sum(amount for _, amount in self.entries)

    def member(self, place: int) -> Member:
        return crewing.member_at(self.crew, place)

    def who(self, place: int) -> Wordable:
        return restrictions.called(self.member(place), place, self.rules)

    def put(self, place: int, member: Member) -> None:
        self.crew = self.crew.with_member(place, member)

    def receive(self, amount: int, what: Phrase) -> None:
        self.crew = self.crew.paid(amount)
        self.port = self.port.entered(self.crew, what, amount)
        self.entries.append((what, amount))
        self._log(word("with_sum", what=what, amount=amount) if amount else what)

    def pay(self, amount: int, what: Phrase) -> None:
        self.receive(-amount, what)

    def tell(self, what: Phrase) -> None:
        """Something that involves no money."""
        self.notes.append(what)
        self._log(what)

    def _log(self, what: Phrase) -> None:
        ship = condition.called(self.ship, self.rules)
        self.events.append(Event(word("logged", ship=ship, what=what)))

    def store(self, module: str) -> None:
        if len(self.crew.stores) >= MOST_STORES:
            raise Refusal("sverdlovsk_port.stores_full", most=MOST_STORES)
        self.crew = replace(self.crew, stores=(*self.crew.stores, module))

    def require_ship(self) -> None:
        """A yard can do nothing for a ship that is not there."""
        if self.ship.lost:
            require(condition.why_grounded(self.ship, self.rules))

    def require_settled(self) -> None:
        if self.ship.reports:
            raise Refusal("sverdlovsk_port.settle_first")


def moored(port: Port, ship: Ship) -> Port:
    if len(port.ships) >= MOST_SHIPS:
        raise Refusal("sverdlovsk_port.port_full", most=MOST_SHIPS)
    return replace(port, ships=(*port.ships, ship))
