"""After the fight: a medic's daily check, rest, and waking up."""

from rules_core.common.wording import require
from rules_core.kosmos.fight import actions, falling, legal
from rules_core.kosmos.fight.commands import Heal
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.harm import mended, wounds_healed
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt

HEALING = ("healing",)


def prepare_healing(scene: Scene, command: Heal) -> Attempt:
    require(legal.heal(scene, scene[command.who], scene[command.target]))
    return actions.prepare(scene, command, "medicine", HEALING)


def heal(scene: Scene, command: Heal) -> None:
    attempt = prepare_healing(scene, command)
    actions.commit(scene, command)
    scene[command.target].treated = True
    difficulty = scene.rules.constants.healing_difficulty
    actions.hold_check(scene, "healing", command.who, attempt, difficulty, target=command.target)


def settle_healing(scene: Scene, pending: Pending) -> None:
    medic, patient = scene[pending.who], scene[pending.target]
    extra = medic.stat("wounds_healed", HEALING)
    healed = min(patient.wounds, wounds_healed(actions.verdict(scene, pending), extra))
    scene.report(
        "fight.heals" if healed else "fight.heals_nothing",
        "good" if healed else "",
        pending.rolls,
        actions.judged(scene, pending),
        medic=medic.name,
        name=patient.name,
        wounds=healed,
    )
    if healed:
        _mend(scene, patient, healed)


def _mend(scene: Scene, patient: Fighter, healed: int) -> None:
    injuries = patient.injuries
    patient.sheet = mended(patient.sheet, healed)
    if not patient.wounds:
        patient.days_rested = 0
    if patient.injuries != injuries:
        scene.report("fight.injuries_heal", "good", name=patient.name)
    if patient.state == "unconscious":
        wake(scene, patient)


def wake(scene: Scene, fighter: Fighter) -> None:
    falling.put(fighter, "up")
    scene.report("fight.wakes", "good", name=fighter.name)


def next_day(scene: Scene) -> None:
    require(legal.next_day(scene))
    scene.report("fight.next_day", "round")
    rest(scene)


def rest(scene: Scene) -> None:
    """What a night does for everyone."""
    days = scene.rules.constants.rest_days
    for fighter in scene.fighters.values():
        uncared_for = fighter.wounds and not fighter.treated and not fighter.mechanical
        fighter.treated = fighter.shocked = False
        if fighter.state == "unconscious" and not (fighter.stabilised and fighter.wounds):
            wake(scene, fighter)
        if uncared_for and fighter.state in ("up", "unconscious"):
            fighter.days_rested = (fighter.days_rested + 1) % days
            if not fighter.days_rested:
                scene.report("fight.rests", "good", name=fighter.name, days=days)
                _mend(scene, fighter, 1)
