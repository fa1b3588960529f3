"""The fight by post."""

from collections.abc import Collection

from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.fight import simulation
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Fight
from rules_core.tools.frame.seats.seating import Menu
from rules_core.tools.kosmos.tracker.forms import Options
from rules_core.tools.kosmos.tracker.seats import PERSONAL, PeopleSeats


class Seats(PeopleSeats[Fight]):
    commands = PERSONAL

    def new_scene(self, state: Fight) -> Scene:
        return Scene(state, ScriptedDice(()), self.rules)

    def menu(self, plan: Fight, seat: str, options: Options) -> Menu:
        return self.on_foot(plan, seat, options)

    def tactic(self, state: Fight, spoken_for: Collection[str], whim: Dice) -> object:
        return self.holding_back(state, spoken_for) or simulation.next_command(
            Scene(state, whim, self.rules)
        )
