"""What the chosen combatant is about to do, with its exact chances and a ready command."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.kosmos import check_odds, sheet
from rules_core.kosmos.fight import actions, attacks, falling, legal, odds, recovery
from rules_core.kosmos.fight.commands import (
    Attack,
    FightForLife,
    FirstAid,
    Heal,
    Rolled,
    ShakeOff,
    SkillCheck,
    SpendToken,
)
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.rerolls import Attempt
from rules_core.tools.kosmos_fight import selection
from rules_core.tools.kosmos_fight.controls import (
    Button,
    Choice,
    caption,
    death_token_button,
    deed_button,
    wielding,
)
from rules_core.tools.kosmos_fight.selection import Plan, Selection

C = TypeVar("C", bound=Rolled)


@dataclass(frozen=True)
class Chance:
    name: Wordable
    text: Phrase
    share: float
    tone: Literal["good", "bad"] = "good"


@dataclass
class Panel:
    """One kind of action. `fields` are the particulars that the page lets the reader change."""

    roll: Button
    target: str = ""
    attempts: list[Attempt] = field(default_factory=list)
    chances: list[Chance] = field(default_factory=list)
    bar: list[dict[str, object]] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    fields: dict[str, object] = field(default_factory=dict)
    others: list[Button] = field(default_factory=list)


def view(scene: Scene, actor: Fighter, picked: Selection) -> dict[str, object]:
    plan = selection.plan_for(scene, actor, picked)
    foe = selection.target(scene, actor, picked) if scene.phase == "fighting" else None
    modes = _modes(scene, actor, foe)
    mode = plan.mode if plan.mode in modes else modes[0]
    if mode == "attack" and foe:
        panel = _attack(scene, actor, foe, plan)
    else:
        panel = _PANELS[mode](scene, actor, plan)
    if scene.phase == "fighting" and actor.standing:
        panel.others.append(deed_button(scene, actor, "pass"))
    target = scene.fighters.get(panel.target) if panel.target != actor.id else None
    return {
        **vars(panel),
        "title": caption("acts_on", name=actor.name, target=target.name) if target else actor.name,
        "hint": _hint(scene, mode),
        "plan": plan,
        "mode": mode,
        "modes": [Choice(each, caption(f"mode_{each}")) for each in modes],
        "attempts": [working(scene, attempt) for attempt in panel.attempts],
    }


def _hint(scene: Scene, mode: str) -> Phrase | None:
    if mode == "heal":
        return caption("hint_over")
    return caption("hint_fighting") if mode == "attack" and scene.round == 1 else None


def _modes(scene: Scene, actor: Fighter, foe: Fighter | None) -> list[str]:
    if actor.state == "dying":
        return ["fight_for_life"]
    if actor.shocked:
        return ["shake_off"]
    dying = [each for each in scene.fighters.values() if each.slipping]
    wounded = _wounded(scene) if scene.phase != "fighting" or scene.time_to_heal else []
    offered = {"attack": foe, "first_aid": dying, "heal": wounded, "check": True}
    # A medic's friends come first; treating a foe is never the default.
    friends = scene.on(actor.side)
    saves = any(each in friends and not legal.first_aid(scene, actor, each) for each in dying)
    urgency = {
        "first_aid": -1 if saves and actor.die("medicine").sides else 1,
        "heal": 0 if any(each in friends for each in wounded) else 1,
    }
    return sorted(filter(offered.get, offered), key=lambda mode: urgency.get(mode, 0))


def _wounded(scene: Scene) -> list[Fighter]:
    alive = (f for f in scene.fighters.values() if f.state in ("up", "unconscious"))
    return [each for each in alive if each.wounds and not each.mechanical]


def working(scene: Scene, attempt: Attempt) -> dict[str, object]:
    lines = [
        {
            "text": Phrase("rerolls.modifier", source=line.source, amount=line.amount),
            "why_not": line.why_not,
            "link": line.link,
        }
        for line in attempt.lines
    ]
    die = attempt.die.phrase(scene.rules, attempt.modifier)
    return {"label": attempt.label, "die": die, "lines": lines}


def _chance(key: str, share: float, tone: Literal["good", "bad"] = "good") -> Chance:
    return Chance(caption(f"chance_{key}"), caption("percent", chance=share), share, tone)


def _aided(scene: Scene, command: C, skill: str, plan: Plan) -> tuple[C, dict[str, object]]:
    """The command with such of the plan's help and gear as is still to be had, and their fields."""
    actor = scene[command.who]
    helpers = [
        Choice(each.id, each.name, legal.give_help(scene, each, actor, skill))
        for each in scene.standing(actor.side)
        if each is not actor and skill != "endurance"
    ]
    helper = next((plan.helper for c in helpers if c.id == plan.helper and not c.why_not), "")
    gear = {
        item.id: item.name
        for _, item in sheet.at_hand(actor.sheet, scene.rules)
        if item.one_use and any(e.to in (skill, sheet.ALL_SKILLS) for e in item.effects)
    }
    using = tuple(each for each in plan.using if each in gear)
    fields: dict[str, object] = {
        "helpers": [Choice("", caption("no_helper")), *helpers] if helpers else [],
        "gear": [Choice(key, caption("use_up", gear=name)) for key, name in gear.items()],
    }
    return replace(command, helper=helper, using=using, modifier=plan.modifier), fields


def _attack(scene: Scene, actor: Fighter, foe: Fighter, plan: Plan) -> Panel:
    rules = scene.rules
    command, fields = _aided(scene, Attack(who=actor.id, target=foe.id), "combat", plan)
    command = replace(
        command,
        aim=plan.aim if plan.aim in rules.injury else "",
        strikes_back=plan.strikes_back,
        their_modifier=plan.their_modifier,
    )
    chances = attacks.chances(scene, command)
    hit, backfire = chances.hit, chances.backfire
    fells = hit.at_least(max(1, foe.wound_limit - foe.wounds + 1))
    falls = backfire.at_least(max(1, actor.wound_limit - actor.wounds + 1))
    notes = [caption("felling", fells=fells, falls=falls) if foe.state == "up" else caption("down")]
    if command.aim:
        notes.append(caption("aim_warning", fells=fells))
    aims = [
        Choice(r.id, caption("aim_at", place=r.place, injury=r.name, amount=-r.aim_penalty(rules)))
        for r in rules.injury.values()
    ]
    fields |= {
        "wielding": wielding(actor),
        "aims": [Choice("", caption("no_aim")), *aims],
        "resists": foe.state == "up",
        "strikes_back": attacks.strikes_back(scene, command),
    }
    parts = {
        "wounds": hit.at_least(1),
        "shock": hit.shock - hit.at_least(1),
        "nothing": chances.nothing,
        "own_shock": backfire.shock - backfire.at_least(1),
        "own_wounds": backfire.at_least(1),
    }
    return Panel(
        Button("roll", caption("attack"), command),
        foe.id,
        [each for each in attacks.prepare(scene, command) if each],
        [
            _chance("shock", hit.shock),
            _chance("wounds", hit.at_least(1)),
            _chance("backfire", backfire.shock, "bad"),
        ],
        [
            {"id": key, "share": share, "text": caption(f"bar_{key}", chance=max(0.0, share))}
            for key, share in parts.items()
        ],
        notes,
        fields,
    )


def _check_chances(scene: Scene, attempt: Attempt, difficulty: int) -> list[Chance]:
    chances = check_odds.check_chances(attempt.die, attempt.modifier, difficulty, scene.rules)
    return [_chance("success", chances.success), _chance("raise", chances.with_raise)]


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
    return _chance("with_medic" if medic else "with_tokens" if with_tokens else "alone", chance)


def _shake_off(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    command, fields = _aided(scene, ShakeOff(who=actor.id), "endurance", plan)
    why_not, difficulty = legal.shake_off(scene, actor), scene.rules.constants.shock_difficulty
    panel = Panel(Button("roll", caption("shake_off"), command, why_not), fields=fields)
    panel.notes.append(caption("in_shock", difficulty=difficulty))
    if not why_not:
        panel.attempts = [actions.prepare_shake_off(scene, command)]
        panel.chances = _check_chances(scene, panel.attempts[0], difficulty)[:1]
    if actor.player or actor.tokens:
        label, spend = caption("token_shock", tokens=actor.tokens), SpendToken(actor.id, "shock")
        panel.others.append(Button("token-shock", label, spend, legal.token_on_shock(scene, actor)))
    return panel


def _fight_for_life(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    command, fields = _aided(scene, FightForLife(who=actor.id), "endurance", plan)
    attempt = falling.prepare_fight_for_life(scene, command)
    chances = _check_chances(scene, attempt, scene.rules.constants.dying_difficulty)[:1]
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


def _first_aid(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    dying = (each for each in scene.fighters.values() if each.slipping)
    patients = [Choice(f.id, f.name, legal.first_aid(scene, actor, f)) for f in dying]
    chosen = _patient(actor, patients, plan, scene)
    patient = scene[str(chosen.id)]
    command, fields = _aided(scene, FirstAid(who=actor.id, target=patient.id), "medicine", plan)
    roll = Button("roll", caption("first_aid"), command, chosen.why_not)
    panel = Panel(roll, patient.id, fields={**fields, "patients": patients})
    if not chosen.why_not:
        attempt = falling.prepare_first_aid(scene, command)
        # One-use gear and help count for this roll alone, so the long view leaves them out.
        usual = actor.attempt("medicine", falling.FIRST_AID)
        alone, treated = survival(scene, patient), survival(scene, patient, usual)
        difficulty = scene.rules.constants.dying_difficulty
        panel.attempts = [attempt]
        panel.chances = [_check_chances(scene, attempt, difficulty)[0], treated, alone]
        if treated.share < alone.share:
            panel.notes.append(caption("clumsy_medic"))
    return panel


def _heal(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    patients = [Choice(f.id, f.name, legal.heal(scene, actor, f)) for f in _wounded(scene)]
    chosen = _patient(actor, patients, plan, scene)
    command, fields = _aided(scene, Heal(who=actor.id, target=str(chosen.id)), "medicine", plan)
    roll = Button("roll", caption("heal"), command, chosen.why_not)
    panel = Panel(roll, command.target, fields={**fields, "patients": patients})
    if not chosen.why_not:
        attempt = recovery.prepare_healing(scene, command)
        panel.attempts = [attempt]
        panel.chances = _check_chances(scene, attempt, scene.rules.constants.healing_difficulty)
    return panel


def _check(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    known = sheet.skills(actor.sheet, scene.rules)
    if not known:
        raise Refusal("fight_refusals.unknown_entry", name=plan.skill)
    skill = plan.skill if plan.skill in known else next(iter(known))
    difficulty = scene.rules.constants.difficulty if plan.difficulty is None else plan.difficulty
    check = SkillCheck(who=actor.id, skill=skill, difficulty=difficulty)
    command, fields = _aided(scene, check, skill, plan)
    attempt = actions.prepare_skill_check(scene, command)
    return Panel(
        Button("roll", caption("check"), command),
        attempts=[attempt],
        chances=_check_chances(scene, attempt, difficulty),
        fields={**fields, "skills": [Choice(each.id, each.name) for each in known.values()]},
    )


_PANELS = {
    "shake_off": _shake_off,
    "fight_for_life": _fight_for_life,
    "first_aid": _first_aid,
    "heal": _heal,
    "check": _check,
}
