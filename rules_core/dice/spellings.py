"""What a person may have meant by a mistake in notation."""

import re
from collections.abc import Iterator

from rules_core.common.wording import Phrase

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


def spellings(fault: Phrase, place: int, text: str, folded: str) -> Iterator[str]:
    """The likeliest first. `folded` is `text` as the parser reads it."""
    kind = fault.key.partition(".")[2]
    before, after = text[:place], text[place:]
    if kind == "unclosed":
        bracket = str(fault.args["bracket"])
        yield f"{before.rstrip()}{bracket} {after}".strip()
        if after[:1] in (")", "}", "]"):
            yield before + bracket + after[1:]
    if kind == "missing_operand" and after and before.rstrip().endswith(tuple("+-−–×")):
        yield f"{before.rstrip()[:-1].rstrip()} {after}"
    for pattern, replacement in _REPAIRS.get(kind, ()):
        if match := re.compile(pattern).match(folded, place):
            yield (before + match.expand(replacement) + text[match.end() :]).strip()
    if kind == "missing_operand":
        bare = re.sub(r"(?i)(?:[-−–+*×>=≥\s]|vs|против|tn|dc|сп|сл)+$", "", before[-20:])
        # Words after "vs" were most likely meant as a label.
        rest = f"# {text[len(before[:-20] + bare) :].strip()}" if after[:1].isalpha() else after
        yield f"{before[:-20]}{bare} {rest}".strip()
