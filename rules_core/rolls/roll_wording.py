"""A roll in words: for the tray, the terminal and a forum post."""

from rules_core.common.games import GAMES
from rules_core.common.wording import Phrase
from rules_core.dice.lettering import lettered
from rules_core.dice.record import Roll
from rules_core.dice.working import arithmetic


def verdict(roll: Roll) -> Phrase | None:
    """A few words, such as "success with 2 raises"; None where nothing was judged."""
    outcome = None
    if roll.outcome and roll.raises:
        outcome = Phrase(f"checks.{roll.outcome}_with_raises", raises=roll.raises)
    elif roll.outcome:
        outcome = Phrase(f"checks.{roll.outcome}")
    if not roll.critical:
        return outcome
    # In an opposed skill check the totals decide, even after a critical failure.
    if outcome and roll.opponent and roll.own.kind == "skill":
        return Phrase("roll.despite_critical", outcome=outcome)
    if roll.critical == "failure" and roll.own.kind == "d20":
        return Phrase("checks.fumble")
    return Phrase(f"checks.critical_{roll.critical}")


def result(roll: Roll) -> Phrase:
    """The total and what it means: "10 against 4: success with 1 raise"."""
    said = verdict(roll)
    if said is None:
        return Phrase("roll.total", total=roll.total)
    if roll.against is None:
        return Phrase("roll.total_verdict", total=roll.total, verdict=said)
    return Phrase("roll.total_against", total=roll.total, against=roll.against, verdict=said)


def rules_name(game: str | None) -> Phrase:
    return Phrase(f"games.{game}" if game in GAMES else "roll.plain")


def title(expression: str, label: str | None, game: str | None) -> Phrase:
    shown = lettered(expression, game)
    if label:
        return Phrase("roll.labelled", label=label, expression=shown)
    return Phrase("roll.unlabelled", expression=shown)


def details(roll: Roll) -> tuple[Phrase, ...]:
    """The arithmetic, one line for each throw."""
    lines = [arithmetic(roll.own, roll.game)]
    if roll.opponent:
        key = "roll.opponent_critical" if roll.opponent.critical_failure else "roll.opponent"
        lines.append(Phrase(key, arithmetic=arithmetic(roll.opponent, roll.game)))
    for each in roll.discarded:
        lines.append(Phrase("roll.discarded", arithmetic=arithmetic(each, roll.game)))
    return tuple(lines)
