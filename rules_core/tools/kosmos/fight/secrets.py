"""What the players know of a fight."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.common.events import Event
from rules_core.kosmos.fight.state import Fight
from rules_core.tools.kosmos.tracker import secrets


def as_players_know(fight: Fight) -> Fight:
    if secrets.lie_in_wait(fight):
        crew = tuple(each for each in fight.combatants if each.side == "crew")
        fight = replace(Fight(), combatants=crew, factors=fight.factors)
    return secrets.people(fight)


def as_players_heard(fight: Fight, log: Sequence[Event]) -> list[Event]:
    """While an ambush waits, any line about setting it up would give it away."""
    return [] if secrets.lie_in_wait(fight) else list(log)
