"""The page as a whole: the ships, the course of the fight, and whatever it waits for."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.forum import Block, Bold, Post, Row
from rules_core.common.wording import Area, Lang, Phrase, Wordable
from rules_core.kosmos import check_odds, facts
from rules_core.kosmos.aboard.commands import AddReadyShip
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Remove
from rules_core.kosmos.fight.state import SIDES, Side
from rules_core.kosmos.ship_fight import morale, stations, turns
from rules_core.kosmos.ship_fight.commands import (
    AddDuel,
    AddQuickShip,
    AfterBoarding,
    NamePilot,
    PlayTurn,
    SetGone,
    Steer,
    Storm,
)
from rules_core.kosmos.ship_fight.engine import COURSE
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.tools.controls.actions import Action, Choice, Field, field_of
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.aboard.ships import ShipCard
from rules_core.tools.kosmos.ship_fight import next_action
from rules_core.tools.kosmos.tracker import conduct, course, decisions, editor
from rules_core.tools.kosmos.tracker.cards import Card, FromSave
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm, with_die
from rules_core.tools.kosmos.tracker.people import Tag

caption = Area("fight_page")
word = Area("aboard_page")
phrase = Area("ship_fight_page")


@dataclass
class Boarding:
    text: Phrase
    action: Action
    fight: str = ""
    """The other save in which it goes on, if a program or an old save began it there."""


@dataclass
class Shipyard:
    saved: FromSave
    ready: Sequence[Card]
    quick: ShownForm


@dataclass
class VesselEditor:
    pilot: Field
    tactic: Field | None
    ship: ships.ShipEditor
    gone: Action
    remove: Action


@dataclass
class View(course.TrackerView):
    side_to_act: str
    ships: Sequence[ShipCard]
    add: Sequence[Action]
    duels: Sequence[Card]
    opening: course.Opening | None
    surprises: Wordable
    steps: course.Steps
    play_turn: Action
    play_foes: Action | None
    goal: Phrase | None
    boardings: Sequence[Boarding]
    turn: next_action.Turn | None
    shipyard: Shipyard | None
    vessel_editor: VesselEditor | None


def view(scene: Engagement, options: Options, lang: Lang) -> View:
    rules, editing, setup = scene.rules, str(options.get("editing")), scene.phase == "setup"
    lacks_foes = setup and not scene.ships("foes")
    enemies = [each for each in rules.ship.values() if each.side == "enemy"] if lacks_foes else []
    opens, craft = setup and not lacks_foes and not scene.pending, scene.crafts.get(editing)
    no_turn = legal.interrupt(scene) or legal.in_fight(scene)
    shipyard = next((_shipyard(scene, side, options) for side in SIDES if side == editing), None)
    return View(
        **vars(
            people.tracker_view(scene, COURSE, options, lang, headline(scene), _held_title(scene))
        ),
        side_to_act=scene.turn if scene.phase == "fighting" else "",
        ships=[_card(scene, e, options, lang) for s in SIDES for e in scene.ships(s)],
        add=[course.adding(scene, side, phrase(f"add_{side}")) for side in SIDES],
        duels=editor.barred(
            [ships.ready(rules, e, "ready", AddDuel(e.id)) for e in enemies], scene
        ),
        opening=_opening(scene) if opens else None,
        surprises=_surprises(scene) if opens else "",
        steps=course.steps(scene, turns.why_not_start(scene)),
        play_turn=Action("play_turn", phrase("play_turn"), PlayTurn(), no_turn),
        play_foes=conduct.play_foes(scene),
        goal=conduct.stated_goal(scene),
        boardings=editor.barred(_boardings(scene), scene),
        turn=None if scene.pending or setup else next_action.view(scene, options),
        shipyard=editor.barred(shipyard, scene),
        vessel_editor=editor.barred(_vessel_editor(scene, craft), scene) if craft else None,
    )


def _card(scene: Engagement, craft: Craft, options: Options, lang: Lang) -> ShipCard:
    card, tactic = (
        ships.card(scene, craft, lang, tags(scene, craft)),
        morale.tactic_of(scene, craft),
    )
    for_gm = options.get("audience") != "players"
    if for_gm and tactic and craft.in_action and craft.broke != "yields":
        told = facts.ship_tactic_facts(tactic, scene.rules, craft.strength)
        card.tactic = Phrase("morale.stated", name=tactic.name, facts=told)
    return card


def headline(scene: Engagement) -> Phrase:
    if heading := course.turn_heading(scene):
        return heading
    ending = turns.ending(scene)
    return phrase(f"ended_{ending}") if "escaped" in ending else caption(f"ended_{ending}")


def tags(scene: Engagement, craft: Craft) -> list[Tag]:
    rules = scene.rules
    if craft.gone and craft.broke == "yields":
        return [Tag(Phrase("morale.tag_yields"), "warn")]
    if craft.gone:
        return [Tag(phrase("tag_escaped" if craft.lead else "tag_gone"), "warn")]
    found = [Tag(word("supplies", count=craft.ship.supplies))]
    if flying := stations.pilot(craft):
        dodge = with_die(scene, flying, flying.attempt("piloting", stations.DODGING))
        found.append(Tag(phrase("tag_pilot", pilot=dodge)))
    elif not craft.out:
        found.append(Tag(phrase("tag_no_pilot"), "bad"))
    if scene.morale and craft.broke == "flees" and not craft.out:
        found.append(Tag(Phrase("morale.tag_running"), "warn"))
    if craft.lead:
        lead = phrase("tag_lead", lead=craft.lead, needed=rules.constants.chase_lead)
        found.append(Tag(lead, "warn"))
    found += (Tag(phrase("tag_grappled", ship=e.name), "warn") for e in scene.grappled_with(craft))
    bonus = rules.constants.overclock_bonus
    found += (Tag(phrase(f"tag_boost_{e}", bonus=bonus)) for e in craft.boosts)
    if craft.bonus:
        found.append(Tag(caption("tag_bonus", amount=craft.bonus)))
    return found


def _held_title(scene: Engagement) -> Wordable:
    purpose, pending = scene.purpose, scene.pending
    if purpose is None or pending is None:
        return ""
    name = phrase(f"held_{purpose.manoeuvre if isinstance(purpose, Steer) else purpose.do}")
    opposed = pending.rolls[0].opposed
    return name if opposed else word("held", what=name, difficulty=pending.difficulty)


def _opening(scene: Engagement) -> course.Opening:
    ambushers = []
    for craft in scene.in_action(scene.first):
        if sneak := stations.pilot(craft):
            who = with_die(scene, sneak, sneak.attempt("piloting", ("ambush",)))
            ambushers.append(Choice(craft.id, phrase("ambusher", ship=craft.name, pilot=who)))
    ambusher = scene.ambusher if turns.ambush_rolls(scene) else ""
    return course.opening(scene, ambusher, ambushers, phrase("ambush"))


def _surprises(scene: Engagement) -> Wordable:
    surprises = []
    if rolls := turns.ambush_rolls(scene):
        (_, own), *watchers = rolls
        for hand, theirs in watchers:
            chances = check_odds.opposed_chances(
                own.die, own.modifier, theirs.die, theirs.modifier, scene.rules
            )
            surprises.append(phrase("surprise", name=hand.name, chance=chances.success))
    return phrase("surprises", chances=surprises) if surprises else ""


def _boardings(scene: Engagement) -> list[Boarding]:
    if going := scene.boarding:
        call_off = Action("call-off", phrase("call_off"), AfterBoarding())
        return [Boarding(phrase("boarding_goes_on"), call_off, going.fight)]
    nobody = Phrase("ship_fight.no_boarders")
    return [
        Boarding(
            phrase("airlock_open", ship=craft.name, target=scene.crafts[craft.way_in].name),
            Action(
                "board",
                phrase("board"),
                Storm(craft.id),
                None if any(hand.standing for hand in craft.hands) else nobody,
            ),
        )
        for craft in scene.crafts.values()
        if craft.way_in in scene.crafts
    ]


def _vessel_editor(scene: Engagement, craft: Craft) -> VesselEditor:
    pilots = [Choice("", phrase("best_pilot"))] + [
        Choice(hand.id, with_die(scene, hand, hand.attempt("piloting", stations.DODGING)))
        for hand in stations.pilots(craft)
    ]
    named = NamePilot(craft.id, craft.pilot if any(e.id == craft.pilot for e in pilots) else "")
    label = caption("deed_return" if craft.gone else "deed_withdraw")
    return VesselEditor(
        field_of(named, "who", phrase("pilot"), "select", id="pilot", choices=pilots),
        conduct.tactic_field(craft.id, morale.tactic_of(scene, craft), scene.rules.ship_tactic),
        ships.editor(craft, ("supplies", "strength", "lead", "bonus")),
        Action("gone", label, SetGone(craft.id, not craft.gone)),
        Action("remove", caption("remove"), Remove(craft.id)),
    )


def _shipyard(scene: Engagement, side: Side, options: Options) -> Shipyard:
    rules = scene.rules
    ready = [ships.ready(rules, e, "add", AddReadyShip(e.id, side)) for e in rules.ship.values()]
    return Shipyard(ships.from_save(side), ready, _quick_ship(scene, side, options))


def _quick_ship(scene: Engagement, side: Side, options: Options) -> ShownForm:
    rules, form = scene.rules, Form("quick", options)
    name = form.text("name")
    hull = form.choose("hull", [Choice(each.id, each.name) for each in rules.hull.values()])
    guns = [Choice(e.id, e.name) for e in rules.upgrade.values() if e.category == "weapon"]
    first = form.choose("weapon", guns)
    others = [each for each in guns if each.id != first]
    second = form.choose("second_weapon", [Choice("", word("none")), *others])
    dice = editor.die_choices(rules.constants.skill_dice)
    command = AddQuickShip(
        name=name,
        hull=hull,
        weapons=tuple(each for each in (first, second) if each),
        sides=form.choose("crew_die", dice, dice[len(dice) // 3].id, look="segments"),
        side=side,
    )
    return form.view(caption("add"), command)


def post(scene: Engagement) -> Post:
    blocks: list[Block] = [Row(Bold(headline(scene))), *decisions.post(scene)]
    if goal := conduct.stated_goal(scene):
        blocks.insert(1, Row(goal))
    for side in SIDES:
        for craft in scene.ships(side):
            blocks += ships.post(craft, [tag.text for tag in tags(scene, craft)])
    return blocks
