"""The course of play: whose turn it is, how a fight opens, and the steps that move it on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rules_core.common.events import Event
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Flow, SetOpening
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Phase, Side
from rules_core.tools.controls.actions import (
    Action,
    Choice,
    Field,
    Pick,
    field_of,
)
from rules_core.tools.kosmos.tracker import conduct, decisions, editor
from rules_core.tools.kosmos.tracker.forms import Options

caption = Area("fight_page")


@dataclass
class Steps:
    start: Action
    end_turn: Action
    finish: Action
    next_day: Action
    next_fight: Action


@dataclass
class Opening:
    first: Field
    ambusher: Field
    conduct: Sequence[Field]


@dataclass
class TrackerView:
    phase: Phase
    headline: Phrase
    why_not_now: Phrase | None
    held: decisions.HeldRolls | None
    last_chance: decisions.LastChance | None
    edit_scene: Action
    stop_editing: Pick
    scene_editor: editor.SceneEditor | None
    person_editor: editor.PersonEditor | None


def view(
    scene: Scene,
    options: Options,
    headline: Phrase,
    if_accepted: Callable[[], Iterable[Event]],
    person_editor: editor.PersonEditor | None,
    held_title: Wordable = "",
) -> TrackerView:
    pending, held, last_chance = scene.pending, None, None
    if pending and pending.rolls:
        held = decisions.held_rolls(scene, pending, options, if_accepted(), held_title)
    elif pending:
        last_chance = decisions.last_chance(scene, scene[pending.who])
    return TrackerView(
        scene.phase,
        headline,
        legal.interrupt(scene),
        held,
        last_chance,
        Action("scene", caption("scene"), Pick({"editing": "scene"})),
        Pick({"editing": None, "drafts": {"add-quick": None}}),
        editor.of_scene(scene) if options.get("editing") == "scene" else None,
        person_editor,
    )


def turn_heading(scene: Scene) -> Phrase | None:
    """None once the fight is over."""
    if scene.phase == "fighting":
        return caption(f"turn_{scene.turn}", round=scene.round)
    return caption("before") if scene.phase == "setup" else None


def steps(scene: Scene, why_not_start: Phrase | None) -> Steps:
    why_not = {
        Flow("start"): why_not_start,
        Flow("end_turn"): legal.in_fight(scene),
        Flow("finish"): legal.in_fight(scene),
        Flow("next_day"): legal.next_day(scene),
        Flow("next_fight"): legal.out_of_fight(scene),
    }
    waits = legal.interrupt(scene)
    return Steps(
        *(Action(f.step, caption(f"step_{f.step}"), f, waits or why) for f, why in why_not.items())
    )


def opening(scene: Scene, ambusher: str, ambushers: Sequence[Choice], ambush: Phrase) -> Opening:
    sides, sneaks = editor.side_choices(), [Choice("", caption("no_ambush")), *ambushers]
    return Opening(
        field_of(SetOpening(scene.first), "first", caption("first"), "segments", choices=sides),
        field_of(SetOpening(scene.first, ambusher), "ambusher", ambush, "select", choices=sneaks),
        conduct.settings(scene),
    )


def adding(scene: Scene, side: Side, label: Phrase) -> Action:
    return Action(f"add-{side}", label, Pick({"editing": side}), legal.interrupt(scene))
