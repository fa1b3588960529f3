"""Plays a fight to its end by a simple tactic, through the same commands as a game master."""

from dataclasses import dataclass
from functools import lru_cache

from rules_core.common.wording import require
from rules_core.dice.sources import Dice, ScriptedDice
from rules_core.kosmos import rerolls
from rules_core.kosmos.fight import attacks, legal
from rules_core.kosmos.fight.commands import (
    Attack,
    Command,
    Do,
    FightForLife,
    FirstAid,
    Flow,
    ShakeOff,
    SpendToken,
)
from rules_core.kosmos.fight.engine import perform
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Fight, Pending, other
from rules_core.kosmos.fight.turns import owes_turn
from rules_core.kosmos.rerolls import Accept, Reroll
from rules_core.kosmos.rules import Rules

MOST_ROUNDS = 100
_ACCEPT = Accept()
# The same few commands come up in every playing, and a frozen record is slow to make.
_attack, _shake_off, _do = lru_cache(Attack), lru_cache(ShakeOff), lru_cache(Do)


@dataclass(frozen=True)
class Ending:
    """The last three are about the crew's side, and only what happened in this playing."""

    winner: str
    """A side, "nobody", or "" if `MOST_ROUNDS` were not enough."""
    rounds: int
    """Until the last of a side went down."""
    fall: bool
    lasting_injury: bool
    death: bool


class Simulator:
    """Works each modifier out once, however many times the fight is played."""

    def __init__(self, fight: Fight, rules: Rules) -> None:
        self._start = Scene(fight, ScriptedDice(()), rules)
        if fight.phase != "fighting":
            require(legal.start(self._start))
            self._start.phase, self._start.round, self._start.winner = "setup", 0, ""

    def play(self, dice: Dice) -> Ending:
        scene = self._start.rehearsal(dice)
        before = max(0, scene.round - 1)
        decided = 0
        while scene.pending or (scene.phase != "over" and scene.round - before <= MOST_ROUNDS):
            playing = scene.round
            perform(scene, next_command(scene))
            if scene.winner and not decided:
                decided = max(1, playing - before)
        crew = [(self._start[each.id], each) for each in scene.on("crew")]
        return Ending(
            winner=scene.winner,
            rounds=decided or min(MOST_ROUNDS, scene.round - before),
            fall=any(was.state == "up" and now.state != "up" for was, now in crew),
            lasting_injury=any(
                hurt.lasting and hurt not in was.injuries
                for was, now in crew
                for hurt in now.injuries
            ),
            death=any(was.state != "dead" and now.state == "dead" for was, now in crew),
        )


def next_command(scene: Scene) -> Command:
    """The tactic. `fight_page.tactic` tells it to the reader: change the two together."""
    if scene.pending:
        return _decide(scene, scene.pending)
    if scene.phase != "fighting":
        return Flow("start")
    for fighter in scene.fighters.values():
        if fighter.side == scene.turn and owes_turn(fighter):
            return _act(scene, fighter)
    return Flow("end_turn")


def _act(scene: Scene, fighter: Fighter) -> Command:
    who = fighter.id
    if fighter.state == "dying":
        return FightForLife(who=who)
    if fighter.shocked:
        return _do(who, "pass") if fighter.tried_shaking_off else _shake_off(who=who)
    for patient in scene.fighters.values():
        needs_aid = patient.state == "dying" and patient.side == fighter.side
        if needs_aid and not legal.first_aid(scene, fighter, patient):
            if fighter.die("medicine").sides:
                return FirstAid(who=who, target=patient.id)
            break
    foes = scene.standing(other(fighter.side))
    if not foes:
        return _do(who, "pass")
    target = foes[scene.dice.roll(len(foes)) - 1] if len(foes) > 1 else foes[0]
    return _attack(who=who, target=target.id)


def _decide(scene: Scene, pending: Pending) -> Command:
    c = scene.rules.constants
    if pending.kind == "last_chance":
        return SpendToken(pending.who, "death")
    if pending.kind == "attack":
        result = attacks.exchange(scene, pending)
        loser = result.loser
        if loser and result.harm.wounds and loser.state == "up":
            spare = loser.tokens - c.dying_roll_cost
            if not rerolls.why_no_reroll(rerolls.find(pending.rolls, loser.id), spare, scene.rules):
                return Reroll(loser.id)
    return _ACCEPT
