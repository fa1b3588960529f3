"""The page as a whole: the two sides and the next action; and the same as a forum post."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.common.forum import Block, Bold, Post, Row
from rules_core.common.wording import Area, Lang, Phrase, Wordable
from rules_core.kosmos import facts
from rules_core.kosmos.fight import engine, legal, roster, turns
from rules_core.kosmos.fight.commands import SetSide
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene, side_name
from rules_core.kosmos.fight.state import SIDES, Side
from rules_core.kosmos.people import sheet
from rules_core.tools.controls.actions import (
    Action,
    Choice,
    Pick,
    field_of,
)
from rules_core.tools.kosmos.fight import recruiting, selection
from rules_core.tools.kosmos.fight.recruiting import Muster, Recruiting
from rules_core.tools.kosmos.tracker import conduct, course, decisions, editor, next_action, people
from rules_core.tools.kosmos.tracker.cards import Card
from rules_core.tools.kosmos.tracker.forms import Form, Options, with_die
from rules_core.tools.kosmos.tracker.next_action import NextAction

caption = Area("fight_page")


@dataclass
class Column:
    id: Side
    name: Wordable
    has_turn: bool
    tiles: Sequence[people.Tile]
    add: Action | None


@dataclass
class View(course.TrackerView):
    factors: Sequence[Wordable]
    sides: Sequence[Column]
    encounters: Sequence[Card]
    opening: course.Opening | None
    steps: course.Steps
    next_action: NextAction | None
    recruiting: Recruiting | None
    muster: Muster | None
    goal: Phrase | None
    play_foes: Action | None
    call_off: Action | None = None
    """Of a boarding."""


def view(scene: Scene, options: Options, lang: Lang) -> View:
    pending, setup, editing = scene.pending, scene.phase == "setup", str(options.get("editing"))
    actor = None if pending or setup else selection.actor(scene, options)
    tiles = {who: people.tile(each) for who, each in scene.fighters.items()}
    acting, form = None, next_action.form_of(scene, actor, options) if actor else None
    roles = (pending.who, pending.target) if pending else ("", "")
    if actor and form:
        acting = _next_action(form, scene, actor, options)
        roles = (actor.id, acting.target)
    for who, tile in tiles.items():
        tile.role = "actor" if who == roles[0] else "target" if who == roles[1] else ""
        tile.done = scene.phase == "fighting" and scene[who].side == scene.turn and scene[who].acted
        tile.notes = [] if options.get("audience") == "players" else _notes(scene, scene[who])
        tile.tap = None if pending or setup else _tap(scene, scene[who], actor, form)
    sides = [
        Column(
            side,
            side_name(side),
            scene.phase == "fighting" and side == scene.turn,
            [tiles[each.id] for each in scene.on(side)],
            course.adding(scene, side, caption(f"add_{side}")),
        )
        for side in SIDES
    ]
    person = _editor(scene, scene[editing], lang) if editing in scene.fighters else None
    shared = course.view(scene, options, headline(scene), lambda: engine.if_accepted(scene), person)
    invited = recruiting.encounters(scene.rules) if setup and not scene.on("foes") else []
    return View(
        **vars(shared),
        factors=[roster.factor_name(each, scene.rules) for each in scene.factors],
        sides=sides,
        encounters=editor.barred(invited, scene),
        opening=_opening(scene) if setup and not pending else None,
        steps=course.steps(scene, legal.start(scene)),
        next_action=acting,
        recruiting=next((recruiting.view(scene, s, options) for s in SIDES if s == editing), None),
        muster=recruiting.muster("crew") if setup and not scene.on("crew") else None,
        goal=conduct.stated_goal(scene),
        play_foes=conduct.play_foes(scene),
    )


def _notes(scene: Scene, fighter: Fighter) -> list[Wordable]:
    if fighter.side == "crew" or not fighter.standing:
        return []
    rules, tactic = scene.rules, conduct.stated_tactic(scene, fighter)
    edges, flaws = sheet.edges(fighter.as_played, rules), sheet.flaws(fighter.sheet, rules)
    traits = [facts.trait(e, rules) for e in edges] + [facts.trait(e, rules) for e in flaws]
    return [tactic, *traits] if tactic else traits


def _next_action(form: Form, scene: Scene, actor: Fighter, options: Options) -> NextAction:
    foe = selection.target(scene, actor, form, options) if scene.phase == "fighting" else None
    modes = [Choice(e, caption(f"mode_{e}")) for e in next_action.modes(scene, actor, foe)]
    mode = form.choose("mode", modes, look="segments")
    switch = form.fields.pop() if form.fields else None
    hint = caption("hint_fighting") if mode == "attack" and scene.round == 1 else None
    shown = next_action.view(form, scene, actor, mode, foe)
    return replace(shown, modes=switch, hint=caption("hint_over") if mode == "heal" else hint)


def _tap(scene: Scene, fighter: Fighter, actor: Fighter | None, form: Form | None) -> Action | None:
    choose = Action("actor", fighter.name, Pick({"actor": fighter.id}))
    if scene.phase == "over":
        return choose if fighter.standing or fighter.slipping else None
    if fighter.side == scene.turn:
        absent = None if fighter.slipping else legal.present(fighter)
        return replace(choose, why_not=absent or legal.has_turn(scene, fighter))
    if not (actor and form):
        return None
    aim = form.pick({"target": fighter.id}, **{f"{fighter.side}_target": fighter.id})
    return Action("target", fighter.name, aim, legal.be_attacked(actor, fighter))


def _editor(scene: Scene, fighter: Fighter, lang: Lang) -> editor.PersonEditor:
    now, sides = SetSide(fighter.id, fighter.side), editor.side_choices()
    side = field_of(now, "side", caption("side"), "select", choices=sides)
    return editor.of_person(scene, fighter, lang, side)


def _opening(scene: Scene) -> course.Opening:
    sneak = turns.ambusher(scene)
    able = [
        Choice(each.id, with_die(scene, each, each.attempt("athletics", turns.AMBUSH)))
        for each in scene.standing(scene.first)
    ]
    return course.opening(scene, sneak.id if sneak else "", able, caption("ambush"))


def headline(scene: Scene) -> Phrase:
    return course.turn_heading(scene) or caption(f"ended_{scene.winner or 'early'}")


def post(scene: Scene) -> Post:
    blocks: list[Block] = [Row(Bold(headline(scene)))]
    if scene.factors:
        blocks.append(Row([roster.factor_name(each, scene.rules) for each in scene.factors]))
    if goal := conduct.stated_goal(scene):
        blocks.append(Row(goal))
    blocks += decisions.post(scene)
    for side in SIDES:
        if scene.on(side):
            blocks += [Row(), Row(Bold(side_name(side)))]
            blocks += (Row(Bold(each.name), "—", people.state(each)) for each in scene.on(side))
    return blocks
