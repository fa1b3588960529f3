"""Reads dice notation, in Latin or Cyrillic letters. Words around it are read by `phrasing.py`.

line    = sum [against sum] ["#" label]
sum     = product {("+" | "-") product}
product = operand {"×" operand}
operand = {"+" | "-"} (pool | number | "(" sum ")" | "{" sum {"," sum} "}" [keep])
pool    = [number] "d" (number | "%") ["!"] [keep] ["*"] | "s" number
"""

import re

from rules_core.common.schema import LARGEST_NUMBER
from rules_core.common.wording import Refusal, Wordable
from rules_core.dice.chains import MOST_SIDES
from rules_core.dice.expression import Group, Notation, Pool, Product, Sum, pools_in, reach

LONGEST = 500
DEEPEST = 20
MOST_DICE = 1000
MOST_ROLLS = 100

# Pasted text brings spaces of no width, and each minus sign has several shapes.
_INVISIBLE = "\u200b\u2060\ufeff"
_PLAIN = re.compile(rf"[^\S ]|[{_INVISIBLE}]")
_KEEP = r"(?:(k[hl]?|d[hl]|вл|вх)(?: *([0-9]+)|(?<=[hlлх])(?!\w)) *)?"
OPERAND = re.compile(
    rf"([0-9]*) *[dдк] *([0-9]+|%) *(!!? *|(?<! )x(?=[-+,)}}k\n]| +[^ 0-9(dдк<>=]) *)?{_KEEP}"
    # A star is a times sign only if something to multiply by follows it.
    r"(\*(?! *(?:[0-9({]|[dдкs] *[0-9%])) *)?|s *([0-9]+) *|([0-9]+) *"
)
# What follows the star in "d8* (+2)" and "d8* 2 times" is nothing to multiply by.
_STAR_BEFORE_A_CLAUSE = (
    r"(?<! )\*(?: *(?=\( *(?:[-+] *[0-9]+ *\)|[-+0-9 ]*[^\W\d]{2}|[>≥]))"
    r"| +(?=[0-9]+ *(?!vs|против|tn|dc|сп|сл)[^\W\d]{2}))"
)
_GROUP_END = re.compile(rf"\}} *{_KEEP}")
AGAINST = re.compile(
    r"(?:>=|≥|(vs|против)|tn|dc|сп|сл|(?<=[0-9*])t(?=[0-9]))(?=[dдкs] *[0-9%]|[\W0-9]|$) *"
)


class Mistake(Refusal):
    """A fault at one place in the notation, counted from 0."""

    def __init__(self, key: str, place: int, /, **args: Wordable) -> None:
        super().__init__(key, **args)
        self.place = place
        self.suggestion: str | None = None


def folded(text: str) -> str:
    """In lower case with plain spaces and minus signs; every character keeps its place."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return _PLAIN.sub(" ", text).replace("İ", "i").replace("−", "-").replace("–", "-").lower()


class Parser:
    """Between any two steps, `at` is past all spaces."""

    __slots__ = ("at", "depth", "dice", "idle_keep", "large", "pools", "text", "typed")

    def __init__(self, typed: str) -> None:
        self.typed = typed
        # The last character stands for the end, so that looking ahead needs no check.
        self.text = folded(typed) + "\n"
        self.at = self.depth = self.dice = 0
        self.large = False
        self.idle_keep = 0
        """The place of a keep that drops nothing, if there is one."""
        self.pools: list[Pool] = []

    def line(self) -> Notation:
        self._skip(0)
        if self.text[self.at] in "\n#":
            raise Mistake("notation.empty", self.at)
        notation = Notation(self.typed, self._side(), self.pools)
        if against := AGAINST.match(self.text, self.at):
            self.at = against.end()
            self._oppose(notation, self._side(), bool(against[1]), against.start())
        if self.text[self.at] == "#" and self.pools:
            notation.label = self._label(self.at + 1) or None
        elif self.text[self.at] != "\n":
            raise Mistake("notation.unexpected", self.at, text=shown(self.typed[self.at]))
        return notation

    def _oppose(self, notation: Notation, other: Sum, may_roll: bool, place: int) -> None:
        # Only "s8t6" is a check: after other dice, rollers take "t" to count successes.
        if self.text[place] == "t" and self.text[place + 1].isdigit():
            pool = notation.own.lone_pool()
            if not (pool and pool.specialty):
                raise Mistake("notation.unexpected", place, text=self.typed[place])
        if not other.terms:
            notation.target = other.modifier
        elif may_roll:
            notation.opponent = other
        else:
            raise Mistake("notation.rolled_target", place)

    def _side(self) -> Sum:
        start, self.idle_keep = self.at, 0
        side = self._sum()
        self._check(side, start)
        return side

    def _check(self, side: Sum, start: int) -> None:
        if self.large and reach(side) > LARGEST_NUMBER:
            raise Mistake("notation.too_large", start, limit=LARGEST_NUMBER)
        if side.lone_pool():
            return
        for pool in pools_in(side):
            if pool.specialty:
                raise Mistake("notation.specialty_alone", pool.place)
        if self.idle_keep and len(side.terms) > 1:
            raise Mistake("notation.keep_of_what", self.idle_keep)

    def _adds_more(self) -> bool:
        return self.text[self.at] in "+-"

    def _sum(self) -> Sum:
        whole = self._product()
        while self._adds_more():
            sign = self.text[self.at]
            self._skip(1)
            part = self._product() if sign == "+" else negated(self._product())
            whole.terms += part.terms
            whole.modifier += part.modifier
        return whole

    def _product(self) -> Sum:
        operand = self._operand()
        if self.text[self.at] not in "*×":
            return operand
        self.large = True
        operands = [operand]
        while self.text[self.at] in "*×":
            self._skip(1)
            operands.append(self._operand())
        factors, scale = [], 1
        for operand in operands:
            if operand.terms:
                factors.append(operand)
            else:
                scale *= operand.modifier
        return Sum([(1, Product(factors, scale))]) if factors else Sum([], scale)

    def _operand(self) -> Sum:
        negative = False
        while (sign := self.text[self.at]) in "+-":
            negative ^= sign == "-"
            self._skip(1)
        match = OPERAND.match(self.text, self.at)
        if match is None:
            operand = self._bracketed()
        elif match[8]:
            operand = Sum([], int(match[8]))
            self.large |= operand.modifier > MOST_DICE * MOST_SIDES
            self.at = match.end()
        else:
            operand = Sum([(1, self._pool(match))])
        return negated(operand) if negative else operand

    def _pool(self, match: re.Match[str]) -> Pool:
        count, sides, explodes, keep, number, star, skill, _ = match.groups()
        pool = Pool(int(count or 1), 100 if sides == "%" else int(sides or skill), self.at)
        self.dice += pool.count
        if self.dice > MOST_DICE:
            raise Mistake("notation.too_many_dice", self.at, limit=MOST_DICE)
        if not pool.count:
            raise Mistake("notation.no_dice", self.at)
        if not 1 <= pool.sides <= MOST_SIDES:
            raise Mistake("notation.sides", match.start(2 if sides else 7), limit=MOST_SIDES)
        if explodes:
            if pool.sides == 1:
                raise Mistake("notation.endless", self.at)
            pool.explodes = True
        if keep:
            if not number and pool.count != 2:
                raise Mistake("notation.unexpected", match.start(4), text=keep)
            set_keep(pool, keep, int(number or 1), match.start(5 if number else 4))
            if pool.count == 1:
                self.idle_keep = match.start(4)
        end = match.end()
        starred = pool.count == 1 and self.text[end] == "*"
        if starred and (clause := re.compile(_STAR_BEFORE_A_CLAUSE).match(self.text, end)):
            star, end = "*", clause.end()
        if star or skill:
            if pool.count > 1:
                raise Mistake("notation.specialty_count", self.at)
            pool.specialty = True
        self.pools.append(pool)
        self.at = end
        return pool

    def _bracketed(self) -> Sum:
        start, opening = self.at, self.text[self.at]
        if opening not in "({":
            if opening in "dдк" and not self.text[start + 1].isalpha():
                raise Mistake("notation.missing_sides", start)
            raise Mistake("notation.missing_operand", start)
        self.depth += 1
        if self.depth > DEEPEST:
            raise Mistake("notation.too_deep", start, limit=DEEPEST)
        self._skip(1)
        members = [self._sum()]
        while opening == "{" and self.text[self.at] == ",":
            self._skip(1)
            members.append(self._sum())
        self.depth -= 1
        if opening == "(" and self.text[self.at] == ")":
            self._skip(1)
            return members[0]
        if opening == "{" and (end := _GROUP_END.match(self.text, self.at)):
            self.at = end.end()
            if not end[1]:
                return Sum([(1, Group(members))])
            place = end.start(2 if end[2] else 1)
            term = Group(members) if members[1:] else _handful(members[0], end.start(1))
            set_keep(term, end[1], int(end[2] or 1), place)
            return Sum([(1, term)], 0 if members[1:] else members[0].modifier)
        raise Mistake("notation.unclosed", self.at, bracket=")" if opening == "(" else "}")

    def _label(self, start: int, end: int | None = None) -> str:
        label = self.typed[start:end].strip().strip(_INVISIBLE)
        # Half of a surrogate pair could be neither printed nor saved.
        return label.encode(errors="replace").decode()

    def _skip(self, count: int) -> None:
        self.at += count
        while self.text[self.at] == " ":
            self.at += 1


def negated(node: Sum) -> Sum:
    return Sum([(-sign, term) for sign, term in node.terms], -node.modifier)


def _handful(dice: Sum, place: int) -> Pool | Group:
    """In "{4d10}kl1" and "{d8+d6}kh1" the choice is among the single dice."""
    if (pool := dice.lone_pool()) and pool.keep == pool.count:
        return pool
    singles = [s > 0 and isinstance(term, Pool) and term.count == 1 for s, term in dice.terms]
    if not (singles and all(singles)):
        raise Mistake("notation.keep_of_what", place)
    return Group([Sum([term]) for term in dice.terms])


def set_keep(term: Pool | Group, word: str, number: int, place: int) -> None:
    dropping = word[0] == "d"
    term.keep = term.count - number if dropping else number
    term.highest = word not in ("kl", "вх", "dh")
    if not 1 <= term.keep <= term.count:
        raise Mistake("notation.drop" if dropping else "notation.keep", place, count=term.count)


def shown(text: str) -> str:
    return "".join(char if char.isprintable() else "�" for char in text[:40])
