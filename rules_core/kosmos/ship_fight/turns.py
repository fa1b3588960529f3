"""The order of a ship fight: who takes part, the ambush, the sides' turns, and the end."""

from dataclasses import replace

from rules_core.common.entries import known
from rules_core.common.wording import NO_TEXT, Phrase, Refusal, in_both_languages, require
from rules_core.kosmos.aboard import manning
from rules_core.kosmos.aboard.commands import AddReadyShip
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.fight import actions, falling, legal, overrides, roster
from rules_core.kosmos.fight import turns as on_foot
from rules_core.kosmos.fight.commands import FightForLife, SetOpening, SetTurn
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.fight.state import SIDES, Pending, Side, other
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ship_fight import morale, stations
from rules_core.kosmos.ship_fight.commands import AddDuel, AddQuickShip, SetGone
from rules_core.kosmos.ship_fight.state import Ambush, Engagement
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import CrewMember

_QUICK_SKILLS = (*roster.QUICK_SKILLS, *ship_sheet.STATION_SKILLS, "repair")


def add_duel(scene: Engagement, command: AddDuel) -> None:
    rules = scene.rules
    own = next((each.id for each in rules.ship.values() if each.side == "crew"), "")
    if own and not scene.ships("crew"):
        manning.add_ready_ship(scene, AddReadyShip(own))
    manning.add_ready_ship(scene, AddReadyShip(command.enemy, "foes"))
    scene.goal = scene.goal or rules.ship[command.enemy].goal


def add_quick_ship(scene: Engagement, command: AddQuickShip) -> None:
    rules = scene.rules
    hull = known(rules.hull, command.hull)
    weapons = tuple(known(rules.upgrade, each).id for each in dict.fromkeys(command.weapons))
    ship = replace(ship_sheet.new_ship(rules, command.name), hull=hull.id, systems=weapons)
    craft = manning.launch(scene, ship, command.side, NO_TEXT if ship.name.strip() else hull.name)
    character = Character(skills=dict.fromkeys(_QUICK_SKILLS, command.sides), tokens=0)
    name = in_both_languages(Phrase("ship_fight.spacer"))
    for station in craft.stations:
        manning.embark(scene, craft, CrewMember(character, station), name).player = False


def set_gone(scene: Engagement, command: SetGone) -> None:
    craft = scene.craft(command.ship)
    craft.gone, craft.lead = command.gone, 0
    manning.part(scene, craft)
    scene.report("fight.withdraws" if command.gone else "fight.returns", name=craft.name)


def set_opening(scene: Engagement, command: SetOpening) -> None:
    require(legal.out_of_fight(scene))
    if command.ambusher and (craft := scene.craft(command.ambusher)).side != command.first:
        raise Refusal("fight_refusals.not_an_aggressor", name=craft.name)
    scene.first, scene.ambusher = command.first, command.ambusher


def why_not_start(scene: Engagement) -> WhyNot:
    if scene.phase == "fighting":
        return Phrase("fight_refusals.already_fighting")
    return None if all(map(scene.in_action, SIDES)) else Phrase("ship_fight.needs_two_sides")


def ambush_rolls(scene: Engagement) -> list[tuple[Shipmate, Attempt]]:
    """The attacking pilot's, then everyone's aboard the targets; none if there is no ambush."""
    craft = scene.crafts.get(scene.ambusher)
    sneak = stations.pilot(craft) if craft and craft in scene.in_action(scene.first) else None
    if sneak is None:
        return []
    targets = scene.in_action(other(scene.first))
    watchers = [hand for each in targets for hand in each.hands if hand.standing]
    return [
        (sneak, sneak.attempt("piloting", on_foot.AMBUSH)),
        *((hand, hand.attempt("attention", on_foot.AMBUSH)) for hand in watchers),
    ]


def start(scene: Engagement) -> None:
    require(why_not_start(scene))
    scene.winner = scene.goal_won_by = ""
    if rolls := ambush_rolls(scene):
        scene.hold_opposed(Ambush(), *rolls)
    else:
        on_foot.open_plainly(scene)
        _refresh(scene, scene.first)


def settle_ambush(scene: Engagement, pending: Pending, _: Ambush) -> None:
    on_foot.settle_ambush(scene, pending)
    _refresh(scene, scene.first)


def _refresh(scene: Engagement, side: Side) -> None:
    scene.automatic = False
    for craft in scene.crafts.values():
        craft.spent = craft.fired = ()
        for hand in craft.hands:
            hand.moved = False
        if craft.side == side:
            craft.boosts = ()
            craft.spent = tuple(h.station for h in craft.hands if h.surprised and h.station)


def set_turn(scene: Engagement, command: SetTurn) -> None:
    changes_hands = command.turn != scene.turn
    overrides.set_turn(scene, command)
    if changes_hands:
        _refresh(scene, command.turn)


def end_turn(scene: Engagement) -> None:
    """Idle hands are not worth a line of the log. The turn lasts until the dying have rolled."""
    require(legal.in_fight(scene))
    for hand in scene.on(scene.turn):
        if on_foot.owes_turn(hand) and hand.standing:
            if hand.shocked:
                actions.pass_turn(scene, hand)
            hand.acted = True
    for craft in scene.ships(scene.turn):
        craft.spent = tuple(craft.stations)
    on_foot.end_turn(scene)


def open_seats(scene: Engagement) -> list[tuple[Shipmate, str]]:
    """The empty stations at which an AI can still act this turn."""
    return [
        (craft.ai, station)
        for craft in scene.in_action(scene.turn)
        if craft.works.has_ai
        for station in craft.works.stations
        if station not in craft.spent and not craft.seated(station)
    ]


def advance(scene: Engagement) -> bool:
    """Takes the next step of the order of play that needs nobody's decision, if there is one."""
    if scene.phase != "fighting":
        return False
    if scene.morale and not morale.reach_goal(scene):
        morale.try_nerves(scene)
    crew, foes = scene.in_action("crew"), scene.in_action("foes")
    if crew and foes:
        scene.winner = scene.goal_won_by = ""
    elif not scene.winner:
        scene.winner = "crew" if crew else "foes" if foes else "nobody"
        scene.report(f"ship_fight.ended_{ending(scene)}", "good" if crew else "")
    if scene.winner and not any(each.slipping and each.player for each in scene.fighters.values()):
        finish(scene)
        return True
    present = (craft for craft in scene.crafts.values() if craft.side == scene.turn)
    waiting = [
        hand
        for craft in present
        for hand in craft.hands
        if on_foot.owes_turn(hand) and (hand.player or not craft.gone)
    ]
    for hand in waiting:
        if hand.slipping and not hand.player:
            falling.fight_for_life(scene, FightForLife(who=hand.id))
            return True
    if waiting or open_seats(scene):
        return False
    if scene.turn != scene.first and morale.reach_goal(scene, round_is_over=True):
        return True
    for each in scene.on(scene.turn):
        each.surprised = False
    on_foot.begin_turn(scene, other(scene.turn))
    _refresh(scene, scene.turn)
    return True


def ending(scene: Engagement) -> str:
    """The winner, but a side whose last ships all got away has not been beaten."""
    for side in SIDES:
        ships = scene.ships(side)
        if scene.winner == other(side) and ships and all(each.gone and each.lead for each in ships):
            return f"{side}_escaped"
    return scene.winner or "early"


def finish(scene: Engagement) -> None:
    on_foot.finish(scene)
    for side in SIDES:
        _refresh(scene, side)


def next_fight(scene: Engagement) -> None:
    roster.next_fight(scene)
    scene.crafts, scene.boarding = {craft.id: craft for craft in scene.ships("crew")}, None
    for craft in scene.crafts.values():
        craft.gone, craft.lead, craft.holds, craft.way_in = False, 0, "", ""
