"""What a tracker offers to bring into play: the book's people, ships and fights, or a save."""

from dataclasses import dataclass

from rules_core.common.wording import Area, Wordable
from rules_core.tools.controls.actions import (
    Action,
)

caption = Area("fight_page")


@dataclass
class Card:
    take: Action
    text: Wordable = ""
    crew: Wordable = ""
    foes: Wordable = ""
    """What it brings to each side."""
    threat: str = ""
    threat_name: Wordable = ""


@dataclass
class FromSave:
    """The page has the reader choose a save of this kind, whose state goes in the action's slot."""

    take: Action
    kind: str


def threat_name(threat: str) -> Wordable:
    return caption(f"threat_{threat}") if threat else ""
