"""From a forced airlock to a fight on foot, and back."""

from dataclasses import replace

from rules_core.common.wording import Phrase, Refusal, in_both_languages, require
from rules_core.kosmos.aboard import manning, upkeep
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.fight import actions, roster
from rules_core.kosmos.fight.state import Combatant, Fight, Pending
from rules_core.kosmos.people.entries import Edge
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ship_fight import stations
from rules_core.kosmos.ship_fight.commands import AfterBoarding, Board, Breach
from rules_core.kosmos.ship_fight.state import Boarding, Engagement
from rules_core.kosmos.ships import ship_sheet

BOARDING = ("boarding",)


def _airlock(hand: Shipmate) -> str:
    return "hold" if "hold" in hand.craft.rooms else hand.compartment


def prepare(scene: Engagement, command: Breach) -> Attempt:
    hand = scene[command.who]
    upkeep.require_person(scene, hand)
    target = stations.target_of(scene, hand, command.target)
    if target not in scene.grappled_with(hand.craft):
        raise Refusal("ship_fight.grapple_first")
    if hand.craft.way_in == target.id:
        raise Refusal("ship_fight.already_open")
    require(manning.why_not_go(scene, hand, _airlock(hand)))
    return scene.prepare(command, command.skill, BOARDING, _airlock(hand))


def breach(scene: Engagement, command: Breach) -> None:
    attempt, hand = prepare(scene, command), scene[command.who]
    manning.go(scene, hand, _airlock(hand))
    actions.commit(scene, command)
    scene.hold(command, hand.id, attempt, scene.rules.constants.breach_difficulty)


def settle(scene: Engagement, pending: Pending, command: Breach) -> None:
    hand, rolls, details = scene[command.who], pending.rolls, actions.judged(scene, pending)
    if actions.verdict(scene, pending).success:
        hand.craft.way_in, scene.automatic = command.target, False
        ship = scene.craft(command.target).name
        scene.report("ship_fight.breaches", "good", rolls, details, name=hand.name, ship=ship)
    else:
        scene.report("ship_fight.airlock_holds", "", rolls, details, name=hand.name)


def _boarded(scene: Engagement, craft: Craft) -> Craft:
    if craft.way_in not in scene.crafts:
        raise Refusal("ship_fight.airlock_shut")
    return scene.crafts[craft.way_in]


def fight_on_foot(scene: Engagement, ship: str) -> Fight:
    """Both crews as they are now, under the same ids; the boarders strike first."""
    craft = scene.craft(ship)
    target = _boarded(scene, craft)
    boarders = [_on_foot(hand) for hand in craft.hands if hand.standing]
    defences = tuple(
        Edge(id=f"ship_{system.id}", name=system.name, effects=effects)
        for system in ship_sheet.working(target.ship, scene.rules)
        if (effects := tuple(effect for effect in system.effects if effect.to == "combat"))
    )
    defenders = [_on_foot(hand, defences) for hand in target.hands if hand.state != "dead"]
    return Fight(
        title=in_both_languages(Phrase("ship_fight.boarding_title", ship=target.name)),
        combatants=(*boarders, *defenders),
        factors=(*scene.factors, *BOARDING),
        first=craft.side,
        morale=scene.morale,
        foes_play_themselves=scene.foes_play_themselves,
    )


def resists(combatant: Combatant) -> bool:
    return combatant.sheet.state == "up" and not combatant.withdrawn


def _on_foot(hand: Shipmate, defences: tuple[Edge, ...] = ()) -> Combatant:
    fresh = replace(hand.saved(), acted=False, surprised=False, tried_shaking_off=False)
    return replace(fresh, defences=defences, aided=False)


def go_aboard(scene: Engagement, ship: str) -> Craft | None:
    """The ship that is fought for; one that nobody defends is taken at once."""
    craft = scene.craft(ship)
    target = _boarded(scene, craft)
    if scene.boarding:
        raise Refusal("ship_fight.already_boarding")
    if not any(hand.standing for hand in craft.hands):
        raise Refusal("ship_fight.no_boarders")
    scene.report("ship_fight.boards", ship=craft.name, target=target.name)
    if any(hand.standing for hand in target.hands):
        return target
    _take(scene, target)
    return None


def board(scene: Engagement, command: Board) -> None:
    if target := go_aboard(scene, command.ship):
        scene.boarding = Boarding(command.fight, command.ship, target.id)


def after_boarding(scene: Engagement, command: AfterBoarding) -> None:
    boarding, fight, scene.boarding = scene.boarding, command.fight, None
    if boarding is None:
        raise Refusal("ship_fight.airlock_shut")
    if fight is None:
        scene.report("ship_fight.boarding_off", "override")
        return
    if fight.pending:
        raise Refusal("ship_fight.boarding_waits")
    if fight.phase != "over" and any(each.sheet.id for each in scene.fighters.values()):
        raise Refusal("kosmos_records.boarding_first")
    for after in fight.combatants:
        hand = scene.fighters.get(after.id)
        if hand and hand.sheet.name == after.sheet.name:
            hand.sheet = roster.carried_back(hand.sheet, after.sheet, scene.rules)
            hand.track, hand.withdrawn = after.track, after.withdrawn
            hand.in_cryopod, hand.stabilised = after.in_cryopod, after.stabilised
    scene.report("ship_fight.boarding_results")
    conclude(scene, boarding.ship, boarding.target, fight)


def conclude(scene: Engagement, boarders: str, boarded: str, fight: Fight) -> None:
    """The side that loses on foot loses its ship only if that is where they fought."""
    craft, target = scene.crafts.get(boarders), scene.crafts.get(boarded)
    if craft and target and fight.winner == craft.side:
        _take(scene, target)
    elif craft and target and fight.winner:
        craft.way_in = ""
        scene.report("ship_fight.repelled", ship=target.name)


def _take(scene: Engagement, target: Craft) -> None:
    target.gone = True
    manning.part(scene, target)
    scene.report("ship_fight.taken", "good" if target.side == "foes" else "harm", ship=target.name)
