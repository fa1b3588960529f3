"""Plays a ship fight to its end by the tactic, through the same commands as a game master."""

from dataclasses import replace

from rules_core.common.wording import require
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.fight.commands import Flow, SpendToken
from rules_core.kosmos.fight.simulation import Ending, play_out
from rules_core.kosmos.rerolls import Accept
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import turns
from rules_core.kosmos.ship_fight.commands import Command, PlayTurn
from rules_core.kosmos.ship_fight.engine import COURSE
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight

MOST_ROUNDS = 50
_ACCEPT, _PLAY_TURN = Accept(), PlayTurn()


class Simulator:
    """Works each modifier out once, however many times the fight is played."""

    def __init__(self, fight: ShipFight, rules: Rules) -> None:
        self._start = Engagement(replace(fight, automatic=False), ScriptedDice(()), rules)
        if self._start.phase != "fighting":
            require(turns.why_not_start(self._start))

    def play(self, dice: Dice) -> Ending:
        return play_out(self._start, dice, COURSE, _next_command, MOST_ROUNDS)


def _next_command(scene: Engagement) -> Command:
    if scene.pending is None:
        return _PLAY_TURN if scene.phase == "fighting" else Flow("start")
    last_chance = scene.pending.kind == "last_chance"
    return SpendToken(scene.pending.who, "death") if last_chance else _ACCEPT
