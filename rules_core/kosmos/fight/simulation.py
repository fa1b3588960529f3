"""Plays a fight to its end by a simple tactic, through the same commands as a game master."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from rules_core.common.wording import require
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos import rerolls
from rules_core.kosmos.fight import attacks, commands, legal
from rules_core.kosmos.fight.engine import ON_FOOT, Course, perform
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import SIDES, Fight, Pending
from rules_core.kosmos.fight.tactic import next_step
from rules_core.kosmos.rerolls import Accept, Reroll
from rules_core.kosmos.rules import Rules

MOST_ROUNDS = 100
_ACCEPT = Accept()


@dataclass(frozen=True)
class Ending:
    """The last four are about the crew's side, and only what happened in this playing."""

    winner: str
    """A side, "nobody", or "" if the rounds ran out."""
    rounds: int
    """Until the last of a side went down."""
    wounds: bool
    fall: bool
    lasting_injury: bool
    death: bool

    def outcomes(self, costs: Iterable[str]) -> tuple[str, ...]:
        """Who won, and those of these costs that the crew bore."""
        winner = self.winner if self.winner in SIDES else "undecided"
        return winner, *(each for each in costs if getattr(self, each))


class Simulator:
    """Works each modifier out once, however many times the fight is played."""

    def __init__(self, fight: Fight, rules: Rules) -> None:
        self._start = Scene(fight, ScriptedDice(()), rules)
        if fight.phase != "fighting":
            require(legal.start(self._start))

    def play(self, dice: Dice) -> Ending:
        return play_out(self._start, dice, ON_FOOT, next_command, MOST_ROUNDS)


def play_out(
    start: Scene, dice: Dice, course: Course, tactic: Callable[[Any], object], most_rounds: int
) -> Ending:
    scene = start.rehearsal(dice)
    scene.foes_play_themselves = scene.playing_turn = False
    if start.phase != "fighting":
        scene = scene.twin(phase="setup", round=0, winner="")
    before, decided = max(0, scene.round - 1), 0
    while scene.pending or (scene.phase != "over" and scene.round - before <= most_rounds):
        playing = scene.round
        perform(scene, tactic(scene), course)
        if scene.winner and not decided:
            decided = max(1, playing - before)
    crew = [(start[each.id], each) for each in scene.on("crew")]
    gained = (hurt for was, now in crew for hurt in now.injuries if hurt not in was.injuries)
    return Ending(
        winner=scene.winner,
        rounds=decided or min(most_rounds, scene.round - before),
        wounds=any(now.wounds > was.wounds for was, now in crew),
        fall=any(was.state == "up" and now.state != "up" for was, now in crew),
        lasting_injury=any(hurt.lasting for hurt in gained),
        death=any(was.state != "dead" and now.state == "dead" for was, now in crew),
    )


def next_command(scene: Scene) -> commands.Command:
    """The tactic, with the players' decisions made for them too."""
    if scene.pending:
        return _decide(scene, scene.pending)
    if scene.phase != "fighting":
        return commands.Flow("start")
    return next_step(scene)


def _decide(scene: Scene, pending: Pending) -> commands.Command:
    c = scene.rules.constants
    if pending.kind == "last_chance":
        return commands.SpendToken(pending.who, "death")
    if pending.kind == "attack":
        result = attacks.exchange(scene, pending)
        loser = result.loser
        if loser and result.harm.wounds and loser.state == "up":
            spare = loser.tokens - c.dying_roll_cost
            if not rerolls.why_no_reroll(rerolls.find(pending.rolls, loser.id), spare, scene.rules):
                return Reroll(loser.id)
    return _ACCEPT
