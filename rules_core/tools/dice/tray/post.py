"""Rolls of the dice log as a forum post."""

from collections.abc import Iterable

from rules_core.common.forum import Block, Bold, Markup, Row, Spoiler, write
from rules_core.common.schema import decode
from rules_core.common.wording import Phrase
from rules_core.rolls import roll_wording
from rules_core.tools.dice.tray.logged import DAMAGED, Logged, headline, remarks, rolled_row
from rules_core.tools.frame.request import Request


def post(records: Iterable[object], markup: Markup, request: Request) -> str:
    """Leaves out a record that cannot be read: the log already shows it as such."""
    blocks: list[Block] = []
    for record in records:
        try:
            blocks += _blocks(decode(Logged, record), request)
        except DAMAGED:
            continue
    return write(blocks, markup, request.lang)


def _blocks(logged: Logged, request: Request) -> list[Block]:
    row = rolled_row(logged, request)
    title, result = headline(logged, row, request)
    named = [
        Phrase("tray.named", source=line.source, amount=line.amount)
        for line in logged.lines
        if not line.why_not
    ]
    working = [*roll_wording.details(logged.roll), *named, *remarks(logged, request)]
    effects = [Row(line) for line in row.lines] if row else []
    return [Row(title, "→", Bold(result)), *effects, Spoiler([Row(line) for line in working])]
