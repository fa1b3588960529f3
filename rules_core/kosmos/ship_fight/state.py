"""A ship fight as it is saved, and as it is while a command runs."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules_core.common.schema import Between
from rules_core.dice.sources import Dice
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.aboard.state import MOST_SHIPS, Vessel
from rules_core.kosmos.fight.state import MOST_COMBATANTS, Fight, Side
from rules_core.kosmos.people.character import Name
from rules_core.kosmos.rerolls import Who
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.settings import Amount
from rules_core.kosmos.ship_fight.commands import Breach, Overclock, Shoot, Steer
from rules_core.kosmos.working import record


@dataclass(frozen=True)
class Ambush:
    do: Literal["ambush"] = "ambush"


@dataclass(frozen=True)
class Hazard:
    """Someone was in a compartment when it was hit."""

    who: Who
    wounds: Amount
    do: Literal["hazard"] = "hazard"


@dataclass(frozen=True)
class Boarding:
    """For programs: a fight on foot that is being played in another save."""

    fight: Name
    ship: Who
    target: Who


@dataclass(frozen=True)
class Storming:
    """A boarding. Those who take part are in its `fight`, and out of `people`, until it ends."""

    fight: Fight
    ship: Who
    target: Who
    acted: Annotated[tuple[Who, ...], Between(0, MOST_COMBATANTS)] = ()
    """In the ships' turn, which they come back to."""
    surprised: Annotated[tuple[Who, ...], Between(0, MOST_COMBATANTS)] = ()


@record
class ShipFight:
    people: Fight = field(default_factory=Fight)
    """Everyone aboard, the round, the turn and the rolls that wait. Its ambusher is a ship."""
    vessels: Annotated[tuple[Vessel, ...], Between(0, MOST_SHIPS)] = ()
    purpose: Shoot | Steer | Overclock | Breach | Repair | Ambush | Hazard | None = None
    hazards: Annotated[tuple[Hazard, ...], Between(0, MOST_COMBATANTS)] = ()
    """Endurance checks that are still to be rolled."""
    automatic: bool = False
    """This turn is being played by the tactic."""
    boarding: Boarding | None = None
    storming: Storming | None = None


class Engagement(Fleet, ShipFight):
    def __init__(self, fight: ShipFight, dice: Dice, rules: Rules) -> None:
        vars(self).update(vars(fight))
        super().__init__(fight.people, fight.vessels, fight.purpose, dice, rules)
        self.round_at_command = self.round if self.phase == "fighting" else 0

    def frozen(self) -> ShipFight:
        vessels = tuple(craft.saved() for craft in self.crafts.values())
        return self.frozen_as(ShipFight, people=self.saved(), vessels=vessels)

    def ships(self, side: Side) -> list[Craft]:
        return [each for each in self.crafts.values() if each.side == side]

    def in_action(self, side: Side) -> list[Craft]:
        return [each for each in self.crafts.values() if each.side == side and each.in_action]

    def grappled_with(self, craft: Craft) -> list[Craft]:
        return [e for e in self.crafts.values() if e.holds == craft.id or craft.holds == e.id]
