"""Roll dice and show the arithmetic."""

import argparse

import rules_core
from rules_core.common.wording import Lang, Phrase, say
from rules_core.dice.record import Roll
from rules_core.rolls import roll_wording
from rules_core.terminal.expressions import add_expression, expression_of, print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_expression(parser)
    parser.add_argument("--dice", metavar="3,6,2", help="usage.dice")
    parser.add_argument("--seed", metavar="S", help="usage.seed")


def run(args: argparse.Namespace) -> int:
    result = rules_core.roll(
        expression_of(args), game=args.game, dice=args.dice, seed=args.seed, packs=args.packs
    )
    if args.json:
        print_json(result)
    else:
        rolls = [result] if isinstance(result, Roll) else result.rolls
        print(*(_worded(roll, args.lang) for roll in rolls), sep="\n\n")
    return 0


def _worded(roll: Roll, lang: Lang) -> str:
    title = say(roll_wording.title(roll.expression, roll.label, roll.game), lang)
    working = [f"  {say(line, lang)}" for line in roll_wording.details(roll)]
    result = say(Phrase("roll.result", result=roll_wording.result(roll)), lang)
    return "\n".join([title, *working, result])
