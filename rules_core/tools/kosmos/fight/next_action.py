"""What the chosen combatant is about to do, with its exact chances and a ready command."""

from dataclasses import replace

from rules_core.common.wording import Phrase, Refusal
from rules_core.kosmos.fight import actions, attacks, legal
from rules_core.kosmos.fight.commands import Attack, ShakeOff, SkillCheck, SpendToken
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.people import sheet
from rules_core.tools.kosmos.fight import care, selection
from rules_core.tools.kosmos.fight.controls import Button, Choice, caption, deed_button, wielding
from rules_core.tools.kosmos.fight.panel import Panel, aided, named_chance, success_chances, working
from rules_core.tools.kosmos.fight.selection import Plan, Selection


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


def _attack(scene: Scene, actor: Fighter, foe: Fighter, plan: Plan) -> Panel:
    rules = scene.rules
    command, fields = aided(scene, Attack(who=actor.id, target=foe.id), "combat", plan)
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
            named_chance("shock", hit.shock),
            named_chance("wounds", hit.at_least(1)),
            named_chance("backfire", backfire.shock, "bad"),
        ],
        [
            {"id": key, "share": share, "text": caption(f"bar_{key}", chance=max(0.0, share))}
            for key, share in parts.items()
        ],
        notes,
        fields,
    )


def _shake_off(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    command, fields = aided(scene, ShakeOff(who=actor.id), "endurance", plan)
    why_not, difficulty = legal.shake_off(scene, actor), scene.rules.constants.shock_difficulty
    panel = Panel(Button("roll", caption("shake_off"), command, why_not), fields=fields)
    panel.notes.append(caption("in_shock", difficulty=difficulty))
    if not why_not:
        panel.attempts = [actions.prepare_shake_off(scene, command)]
        panel.chances = success_chances(scene, panel.attempts[0], difficulty)[:1]
    if actor.player or actor.tokens:
        label, spend = caption("token_shock", tokens=actor.tokens), SpendToken(actor.id, "shock")
        panel.others.append(Button("token-shock", label, spend, legal.token_on_shock(scene, actor)))
    return panel


def _check(scene: Scene, actor: Fighter, plan: Plan) -> Panel:
    known = sheet.skills(actor.sheet, scene.rules)
    if not known:
        raise Refusal("packs.unknown_id", name=plan.skill)
    skill = plan.skill if plan.skill in known else next(iter(known))
    difficulty = scene.rules.constants.difficulty if plan.difficulty is None else plan.difficulty
    check = SkillCheck(who=actor.id, skill=skill, difficulty=difficulty)
    command, fields = aided(scene, check, skill, plan)
    attempt = actions.prepare_skill_check(scene, command)
    return Panel(
        Button("roll", caption("check"), command),
        attempts=[attempt],
        chances=success_chances(scene, attempt, difficulty),
        fields={**fields, "skills": [Choice(each.id, each.name) for each in known.values()]},
    )


_PANELS = {
    "shake_off": _shake_off,
    "fight_for_life": care.fight_for_life,
    "first_aid": care.first_aid,
    "heal": care.heal,
    "check": _check,
}
