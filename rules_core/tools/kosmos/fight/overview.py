"""The page as a whole: the two sides, the course of the fight, and whatever it waits for."""

from rules_core.common.wording import Phrase, Text
from rules_core.kosmos.fight import engine, falling, legal, roster, turns
from rules_core.kosmos.fight.commands import Flow
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene, side_name
from rules_core.kosmos.fight.state import SIDES, Pending
from rules_core.kosmos.rerolls import Accept
from rules_core.tools.kosmos.fight import care, catalogue, editor, next_action, selection, summary
from rules_core.tools.kosmos.fight.controls import (
    Button,
    Choice,
    caption,
    death_token_button,
    weapon_in_hand,
)
from rules_core.tools.kosmos.fight.selection import Selection
from rules_core.tools.kosmos.held_rolls import held_rolls_view


def view(scene: Scene, picked: Selection) -> dict[str, object]:
    pending, rules = scene.pending, scene.rules
    actor = None if pending or scene.phase == "setup" else selection.actor(scene, picked)
    acting = next_action.view(scene, actor, picked) if actor else None
    if pending:
        marked = (pending.who, pending.target)
    else:
        marked = (actor.id if actor else "", str(acting["target"]) if acting else "")
    return {
        "phase": scene.phase,
        "headline": summary.headline(scene),
        "factors": [roster.factor_name(each, rules) for each in scene.factors],
        "sides": [
            {
                "id": side,
                "name": side_name(side),
                "has_turn": scene.phase == "fighting" and side == scene.turn,
                "tiles": [tile(scene, each, actor, marked) for each in scene.on(side)],
            }
            for side in SIDES
        ],
        "encounters": catalogue.encounters(rules) if _lacks_foes(scene) else [],
        "opening": None if scene.phase == "fighting" or pending else _opening(scene),
        "steps": _steps(scene),
        "desk": acting,
        "held": _held(scene, pending) if pending and pending.rolls else None,
        "last_chance": last_chance(scene, pending) if pending and not pending.rolls else None,
        "editor": editor.view(scene, picked.editing),
        "sources": _sources(scene),
        "why_not_now": legal.interrupt(scene),
    }


def _sources(scene: Scene) -> list[object]:
    names: dict[str, list[Text]] = {}
    for fighter in scene.fighters.values():
        if fighter.source:
            names.setdefault(fighter.source.id, []).append(fighter.name)
    return [{"id": save, "names": people} for save, people in names.items()]


def _lacks_foes(scene: Scene) -> bool:
    return scene.phase == "setup" and not scene.on("foes")


def tile(
    scene: Scene, fighter: Fighter, actor: Fighter | None, marked: tuple[str, str]
) -> dict[str, object]:
    rules, c = scene.rules, scene.rules.constants
    combat = fighter.attempt("combat")
    armour = fighter.armour()
    tap, why_not = _tap(scene, fighter, actor)
    track = {
        "text": falling.track_phrase(fighter),
        "needed": c.successes_to_stabilise,
        "fatal": c.failures_to_die,
        "counts": [(fighter.track.successes, fighter.track.failures)],
    }
    if rules.house_rules.medic == "own_track":
        medics = (fighter.track.medic_successes, fighter.track.medic_failures)
        track["counts"] = [(fighter.track.successes, fighter.track.failures), medics]
    return {
        "id": fighter.id,
        "name": fighter.name,
        "edit": caption("edit", name=fighter.name),
        "state": "withdrawn" if fighter.withdrawn else fighter.state,
        "role": "actor" if fighter.id == marked[0] else "target" if fighter.id == marked[1] else "",
        "done": scene.phase == "fighting" and fighter.side == scene.turn and fighter.acted,
        "combat": combat.die.phrase(rules, combat.modifier),
        "weapon": weapon_in_hand(fighter).name,
        "armour": {"value": armour, "text": caption("armour", n=armour)} if armour else None,
        "wounds": {
            "value": fighter.wounds,
            "limit": fighter.wound_limit,
            "text": summary.wounds(fighter),
        },
        "tokens": {"value": fighter.tokens, "text": summary.tokens(fighter)},
        "track": track if fighter.state == "dying" else None,
        "tags": summary.tags(fighter),
        "tap": tap,
        "why_not": why_not,
    }


def _tap(scene: Scene, fighter: Fighter, actor: Fighter | None) -> tuple[str, Phrase | None]:
    """What a tap on the tile does, or why it does nothing."""
    if scene.phase == "setup" or scene.pending:
        return "edit", None
    if scene.phase == "over":
        return "actor" if fighter.standing or fighter.slipping else "edit", None
    if fighter.side == scene.turn:
        absent = None if fighter.slipping else legal.present(fighter)
        return "actor", absent or legal.has_turn(scene, fighter)
    return "target", legal.be_attacked(actor, fighter) if actor else None


def _opening(scene: Scene) -> dict[str, object]:
    sneak, rules = turns.ambusher(scene), scene.rules
    ambushers = [Choice("", caption("no_ambush"))]
    for each in scene.standing(scene.first):
        attempt = each.attempt("athletics", turns.AMBUSH)
        die = attempt.die.phrase(rules, attempt.modifier)
        ambushers.append(Choice(each.id, caption("named_die", name=each.name, die=die)))
    return {
        "first": scene.first,
        "sides": [Choice(side, side_name(side)) for side in SIDES],
        "ambusher": sneak.id if sneak else "",
        "ambushers": ambushers,
    }


def _steps(scene: Scene) -> dict[str, Button]:
    why_not = {
        Flow("start"): legal.start(scene),
        Flow("end_turn"): legal.in_fight(scene),
        Flow("finish"): legal.in_fight(scene),
        Flow("next_day"): legal.next_day(scene),
        Flow("next_fight"): legal.out_of_fight(scene),
    }
    return {
        flow.step: Button(flow.step, caption(flow.step), flow, legal.interrupt(scene) or cause)
        for flow, cause in why_not.items()
    }


def _held(scene: Scene, pending: Pending) -> dict[str, object]:
    tokens = {roll.who: scene[roll.who].tokens for roll in pending.rolls}
    target = scene[pending.target or pending.who].name
    title = caption(f"held_{pending.kind}", target=target, difficulty=pending.difficulty)
    outcome = [event.text for event in engine.if_accepted(scene)]
    return held_rolls_view(pending.rolls, tokens, scene.rules, title=title, outcome=outcome)


def last_chance(scene: Scene, pending: Pending) -> dict[str, object]:
    patient = scene[pending.who]
    return {
        "title": caption("last_chance", name=patient.name),
        "text": caption("last_chance_text", track=falling.track_phrase(patient)),
        "chances": [care.survival(scene, patient, with_tokens=True)],
        "spend": death_token_button(scene, patient),
        "accept": Button("accept", caption("accept_death"), Accept()),
    }
