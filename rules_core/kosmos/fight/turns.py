"""The order of a fight: the ambush, the sides' turns, and the end."""

from typing import Literal

from rules_core.common.wording import require
from rules_core.kosmos.checks import oppose
from rules_core.kosmos.fight import actions, falling, legal, morale
from rules_core.kosmos.fight.commands import FightForLife
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Pending, Side, other

AMBUSH = ("ambush",)


def ambusher(scene: Scene) -> Fighter | None:
    """The chosen one, unless they have since fallen, left or changed sides."""
    fighter = scene.fighters.get(scene.ambusher)
    return fighter if fighter and fighter.standing and fighter.side == scene.first else None


def start(scene: Scene) -> None:
    require(legal.start(scene))
    scene.winner = scene.goal_won_by = ""
    sneak = ambusher(scene)
    if sneak is None:
        open_plainly(scene)
        return
    rolls = [scene.throw(sneak, sneak.attempt("athletics", AMBUSH), opposed=True)]
    for defender in scene.standing(other(scene.first)):
        rolls.append(scene.throw(defender, defender.attempt("attention", AMBUSH), opposed=True))
    scene.pending = Pending("ambush", sneak.id, tuple(rolls))


def settle_ambush(scene: Scene, pending: Pending) -> None:
    """Only a failure surprises: an unbroken tie does not."""
    sneak, *watchers = pending.rolls
    _open(scene)
    scene.report("fight.ambushes", "", (sneak,), name=sneak.name)
    for roll in watchers:
        fighter = scene[roll.who]
        fighter.surprised = oppose(roll.check, sneak.check, scene.rules).outcome == "failure"
        key = "fight.surprised" if fighter.surprised else "fight.alert"
        scene.report(key, "harm" if fighter.surprised else "good", (roll,), name=fighter.name)


def open_plainly(scene: Scene) -> None:
    _open(scene)
    scene.report(f"fight.opens_{scene.first}")


def _open(scene: Scene) -> None:
    scene.phase, scene.round, scene.ambusher = "fighting", 0, ""
    scene.toll_before = scene.toll()
    begin_turn(scene, scene.first)


def begin_turn(scene: Scene, side: Side) -> None:
    new_round = side == scene.first
    if new_round:
        scene.round += 1
        scene.report("fight.round", "round", round=scene.round)
    scene.turn, scene.playing_turn = side, False
    for fighter in scene.fighters.values():
        fighter.acted = fighter.tried_shaking_off = False
        if new_round:
            fighter.aided = False
        if fighter.surprised and fighter.side == side:
            fighter.acted, fighter.shocked = True, False
            scene.report("fight.misses_turn", name=fighter.name)


def owes_turn(fighter: Fighter) -> bool:
    return not fighter.acted and (fighter.standing or fighter.slipping)


def end_turn(scene: Scene) -> None:
    """Whoever has not acted passes. The dying cannot, so the turn lasts until they have rolled."""
    require(legal.in_fight(scene))
    waiting = [each for each in scene.on(scene.turn) if owes_turn(each)]
    for fighter in waiting:
        if fighter.standing:
            actions.pass_turn(scene, fighter)
    dying = next((each for each in waiting if each.slipping), None)
    if dying:
        falling.fight_for_life(scene, FightForLife(who=dying.id))


def advance(scene: Scene) -> bool:
    """Takes the next step that needs nobody's decision, if there is one."""
    if scene.phase != "fighting":
        return False
    if scene.bloodied and scene.morale:
        if scene.standing("foes") and morale.reach_goal(scene):
            _foes_leave(scene)
        morale.try_nerves(scene)
    # One pass with no calls in it: a simulation comes here after every command.
    crew = foes = in_danger = waiting = False
    unattended = None
    for each in scene.fighters.values():
        if each.state == "up" and not each.withdrawn:
            if each.side == "crew":
                crew = True
            else:
                foes = True
        elif each.state == "dying" and not each.in_cryopod:
            in_danger = in_danger or each.player
        else:
            continue
        if each.side == scene.turn and not each.acted:
            waiting = True
            if each.state == "dying" and not each.player:
                unattended = unattended or each
    if crew and foes:
        scene.winner = scene.goal_won_by = ""
    elif not scene.goal_won_by:
        _declare(scene, "crew" if crew else "foes" if foes else "nobody")
    if scene.winner and not in_danger:
        finish(scene)
    elif unattended:
        falling.fight_for_life(scene, FightForLife(who=unattended.id))
    elif waiting:
        return False
    elif scene.turn != scene.first and morale.reach_goal(scene, round_is_over=True):
        _foes_leave(scene)
    else:
        for fighter in scene.on(scene.turn):
            fighter.surprised = False
        begin_turn(scene, other(scene.turn))
    return True


def _foes_leave(scene: Scene) -> None:
    for fighter in scene.standing("foes"):
        fighter.withdrawn, fighter.broke = True, ""


def _declare(scene: Scene, winner: Literal["crew", "foes", "nobody"]) -> None:
    if winner != scene.winner:
        scene.report(f"fight.won_{winner}", "good" if winner == "crew" else "harm")
    scene.winner = winner


def finish(scene: Scene) -> None:
    require(legal.in_fight(scene))
    scene.phase, scene.playing_turn = "over", False
    for fighter in scene.fighters.values():
        fighter.acted = fighter.surprised = fighter.tried_shaking_off = False
        fighter.shocked = fighter.aided = False
    scene.report("fight.over", round=scene.round)
