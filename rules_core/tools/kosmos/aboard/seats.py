"""What the seats of a ship fight and of a voyage have in common."""

from dataclasses import replace
from typing import Any

from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.aboard import upkeep
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.tools.frame.definition import S
from rules_core.tools.frame.seats.seating import described
from rules_core.tools.kosmos.aboard import ships
from rules_core.tools.kosmos.tracker.seats import PeopleSeats


class CrewSeats(PeopleSeats[S]):
    def place(self, fighter: Fighter) -> Wordable:
        return ships.whereabouts(fighter) if isinstance(fighter, Shipmate) else ""

    def sentence(self, state: S, seat: str, command: Any) -> Wordable:
        hand = self.scene(state)[seat]
        if not (isinstance(command, Repair) and isinstance(hand, Shipmate)):
            return super().sentence(state, seat, command)
        hit = upkeep.hit_name(hand.craft, hand.craft.ship.damage[command.hit])
        return described(Phrase("seats.does_repair"), "", hit, *self.used(hand, command))

    def carried_over(self, before: S, now: S, command: Any) -> Any:
        """Damage goes by its place in the list, which an earlier repair shifts."""
        if not isinstance(command, Repair):
            return command
        was, hand = self.scene(before)[command.who], self.scene(now)[command.who]
        if not (isinstance(was, Shipmate) and isinstance(hand, Shipmate)):
            return command
        meant = was.craft.ship.damage[command.hit : command.hit + 1]
        left = hand.craft.ship.damage
        return replace(command, hit=next((n for n, e in enumerate(left) if e in meant), len(left)))
