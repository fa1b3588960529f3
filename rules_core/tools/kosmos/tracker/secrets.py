"""What the players know of a person and a ship, in any of the three trackers.

Dice, wounds and whatever else bears on a roll are open in this game: a player sees the odds.
"""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.common.events import Event
from rules_core.kosmos.aboard.state import Vessel
from rules_core.kosmos.fight.state import Combatant, Fight


def people(fight: Fight) -> Fight:
    return replace(fight, combatants=tuple(map(_person, fight.combatants)))


def _person(someone: Combatant) -> Combatant:
    """One player's notes are not for the others either."""
    sheet = replace(someone.sheet, avatar="", notes="", cabin="")
    if not someone.player:
        at_hand = tuple(each for each in sheet.gear if each.kept != "cabin")
        sheet = replace(
            sheet, id="", name="", non_player=False, character_class="", gear=at_hand, experience=0
        )
    return replace(someone, sheet=sheet, source=None, entry="", kept=False, tactic="")


def ship(vessel: Vessel) -> Vessel:
    known = replace(vessel.ship, notes="", crew=())
    if vessel.side != "crew":
        known = replace(known, id="", name="", money=0, cargo=(), passengers=0)
    return replace(vessel, ship=known, kept=False, source="", as_saved=None, tactic="")


def heard(fight: Fight, log: Sequence[Event]) -> list[Event]:
    """While an ambush waits, any line about setting it up would give it away."""
    if lie_in_wait(fight):
        return []
    return [event for event in log if event.text.key != "morale.tactic_set"]


def unsuspecting(fight: Fight) -> Fight:
    """The crew alone, as before anyone was set against them."""
    crew = tuple(each for each in fight.combatants if each.side == "crew")
    return Fight(combatants=crew, factors=fight.factors, morale=fight.morale)


def lie_in_wait(fight: Fight) -> bool:
    """Foes who are to strike from an ambush are a secret until the fight begins."""
    waiting = fight.phase == "setup" and not fight.pending
    return waiting and fight.first == "foes" and bool(fight.ambusher)
