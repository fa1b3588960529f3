"""How a turn plays itself. `fight_page.tactic` tells it to the reader: change the two together."""

from functools import lru_cache

from rules_core.common.wording import Phrase
from rules_core.kosmos.fight import commands, legal, morale
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import other
from rules_core.kosmos.fight.turns import owes_turn

_AT_RANDOM = Phrase("morale.target_die")
# The same few commands come up in every playing, and a frozen record is slow to make.
_attack, _shake_off, _do = (
    lru_cache(commands.Attack),
    lru_cache(commands.ShakeOff),
    lru_cache(commands.Do),
)


def next_step(scene: Scene) -> commands.Command:
    for fighter in scene.fighters.values():
        if fighter.side == scene.turn and not fighter.acted and owes_turn(fighter):
            return _act(scene, fighter)
    return commands.Flow("end_turn")


def _act(scene: Scene, fighter: Fighter) -> commands.Command:
    who = fighter.id
    if fighter.state == "dying":
        return commands.FightForLife(who=who)
    if fighter.shocked:
        return _do(who, "pass") if fighter.tried_shaking_off else _shake_off(who=who)
    for patient in scene.fighters.values():
        needs_aid = patient.state == "dying" and patient.side == fighter.side
        if needs_aid and not legal.first_aid(scene, fighter, patient):
            if fighter.die("medicine").sides:
                return commands.FirstAid(who=who, target=patient.id)
            break
    foes = scene.standing(other(fighter.side))
    if not foes:
        return _do(who, "pass")
    target = picked(scene, fighter, foes) or _at_random(scene, foes)
    return _attack(who=who, target=target.id)


def picked(scene: Scene, fighter: Fighter, foes: list[Fighter]) -> Fighter | None:
    """Whom their own tactic goes for. Among equals, each takes an opponent of their own."""
    tactic = morale.tactic_of(scene, fighter)
    if tactic is None or not foes:
        return None
    place = scene.standing(fighter.side).index(fighter) % len(foes)
    foes = foes[place:] + foes[:place]
    if tactic.picks == "opposite":
        return foes[0]
    if tactic.picks == "wounded":
        return max(foes, key=lambda each: each.wounds)
    return min(foes, key=_prowess) if tactic.picks == "weakest" else max(foes, key=_prowess)


def _prowess(fighter: Fighter) -> int:
    """In half points of a Combat roll's average."""
    attempt = fighter.attempt("combat")
    return attempt.die.sides + 2 * attempt.modifier + attempt.die.specialty


def _at_random(scene: Scene, foes: list[Fighter]) -> Fighter:
    if len(foes) == 1:
        return foes[0]
    scene.dice.about(_AT_RANDOM)
    return foes[scene.dice.roll(len(foes)) - 1]
