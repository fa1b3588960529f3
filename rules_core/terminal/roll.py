"""Roll dice and show the arithmetic."""

import argparse

import rules_core
from rules_core.common.wording import Phrase, say
from rules_core.rolls import roll_wording
from rules_core.terminal.expressions import add_expression, expression_of, print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_expression(parser)
    parser.add_argument(
        "--dice", metavar="3,6,2", help="faces to use instead of random ones, from left to right"
    )
    parser.add_argument("--seed", metavar="S", help="the same seed gives the same roll")


def run(args: argparse.Namespace) -> int:
    roll = rules_core.roll(
        expression_of(args), game=args.game, dice=args.dice, seed=args.seed, packs=args.packs
    )
    if args.json:
        print_json(roll)
        return 0
    print(say(roll_wording.title(roll.expression, roll.label, roll.game), args.lang))
    for line in roll_wording.details(roll):
        print(f"  {say(line, args.lang)}")
    print(say(Phrase("roll.result", result=roll_wording.result(roll)), args.lang))
    return 0
