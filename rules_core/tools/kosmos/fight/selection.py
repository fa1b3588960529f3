"""What the game master has picked on the page. It is not saved, and it may be out of date."""

from dataclasses import dataclass
from typing import Annotated

from rules_core.common.schema import Between
from rules_core.kosmos.fight import legal, turns
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Modifier, other


@dataclass(frozen=True)
class Plan:
    """The particulars of one action. They lapse when `key` no longer names the round and actor."""

    key: str = ""
    mode: str = ""
    target: str = ""
    patient: str = ""
    helper: str = ""
    using: tuple[str, ...] = ()
    aim: str = ""
    modifier: Modifier = 0
    their_modifier: Modifier = 0
    strikes_back: bool | None = None
    skill: str = ""
    difficulty: Annotated[int, Between(-100, 1000)] | None = None


@dataclass(frozen=True)
class Selection:
    audience: str = "gm"
    actor: str = ""
    crew_target: str = ""
    foes_target: str = ""
    plan: Plan = Plan()
    editing: str = ""
    """The id of the combatant whose dialog is open, or "scene"."""


def actor(scene: Scene, selection: Selection) -> Fighter | None:
    """The one picked, or else the first who can do something."""
    chosen = scene.fighters.get(selection.actor)
    if scene.phase == "fighting":
        waiting = [each for each in scene.on(scene.turn) if turns.owes_turn(each)]
        return chosen if chosen in waiting else next(iter(waiting), None)
    if chosen and (chosen.standing or chosen.slipping):
        return chosen
    able = scene.standing("crew") or scene.standing("foes")
    return max(able, key=lambda each: each.die("medicine").sides, default=None)


def plan_for(scene: Scene, fighter: Fighter, selection: Selection) -> Plan:
    key = f"{scene.phase}/{scene.round}/{fighter.id}"
    return selection.plan if selection.plan.key == key else Plan(key)


def target(scene: Scene, attacker: Fighter, selection: Selection) -> Fighter | None:
    """The fallen are never chosen by default: only a tap aims at them, and only for one attack."""
    tapped = scene.fighters.get(plan_for(scene, attacker, selection).target)
    if tapped and not legal.be_attacked(attacker, tapped):
        return tapped
    standing = scene.standing(other(attacker.side))
    last = (selection.crew_target, selection.foes_target)
    return next((each for each in standing if each.id in last), next(iter(standing), None))
