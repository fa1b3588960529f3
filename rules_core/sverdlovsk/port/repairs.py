"""Putting a ship and its crew right, and what to do when the ship is gone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from rules_core.common.wording import Area, Refusal
from rules_core.sverdlovsk.port import commands, prices
from rules_core.sverdlovsk.port.visit import Visit
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, systems
from rules_core.sverdlovsk.ships.ship import Ship

word = Area("sverdlovsk_port")
Need: TypeAlias = (
    commands.RepairHull | commands.RepairModule | commands.Treat | commands.RansomMember
)


def needs(ship: Ship, place: int, rules: Rules) -> Iterator[Need]:
    """A workshop comes first, since it makes the rest cheaper."""
    if not ship.lost:
        broken = [p for p in systems.installed(ship, rules) if p.compartment in ship.damaged]
        for part in sorted(broken, key=lambda part: -part.module.repair_discount):
            yield commands.RepairModule(place, part.compartment)
        if points := prices.hull_to_repair(ship, rules):
            yield commands.RepairHull(place, points)
    for number, member in enumerate(ship.crew.members):
        if member.captive:
            yield commands.RansomMember(place, number)
        if member.wounded:
            yield commands.Treat(place, number)


def repair_hull(visit: Visit, command: commands.RepairHull) -> None:
    visit.require_ship()
    ship, points = visit.ship, command.points
    if points > (lost := prices.hull_to_repair(ship, visit.rules)):
        raise Refusal("sverdlovsk_port.less_to_repair", n=lost)
    visit.ship = replace(ship, hull_lost=lost - points)
    visit.pay(prices.hull_repair(ship, points, visit.rules), word("hull_repair", n=points))


def repair_module(visit: Visit, command: commands.RepairModule) -> None:
    visit.require_ship()
    ship, room = visit.ship, command.compartment
    fitting = ship.fitting(room)
    if fitting is None or room not in ship.damaged:
        raise Refusal("sverdlovsk_port.no_need")
    visit.ship = replace(ship, damaged=tuple(each for each in ship.damaged if each != room))
    what = word("module_repair", module=condition.module_name(fitting.module, visit.rules))
    visit.pay(prices.module_repair(ship, room, visit.rules), what)


def treat(visit: Visit, command: commands.Treat) -> None:
    member, who = visit.member(command.member), visit.who(command.member)
    if member.captive:
        raise Refusal("sverdlovsk_port.is_captive", who=who)
    if not member.wounded:
        raise Refusal("sverdlovsk_port.no_need")
    visit.put(command.member, replace(member, wounded=False))
    visit.pay(visit.rules.constants.treatment_price, word("treatment", who=who))


def ransom_member(visit: Visit, command: commands.RansomMember) -> None:
    member = visit.member(command.member)
    if not member.captive:
        raise Refusal("sverdlovsk_port.no_need")
    visit.put(command.member, replace(member, captive=False))
    visit.pay(visit.rules.constants.ransom_price, word("ransom", who=visit.who(command.member)))


def ransom_ship(visit: Visit, command: commands.RansomShip) -> None:
    ship, rules = visit.ship, visit.rules
    if ship.lost != "captured":
        raise Refusal("sverdlovsk_port.no_need")
    visit.ship = replace(ship, lost=None)
    visit.pay(prices.ransom(ship, rules), word("ransom", who=condition.called(ship, rules)))


def shuttle(rules: Rules) -> Ship:
    if not rules.ready_ship:
        raise Refusal("sverdlovsk_port.no_shuttle")
    return next(iter(rules.ready_ship.values())).ship


def start_over(visit: Visit, command: commands.StartOver) -> None:
    """The old ship keeps its record, and may yet be ransomed or repaired."""
    visit.require_settled()
    if not condition.why_grounded(visit.ship, visit.rules):
        raise Refusal("sverdlovsk_port.no_need")
    visit.ship = replace(shuttle(visit.rules), crew=visit.crew)
    visit.receive(max(0, visit.rules.constants.starting_money - visit.crew.money), word("issued"))
