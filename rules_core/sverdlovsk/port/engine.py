"""The one way in which a port changes."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.wording import Area, Phrase, Refusal, require
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.port import aftermath, commands, people, repairs, yard
from rules_core.sverdlovsk.port.state import Port
from rules_core.sverdlovsk.port.visit import Visit, moored
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition

word = Area("sverdlovsk_port")


def apply(
    port: Port, command: commands.Command, dice: Dice, rules: Rules
) -> tuple[Port, tuple[Event, ...]]:
    if not isinstance(command, commands.Business):
        return _MOORINGS[type(command)](port, command, rules), ()
    visit = on_credit(port, command, dice, rules)
    require(why_too_dear(visit))
    return visit.port, tuple(visit.events)


def on_credit(port: Port, command: commands.Business, dice: Dice, rules: Rules) -> Visit:
    """The command carried out whatever it costs. A view quotes its prices from this."""
    visit = Visit(port, command.ship, dice, rules)
    _BUSINESS[type(command)](visit, command)
    return visit


def why_too_dear(visit: Visit) -> Phrase | None:
    left = visit.crew.money
    return word("short_of_money", needed=visit.cost, there=left + visit.cost) if left < 0 else None


def _dock(port: Port, command: commands.Dock, rules: Rules) -> Port:
    ship = command.arrival
    if ship.id and any(each.id == ship.id for each in port.ships):
        return port
    if not (ship.crew.members or ship.crew.id):
        raise Refusal("sverdlovsk_port.no_crew", ship=condition.called(ship, rules))
    return moored(port, ship)


def _commission(port: Port, _: commands.Commission, rules: Rules) -> Port:
    ship = repairs.shuttle(rules)
    return moored(port, replace(ship, crew=ship.crew.paid(rules.constants.starting_money)))


def _undock(port: Port, command: commands.Undock, _: Rules) -> Port:
    port.ship(command.ship)
    return replace(port, ships=port.ships[: command.ship] + port.ships[command.ship + 1 :])


def _put_right(visit: Visit, _: commands.PutRight) -> None:
    needs = list(repairs.needs(visit.ship, visit.place, visit.rules))
    if not needs:
        raise Refusal("sverdlovsk_port.no_need")
    for need in needs:
        _BUSINESS[type(need)](visit, need)


def _enter(visit: Visit, command: commands.Enter) -> None:
    if not command.amount:
        raise Refusal("sverdlovsk_port.no_sum")
    note = command.note.strip()
    visit.receive(command.amount, word("noted", note=note) if note else word("by_gm"))


_MOORINGS: dict[type, Callable[[Port, Any, Rules], Port]] = {
    commands.Dock: _dock,
    commands.Commission: _commission,
    commands.Undock: _undock,
}
_BUSINESS: dict[type, Callable[[Visit, Any], None]] = {
    commands.Settle: aftermath.settle,
    commands.RepairHull: repairs.repair_hull,
    commands.RepairModule: repairs.repair_module,
    commands.Treat: repairs.treat,
    commands.RansomMember: repairs.ransom_member,
    commands.PutRight: _put_right,
    commands.RansomShip: repairs.ransom_ship,
    commands.StartOver: repairs.start_over,
    commands.Fit: yard.fit,
    commands.Unfit: yard.unfit,
    commands.Sell: yard.sell,
    commands.Trade: yard.trade,
    commands.Hire: people.hire,
    commands.Train: people.train,
    commands.Retrain: people.retrain,
    commands.Enter: _enter,
}
