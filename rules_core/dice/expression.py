"""What a piece of notation means: a small tree, and its one standard spelling.

These are plain classes because making a dataclass costs a first roll a millisecond each.
"""

from math import prod
from typing import TypeAlias

from rules_core.dice.chains import spell_modifier


class Pool:
    """`4d6kh3`: dice of one size, of which the `keep` highest or lowest count."""

    __slots__ = ("count", "explodes", "highest", "keep", "place", "sides", "specialty")

    def __init__(self, count: int, sides: int, place: int) -> None:
        self.count = self.keep = count
        self.sides = sides
        self.highest = True
        self.explodes = self.specialty = False
        self.place = place


class Group:
    """`{d8!,d6!}kh1`: several sums, of which the `keep` highest or lowest count."""

    __slots__ = ("count", "highest", "keep", "members")

    def __init__(self, members: list["Sum"]) -> None:
        self.members = members
        self.count = self.keep = len(members)
        self.highest = True


class Product:
    """`(d6+1)×10`: the sums that hold dice, times all the plain numbers."""

    __slots__ = ("factors", "scale")

    def __init__(self, factors: list["Sum"], scale: int) -> None:
        self.factors = factors
        self.scale = scale


Term: TypeAlias = Pool | Group | Product


class Sum:
    """Terms that hold dice, each with its sign (1 or -1), plus all the plain numbers."""

    __slots__ = ("modifier", "terms")

    def __init__(self, terms: list[tuple[int, Term]], modifier: int = 0) -> None:
        self.terms = terms
        self.modifier = modifier

    def lone_pool(self) -> Pool | None:
        """The pool, if this is nothing but one pool with a modifier."""
        if len(self.terms) != 1:
            return None
        sign, term = self.terms[0]
        return term if sign > 0 and isinstance(term, Pool) else None


class Notation:
    """One roll of the line `text`. It has a target, an opponent or neither."""

    times = 1
    advantages = 0
    """Net, as said in words. What they are worth is for the game to say."""
    advantages_at = 0

    def __init__(self, text: str, own: Sum, pools: list[Pool]) -> None:
        self.text = text
        self.own = own
        self.pools = pools
        self.opponent: Sum | None = None
        self.target: int | None = None
        self.label: str | None = None


def spell_notation(notation: Notation) -> str:
    """With its repeats, but without its label and advantages."""
    against = spell(notation.opponent) if notation.opponent else notation.target
    return spell_repeats(notation.times) + spell_line(spell(notation.own), against)


def spell_repeats(times: int) -> str:
    return f"{times}x " if times > 1 else ""


def spell_line(own: str, against: str | int | None) -> str:
    return own if against is None else f"{own} vs {against}"


def spell(node: Sum) -> str:
    return with_modifier(spell_dice(node), node.modifier)


def with_modifier(dice: str, modifier: int) -> str:
    return dice + spell_modifier(modifier) if dice else str(modifier)


def spell_dice(node: Sum) -> str:
    """The sum without its modifier."""
    terms = [("+" if sign > 0 else "-") + spell_term(term) for sign, term in node.terms]
    return "".join(terms).removeprefix("+")


def spell_term(term: Term) -> str:
    if isinstance(term, Pool):
        mark = "*" if term.specialty else "!" if term.explodes else ""
        return f"{term.count if term.count > 1 else ''}d{term.sides}{mark}{spell_keep(term)}"
    if isinstance(term, Group):
        return f"{{{','.join(map(spell, term.members))}}}{spell_keep(term)}"
    factors = [f"({spell(each)})" if needs_brackets(each) else spell(each) for each in term.factors]
    return "×".join(factors if term.scale == 1 else [*factors, str(term.scale)])


def spell_keep(term: Pool | Group) -> str:
    return f"k{'h' if term.highest else 'l'}{term.keep}" if term.keep < term.count else ""


def needs_brackets(factor: Sum) -> bool:
    return bool(factor.modifier) or len(factor.terms) > 1 or factor.terms[0][0] < 0


def pools_in(node: Sum | Term) -> list[Pool]:
    if isinstance(node, Pool):
        return [node]
    if isinstance(node, Sum):
        return [pool for _, term in node.terms for pool in pools_in(term)]
    parts = node.members if isinstance(node, Group) else node.factors
    return [pool for part in parts for pool in pools_in(part)]


def reach(node: Sum | Term) -> int:
    """How far from zero any part of the arithmetic can get, explosions aside."""
    if isinstance(node, Pool):
        return node.keep * node.sides
    if isinstance(node, Group):
        return sum(map(reach, node.members))
    if isinstance(node, Product):
        return max(1, abs(node.scale)) * prod(max(1, reach(each)) for each in node.factors)
    return abs(node.modifier) + sum(reach(term) for _, term in node.terms)
