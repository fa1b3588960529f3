"""Plays a ship fight to its end by the tactic, through the same commands as a game master."""

from dataclasses import dataclass, replace

from rules_core.common.wording import require
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos.fight.commands import Flow, SpendToken
from rules_core.kosmos.fight.engine import perform
from rules_core.kosmos.rerolls import Accept
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import turns
from rules_core.kosmos.ship_fight.commands import Command, PlayTurn
from rules_core.kosmos.ship_fight.engine import COURSE
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight

MOST_ROUNDS = 50
_ACCEPT, _PLAY_TURN = Accept(), PlayTurn()


@dataclass(frozen=True)
class Ending:
    """The last three are about the crew, and only what happened in this playing."""

    winner: str
    """A side, "nobody", or "" if `MOST_ROUNDS` were not enough."""
    rounds: int
    wounds: bool
    fall: bool
    death: bool


class Simulator:
    """Works each modifier out once, however many times the fight is played."""

    def __init__(self, fight: ShipFight, rules: Rules) -> None:
        start = self._start = Engagement(replace(fight, automatic=False), ScriptedDice(()), rules)
        if start.phase != "fighting":
            require(turns.why_not_start(start))
            start.phase, start.round, start.winner = "setup", 0, ""

    def play(self, dice: Dice) -> Ending:
        scene = self._start.rehearsal(dice)
        before, decided = max(0, scene.round - 1), 0
        while scene.pending or (scene.phase != "over" and scene.round - before <= MOST_ROUNDS):
            playing = scene.round
            perform(scene, _next_command(scene), COURSE)
            if scene.winner and not decided:
                decided = max(1, playing - before)
        crew = [(self._start[each.id], each) for each in scene.on("crew")]
        return Ending(
            winner=scene.winner,
            rounds=decided or min(MOST_ROUNDS, scene.round - before),
            wounds=any(now.wounds > was.wounds for was, now in crew),
            fall=any(was.state == "up" and now.state != "up" for was, now in crew),
            death=any(was.state != "dead" and now.state == "dead" for was, now in crew),
        )


def _next_command(scene: Engagement) -> Command:
    if scene.pending is None:
        return _PLAY_TURN if scene.phase == "fighting" else Flow("start")
    last_chance = scene.pending.kind == "last_chance"
    return SpendToken(scene.pending.who, "death") if last_chance else _ACCEPT
