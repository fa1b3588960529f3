"""What a person may have meant by a mistake in notation.

A suggestion is another spelling of the same roll. Where that is not known, there is none.
"""

import re
from collections.abc import Callable, Iterator

from rules_core.common.wording import Phrase
from rules_core.dice import vocabulary
from rules_core.dice.expression import Notation, spell_notation
from rules_core.dice.parser import LONGEST, Mistake, folded
from rules_core.dice.phrasing import read_line, spans_of_rolls

Replacement = str | Callable[[re.Match[str]], str]

# For each kind of mistake: what may stand at its place, and what to write there instead.
_SLIPS: tuple[tuple[str, Replacement], ...] = (
    (r"(?<! )d(?= *[0-9])", "dl"),
    (r"(?<! )к(?= *[0-9])", "k"),
    (r"(?:k[hl]?|d[hl]|вл|вх)(?!\w| *[0-9])", r"\g<0>1"),
    (r"(?<! )[xх]|[·∗]|(?:[xх]|times|умножить на)(?= +[0-9])", "×"),
    (r"[—‐‑‒―]", "-"),
    (r"> *([0-9]+)", lambda above: f">= {int(above[1]) + 1}"),
    (r"=>|=", ">="),
    (r"(?<=[0-9])k(?=[0-9%])", "d"),
    (r"(?<=, )(?=[0-9]*[dдк][0-9%])", "; "),
    (r"(?<=[0-9*!%)}] )(?=[0-9]* *[dдк] *[0-9%]|[0-9]+ *$)", "+"),
    (r"(?<= )(?:v[^\W\d]?|[^\W\d]s|vs[^\W\d]|прот[^\W\d]*)\.?(?= *[0-9dдк])", "vs"),
    (r"(?:target|цель|порог|needs?|нужно|надо|на)(?= +[0-9]+ *$)", "vs"),
    (r"(?<! )[dдк](?!\w)", r"\g<0>6"),
    (r"(?<! )(?=[^\W\d_]{3})", " "),
    (r"[)}]", ""),
)
_REPAIRS: dict[str, tuple[tuple[str, Replacement], ...]] = {
    "unexpected": _SLIPS,
    "doubtful_label": _SLIPS,
    "unclosed": _SLIPS,
    "missing_operand": (*_SLIPS, (r"[*×:.,]", "")),
    "missing_sides": ((r".", r"\g<0>6"),),
    "rolled_target": (
        (r"(?<= )(?:≥|>=|[^\W\d]+?) *(?=[0-9]*[dдкs][0-9])", "vs "),
        (r"≥|..", " vs "),
    ),
    "specialty_count": ((r"([^*]*)\* *(?=[-+])", r"\1×"), (r"^([0-9]+) *", r"\1x ")),
}
_DIE = r"[dдк][0-9]+"


def suggestion(fault: Phrase, place: int, line: str) -> str | None:
    """The whole line, with the roll at `place` spelt so that it can be read."""
    spans = spans_of_rolls(line)
    start, end = next((span for span in spans if place <= span[1]), spans[-1])
    start = min(place, end - len(line[start:end].lstrip()))
    for spelling in _spellings(fault, place - start, line[start:end]):
        meant = (line[:start] + spelling.strip() + line[end:]).strip()
        if len(meant) <= LONGEST and meant.isprintable() and _read(meant):
            return meant
    return None


def _read(text: str) -> Notation | None:
    try:
        notation = read_line(text)[0]
    except Mistake:
        return None
    return notation if notation.pools else None


def _spellings(fault: Phrase, place: int, text: str) -> Iterator[str]:
    """The likeliest first."""
    kind, plain = fault.key.partition(".")[2], folded(text)
    before, after = text[:place], text[place:]
    if kind == "unclosed":
        bracket = str(fault.args["bracket"])
        yield f"{before.rstrip()}{bracket} {after}"
        if after[:1] in (")", "}", "]"):
            yield before + bracket + after[1:]
    if kind == "advantages_game":
        yield from _as_extra_dice(text)
    if kind in ("keep_of_what", "unexpected"):
        yield from _as_a_group(text, plain)
    if kind in ("doubtful_label", "unexpected"):
        yield from _as_notation(before, after)
    for pattern, replacement in _REPAIRS.get(kind, ()):
        if match := re.compile(pattern).match(plain, place):
            new = replacement(match) if callable(replacement) else match.expand(replacement)
            yield (before.rstrip(", ") if new == "; " else before) + new + text[match.end() :]
    if kind in ("unexpected", "missing_operand") and re.match(r"[0-9]* *[^\W\d_][0-9%]", plain):
        yield from [f"{before}d{after[1:]}"] if not before.strip("0123456789 ") else []
    if kind == "missing_operand":
        yield from _around_a_gap(before, after)


def _around_a_gap(before: str, after: str) -> Iterator[str]:
    if die := re.search(rf"(?i)(?<=[^\W\d]) +(?=[0-9]*{_DIE})", "" if before.strip() else after):
        yield f"{after[: die.start()]}: {after[die.end() :]}"
    bare = before[:-20] + re.sub(r"(?i)(?:[-−–+*×>=≥\s]|vs|против|tn|dc|сп|сл)+$", "", before[-20:])
    gap, words = before[len(bare) :].strip(), folded(after)
    if not gap.isalpha():
        # Words after a plus sign stand for a number that is not known.
        if (meant := _read(f"{bare} {after}")) and not meant.label:
            yield f"{bare} {after}"
    elif not after:
        yield bare
    elif not re.search(r"\d", words) and not vocabulary.sounds_like_a_rule(f"vs {words}"):
        yield f"{bare} # {gap} {after}"


def _as_notation(before: str, after: str) -> Iterator[str]:
    """Takes a rule out of the words after the dice, or in front of them."""
    words = folded(after)
    if slip := vocabulary.misspelt(words):
        yield before + after[: slip[0].start()] + slip[1] + after[slip[0].end() :]
    if not before and ":" in after:
        yield " ".join(reversed(after.rsplit(":", 1)))
    notation = _read(before)
    if not notation or notation.advantages:
        return
    if times := re.fullmatch(r"[xх]([0-9]+) *", words):
        is_bare = not (notation.own.modifier or re.search(r"(?i)\*|[dдк]20| \w", before.strip()))
        if is_bare or not before.endswith(" "):
            yield f"{before}×{times[1]}"
        else:
            yield f"{times[1]}x {before}"
    pool = notation.own.lone_pool()
    if rule := re.search(r"((?<= )[-—]|\+) *([0-9]+)(?=[ .,]|$)", words):
        notation.own.modifier += int(rule[2]) * (1 if rule[1] == "+" else -1)
    elif pool and (rule := re.search(f"^!|{vocabulary.EXPLODING}", words)):
        pool.explodes = True
    elif pool and (rule := re.search(vocabulary.WILD_DIE, words)):
        pool.specialty = True
    if rule and not re.search("помех|преимущ|adv", words):
        rest = f"{after[: rule.start()].strip()} {after[rule.end() :].strip()}".strip()
        yield f"{spell_notation(notation)} {notation.label or ''}".strip() + f" {rest}"


def _as_a_group(text: str, plain: str) -> Iterator[str]:
    """`d8+d6 kh1` is the better of the two."""
    dice = rf"(?:1?{_DIE}!* *\+ *)+1?{_DIE}!*"
    if match := re.match(rf"\(?({dice})\)? *(?=k|вл|вх|d[hlr]|ост|отбр)", plain):
        rest = text[match.end() :]
        space = "" if re.match(r"(?i)\w\w? *[0-9]", rest) else " "
        yield "{" + re.sub(r" *\+ *", ",", text[slice(*match.span(1))]) + "}" + space + rest


def _as_extra_dice(text: str) -> Iterator[str]:
    """What an advantage means in most other games."""
    notation = _read(text)
    pool = notation.own.lone_pool() if notation else None
    if notation and pool and pool.count == 1 and not pool.specialty:
        pool.count, pool.highest = 1 + abs(notation.advantages), notation.advantages > 0
        yield spell_notation(notation) + (f" # {notation.label}" if notation.label else "")
