"""The desk's panels for the dying and the wounded, and for their medics."""

from rules_core.kosmos.fight import falling, legal, odds, recovery
from rules_core.kosmos.fight.commands import FightForLife, FirstAid, Heal
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.rerolls import Attempt
from rules_core.tools.kosmos.fight.controls import (
    Button,
    Choice,
    caption,
    death_token_button,
    deed_button,
)
from rules_core.tools.kosmos.fight.panel import Chance, Panel, aided, named_chance, success_chances
from rules_core.tools.kosmos.fight.selection import Plan


def wounded(scene: Scene) -> list[Fighter]:
    alive = (f for f in scene.fighters.values() if f.state in ("up", "unconscious"))
    return [each for each in alive if each.wounds and not each.mechanical]


def survival(
    scene: Scene, patient: Fighter, medic: Attempt | None = None, *, with_tokens: bool = False
) -> Chance:
    own = patient.attempt("endurance", falling.DYING)
    chance = odds.survival_chance(
        (own.die, own.modifier),
        scene.rules,
        medic=(medic.die, medic.modifier) if medic else None,
        tokens=patient.tokens if with_tokens else 0,
        track=patient.track,
    )
    return named_chance(
        "with_medic" if medic else "with_tokens" if with_tokens else "alone", chance
    )


def fight_for_life(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    command, fields = aided(scene, FightForLife(who=actor.id), "endurance", plan)
    attempt = falling.prepare_fight_for_life(scene, command)
    chances = success_chances(scene, attempt, scene.rules.constants.dying_difficulty)[:1]
    chances.append(survival(scene, actor))
    if actor.tokens:
        chances.append(survival(scene, actor, with_tokens=True))
    return Panel(
        Button("roll", caption("fight_for_life"), command),
        attempts=[attempt],
        chances=chances,
        notes=[caption("is_dying", track=falling.track_phrase(actor))],
        fields=fields,
        others=[death_token_button(scene, actor), deed_button(scene, actor, "freeze")],
    )


def _patient(actor: Fighter, patients: list[Choice], plan: Plan, scene: Scene) -> Choice:
    """The one picked, else a friend who can be treated now."""

    def urgency(choice: Choice) -> tuple[bool, bool, bool]:
        is_friend = scene[str(choice.id)].side == actor.side
        return not choice.why_not, choice.id == plan.patient, is_friend

    return max(patients, key=urgency)


def first_aid(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    dying = (each for each in scene.fighters.values() if each.slipping)
    patients = [Choice(f.id, f.name, legal.first_aid(scene, actor, f)) for f in dying]
    chosen = _patient(actor, patients, plan, scene)
    patient = scene[str(chosen.id)]
    command, fields = aided(scene, FirstAid(who=actor.id, target=patient.id), "medicine", plan)
    roll = Button("roll", caption("first_aid"), command, chosen.why_not)
    panel = Panel(roll, patient.id, fields={**fields, "patients": patients})
    if not chosen.why_not:
        attempt = falling.prepare_first_aid(scene, command)
        # One-use gear and help count for this roll alone, so the long view leaves them out.
        usual = actor.attempt("medicine", falling.FIRST_AID)
        alone, treated = survival(scene, patient), survival(scene, patient, usual)
        difficulty = scene.rules.constants.dying_difficulty
        panel.attempts = [attempt]
        panel.chances = [success_chances(scene, attempt, difficulty)[0], treated, alone]
        if treated.share < alone.share:
            panel.notes.append(caption("clumsy_medic"))
    return panel


def heal(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    patients = [Choice(f.id, f.name, legal.heal(scene, actor, f)) for f in wounded(scene)]
    chosen = _patient(actor, patients, plan, scene)
    command, fields = aided(scene, Heal(who=actor.id, target=str(chosen.id)), "medicine", plan)
    roll = Button("roll", caption("heal"), command, chosen.why_not)
    panel = Panel(roll, command.target, fields={**fields, "patients": patients})
    if not chosen.why_not:
        attempt = recovery.prepare_healing(scene, command)
        panel.attempts = [attempt]
        panel.chances = success_chances(scene, attempt, scene.rules.constants.healing_difficulty)
    return panel
