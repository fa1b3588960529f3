"""Small things that all the builders show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules_core.common.modifiers import Line
from rules_core.common.ruleset import Ruleset
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.rolls.rolling import Proviso
from rules_core.tools.controls.actions import Action


@dataclass
class Tick(Action):
    """An action that shows whether what it switches is on."""

    on: bool = False
    note: Wordable = ""


@dataclass
class TrayRoll:
    """A roll for the tray, with the lines that explain it."""

    name: Wordable
    label: Wordable
    expression: str
    text: Wordable
    lines: Sequence[Line]
    provisos: Sequence[Proviso] = ()


@dataclass
class Budget:
    used: int
    allowed: int


@dataclass
class RuleNote:
    """A rule's own sentence and its address, to show where it applies."""

    text: Wordable
    link: str


def about(label: Wordable, value: Wordable) -> Phrase:
    return Phrase("builder.labelled", label=label, value=value)


def why_refused(attempt: Callable[[], object]) -> Phrase | None:
    """A builder's commands are pure and roll nothing, so trying one is the way to ask."""
    try:
        attempt()
    except Refusal as refusal:
        return refusal.phrase
    return None


def rule_note(key: str, rules: Ruleset) -> RuleNote:
    return RuleNote(rules.describe(rules.rule[key]) if key in rules.rule else "", rules.link(key))
