"""Notation as a reader sees it. What is shown can be typed back in."""

import re

from rules_core.common.wording import Text

_DIE_LETTER = re.compile(r"(?<![a-z])d(?=[\d%])")
_IN_RUSSIAN = {"kh": "вл", "kl": "вх", " vs ": " против "}


def lettered(notation: str, game: str | None) -> Text:
    """In Russian, each game's own text has its own letter for a die."""
    russian = _DIE_LETTER.sub("к" if game == "sverdlovsk" else "д", notation)
    for latin, cyrillic in _IN_RUSSIAN.items():
        russian = russian.replace(latin, cyrillic)
    return Text(notation, russian)
