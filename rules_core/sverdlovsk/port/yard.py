"""The shipyard: modules bought, stored and sold, and another hull."""

from dataclasses import replace

from rules_core.common.entries import known
from rules_core.common.wording import Area, Phrase, Refusal, require
from rules_core.sverdlovsk.port import commands, prices, repairs
from rules_core.sverdlovsk.port.visit import Visit
from rules_core.sverdlovsk.ships import condition, refitting, restrictions, systems

word = Area("sverdlovsk_port")


def fit(visit: Visit, command: commands.Fit) -> None:
    visit.require_ship()
    room, module = command.compartment, known(visit.rules.module, command.module)
    if room > len(systems.plan(visit.ship, visit.rules)):
        raise Refusal("sverdlovsk_port.not_on_offer")
    old, stored = visit.ship.fitting(room), module.id in visit.crew.stores
    if old and old.module == module.id:
        raise Refusal("sverdlovsk_port.already_fitted")
    if stored:
        _take_from_stores(visit, module.id)
    _store(visit, room)
    _refit(visit, refitting.Install(room, module.id))
    require(_misfit(visit, room))
    if stored:
        visit.tell(word("fitted", module=module.name))
    else:
        visit.pay(prices.of_module(module.id, visit.rules), word("bought", module=module.name))


def unfit(visit: Visit, command: commands.Unfit) -> None:
    visit.require_ship()
    if visit.ship.fitting(command.compartment) is None:
        raise Refusal("sverdlovsk_port.not_on_offer")
    _store(visit, command.compartment)
    _refit(visit, refitting.Clear(command.compartment))


def sell(visit: Visit, command: commands.Sell) -> None:
    key, rules = command.module, visit.rules
    _take_from_stores(visit, key)
    price = prices.second_hand(prices.of_module(key, rules), rules)
    visit.receive(price, word("sold", module=condition.module_name(key, rules)))


def trade(visit: Visit, command: commands.Trade) -> None:
    """The old hull is repaired and taken in part exchange. What no longer fits is stored."""
    visit.require_ship()
    rules, old = visit.rules, visit.ship.ship_class
    hull = known(rules.ship_class, command.ship_class)
    if hull.id == old:
        raise Refusal("sverdlovsk_port.same_class")
    if (aboard := len(visit.crew.members)) > hull.berths:
        raise Refusal("sverdlovsk_fitting.crowded", used=aboard, allowed=hull.berths)
    if points := prices.hull_to_repair(visit.ship, rules):
        repairs.repair_hull(visit, commands.RepairHull(visit.place, points))
    visit.receive(prices.second_hand(prices.of_hull(old, rules), rules), word("old_hull"))
    visit.pay(prices.of_hull(hull.id, rules), word("new_hull", name=hull.name))
    _refit(visit, refitting.SetClass(hull.id))
    for room in (each.compartment for each in visit.ship.modules):
        if room > hull.capacity or _misfit(visit, room):
            unfit(visit, commands.Unfit(visit.place, room))


def _refit(visit: Visit, command: refitting.Command) -> None:
    visit.ship = refitting.apply(visit.ship, command, visit.dice, visit.rules)


def _misfit(visit: Visit, room: int) -> Phrase | None:
    alone = replace(visit.ship, modules=tuple(filter(None, [visit.ship.fitting(room)])))
    return next(restrictions.misfits(alone, visit.rules), None)


def _store(visit: Visit, room: int) -> None:
    """Only sound modules are stored, so a damaged one is repaired on its way there."""
    if fitting := visit.ship.fitting(room):
        if room in visit.ship.damaged:
            repairs.repair_module(visit, commands.RepairModule(visit.place, room))
        visit.store(fitting.module)
        visit.tell(word("stored", module=condition.module_name(fitting.module, visit.rules)))


def _take_from_stores(visit: Visit, module: str) -> None:
    stores = list(visit.crew.stores)
    if module not in stores:
        raise Refusal("sverdlovsk_port.not_on_offer")
    stores.remove(module)
    visit.crew = replace(visit.crew, stores=tuple(stores))
