"""The ship that the reader has picked in a port, and what a command for it would cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules_core.common.wording import Area, Phrase, Refusal, Wordable
from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.port import engine
from rules_core.sverdlovsk.port.commands import Business
from rules_core.sverdlovsk.port.state import Port
from rules_core.sverdlovsk.port.visit import Visit
from rules_core.sverdlovsk.rules import Rules
from rules_core.tools.controls.actions import Action

caption = Area("port_page")


@dataclass(frozen=True, kw_only=True)
class Picked:
    """The page's options."""

    audience: str = "gm"
    ship: int = -1
    tab: Literal["yard", "crew", "ledger"] = "yard"
    takes: Mapping[str, int] = field(default_factory=dict)
    amount: int = 0
    note: str = ""


@dataclass
class Quote:
    visit: Visit | None
    """The command as it would go; None if it is refused whatever the money."""
    why_not: Phrase | None

    @property
    def price(self) -> Wordable:
        cost = self.visit.cost if self.visit else 0
        return caption("gain", n=-cost) if cost < 0 else money(cost) if cost else ""


class Quay:
    def __init__(self, port: Port, rules: Rules, picked: Picked) -> None:
        self.port, self.rules, self.picked = port, rules, picked
        places = range(len(port.ships))
        self.place = picked.ship if picked.ship in places else len(port.ships) - 1
        self.ship = port.ship(self.place)
        self.crew = self.ship.crew

    def quote(self, command: Business) -> Quote:
        """Trying the command is the way to ask, so a price shown is the price charged."""
        try:
            visit = engine.on_credit(self.port, command, SeededDice("quote"), self.rules)
        except Refusal as refusal:
            return Quote(None, refusal.phrase)
        return Quote(visit, engine.why_too_dear(visit))

    def offer(self, id: str, name: Wordable, command: Business) -> Action:
        quote = self.quote(command)
        return Action(id, name, command, quote.why_not, cost=quote.price)


def money(amount: int) -> Phrase:
    return Phrase("sverdlovsk_condition.money", n=amount)
