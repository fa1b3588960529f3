"""What the players know of a fight."""

from rules_core.kosmos.fight.state import Fight
from rules_core.tools.kosmos.tracker import secrets
from rules_core.tools.kosmos.tracker.secrets import heard as heard


def as_players_know(fight: Fight) -> Fight:
    return secrets.people(secrets.unsuspecting(fight) if secrets.lie_in_wait(fight) else fight)
