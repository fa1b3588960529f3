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
        help="usage.expression",
    )
    parser.add_argument("--game", type=str.lower, metavar="G", help="usage.game")
    parser.add_argument("--json", action="store_true", help="usage.as_json")


def expression_of(args: argparse.Namespace) -> str:
    return " ".join(args.expression)


def print_json(result: Fields) -> None:
    # Escaped to ASCII, so that a label survives a console of any encoding.
    print(json.dumps(result.to_json()))
