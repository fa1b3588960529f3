"""An entry of the dice log, and how the tray and a forum post show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rules_core.book.listing import Item, tables_of
from rules_core.common.schema import Between
from rules_core.common.wording import Phrase, Text, Wordable, say, signed
from rules_core.dice.chains import spell_chain
from rules_core.dice.lettering import lettered
from rules_core.dice.record import Die, Roll, Throw
from rules_core.rolls import roll_wording
from rules_core.rolls.rolling import Proviso, can_reroll
from rules_core.tools.frame.request import Request

DICE_DRAWN = 24
"""The arithmetic under the picture lists them all."""
DAMAGED = (ValueError, LookupError)
"""What wording a record can raise if its parts contradict each other."""
Amount = Annotated[int, Between(-1_000_000, 1_000_000)]


@dataclass(frozen=True)
class Named:
    """A `Line` as a sheet's view has it, already in words."""

    source: Text
    amount: Amount
    link: str = ""
    why_not: Text | None = None


@dataclass(frozen=True)
class Table:
    """A random table of the book, by its name in the game's `TABLES`."""

    game: Annotated[str, Between(0, 60)] = ""
    name: Annotated[str, Between(0, 100)] = ""


@dataclass(frozen=True)
class Logged:
    """What the browser stores for each roll."""

    roll: Roll
    lines: Annotated[tuple[Named, ...], Between(0, 100)] = ()
    table: Table | None = None
    typed: bool = False
    from_sheet: bool = False
    as_rolled: str = ""
    """The expression before its modifier or target was first changed."""
    tokens_spent: int = 0
    tokens_earned: int = 0
    provisos: tuple[Proviso, ...] = ()

    @property
    def open_to_tokens(self) -> bool:
        return can_reroll(self.roll) and not self.tokens_earned and "no_tokens" not in self.provisos


@dataclass
class RolledRow:
    table: Wordable
    name: Wordable
    lines: Sequence[Wordable]


@dataclass
class DieView:
    sides: int
    faces: Sequence[int]
    kept: bool
    wild: bool
    caption: Wordable
    spoken: Phrase


@dataclass
class ThrowView:
    dice: Sequence[DieView]
    more: Wordable
    bonus: str


@dataclass
class LineView:
    source: Text
    amount: str
    link: str
    why_not: Text | None


@dataclass
class RollView:
    game: str | None
    rules: Wordable
    """Whose rules judged it."""
    label: "Wordable | None"
    expression: Wordable
    total: int
    shown_total: str
    against: Wordable
    tone: str
    verdict: str
    row: RolledRow | None
    own: ThrowView
    opponent: ThrowView | None
    throws: int
    lines: Sequence[LineView]
    details: Sequence[Phrase]
    spoken: Phrase
    modifier: int
    target: int | None
    target_name: Phrase
    typed: bool
    from_sheet: bool
    can_reroll: bool
    token_due: int


def token_due(logged: Logged, request: Request) -> int:
    """Only a critical failure that stands pays, and only once."""
    if not (logged.open_to_tokens and logged.roll.own.critical_failure):
        return 0
    rules: Any = request.rules_of("kosmos")
    return int(rules.constants.critical_reward)


def rolled_row(logged: Logged, request: Request) -> RolledRow | None:
    if not (logged.table and logged.table.game and logged.table.name):
        return None
    rules = request.rules_of(logged.table.game)
    tables = tables_of(rules.game)
    if logged.table.name not in tables:
        return None
    listing = tables[logged.table.name](rules)
    for row in listing.rows:
        if row.results and row.results[0] <= logged.roll.total <= row.results[1]:
            name = tuple(item.text for item in row.cells[0])
            cells = zip(listing.columns[1:], row.cells[1:], strict=False)
            lines = [_cell(column, cell, rules.game, request) for column, cell in cells if cell]
            return RolledRow(listing.title, name, [row.note, *lines] if row.note else lines)
    return None


def _cell(column: Wordable, items: Sequence[Item], game: str, request: Request) -> Wordable:
    if items[0].as_result:
        return items[0].as_result
    parts = ((item.text, lettered(item.roll, game)) for item in items)
    said = (" ".join(say(part, request.lang) for part in each).strip() for each in parts)
    return Phrase("tray.cell", column=column, items="; ".join(said))


def remarks(logged: Logged, request: Request) -> list[Phrase]:
    """What a game master would want to know besides the dice."""
    said, roll = [], logged.roll
    if "opposed" in logged.provisos and roll.own.critical_failure:
        said.append(Phrase("tray.opposed_critical"))
    if "fumble_delays" in logged.provisos and roll.own.kind == "d20":
        rules: Any = request.rules_of("sverdlovsk")
        if roll.own.natural <= rules.constants.fumble_on:
            said.append(Phrase("tray.fumble_delays", natural=roll.own.natural))
    if logged.tokens_spent:
        said.append(Phrase("tray.tokens_spent", count=logged.tokens_spent))
    if logged.tokens_earned:
        said.append(Phrase("tray.token_taken", count=logged.tokens_earned))
    if logged.as_rolled not in ("", roll.expression):
        said.append(Phrase("tray.adjusted", expression=lettered(logged.as_rolled, roll.game)))
    if logged.typed:
        said.append(Phrase("tray.typed"))
    return said


def headline(logged: Logged, row: RolledRow | None, request: Request) -> tuple[Phrase, Phrase]:
    """What was rolled, and what came of it."""
    roll = logged.roll
    if row is None:
        return roll_wording.title(roll.expression, roll.label, roll.game), roll_wording.result(roll)
    title = roll_wording.title(roll.expression, say(row.table, request.lang), roll.game)
    return title, Phrase("tray.row", total=roll.total, name=row.name)


def view(logged: Logged, request: Request) -> RollView:
    roll, lang = logged.roll, request.lang
    row, due = rolled_row(logged, request), token_due(logged, request)
    title, result = headline(logged, row, request)
    opposed = "opposed" in logged.provisos
    verdict = say(roll_wording.verdict(roll) or (Phrase("tray.opposed") if opposed else ""), lang)
    details = [*roll_wording.details(roll), *remarks(logged, request)]
    if due:
        details.append(Phrase("tray.token_due", count=due))
    return RollView(
        game=roll.game,
        rules="" if row else roll_wording.rules_name(roll.game),
        label=row.table if row else roll.label,
        expression=lettered(roll.expression, roll.game),
        total=roll.total,
        shown_total=say(roll.total, lang),
        against="" if roll.against is None else Phrase("tray.against", against=roll.against),
        tone=roll.outcome or roll.critical or "",
        verdict=verdict[:1].upper() + verdict[1:],
        row=row,
        own=_side(roll.own, roll.game),
        opponent=_side(roll.opponent, roll.game) if roll.opponent else None,
        throws=1 + len(roll.discarded),
        lines=[LineView(n.source, signed(n.amount), n.link, n.why_not) for n in logged.lines],
        details=details,
        spoken=Phrase("tray.spoken", title=title, result=result),
        modifier=roll.own.modifier,
        target=roll.against,
        target_name=Phrase("tray.their_total" if opposed else "tray.target"),
        typed=logged.typed,
        from_sheet=logged.from_sheet,
        can_reroll=logged.open_to_tokens,
        token_due=due,
    )


def _side(throw: Throw, game: str | None) -> ThrowView:
    dice, hidden = [_die(die, game) for die in throw.dice[:DICE_DRAWN]], throw.dice[DICE_DRAWN:]
    more = Phrase("tray.more_dice", count=len(hidden)) if hidden else ""
    return ThrowView(dice, more, signed(throw.modifier) if throw.modifier else "")


def _die(die: Die, game: str | None) -> DieView:
    name = Phrase("tray.wild_die") if die.wild else lettered(f"d{die.sides}", game)
    key = "tray.die_exploded" if len(die.faces) > 1 else "tray.die_shows"
    spoken = Phrase(key, die=name, faces=spell_chain(die.faces))
    spoken = spoken if die.kept else Phrase("tray.die_dropped", throw=spoken)
    caption = Phrase("tray.wild") if die.wild else name
    return DieView(die.sides, die.faces, die.kept, die.wild, caption, spoken)
