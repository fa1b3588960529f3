"""Throws the dice of an expression, from left to right."""

from rules_core.common.modifiers import Line
from rules_core.dice.chains import explode
from rules_core.dice.expression import Group, Pool, Sum, Term, spell_dice
from rules_core.dice.record import Die, Throw
from rules_core.dice.sources import Dice


def throw(node: Sum, dice: Dice, lines: tuple[Line, ...] = ()) -> Throw:
    """As plain dice, by no game's rules."""
    thrown: list[Die] = []
    natural = _sum(node, dice, thrown) - node.modifier
    return Throw(spell_dice(node), tuple(thrown), natural, node.modifier, lines)


def _sum(node: Sum, dice: Dice, thrown: list[Die]) -> int:
    total = node.modifier
    for sign, term in node.terms:
        total += sign * _term(term, dice, thrown)
    return total


def _term(term: Term, dice: Dice, thrown: list[Die]) -> int:
    if isinstance(term, Pool):
        return _pool(term, dice, thrown)
    if isinstance(term, Group):
        return _group(term, dice, thrown)
    product = term.scale
    for factor in term.factors:
        product *= _sum(factor, dice, thrown)
    return product


def _pool(pool: Pool, dice: Dice, thrown: list[Die]) -> int:
    sides = pool.sides
    if pool.explodes:
        chains = [explode(sides, dice) for _ in range(pool.count)]
    else:
        chains = [(dice.roll(sides),) for _ in range(pool.count)]
    if pool.keep == pool.count:
        thrown += [Die(sides, chain) for chain in chains]
        return sum(map(sum, chains))
    values = list(map(sum, chains))
    kept = _kept(values, pool)
    thrown += [Die(sides, chain, place in kept) for place, chain in enumerate(chains)]
    return sum([values[place] for place in kept])


def _group(group: Group, dice: Dice, thrown: list[Die]) -> int:
    handfuls: list[list[Die]] = [[] for _ in group.members]
    values = [_sum(each, dice, into) for each, into in zip(group.members, handfuls, strict=True)]
    kept = _kept(values, group)
    for place, handful in enumerate(handfuls):
        thrown += handful if place in kept else [Die(d.sides, d.faces, False) for d in handful]
    return sum([values[place] for place in kept])


def _kept(values: list[int], term: Pool | Group) -> set[int]:
    """The places of the values that count; of equal ones, the earlier."""
    order = sorted(range(len(values)), key=values.__getitem__, reverse=term.highest)
    return set(order[: term.keep])
