"""The book's simulated year still describes the game."""

import json

from rules_core.kosmos.ships import trade
from site_tests.bench import economy

PRINTED = json.loads(economy.FIGURES.read_text("utf-8"))["crews"]
RULES = economy.RULES


def test_a_careful_crew_gets_ahead_slowly_and_a_careless_one_meets_the_beacon():
    careful, careless = (economy.summary(economy.CREWS[e], 9) for e in ("careful", "careless"))
    low, _, high = PRINTED["careful"]["money"]
    assert RULES.constants.starting_money < low <= careful["money"][1] <= high
    assert high < RULES.hull["corvette"].price
    assert careful["beacon"] < 0.25 and careless["beacon"] > 0.75


def test_a_captured_ship_is_worth_a_part_of_its_price_less_repairs():
    ship = RULES.ship["greywing"].ship(RULES)
    assert [trade.prize_worth(ship, damage, RULES) for damage in (0, 7, 99)] == [23, 16, 1]
