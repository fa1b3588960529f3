"""Prices and pay, tried on simulated duels between equal ships."""

from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.battle import engine as battle_engine
from rules_core.sverdlovsk.battle.commands import Keep
from rules_core.sverdlovsk.battle.setup import line_up
from rules_core.sverdlovsk.battle.simulation import play_out
from rules_core.sverdlovsk.port import commands, engine, prices, repairs
from rules_core.sverdlovsk.port.state import Port
from rules_core.sverdlovsk.rules import Rules

RULES = Rules()
FLEET = ("lastochka", "derzky", "malakhit", "uralmash", "kamenny_poyas")
DUELS = 6
SAVINGS = 10**5


def profit(ship, dice):
    """After pay, scrap or prize money, a ransom and every repair."""
    port = Port(ships=(replace(ship, crew=ship.crew.paid(SAVINGS)),))
    errands = [commands.Settle(0), *[commands.RansomShip(0)] * (ship.lost == "captured")]
    for errand in errands:
        port, _ = engine.apply(port, errand, dice, RULES)
    if list(repairs.needs(port.ships[0], 0, RULES)):
        port, _ = engine.apply(port, commands.PutRight(0), dice, RULES)
    return port.ships[0].crew.money - SAVINGS


def profits(key):
    """Of winners, and of the others."""
    ship, found = RULES.ready_ship[key].ship, {True: [], False: []}
    for seed in range(DUELS):
        dice = SeededDice(f"{key}/{seed}")
        end = play_out(line_up([ship], [ship], RULES), dice, RULES).battle
        for number in (1, 2) if end.stage == "over" else ():
            kept = battle_engine.apply(end, Keep(number), dice, RULES)[0].vessel(number)
            found[kept.team == end.winner].append(profit(kept.ship, dice))
    return mean(found[True]), mean(found[False])


@pytest.mark.parametrize(("key", "next_key"), list(pairwise(FLEET)))
def test_the_next_class_is_a_handful_of_wins_away_and_a_win_outweighs_a_defeat(key, next_key):
    ours, wanted = (RULES.ready_ship[each].ship for each in (key, next_key))
    price = prices.worth(wanted, RULES) - prices.second_hand(prices.worth(ours, RULES), RULES)
    win, defeat = profits(key)
    assert 3 <= price / win <= 10
    assert win > -defeat > 0


def test_the_starting_money_buys_a_gun():
    guns = [prices.of_module(key, RULES) for key, module in RULES.module.items() if module.weapon]
    assert min(guns) <= RULES.constants.starting_money < 2 * min(guns)
