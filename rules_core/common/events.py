"""What a command leaves behind for the log."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_core.common.wording import Phrase

Mark: TypeAlias = Literal["", "round", "override", "harm", "good"]


@dataclass(frozen=True)
class Event:
    """One sentence of the log. Saved as a key and arguments, so a log can change language."""

    text: Phrase
    details: tuple[Phrase, ...] = ()
    """The arithmetic, a line each."""
    mark: Mark = ""
    """A forum post covers the log from the last `round`."""
    audience: Literal["all", "gm", "players"] = "all"
    """A secret is told twice: whole for `gm`, and with its numbers left out for `players`."""
