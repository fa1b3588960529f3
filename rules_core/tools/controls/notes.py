"""Small things that a builder says beside its controls."""

from dataclasses import dataclass

from rules_core.common.ruleset import Ruleset
from rules_core.common.wording import Wordable


@dataclass
class Budget:
    used: int
    allowed: int


@dataclass
class RuleNote:
    """A rule's own sentence and its address, to show where it applies."""

    text: Wordable
    link: str


def rule_note(key: str, rules: Ruleset) -> RuleNote:
    return RuleNote(rules.describe(rules.rule[key]) if key in rules.rule else "", rules.link(key))
