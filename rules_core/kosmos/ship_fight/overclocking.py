"""Pushing the reactor for one turn's bonus."""

from dataclasses import replace

from rules_core.common.wording import Refusal, require
from rules_core.kosmos.aboard import manning, upkeep
from rules_core.kosmos.fight import actions, legal
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ship_fight import gunnery
from rules_core.kosmos.ship_fight.commands import Overclock
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.kosmos.ships.ship import Hit

ENGINE_ROOM = "engine_room"


def prepare(scene: Engagement, command: Overclock) -> Attempt:
    hand = scene[command.who]
    require(legal.in_fight(scene))
    upkeep.require_person(scene, hand)
    if not hand.craft.in_action:
        raise Refusal("ship_fight.is_out", ship=hand.craft.name)
    if command.boost in hand.craft.boosts:
        raise Refusal("ship_fight.already_overclocked")
    require(manning.why_not_go(scene, hand, ENGINE_ROOM))
    return scene.prepare(command, "repair", ("overclocking",), ENGINE_ROOM)


def overclock(scene: Engagement, command: Overclock) -> None:
    attempt = prepare(scene, command)
    manning.go(scene, scene[command.who], ENGINE_ROOM)
    actions.commit(scene, command)
    scene.hold(command, command.who, attempt, scene.rules.constants.overclock_difficulty)


def settle(scene: Engagement, pending: Pending, command: Overclock) -> None:
    hand, rolls, details = scene[command.who], pending.rolls, actions.judged(scene, pending)
    craft, name = hand.craft, hand.name
    if actions.verdict(scene, pending).success:
        craft.boosts += (command.boost,)
        key, bonus = f"ship_fight.boosts_{command.boost}", scene.rules.constants.overclock_bonus
        scene.report(key, "good", rolls, details, name=name, bonus=bonus)
    elif rolls[0].check.critical:
        craft.ship = replace(craft.ship, damage=(*craft.ship.damage, Hit()))
        count = upkeep.damage_count(craft)
        scene.report("ship_fight.overloads", "harm", rolls, details, name=name, count=count)
        gunnery.tell_if_out(scene, craft, was_out=False)
    else:
        scene.report("ship_fight.no_boost", "", rolls, details, name=name)
