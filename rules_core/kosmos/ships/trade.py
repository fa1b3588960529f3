"""Supplies and money. Both are whole numbers, and neither goes below nothing."""

from dataclasses import replace
from math import ceil

from rules_core.common.wording import Refusal
from rules_core.kosmos.checks import Verdict
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Cargo, Ship


def haggled(price: int, verdict: Verdict, rules: Rules, *, selling: bool = False) -> int:
    """Each raise moves the price a step the haggler's way, and a failure a step the other way."""
    constants = rules.constants
    gain = constants.haggle_step * (verdict.raises if verdict.success else -1)
    return max(constants.lowest_price, price + gain if selling else price - gain)


def supplies_price(supplies: int, rules: Rules) -> int:
    """Before haggling, rounded up."""
    return ceil(supplies / rules.constants.supplies_per_money)


def flight_cost(days: int, rules: Rules) -> int:
    """Supplies for a flight through ordinary space. A short hop is free."""
    return days // rules.constants.flight_days * rules.constants.flight_supplies


def free_space(ship: Ship, rules: Rules) -> int:
    return max(0, ship_sheet.hold_size(ship, rules) - ship_sheet.hold_used(ship))


def spend(ship: Ship, *, supplies: int = 0, money: int = 0) -> Ship:
    if supplies > ship.supplies:
        raise Refusal("kosmos.too_few_supplies", needed=supplies, held=ship.supplies)
    if money > ship.money:
        raise Refusal("kosmos.too_little_money", needed=money, held=ship.money)
    return replace(ship, supplies=ship.supplies - supplies, money=ship.money - money)


def stock(ship: Ship, supplies: int, rules: Rules, *cargo: Cargo) -> Ship:
    needed, free = supplies + sum(each.size for each in cargo), free_space(ship, rules)
    if needed > free:
        raise Refusal("kosmos.hold_full", needed=needed, free=free)
    return replace(ship, supplies=ship.supplies + supplies, cargo=ship.cargo + cargo)


def is_stranded(ship: Ship) -> bool:
    """In space, such a ship can only light its beacon."""
    return ship.supplies == 0


def prize_worth(ship: Ship, damage: int, rules: Rules) -> int:
    """A ship with no papers fetches a part of its price, less what the yard will want."""
    price = ship_sheet.hull(ship, rules).price + sum(
        e.price for e in ship_sheet.systems(ship, rules)
    )
    repair = next((each.money for each in rules.expense.values() if each.service == "repair"), 0)
    worth = price * rules.constants.captured_percent // 100 - damage * repair
    return max(rules.constants.lowest_price, worth)
