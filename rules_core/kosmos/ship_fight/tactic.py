"""A simple way to play a turn. `ship_fight_page.tactic` states it: change the two together."""

from collections.abc import Iterator

from rules_core.kosmos.aboard import manning, upkeep
from rules_core.kosmos.aboard.commands import Repair
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Do, FightForLife, FirstAid, Flow, ShakeOff
from rules_core.kosmos.fight.state import other
from rules_core.kosmos.fight.turns import owes_turn
from rules_core.kosmos.ship_fight import gunnery, morale, overclocking, stations
from rules_core.kosmos.ship_fight.commands import Overclock, Shoot, Steer
from rules_core.kosmos.ship_fight.state import Engagement

Step = FightForLife | ShakeOff | Do | FirstAid | Repair | Overclock | Shoot | Steer


def next_step(scene: Engagement) -> Step | None:
    """None when the side has nothing useful left to do."""
    for craft in scene.ships(scene.turn):
        for step in _steps(scene, craft):
            return step
    return None


def next_command(scene: Engagement) -> Step | Flow:
    return next_step(scene) or Flow("end_turn")


def weakest(scene: Engagement, craft: Craft) -> Craft | None:
    enemies = scene.in_action(other(craft.side))
    return min(enemies, key=lambda each: each.strength - len(each.ship.damage), default=None)


def _steps(scene: Engagement, craft: Craft) -> Iterator[Step]:
    """Those below decks go first, so that the gunners have the benefit."""
    waiting = [hand for hand in craft.hands if owes_turn(hand)]
    target = weakest(scene, craft) if craft.in_action else None
    for hand in waiting:
        if not hand.station and hand.standing and (step := _chore(scene, hand, bool(target))):
            yield _once_able(hand, step)
    yield from (FightForLife(who=hand.id) for hand in waiting if hand.slipping)
    if target is None:
        return
    seats = [(craft.seated(key), key) for key in craft.works.stations if key not in craft.spent]
    manned = [(hand, key) for hand, key in seats if hand and not hand.acted]
    if len(manned) > 1:
        manned.sort(key=lambda seat: -seat[0].die("shooting").sides)
    for hand, station in (*manned, *((craft.ai, key) for hand, key in seats if not hand)):
        if order := _order(scene, hand, station, target):
            yield _once_able(hand, order)


def _once_able(hand: Shipmate, step: Step) -> Step:
    if not hand.shocked:
        return step
    return Do(hand.id, "pass") if hand.tried_shaking_off else ShakeOff(who=hand.id)


def _chore(scene: Engagement, hand: Shipmate, at_war: bool) -> Step | None:
    craft, medicine, repair = hand.craft, hand.die("medicine"), hand.die("repair")
    for patient in craft.hands if medicine.sides else ():
        in_need = patient.slipping and not patient.aided
        if in_need and not manning.why_not_go(scene, hand, patient.compartment):
            return FirstAid(who=hand.id, target=patient.id)
    if not at_war or not repair.sides:
        return None
    if craft.ship.damage and craft.ship.supplies >= scene.rules.constants.repair_supplies:
        hit = upkeep.worst_hit(craft)
        if not manning.why_not_go(scene, hand, upkeep.site(hand, hit)):
            return Repair(who=hand.id, hit=hit)
    worth_the_risk = repair.specialty and not craft.fired and "shooting" not in craft.boosts
    if worth_the_risk and not manning.why_not_go(scene, hand, overclocking.ENGINE_ROOM):
        return Overclock(who=hand.id, boost="shooting")
    return None


def _order(scene: Engagement, hand: Shipmate, station: str, target: Craft) -> Step | None:
    craft = hand.craft
    if hand.is_ai and (not craft.works.has_ai or legal.has_turn(scene, hand)):
        return None
    actions = craft.stations[station].actions
    gun = gunnery.best_weapon(craft) if "shooting" in actions else None
    own = morale.tactic_of(scene, craft)
    flees = own and craft.broke == "flees" and "piloting" in actions
    if flees and (gun is None or hand is stations.pilot(craft)):
        return _flight(scene, hand, station, target)
    chases = target.lead and "piloting" in actions and not scene.grappled_with(craft)
    if chases and (gun is None or hand is stations.pilot(craft)):
        return Steer(who=hand.id, station=station, target=target.id, manoeuvre="pursue")
    if gun is None:
        return None
    aim = own.aims_at if own else ""
    if any(hit.damage == aim for hit in target.ship.damage):
        aim = ""
    return Shoot(who=hand.id, station=station, target=target.id, weapon=gun.id, aim=aim)


def _flight(scene: Engagement, hand: Shipmate, station: str, pursuer: Craft) -> Steer:
    for holder in scene.grappled_with(hand.craft):
        return Steer(who=hand.id, station=station, target=holder.id, manoeuvre="break_free")
    return Steer(who=hand.id, station=station, target=pursuer.id, manoeuvre="run")
