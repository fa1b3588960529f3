"""What a person is about to do, with its exact chances and a ready command."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rules_core.common.wording import Area, Phrase
from rules_core.kosmos.fight import actions, attacks, legal
from rules_core.kosmos.fight.commands import Attack, ShakeOff, SkillCheck, SpendToken
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.people import sheet
from rules_core.tools.controls.actions import Action, Choice, Command, Field
from rules_core.tools.kosmos.tracker import care, deeds
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm

caption = Area("fight_page")


@dataclass
class Share:
    """A stretch of the bar that shows how an attack may end."""

    id: str
    share: float
    text: Phrase


@dataclass
class NextAction:
    form: ShownForm
    target: str
    others: Sequence[Action]
    bar: Sequence[Share]
    wielding: deeds.Wielding | None
    modes: Field | None = None
    hint: Phrase | None = None


def form_of(scene: Scene, actor: Fighter, options: Options) -> Form:
    return Form("roll", options, f"{scene.phase}/{scene.round}/{actor.id}", on_foot=True)


def view(
    form: Form, scene: Scene, actor: Fighter, mode: str, foe: Fighter | None = None
) -> NextAction:
    bar: list[Share] = []
    command: Command
    if mode == "attack" and foe:
        command, bar = _attack(form, scene, actor, foe)
    else:
        command = _FORMS[mode](form, scene, actor)
    who, title = getattr(command, "target", ""), None
    if who not in ("", actor.id):
        title = caption("acts_on", name=actor.name, target=scene[who].name)
    shown = form.view(caption(f"do_{mode}"), command, title or actor.name)
    return NextAction(
        shown, who, _others(scene, actor), bar, deeds.wielding(actor) if bar else None
    )


def _others(scene: Scene, actor: Fighter) -> list[Action]:
    if actor.state == "dying":
        return [deeds.token_on_death(scene, actor), deeds.deed(scene, actor, "freeze")]
    found = []
    if actor.shocked and (actor.player or actor.tokens):
        label, spend = caption("token_shock", tokens=actor.tokens), SpendToken(actor.id, "shock")
        found.append(Action("token-shock", label, spend, legal.token_on_shock(scene, actor)))
    if scene.phase == "fighting" and actor.standing:
        found.append(deeds.deed(scene, actor, "pass"))
    return found


def modes(scene: Scene, actor: Fighter, foe: Fighter | None = None) -> list[str]:
    if actor.state == "dying":
        return ["fight_for_life"]
    if actor.shocked:
        return ["shake_off"]
    dying = [each for each in scene.fighters.values() if each.slipping]
    wounded = care.wounded(scene) if scene.phase != "fighting" or scene.time_to_heal else []
    offered = {"attack": foe, "first_aid": dying, "heal": wounded, "check": True}
    # A medic's friends come first; treating a foe is never the default.
    friends = scene.on(actor.side)
    saves = any(each in friends and not legal.first_aid(scene, actor, each) for each in dying)
    urgency = {
        "first_aid": -1 if saves and actor.die("medicine").sides else 1,
        "heal": 0 if any(each in friends for each in wounded) else 1,
    }
    return sorted(filter(offered.get, offered), key=lambda mode: urgency.get(mode, 0))


def _attack(form: Form, scene: Scene, actor: Fighter, foe: Fighter) -> tuple[Attack, list[Share]]:
    rules = scene.rules
    aims = [
        Choice(r.id, caption("aim_at", place=r.place, injury=r.name, amount=-r.aim_penalty(rules)))
        for r in rules.injury.values()
    ]
    aid = form.aid(scene, actor, "combat")
    aim = form.choose("aim", [Choice("", caption("no_aim")), *aims])
    command = Attack(target=foe.id, aim=aim, **aid)
    if foe.state == "up":
        usual = attacks.strikes_back(scene, command)
        ruled = None if form.tick("strikes_back", usual) == usual else not usual
        theirs = form.number("their_modifier", 0, -100, 100)
        command = replace(command, strikes_back=ruled, their_modifier=theirs)
    chances = attacks.chances(scene, command)
    hit, backfire = chances.hit, chances.backfire
    fells = hit.at_least(max(1, foe.wound_limit - foe.wounds + 1))
    falls = backfire.at_least(max(1, actor.wound_limit - actor.wounds + 1))
    form.notes = [
        caption("felling", fells=fells, falls=falls) if foe.state == "up" else caption("down")
    ]
    if command.aim:
        form.notes.append(caption("aim_warning", fells=fells))
    form.rolls(scene, *filter(None, attacks.prepare(scene, command)))
    form.chance(caption("chance_shock"), hit.shock)
    form.chance(caption("chance_wounds"), hit.at_least(1))
    form.chance(caption("chance_backfire"), backfire.shock, "bad")
    parts = {
        "wounds": hit.at_least(1),
        "shock": hit.shock - hit.at_least(1),
        "nothing": chances.nothing,
        "own_shock": backfire.shock - backfire.at_least(1),
        "own_wounds": backfire.at_least(1),
    }
    bar = [Share(key, p, caption(f"bar_{key}", chance=max(0.0, p))) for key, p in parts.items()]
    return command, bar


def _shake_off(form: Form, scene: Scene, actor: Fighter) -> ShakeOff:
    command = ShakeOff(**form.aid(scene, actor, "endurance"))
    form.why_not, difficulty = legal.shake_off(scene, actor), scene.rules.constants.shock_difficulty
    form.notes.append(caption("in_shock", difficulty=difficulty))
    if not form.why_not:
        form.success(scene, actions.prepare_shake_off(scene, command), difficulty)
    return command


def _check(form: Form, scene: Scene, actor: Fighter) -> SkillCheck:
    known = sheet.skills(actor.sheet, scene.rules).values()
    skill = form.choose("skill", [Choice(each.id, each.name) for each in known], always=True)
    difficulty = form.number("difficulty", scene.rules.constants.difficulty, -100, 1000)
    command = SkillCheck(skill=skill, difficulty=difficulty, **form.aid(scene, actor, skill))
    if attempt := form.tried(actions.prepare_skill_check, scene, command):
        chances = form.success(scene, attempt, difficulty)
        form.chance(caption("chance_raise"), chances.with_raise)
    return command


_FORMS: dict[str, Callable[[Form, Scene, Fighter], Command]] = {
    "shake_off": _shake_off,
    "fight_for_life": care.fight_for_life,
    "first_aid": care.first_aid,
    "heal": care.heal,
    "check": _check,
}
