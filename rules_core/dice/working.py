"""Words a throw's arithmetic: "4d6kh3 (4, 5, 6; dropped 1) + 2 → 17"."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.chains import spell_chain
from rules_core.dice.expression import (
    Group,
    Pool,
    Sum,
    Term,
    needs_brackets,
    spell_keep,
    spell_term,
)
from rules_core.dice.lettering import lettered
from rules_core.dice.notation import Parser
from rules_core.dice.record import Die, Throw


def arithmetic(throw: Throw, game: str | None) -> Phrase:
    node = Parser(throw.notation).line().own if throw.notation else Sum([])
    node.modifier += throw.unnamed
    parts = _sum(node, iter(throw.dice), game)
    for line in throw.lines:
        if line.why_not is None:
            amount = Phrase("roll.named", amount=abs(line.amount), source=line.source)
            parts += [_operator(line.amount), amount]
    return Phrase("checks.sum", parts=_joined(parts), total=throw.total)


def _sum(node: Sum, dice: Iterator[Die], game: str | None) -> list[Wordable]:
    parts: list[Wordable] = []
    for sign, term in node.terms:
        parts += [_operator(sign) if parts else "−" * (sign < 0), *_term(term, dice, game)]
    if not parts:
        return [node.modifier]
    return [*parts, _operator(node.modifier), abs(node.modifier)] if node.modifier else parts


def _term(term: Term, dice: Iterator[Die], game: str | None) -> list[Wordable]:
    if isinstance(term, Pool):
        return [_pool(term, list(islice(dice, term.count + term.specialty)), game)]
    if isinstance(term, Group):
        members = tuple(_joined(_sum(member, dice, game)) for member in term.members)
        return ["{", members, lettered("}" + spell_keep(term), game)]
    parts: list[Wordable] = []
    for factor in term.factors:
        inside = _sum(factor, dice, game)
        parts += [" × ", "(", *inside, ")"] if needs_brackets(factor) else [" × ", *inside]
    return parts[1:] if term.scale == 1 else [*parts[1:], " × ", term.scale]


def _pool(pool: Pool, dice: list[Die], game: str | None) -> Phrase:
    name = lettered(spell_term(pool), game)
    if pool.specialty:
        skill, wild = ([spell_chain(d.faces) for d in dice if d.wild == w] for w in (False, True))
        return Phrase("roll.specialty", dice=name, skill=tuple(skill), wild=tuple(wild))
    kept = ", ".join(spell_chain(die.faces) for die in dice if die.kept)
    dropped = ", ".join(spell_chain(die.faces) for die in dice if not die.kept)
    key = "roll.pool" if not dropped else "roll.pool_part" if kept else "roll.pool_dropped"
    return Phrase(key, dice=name, kept=kept, dropped=dropped)


def _operator(sign: int) -> str:
    return " − " if sign < 0 else " + "


def _joined(parts: Sequence[Wordable]) -> Wordable:
    """In halves, so that a long sum does not nest deeply."""
    parts = [part for part in parts if part != ""]
    if len(parts) == 1:
        return parts[0]
    half = len(parts) // 2
    return Phrase("roll.joined", left=_joined(parts[:half]), right=_joined(parts[half:]))
