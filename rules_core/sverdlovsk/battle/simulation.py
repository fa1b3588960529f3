"""A battle played out by automatic captains: one trial of "how deadly is this?"."""

from dataclasses import dataclass

from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.battle.commands import Auto, Start
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.scenario import Team
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules

MOST_ROUNDS = 40
"""Ships that cannot hurt each other would go on for ever."""


@dataclass(frozen=True)
class Outcome:
    battle: Battle
    """As it ended, or as it stood when it was called off."""
    rounds: int

    @property
    def winner(self) -> Team | None:
        return self.battle.winner

    def losses(self, team: Team) -> int:
        """Ships of that side that neither fought on to the end nor got away."""
        return sum(each.lost for each in self.battle.vessels if each.team == team)


def play_out(battle: Battle, dice: Dice, rules: Rules) -> Outcome:
    """From set-up or from mid-battle, with the captain on every ship."""
    before = max(0, battle.round - 1)
    if battle.stage == "setup":
        battle, _ = apply(battle, Start(), dice, rules)
    while battle.turn and battle.round - before <= MOST_ROUNDS:
        battle, _ = apply(battle, Auto(), dice, rules)
    return Outcome(battle, min(battle.round - before, MOST_ROUNDS))
