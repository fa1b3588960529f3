"""Reads dice notation, in Latin or Cyrillic letters.

line    = sum [against sum] [label]
sum     = product {("+" | "-") product}
product = operand {"×" operand}
operand = {"+" | "-"} (pool | number | "(" sum ")" | "{" sum {"," sum} "}" [keep])
pool    = [number] "d" (number | "%") ["!"] [keep] ["*"] | "s" number
"""

import re

from rules_core.common.schema import LARGEST_NUMBER
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.dice.chains import MOST_SIDES
from rules_core.dice.expression import Group, Notation, Pool, Product, Sum, reach

LONGEST = 500
DEEPEST = 20
MOST_DICE = 1000
_CONTEXT = 24

# Pasted text brings spaces of no width, and each minus sign has several shapes.
_INVISIBLE = "\u200b\u2060\ufeff"
_PLAIN = re.compile(rf"[^\S ]|[{_INVISIBLE}]")
_KEEP = r"(?:(k[hl]?|d[hl]|вл|вх) *([0-9]+) *)?"
_OPERAND = re.compile(
    rf"([0-9]*) *[dдк] *([0-9]+|%) *(!!? *)?{_KEEP}"
    # A star is a times sign only if something to multiply by follows it.
    r"(\*(?! *(?:[0-9({]|[dдкs] *[0-9%])) *)?|s *([0-9]+) *|([0-9]+) *"
)
_GROUP_END = re.compile(rf"\}} *{_KEEP}")
_AGAINST = re.compile(r"(?:>=|≥|(vs|против)|tn|dc|сп|сл)(?=[dдкs] *[0-9%]|[\W0-9]|$) *")
# Without "#", words are a label only if no part of them can be a slip in the notation.
_DOUBTFUL_LABEL = (
    r"^(?:[^\W\d_]{1,3} *[0-9]|(?:[dдкk]|k[hl]|d[hl]|вл|вх|vs|против) *$)|[+*×<>=≥≤]| - *[0-9]"
    r"|(?<![^\W\d])(?:[dдк][0-9%]|s[0-9]|(?:vs|против|tn|dc|сп|сл|k[hl]|d[hl])\W*[0-9])"
)


class Mistake(Refusal):
    """A fault at one place in the notation, counted from 0."""

    def __init__(self, key: str, place: int, /, **args: Wordable) -> None:
        super().__init__(key, **args)
        self.place = place
        self.suggestion: str | None = None


def parse(text: str) -> Notation:
    """The meaning of what a person typed, or a Refusal that points at the fault."""
    if len(text) > LONGEST:
        raise Refusal("notation.too_long", size=len(text), limit=LONGEST)
    try:
        return Parser(text).line()
    except Mistake as mistake:
        raise explained(mistake, text) from None


def explained(mistake: Mistake, text: str) -> Mistake:
    """The mistake with its place shown and, if one can be found, a spelling that works."""
    from rules_core.dice.spellings import spellings

    place, details = mistake.place, []
    if text.strip():
        before = ("…" if place > _CONTEXT else "") + shown(text[max(0, place - _CONTEXT) : place])
        after = shown(text[place : place + _CONTEXT]) + ("…" if text[place + _CONTEXT :] else "")
        details.append(Phrase("notation.place", place=place + 1, before=before, after=after))
    meant = next(filter(_works, spellings(mistake.phrase, place, text, folded(text))), None)
    advice = Phrase("notation.suggestion", text=meant) if meant else Phrase("notation.examples")
    mistake.suggestion, mistake.details = meant, (*details, advice)
    return mistake


def _works(text: str) -> bool:
    try:
        return len(text) <= LONGEST and text.isprintable() and bool(Parser(text).line().pools)
    except Mistake:
        return False


def folded(text: str) -> str:
    """In lower case with plain spaces and minus signs; every character keeps its place."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return _PLAIN.sub(" ", text).replace("İ", "i").replace("−", "-").replace("–", "-").lower()


class Parser:
    """Between any two steps, `at` is past all spaces."""

    __slots__ = ("at", "depth", "dice", "large", "pools", "text", "typed")

    def __init__(self, typed: str) -> None:
        self.typed = typed
        # The last character stands for the end, so that looking ahead needs no check.
        self.text = folded(typed) + "\n"
        self.at = self.depth = self.dice = 0
        self.large = False
        self.pools: list[Pool] = []

    def line(self) -> Notation:
        self._skip(0)
        if self.text[self.at] in "\n#":
            raise Mistake("notation.empty", self.at)
        notation = Notation(self.typed, self._side(), self.pools)
        if against := _AGAINST.match(self.text, self.at):
            self.at = against.end()
            other = self._side()
            if not other.terms:
                notation.target = other.modifier
            elif against[1]:
                notation.opponent = other
            else:
                raise Mistake("notation.rolled_target", against.start())
        if self.text[self.at] != "\n":
            notation.label = self._label()
        return notation

    def _side(self) -> Sum:
        start, first = self.at, len(self.pools)
        side = self._sum()
        if self.large and reach(side) > LARGEST_NUMBER:
            raise Mistake("notation.too_large", start, limit=LARGEST_NUMBER)
        for pool in self.pools[first:]:
            if pool.specialty and pool is not side.lone_pool():
                raise Mistake("notation.specialty_alone", pool.place)
        return side

    def _sum(self) -> Sum:
        whole = self._product()
        while (sign := self.text[self.at]) in "+-":
            self._skip(1)
            part = self._product() if sign == "+" else _negated(self._product())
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
        match = _OPERAND.match(self.text, self.at)
        if match is None:
            operand = self._bracketed()
        elif match[8]:
            operand = Sum([], int(match[8]))
            self.large |= operand.modifier > MOST_DICE * MOST_SIDES
            self.at = match.end()
        else:
            operand = Sum([(1, self._pool(match))])
            self.at = match.end()
        return _negated(operand) if negative else operand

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
            _keep(pool, keep, int(number), match.start(5))
        if star or skill:
            if pool.count > 1:
                raise Mistake("notation.specialty_count", self.at)
            pool.specialty = True
        self.pools.append(pool)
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
            group = Group(members)
            if end[1]:
                _keep(group, end[1], int(end[2]), end.start(2))
            self.at = end.end()
            return Sum([(1, group)])
        raise Mistake("notation.unclosed", self.at, bracket=")" if opening == "(" else "}")

    def _label(self) -> str | None:
        start, first = self.at, self.text[self.at]
        if first == "#":
            start += 1
        elif not ((first.isalpha() or first in '«"“') and self.text[start - 1] == " "):
            raise Mistake("notation.unexpected", start, text=shown(self.typed[start]))
        elif not self.pools or re.search(_DOUBTFUL_LABEL, self.text[start:-1].partition("#")[0]):
            raise Mistake("notation.doubtful_label", start, text=shown(self.typed[start:].strip()))
        label = self.typed[start:].strip().strip(_INVISIBLE)
        # Half of a surrogate pair could be neither printed nor saved.
        return label.encode(errors="replace").decode() or None

    def _skip(self, count: int) -> None:
        self.at += count
        while self.text[self.at] == " ":
            self.at += 1


def _negated(node: Sum) -> Sum:
    return Sum([(-sign, term) for sign, term in node.terms], -node.modifier)


def _keep(term: Pool | Group, word: str, number: int, place: int) -> None:
    dropping = word[0] == "d"
    term.keep = term.count - number if dropping else number
    term.highest = word not in ("kl", "вх", "dh")
    if not 1 <= term.keep <= term.count:
        raise Mistake("notation.drop" if dropping else "notation.keep", place, count=term.count)


def shown(text: str) -> str:
    return "".join(char if char.isprintable() else "�" for char in text[:40])
