"""The port's price lists."""

from rules_core.book.listing import Listing, Row, cell
from rules_core.book.sverdlovsk.tables.cells import word, words
from rules_core.sverdlovsk.port import prices
from rules_core.sverdlovsk.rules import Rules


def hull_prices(rules: Rules) -> Listing:
    def row(key: str) -> Row:
        hull, price = rules.ship_class[key], prices.of_hull(key, rules)
        sums = price, prices.second_hand(price, rules), prices.bounty(key, rules)
        return Row(f"{key}-price", (cell(hull.name), *map(cell, sums)), origin=hull.origin)

    columns = words("class", "price", "part_exchange", "bounty")
    return Listing(word("hull_prices"), columns, tuple(map(row, rules.ship_class)))


def module_prices(rules: Rules) -> Listing:
    def row(key: str) -> Row:
        module, price = rules.module[key], prices.of_module(key, rules)
        repair = prices.share(price, rules.constants.module_repair_percent)
        figures = module.size, price, repair
        return Row(f"{key}-price", (cell(module.name), *map(cell, figures)), origin=module.origin)

    columns = words("module", "size", "price", "repair_price")
    return Listing(word("module_prices"), columns, tuple(map(row, rules.module)))
