"""Throws the dice of an expression, from left to right."""

from functools import lru_cache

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
    sides, roll = pool.sides, dice.roll
    if pool.explodes:
        handful = [Die(sides, explode(sides, dice)) for _ in range(pool.count)]
        values = [die.value for die in handful]
    else:
        values = [roll(sides) for _ in range(pool.count)]
        handful = [_showing(sides, face) for face in values]
    if pool.keep < pool.count:
        for place in _dropped(values, pool):
            handful[place], values[place] = Die(sides, handful[place].faces, kept=False), 0
    thrown += handful
    return sum(values)


@lru_cache(maxsize=512)
def _showing(sides: int, face: int) -> Die:
    """Equal dice share one frozen record: making it costs more than throwing the die."""
    return Die(sides, (face,))


def _group(group: Group, dice: Dice, thrown: list[Die]) -> int:
    handfuls: list[list[Die]] = [[] for _ in group.members]
    values = [_sum(each, dice, into) for each, into in zip(group.members, handfuls, strict=True)]
    for place in _dropped(values, group):
        handfuls[place] = [Die(die.sides, die.faces, kept=False) for die in handfuls[place]]
        values[place] = 0
    thrown += [die for handful in handfuls for die in handful]
    return sum(values)


def _dropped(values: list[int], term: Pool | Group) -> list[int]:
    """The places of the values that do not count; of equal ones, the later."""
    return sorted(range(len(values)), key=values.__getitem__, reverse=term.highest)[term.keep :]
