"""Whom the game master has picked on the page. It is not saved, and it may be out of date."""

from rules_core.kosmos.fight import legal, tactic, turns
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import other
from rules_core.tools.kosmos.tracker.forms import Form, Options


def actor(scene: Scene, options: Options) -> Fighter | None:
    """The one picked, or else the first who can do something."""
    chosen = scene.fighters.get(str(options.get("actor")))
    if scene.phase == "fighting":
        waiting = [each for each in scene.on(scene.turn) if turns.owes_turn(each)]
        return chosen if chosen in waiting else next(iter(waiting), None)
    if chosen and (chosen.standing or chosen.slipping):
        return chosen
    able = scene.standing("crew") or scene.standing("foes")
    return max(able, key=lambda each: each.die("medicine").sides, default=None)


def target(scene: Scene, attacker: Fighter, form: Form, options: Options) -> Fighter | None:
    """The fallen are never chosen by default: only a tap aims at them, and only for one attack."""
    tapped = scene.fighters.get(str(form.draft.get("target")))
    if tapped and not legal.be_attacked(attacker, tapped):
        return tapped
    standing = scene.standing(other(attacker.side))
    if attacker.standing and (picked := tactic.picked(scene, attacker, standing)):
        return picked
    last = (options.get("crew_target"), options.get("foes_target"))
    return next((each for each in standing if each.id in last), next(iter(standing), None))
