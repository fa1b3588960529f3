"""Reads a line as players write it: several rolls, with words before and after the notation.

line   = roll {";" roll}
roll   = {"/roll" | repeat | label ":"} sum {clause | label} ["#" label]
clause = target | modifier | advantages | keeping | repeat, each bare or in brackets

Every word is either understood, or a label that sounds like no rule, or a `Mistake`.
"""

import re
from collections.abc import Callable

from rules_core.dice import vocabulary
from rules_core.dice.expression import Group, Notation, Pool, Sum
from rules_core.dice.parser import (
    AGAINST,
    MOST_DICE,
    MOST_ROLLS,
    OPERAND,
    Mistake,
    Parser,
    folded,
    negated,
    set_keep,
    shown,
)

_GAP = r"(?:[ .,:;!?…]*(?: |(?=\n))|,(?![0-9]))?(?:[-—] +(?![ 0-9({]|[dдкs] *[0-9%])|—(?![ 0-9]))?"
_LABEL_IN_FRONT = (
    r"(?:\[([^\]]+)\] *:?|([^:#]+?) *(?:(?<![0-9]):|:(?![0-9])| [-—] ))(?=.*[dдкs] *[0-9%])"
)
_SIGNED = r"(?=[-+] *(?:[0-9(]|[dдк] *[0-9%]))"
_CLOSING = {"(": ")", "[": "]"}


def read_line(text: str) -> list[Notation]:
    notations, rolls, dice = [], 0, 0
    for start, end in spans_of_rolls(text):
        parser = PhraseParser(text, start, end)
        notations.append(notation := parser.line())
        rolls, dice = rolls + notation.times, dice + parser.dice * notation.times
        if rolls > MOST_ROLLS:
            raise Mistake("notation.too_many_rolls", start, limit=MOST_ROLLS)
        if dice > MOST_DICE:
            raise Mistake("notation.too_many_dice", start, limit=MOST_DICE)
    return notations


def spans_of_rolls(text: str) -> list[tuple[int, int]]:
    """A semicolon or a line's end parts two rolls only if there are dice after it."""
    spans: list[tuple[int, int]] = []
    for part in re.finditer(r"[^;\n]+", text):
        if not spans or re.search(r"(?<![^\W\d])[xх]?[dдкs] *[0-9%]", folded(part[0])):
            spans += [part.span()] if folded(part[0]).strip() else []
        elif part[0].strip():
            spans[-1] = spans[-1][0], part.end()
    return spans or [(0, len(text))]


class PhraseParser(Parser):
    """Reads the one roll that stands between two places of a line."""

    def __init__(self, line: str, start: int, end: int) -> None:
        super().__init__(line[:end])
        self.at = start
        self.notation = Notation(line, Sum([]), self.pools)
        self._labels: list[str] = []
        self._has_words = False
        """Whether a label with no brackets around it has been read."""

    def line(self) -> Notation:
        self._skip(0)
        while self._opening():
            self._skip(0)
        if self.text[self.at] in "\n#":
            raise Mistake("notation.empty", self.at)
        self.notation.own = self._side()
        while self._after_gap() not in "\n#":
            if not (self._clause() or self._enclosed()):
                self._words()
        if self.text[self.at] == "#":
            if not self.pools and re.search(vocabulary.DIE, self.text[self.at :]):
                raise self._doubt(self.at, len(self.typed))
            self._labels.append(self._label(self.at + 1))
        self.notation.label = " ".join(filter(None, self._labels)) or None
        return self.notation

    def _adds_more(self) -> bool:
        """A dash before words only sets them apart."""
        dash = None if self.depth else self._sees(r"- +(?=[^\W\d]|[«\"“\[])")
        return super()._adds_more() and not (dash and not OPERAND.match(self.text, dash.end()))

    def _sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.text, self.at)

    def _takes(self, pattern: str) -> re.Match[str] | None:
        if match := self._sees(pattern):
            self._skip(match.end() - self.at)
        return match

    def _after_gap(self) -> str:
        # Straight after the arithmetic, "!" may be a misplaced explosion.
        if self.text[self.at] != "!" or self._labels or self.text[self.at - 1].isalpha():
            self._takes(_GAP)
        elif self.notation.target is not None:
            self._takes("!+")
        return self.text[self.at]

    def _opening(self) -> bool:
        if self._takes(vocabulary.BOT_COMMAND):
            return True
        if match := self._takes(vocabulary.REPEAT_IN_FRONT):
            self._repeat(match)
            return True
        match = None if self._labels else self._sees(_LABEL_IN_FRONT)
        if not match or re.search(r"(?<![^\W\d])[dдкs] *[0-9%]|^[-+ 0-9(]*[-—] $", match[0]):
            return False
        start, end = match.span(1 if match[1] else 2)
        self._keep_label(start, end)
        self.at = match.end()
        # In "штраф: 2 д8" the number belongs to the word.
        number = self._sees(r" *[-+]?[0-9]+(?![0-9dдк])")
        if number and vocabulary.sounds_like_a_rule(f"{self.text[start:end]} {number[0]}"):
            raise self._doubt(start, number.end())
        return True

    def _clause(self) -> bool:
        for pattern, read in _CLAUSES:
            if match := self._takes(pattern):
                read(self, match)
                return True
        bracketed = self.text[: self.at].rstrip().endswith(tuple(_CLOSING))
        if self._sees(_SIGNED) and (bracketed or not self._has_words):
            self._add(self.at, self._sum(), self._own_side(self.at, before_target=True))
            return True
        return False

    def _enclosed(self) -> bool:
        start, closing = self.at, _CLOSING.get(self.text[self.at])
        if not closing:
            return False
        end = self.text.find(closing, start)
        if end < 0:
            raise Mistake("notation.unclosed", len(self.typed), bracket=closing)
        self._skip(1)
        while self.at < end and self._clause():
            self._after_gap()
        if self.at > end or self._sees(r"[0-9 ]+[)\]]"):
            raise self._doubt(start, end + 1)
        self._keep_label(self.at, end)
        self._skip(end + 1 - self.at)
        return True

    def _words(self) -> None:
        start, first, previous = self.at, self.text[self.at], self.text[: self.at].rstrip()[-1]
        if against := AGAINST.match(self.text, start):
            if self.notation.opponent or self.notation.target is not None:
                raise Mistake("notation.said_twice", start)
            self._skip(against.end() - start)
            self._set_against(self._side(), bool(against[1]), start)
            return
        if not ((first.isalpha() or first in '«"“') and self.text[start - 1] in " ,—"):
            raise Mistake("notation.unexpected", start, text=shown(self.typed[start]))
        end = self._end_of_words()
        words = self.text[start:end].partition("#")[0].strip()
        last = end == len(self.typed)
        if (
            not self.pools
            or vocabulary.looks_like_notation(words)
            or (self._has_words and previous.isdigit())
            or (not last and re.search(vocabulary.QUALIFIER, words))
            or vocabulary.sounds_like_a_rule(words)
        ):
            raise self._doubt(start, len(self.typed))
        self._labels.append(self._label(start, end).rstrip("" if last else " ,:;-–—"))
        self._has_words = True
        self._skip(end - start)

    def _end_of_words(self) -> int:
        """Where the next clause begins, or else the end."""
        stop = (self.text + "#").index("#", self.at)
        for gap in re.compile(r"( *[(\[] *)|[ ,]+").finditer(self.text, self.at, stop):
            patterns = [pattern for pattern, _ in _CLAUSES] + [_SIGNED] * bool(gap[1])
            if any(re.compile(each).match(self.text, gap.end()) for each in patterns):
                return gap.start()
        return len(self.typed)

    def _keep_label(self, start: int, end: int) -> None:
        if vocabulary.sounds_like_a_rule(self.text[start:end].strip()):
            raise self._doubt(start, end)
        self._labels.append(self._label(start, end))

    def _doubt(self, start: int, end: int) -> Mistake:
        return Mistake("notation.doubtful_label", start, text=shown(self.typed[start:end].strip()))

    def _amount(self, read: Callable[[], Sum]) -> Sum:
        spelt = self._takes(vocabulary.SPELT_NUMBER)
        return Sum([], vocabulary.number(spelt[0])) if spelt else read()

    def _own_side(self, place: int, before_target: bool = False) -> Sum:
        """Refuses a clause that might as well be about the opponent or the target."""
        if self.notation.opponent or (before_target and self.notation.target is not None):
            raise Mistake("notation.whose", place)
        return self.notation.own

    def _add(self, place: int, amount: Sum, side: Sum) -> None:
        side.terms += amount.terms
        side.modifier += amount.modifier
        self._check(side, place)

    def _set_against(self, other: Sum, may_roll: bool, place: int) -> None:
        if self.notation.opponent or self.notation.target is not None:
            raise Mistake("notation.said_twice", place)
        self._oppose(self.notation, other, may_roll, place)

    def _target(self, match: re.Match[str]) -> None:
        self._set_against(self._amount(self._side), bool(match["versus"]), match.start())

    def _operator(self, match: re.Match[str]) -> None:
        side = self.notation.opponent or self._own_side(match.start(), before_target=True)
        amount = self._amount(self._product)
        self._add(match.start(), negated(amount) if match["minus"] else amount, side)

    def _modifier(self, match: re.Match[str]) -> None:
        side, amount = self._own_side(match.start()), self._amount(self._product)
        self._add(match.start(), negated(amount) if match["minus"] else amount, side)

    def _advantages(self, match: re.Match[str]) -> None:
        self._own_side(match.start())
        count, sign = match["count"] or match["count_after"], "-" if match["minus"] else r"\+"
        # In "помеха -2" the number may be what the disadvantage is worth, or come on top of it.
        if self._sees(rf"\(? *{sign} *[0-9]") or (
            (match["many"] or match["many_minus"]) and not count
        ):
            raise self._doubt(match.start(), len(self.typed))
        self.notation.advantages += vocabulary.number(count or "1") * (-1 if match["minus"] else 1)
        self.notation.advantages_at = match.start()
        if abs(self.notation.advantages) > MOST_DICE:
            raise Mistake("notation.too_large", match.start(), limit=MOST_DICE)

    def _keeping(self, match: re.Match[str]) -> None:
        terms = self._own_side(match.start()).terms
        term = terms[0][1] if len(terms) == 1 else None
        if not isinstance(term, Pool | Group) or term.count == 1:
            raise Mistake("notation.keep_of_what", match.start())
        if term.keep < term.count:
            raise Mistake("notation.said_twice", match.start())
        if match["drop"] or match["remove"]:
            word = "dh" if match["high"] else "dl"
        else:
            word = "kl" if match["low"] else "kh"
        count = vocabulary.number(match["count"] or match["count_after"] or "1")
        set_keep(term, word, count, match.start())

    def _repeat(self, match: re.Match[str]) -> None:
        if self.notation.times > 1:
            raise Mistake("notation.said_twice", match.start())
        self.notation.times = vocabulary.number(match["count"] or ("3" if match["thrice"] else "2"))
        if not self.notation.times:
            raise Mistake("notation.no_dice", match.start())


_CLAUSES: tuple[tuple[str, Callable[[PhraseParser, re.Match[str]], None]], ...] = (
    (vocabulary.TARGET, PhraseParser._target),
    (vocabulary.OPERATOR, PhraseParser._operator),
    (vocabulary.MODIFIER, PhraseParser._modifier),
    (vocabulary.REPEAT, PhraseParser._repeat),
    (vocabulary.ADVANTAGES, PhraseParser._advantages),
    (vocabulary.KEEPING, PhraseParser._keeping),
)
