"""What things cost and fetch, in roubles. Shares are rounded down; the unknown is worth nothing."""

from rules_core.sverdlovsk.entries import Module
from rules_core.sverdlovsk.missions import story
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, systems
from rules_core.sverdlovsk.ships.ship import Report, Ship


def share(amount: int, percent: int) -> int:
    return amount * percent // 100


def of_module(key: str, rules: Rules) -> int:
    if (module := rules.module.get(key)) is None:
        return 0
    usual = rules.constants.usual_module_price * module.size**2
    return usual if module.price is None else module.price


def of_hull(key: str, rules: Rules) -> int:
    if (ship_class := rules.ship_class.get(key)) is None:
        return 0
    usual = rules.constants.usual_hull_price * ship_class.hull
    return usual if ship_class.price is None else ship_class.price


def worth(ship: Ship, rules: Rules) -> int:
    modules = sum(of_module(each.module, rules) for each in ship.modules)
    return of_hull(ship.ship_class, rules) + modules


def second_hand(price: int, rules: Rules) -> int:
    return share(price, rules.constants.resale_percent)


def whole_modules(ship: Ship, rules: Rules) -> list[Module]:
    parts = systems.installed(ship, rules)
    return [part.module for part in parts if part.compartment not in ship.damaged]


def repair_discount(ship: Ship, rules: Rules) -> int:
    return max((each.repair_discount for each in whole_modules(ship, rules)), default=0)


def hull_to_repair(ship: Ship, rules: Rules) -> int:
    return systems.parameters(ship, rules).hull - condition.hull(ship, rules)


def hull_repair(ship: Ship, points: int, rules: Rules) -> int:
    return points * _discounted(rules.constants.hull_repair_price, ship, rules)


def module_repair(ship: Ship, compartment: int, rules: Rules) -> int:
    fitting = ship.fitting(compartment)
    price = of_module(fitting.module, rules) if fitting else 0
    return _discounted(share(price, rules.constants.module_repair_percent), ship, rules)


def _discounted(price: int, ship: Ship, rules: Rules) -> int:
    return price - share(price, repair_discount(ship, rules))


def bounty(ship_class: str, rules: Rules) -> int:
    return share(of_hull(ship_class, rules), rules.constants.win_pay_percent)


def pay(report: Report, rules: Rules) -> int:
    scenario = rules.scenario.get(report.scenario)
    stated = scenario.pay if scenario else None
    full = sum(bounty(each, rules) for each in report.foes) if stated is None else stated
    if report.deed and (mission := rules.mission.get(report.deed.mission)):
        return story.pay(mission, report.deed, full) // report.shares
    percent = {"won": 100, "lost": 0}.get(report.result, rules.constants.draw_pay_percent)
    return share(full, percent) // report.shares


def scrap(wreck: Ship, rules: Rules) -> int:
    return share(worth(wreck, rules), rules.constants.scrap_percent)


def prize_money(prize: Ship, rules: Rules) -> int:
    return share(worth(prize, rules), rules.constants.prize_percent)


def of_prize(prize: Ship, rules: Rules) -> int:
    return second_hand(worth(prize, rules), rules)


def ransom(ship: Ship, rules: Rules) -> int:
    return share(worth(ship, rules), rules.constants.ransom_percent)


def training(score: int, rules: Rules) -> int:
    """In experience, to reach this score."""
    return score * rules.constants.training_experience
