"""What a tool offers to do with an entry that the reader brings from a compendium."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.tools.controls.actions import Action, Command


@dataclass
class Addition:
    name: Wordable
    actions: Sequence[Action]


def checked(action: Action, changes_anything: Callable[[Command], bool]) -> Action:
    """The action, with the reason why the game would refuse it, if it would."""
    try:
        if action.why_not or changes_anything(action.command):
            return action
    except Refusal as refusal:
        return replace(action, why_not=refusal.phrase)
    return replace(action, why_not=Phrase("adding.already_there"))
