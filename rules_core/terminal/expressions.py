"""What `roll` and `odds` share: an expression on the command line, and JSON."""

import argparse
import json
import re

from rules_core.dice.record import Fields


def add_expression(parser: argparse.ArgumentParser) -> None:
    # argparse takes whatever starts with a minus for an option, unless this matches it.
    parser._negative_number_matcher = re.compile(r"-(?!h$|-[a-z][a-z])")
    parser.add_argument(
        "expression",
        nargs="+",
        metavar="EXPR",
        help='dice notation, such as 2d6+1, 4d6kh3 or "d8*+2 vs 6"; quote *, !, > and #',
    )
    parser.add_argument(
        "--game", type=str.lower, metavar="G", help="kosmos or sverdlovsk; plain dice if left out"
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of words")


def expression_of(args: argparse.Namespace) -> str:
    return " ".join(args.expression)


def print_json(result: Fields) -> None:
    # Escaped to ASCII, so that a label survives a console of any encoding.
    print(json.dumps(result.to_json()))
