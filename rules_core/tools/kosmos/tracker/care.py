"""The forms for the dying and the wounded, and for their medics."""

from rules_core.common.wording import Area, Phrase
from rules_core.kosmos.fight import falling, legal, odds, recovery
from rules_core.kosmos.fight.commands import FightForLife, FirstAid, Heal
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.rerolls import Attempt
from rules_core.tools.controls.actions import Choice
from rules_core.tools.kosmos.tracker.forms import Form

caption = Area("fight_page")


def wounded(scene: Scene) -> list[Fighter]:
    alive = (f for f in scene.fighters.values() if f.state in ("up", "unconscious"))
    return [each for each in alive if each.wounds and not each.mechanical]


def survival(
    scene: Scene, patient: Fighter, medic: Attempt | None = None, *, with_tokens: bool = False
) -> float:
    own = patient.attempt("endurance", falling.DYING)
    return odds.survival_chance(
        (own.die, own.modifier),
        scene.rules,
        medic=(medic.die, medic.modifier) if medic else None,
        tokens=patient.tokens if with_tokens else 0,
        track=patient.track,
    )


def fight_for_life(form: Form, scene: Scene, actor: Fighter) -> FightForLife:
    command = FightForLife(**form.aid(scene, actor, "endurance"))
    attempt = falling.prepare_fight_for_life(scene, command)
    form.success(scene, attempt, scene.rules.constants.dying_difficulty)
    form.chance(caption("chance_alone"), survival(scene, actor))
    if actor.tokens:
        form.chance(caption("chance_with_tokens"), survival(scene, actor, with_tokens=True))
    form.notes.append(caption("is_dying", track=falling.track_phrase(actor)))
    return command


def _patient(form: Form, scene: Scene, actor: Fighter, why_not: dict[str, Phrase | None]) -> str:
    """The one picked, else a friend who can be treated now."""
    usual = max(why_not, key=lambda who: (not why_not[who], scene[who].side == actor.side))
    choices = [Choice(who, scene[who].name, cause) for who, cause in why_not.items()]
    patient: str = form.choose("patient", choices, usual)
    form.why_not = why_not[patient]
    return patient


def first_aid(form: Form, scene: Scene, actor: Fighter) -> FirstAid:
    dying = (each for each in scene.fighters.values() if each.slipping)
    who = _patient(form, scene, actor, {f.id: legal.first_aid(scene, actor, f) for f in dying})
    command = FirstAid(target=who, **form.aid(scene, actor, "medicine"))
    if not form.why_not:
        attempt = falling.prepare_first_aid(scene, command)
        form.success(scene, attempt, scene.rules.constants.dying_difficulty)
        # One-use gear and help count for this roll alone, so the long view leaves them out.
        usual = actor.attempt("medicine", falling.FIRST_AID)
        alone, treated = survival(scene, scene[who]), survival(scene, scene[who], usual)
        form.chance(caption("chance_with_medic"), treated)
        form.chance(caption("chance_alone"), alone)
        if treated < alone:
            form.notes.append(caption("clumsy_medic"))
    return command


def heal(form: Form, scene: Scene, actor: Fighter) -> Heal:
    who = _patient(form, scene, actor, {f.id: legal.heal(scene, actor, f) for f in wounded(scene)})
    command = Heal(target=who, **form.aid(scene, actor, "medicine"))
    if not form.why_not:
        attempt = recovery.prepare_healing(scene, command)
        chances = form.success(scene, attempt, scene.rules.constants.healing_difficulty)
        form.chance(caption("chance_raise"), chances.with_raise)
    return command
