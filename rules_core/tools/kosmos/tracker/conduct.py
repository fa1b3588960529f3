"""The foes' tactics and the fight's goal, as a page states and sets them."""

from collections.abc import Mapping

from rules_core.common.entries import Entry
from rules_core.common.wording import Area, Phrase
from rules_core.kosmos import facts
from rules_core.kosmos.fight import legal, morale
from rules_core.kosmos.fight.commands import PlayTurn, SetConduct, SetGoal, SetTactic
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.tools.controls.actions import Action, Choice, Field, field_of

caption = Area("morale")


def settings(scene: Scene) -> list[Field]:
    ticks = (
        SetConduct("foes_play_themselves", scene.foes_play_themselves),
        SetConduct("morale", scene.morale),
    )
    fields = [
        field_of(each, "value", caption(f"setting_{each.setting}"), "check", id=each.setting)
        for each in ticks
    ]
    if not scene.morale:
        return fields
    goals = [Choice(e.id, e.name) for e in scene.rules.goal.values() if e.arena == scene.arena]
    now = SetGoal(scene.goal if any(each.id == scene.goal for each in goals) else "")
    choices = [Choice("", caption("no_goal")), *goals]
    return [*fields, field_of(now, "goal", caption("goal"), "select", choices=choices)]


def stated_goal(scene: Scene) -> Phrase | None:
    goal = morale.goal_of(scene)
    if goal is None or scene.phase == "over":
        return None
    told, toll = facts.goal_facts(goal), morale.toll_so_far(scene)
    if scene.phase == "fighting" and goal.at_toll and toll:
        return caption(
            "stated_goal_so_far", name=goal.name, facts=told, toll=toll, most=goal.at_toll
        )
    return caption("stated_goal", name=goal.name, facts=told)


def stated_tactic(scene: Scene, fighter: Fighter) -> Phrase | None:
    tactic = morale.tactic_of(scene, fighter)
    if tactic is None or not fighter.standing or scene.phase == "over":
        return None
    told = facts.tactic_facts(tactic, morale.losses_borne(scene, tactic))
    if fighter.broke:
        told = [told[0], caption("never_breaks")]
    return caption("stated", name=tactic.name, facts=told)


def tactic_field(who: str, now: Entry | None, tactics: Mapping[str, Entry]) -> Field | None:
    if now is None:
        return None
    choices = [Choice(each.id, each.name) for each in tactics.values()]
    return field_of(SetTactic(who, now.id), "tactic", caption("tactic"), "select", choices=choices)


def play_foes(scene: Scene) -> Action | None:
    if scene.phase != "fighting" or scene.turn != "foes":
        return None
    return Action("play_foes", caption("play_foes"), PlayTurn(), legal.interrupt(scene))
