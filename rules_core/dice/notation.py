"""Turns what a person typed into rolls, or into a mistake that is shown and explained."""

from rules_core.common.wording import Phrase, Refusal
from rules_core.dice.expression import Notation
from rules_core.dice.parser import DEEPEST, LONGEST, MOST_DICE, Mistake, Parser, folded, shown

__all__ = [
    "DEEPEST",
    "LONGEST",
    "MOST_DICE",
    "Mistake",
    "Parser",
    "explained",
    "folded",
    "parse",
    "parse_line",
    "shown",
]

_CONTEXT = 24


def parse_line(text: str) -> list[Notation]:
    """The rolls that a person typed, or a Refusal that points at the fault."""
    if len(text) > LONGEST:
        raise Refusal("notation.too_long", size=len(text), limit=LONGEST)
    # Bare notation, which is what every die in the book holds, needs no vocabulary.
    if ";" not in text and "\n" not in text:
        try:
            return [Parser(text).line()]
        except Mistake:
            pass
    from rules_core.dice.phrasing import read_line

    try:
        return read_line(text)
    except Mistake as mistake:
        raise explained(mistake, text) from None


def parse(text: str) -> Notation:
    """Of a line that holds one roll, however many times it is repeated."""
    first, *others = parse_line(text)
    if others:
        raise Refusal("notation.one_at_a_time")
    return first


def explained(mistake: Mistake, text: str, suggest: bool = True) -> Mistake:
    """The mistake with its place shown and, if one can be found, a spelling that works."""
    from rules_core.dice.spellings import suggestion

    place, details = mistake.place, []
    if text.strip():
        before = ("…" if place > _CONTEXT else "") + shown(text[max(0, place - _CONTEXT) : place])
        after = shown(text[place : place + _CONTEXT]) + ("…" if text[place + _CONTEXT :] else "")
        details.append(Phrase("notation.place", place=place + 1, before=before, after=after))
    meant = suggestion(mistake.phrase, place, text) if suggest else None
    advice = Phrase("notation.suggestion", text=meant) if meant else Phrase("notation.examples")
    mistake.suggestion, mistake.details = meant, (*details, advice)
    return mistake
