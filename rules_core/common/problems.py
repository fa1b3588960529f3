"""What a builder says about a build. An illegal build is allowed, and explained."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_core.common.wording import Phrase

Severity: TypeAlias = Literal["error", "warning", "approval"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "approval")


@dataclass(frozen=True)
class Problem:
    severity: Severity
    message: Phrase
    """Gives the used and the allowed numbers."""
    link: str
    """The broken rule's address: `Ruleset.link`."""
