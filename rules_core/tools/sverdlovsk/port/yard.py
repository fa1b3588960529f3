"""The shipyard's counter: the deck, the stores, and modules and hulls with their prices."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.entries import Entry
from rules_core.common.schema import decode
from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.entries import MODULE_KINDS, Module
from rules_core.sverdlovsk.port import commands, prices
from rules_core.sverdlovsk.ships import condition, refitting
from rules_core.sverdlovsk.ships.restrictions import hull_problems
from rules_core.tools.controls.actions import Action
from rules_core.tools.controls.figures import changes
from rules_core.tools.controls.picker import PageOfParts, Part, page_of_parts
from rules_core.tools.sverdlovsk.deck import Deck, deck_view
from rules_core.tools.sverdlovsk.port.quay import Quay, money
from rules_core.tools.sverdlovsk.ship import catalogue, performance

caption = Area("port_page")


@dataclass
class Stored:
    part: Part
    sell: Action


@dataclass
class Goal:
    """The next dearer hull, and how near the purse is to it."""

    outline: str
    name: Wordable
    saved: int
    price: int
    text: Wordable


@dataclass
class Yard:
    deck: Deck
    unfit: Sequence[tuple[int, Action]]
    stores: Sequence[Stored]
    goal: Goal | None


def view(quay: Quay) -> Yard:
    ship, rules = quay.ship, quay.rules
    unfit = [
        (room, quay.offer("unfit", caption("unfit"), commands.Unfit(quay.place, room)))
        for room in (each.compartment for each in ship.modules)
    ]
    stores = [_stored(quay, key, count) for key, count in Counter(quay.crew.stores).items()]
    return Yard(deck_view(ship, rules, condition.threat(ship, rules)), unfit, stores, _goal(quay))


def _stored(quay: Quay, key: str, count: int) -> Stored:
    part = replace(catalogue.part_of(quay.rules.module, key, quay.rules), text="")
    part.tags = [*[caption("times", n=count)] * (count > 1), *part.tags]
    return Stored(part, quay.offer("sell", caption("sell"), commands.Sell(quay.place, key)))


def _goal(quay: Quay) -> Goal | None:
    rules = quay.rules
    price = {key: prices.of_hull(key, rules) for key in rules.ship_class}
    dearer = [key for key in price if price[key] > price.get(quay.ship.ship_class, 0)]
    key = min(dearer, key=price.__getitem__, default=None)
    if key is None or (visit := quay.quote(commands.Trade(quay.place, key)).visit) is None:
        return None
    saved, name = min(quay.crew.money, visit.cost), caption("goal", name=rules.ship_class[key].name)
    return Goal(key, name, saved, visit.cost, caption("saved", saved=saved, price=visit.cost))


def offers(quay: Quay, args: Mapping[str, Any]) -> PageOfParts:
    """Hulls, or with `args["compartment"]` the modules for it: those in store first."""
    ship, rules = quay.ship, quay.rules
    target = performance.usual_target(ship, rules)
    before, broken = performance.figures(ship, target, rules), hull_problems(ship, rules)

    def tried(entry: Entry, command: commands.Business, listed: int) -> Part:
        quote, part = quay.quote(command), catalogue.part(entry, rules)
        price = quote.price or caption("free") if quote.visit else money(listed)
        stored = [caption("in_store")] * (
            isinstance(entry, Module) and entry.id in quay.crew.stores
        )
        part = replace(
            part, tags=[price, *stored, *part.tags], why_not=quote.why_not, command=command
        )
        if quote.visit:
            after = quote.visit.ship
            new = [each for each in hull_problems(after, rules) if each not in broken]
            part.changes = changes(before, performance.figures(after, target, rules))
            part.warnings = [each.message for each in new if each.severity == "error"]
        return part

    if "compartment" not in args:
        return page_of_parts(
            [each for each in rules.ship_class.values() if each.id != ship.ship_class],
            args,
            lambda c: tried(c, commands.Trade(quay.place, c.id), prices.of_hull(c.id, rules)),
        )
    room = decode(refitting.Clear, {"compartment": args["compartment"]}).compartment
    largest = hull.size if (hull := rules.ship_class.get(ship.ship_class)) else 0
    fitting = [each for each in rules.module.values() if each.size <= largest]
    return page_of_parts(
        sorted(fitting, key=lambda each: (each.id not in quay.crew.stores, not each.weapon)),
        args,
        lambda m: tried(m, commands.Fit(quay.place, room, m.id), prices.of_module(m.id, rules)),
        groups={kind: catalogue.word(f"kind_{kind}") for kind in MODULE_KINDS},
        group_of=lambda module: module.kind,
    )
