"""The starship battle's engine in CPython: how a command's cost grows, and the captain's skill.

Run with `python -m site_tests.bench.battle_engine`.
"""

import json
import time
from statistics import mean

from macros.sverdlovsk.balance_matches import FLEET
from rules_core.common.games import load_rules
from rules_core.common.schema import decode, encode
from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.battle import commands, options
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.setup import line_up
from rules_core.sverdlovsk.battle.state import Battle
from site_tests.rules.sverdlovsk.battle.random_play import captain_beats_random_play

RULES = load_rules("sverdlovsk")
MIRROR_BATTLES = 100


def command_seconds(ships):
    """Mean and longest over a round: reading the state, a command, its options, and writing."""
    side = [RULES.ready_ship[FLEET[n % len(FLEET)]].ship for n in range(ships // 2)]
    dice, times = SeededDice(ships), []
    battle, _ = apply(line_up(side, side, RULES), commands.Start(), dice, RULES)
    saved = json.dumps(encode(battle))
    while battle.round == 1 and battle.turn:
        start = time.process_time()
        battle, _ = apply(decode(Battle, json.loads(saved)), commands.Auto("command"), dice, RULES)
        options.options(battle, RULES)
        saved = json.dumps(encode(battle))
        times.append(time.process_time() - start)
    return mean(times), max(times)


def main():
    command_seconds(4)
    for ships in (2, 10, 20, 50):
        usual, longest = (1000 * each for each in command_seconds(ships))
        print(f"{ships} ships: {usual:.1f} ms ({usual / ships:.2f} each), longest {longest:.0f}")
    for key in FLEET:
        wins = sum(captain_beats_random_play(key, seed, RULES) for seed in range(MIRROR_BATTLES))
        print(f"{key}: the captain beats random play in {wins} of {MIRROR_BATTLES}", flush=True)


if __name__ == "__main__":
    main()
