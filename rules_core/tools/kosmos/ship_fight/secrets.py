"""What the players know of a ship fight."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.common.events import Event
from rules_core.common.wording import Phrase
from rules_core.kosmos.ship_fight.state import ShipFight
from rules_core.tools.kosmos.tracker import secrets

_MONEY = Phrase("aboard.number_money")


def as_players_know(fight: ShipFight) -> ShipFight:
    people, vessels, storming = fight.people, fight.vessels, fight.storming
    if secrets.lie_in_wait(people):
        people = secrets.unsuspecting(people)
        vessels = tuple(each for each in vessels if each.side == "crew")
    return replace(
        fight,
        people=secrets.people(people),
        vessels=tuple(map(secrets.ship, vessels)),
        boarding=fight.boarding and replace(fight.boarding, fight=""),
        storming=storming and replace(storming, fight=secrets.people(storming.fight)),
    )


def as_players_heard(fight: ShipFight, log: Sequence[Event]) -> list[Event]:
    """A line about money that the game master has set may be about the enemy's."""
    heard = secrets.heard(fight.people, log)
    return [event for event in heard if _MONEY not in event.text.args.values()]
