"""Give the exact odds of a roll, with a bar chart."""

import argparse
import shutil
import sys
from collections.abc import Iterator

import rules_core
from rules_core.common.wording import Lang, Phrase, percent, say
from rules_core.rolls import odds_wording
from rules_core.rolls.roll_odds import Odds
from rules_core.rolls.roll_wording import title
from rules_core.terminal.expressions import add_expression, expression_of, print_json

EIGHTHS = "▏▎▍▌▋▊▉█"
LONGEST_BAR = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_expression(parser)


def run(args: argparse.Namespace) -> int:
    odds = rules_core.odds(expression_of(args), game=args.game, packs=args.packs)
    if args.json:
        print_json(odds)
    else:
        print(*_summary(odds, args.lang), "", *_chart(odds, args.lang), sep="\n")
    return 0


def _summary(odds: Odds, lang: Lang) -> Iterator[str]:
    yield say(title(odds.expression, odds.label, odds.game), lang)
    yield say(odds_wording.average(odds), lang)
    for name, chance in odds_wording.chances(odds):
        yield f"{say(name, lang)}: {percent(chance, lang)}"


def _chart(odds: Odds, lang: Lang) -> Iterator[str]:
    bars = odds_wording.bars(odds.distribution, edge=1 if odds.opposed else odds.against)
    columns = ("margin" if odds.opposed else "total", "chance", "at_least")
    rows = [[say(Phrase(f"odds.column_{name}"), lang) for name in columns]]
    rows += [[say(b.label, lang), percent(b.chance, lang), percent(b.at_least, lang)] for b in bars]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    room = max(10, min(LONGEST_BAR, shutil.get_terminal_size().columns - len(lines[0]) - 3))
    tallest = max(bar.chance for bar in bars)
    yield lines[0]
    for line, bar in zip(lines[1:], bars, strict=True):
        yield f"{line}  {_bar(bar.chance / tallest * room)}".rstrip()


def _bar(length: float) -> str:
    if not (sys.stdout.encoding or "utf").lower().startswith("utf"):
        return "#" * round(length)
    whole, eighths = divmod(round(length * 8), 8)
    return EIGHTHS[-1] * whole + (EIGHTHS[eighths - 1] if eighths else "")
