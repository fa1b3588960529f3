"""Helps with a mistake in notation: shows the place and looks for a spelling that works."""

import re
from collections.abc import Iterator

from rules_core.common.wording import Phrase
from rules_core.dice.notation import LONGEST, Mistake, Parser, folded, shown

_CONTEXT = 24

# For each kind of mistake: what may stand at its place, and what to write there instead.
_SLIPS = (
    (r"(?<! )d(?= *[0-9])", "dl"),
    (r"(?<! )к(?= *[0-9])", "k"),
    (r"(?:k[hl]?|d[hl]|вл|вх)(?!\w| *[0-9])", r"\g<0>1"),
    (r"[xх·∗]", "×"),
    (r"[—‐‑‒―]", "-"),
    (r"=>|>|=", ">="),
    (r"[^\W\d_](?= *[0-9%])", "d"),
    (r"(?=[0-9]* *[dдк] *[0-9%]|[0-9]+(?:\W|$))", "+"),
    (r"(?<= )(?:v[^\W\d]?|[^\W\d]s|vs[^\W\d]|versus|прот[^\W\d]*)\.?(?= *[0-9dдк])", "vs"),
    (r"[dдк](?!\w)", r"\g<0>6"),
    (r"(?<= )(?=[^\W\d_]{3})", "# "),
    (r"(?=[^\W\d_]{3})", " # "),
    (r"[)}!]", ""),
)
_REPAIRS: dict[str, tuple[tuple[str, str], ...]] = {
    "unexpected": _SLIPS,
    "doubtful_label": (*_SLIPS, ("", "# ")),
    "unclosed": _SLIPS,
    "missing_operand": (*_SLIPS, (r"[*×:.,]", "")),
    "missing_sides": ((r".", r"\g<0>6"),),
    "rolled_target": ((r"(?<= )(?:≥|..) *", "vs "), (r"(?:≥|..) *", " vs ")),
    "no_dice": ((r"0+", ""),),
    "sides": ((r"0+(?![0-9])", "6"),),
    "endless": ((r"([^!]*)!+", r"\1"),),
    "keep": ((r"[0-9]+", "1"),),
    "drop": ((r"[0-9]+", "1"),),
    "specialty_count": ((r"([^*]*)\* *(?=[-+])", r"\1×"), (r"[0-9]+ *", "")),
    "specialty_sides": ((r"([0-9]* *[^0-9] *)(?:[0-9]+|%)( *!*)", r"\g<1>8"),),
}


def explain(mistake: Mistake, text: str) -> Mistake:
    details = []
    if text.strip():
        place = mistake.place
        before = ("…" if place > _CONTEXT else "") + shown(text[max(0, place - _CONTEXT) : place])
        after = shown(text[place : place + _CONTEXT]) + ("…" if text[place + _CONTEXT :] else "")
        details.append(Phrase("notation.place", place=place + 1, before=before, after=after))
    mistake.suggestion = next(filter(_works, _candidates(mistake, text)), None)
    if mistake.suggestion:
        details.append(Phrase("notation.suggestion", text=mistake.suggestion))
    else:
        details.append(Phrase("notation.examples"))
    mistake.listing(details)
    return mistake


def _candidates(mistake: Mistake, text: str) -> Iterator[str]:
    kind, place = mistake.phrase.key.partition(".")[2], mistake.place
    before, after = text[:place], text[place:]
    if kind == "unclosed":
        bracket = str(mistake.phrase.args["bracket"])
        yield f"{before.rstrip()}{bracket} {after}".strip()
        if after[:1] in (")", "}", "]"):
            yield before + bracket + after[1:]
    if kind == "missing_operand" and after and before.rstrip().endswith(tuple("+-−–×")):
        yield f"{before.rstrip()[:-1].rstrip()} {after}"
    for pattern, replacement in _REPAIRS.get(kind, ()):
        if match := re.compile(pattern).match(folded(text), place):
            yield (before + match.expand(replacement) + text[match.end() :]).strip()
    if kind == "missing_operand":
        bare = re.sub(r"(?i)(?:[-−–+*×>=≥\s]|vs|против|tn|dc|сп|сл)+$", "", before[-20:])
        # Words after "vs" were most likely meant as a label.
        rest = f"# {text[len(before[:-20] + bare) :].strip()}" if after[:1].isalpha() else after
        yield f"{before[:-20]}{bare} {rest}".strip()


def _works(text: str) -> bool:
    try:
        return len(text) <= LONGEST and text.isprintable() and bool(Parser(text).line().pools)
    except Mistake:
        return False
