"""What a builder says about a build. An illegal build is allowed, and explained."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_core.common.wording import Phrase

Severity: TypeAlias = Literal["error", "warning", "approval"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "approval")
Finding: TypeAlias = tuple[Severity, str, Phrase]
"""A problem as a restriction gives it: how grave it is, the id of its rule, and what to say."""
Findings: TypeAlias = Iterator[Finding]


@dataclass(frozen=True)
class Problem:
    severity: Severity
    message: Phrase
    """Gives the used and the allowed numbers."""
    link: str
    """The broken rule's address: `Ruleset.link`."""
