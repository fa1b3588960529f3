"""Tells whoever waits for a build what it is doing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rules_core.common.wording import Lang, Phrase, Wordable, say

_languages: list[Lang] = ["en"]


@contextmanager
def reporting_in(lang: Lang) -> Iterator[None]:
    _languages.append(lang)
    try:
        yield
    finally:
        _languages.pop()


def report(key: str, /, **args: Wordable) -> None:
    sys.stderr.write(f"{say(Phrase(key, **args), _languages[-1])}\n")
    sys.stderr.flush()
