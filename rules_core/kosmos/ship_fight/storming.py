"""The fight on foot inside a ship fight. The same people go into it and come back from it."""

from dataclasses import replace

from rules_core.common.events import Event
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.dice.sources import Dice
from rules_core.kosmos.fight import engine, legal
from rules_core.kosmos.fight.commands import Flow, Remove
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Fight
from rules_core.kosmos.rerolls import Accept
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import boarding
from rules_core.kosmos.ship_fight.commands import AfterBoarding
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight, Storming

CALL_OFF = AfterBoarding()


def begun(scene: Engagement, ship: str, target: str) -> ShipFight:
    on_foot, whole = boarding.fight_on_foot(scene, ship), scene.frozen()
    away = [scene[each.id] for each in on_foot.combatants]
    acted = tuple(hand.id for hand in away if hand.acted)
    surprised = tuple(hand.id for hand in away if hand.surprised)
    stay = tuple(each for each in whole.people.combatants if scene[each.id] not in away)
    return replace(
        whole,
        people=replace(whole.people, combatants=stay),
        storming=Storming(on_foot, ship, target, acted, surprised),
    )


def why_not(command: object) -> WhyNot:
    """Nobody joins or leaves the two crews, and no day passes, until the boarding is over."""
    barred = isinstance(command, Remove) or command in (Flow("next_day"), Flow("next_fight"))
    known = type(command) in engine.ON_FOOT.handlers or isinstance(command, Accept)
    return None if known and not barred else Phrase("kosmos_records.boarding_first")


def played(fight: Fight, command: object, dice: Dice, rules: Rules) -> tuple[Fight, list[Event]]:
    scene = Scene(fight, dice, rules)
    if command == CALL_OFF:
        require(legal.interrupt(scene))
        scene.phase, scene.winner = "over", ""
        scene.report("ship_fight.boarding_off", "override")
    else:
        require(why_not(command))
        engine.perform(scene, command)
    return scene.saved(), scene.events or []


def back_aboard(whole: ShipFight, storming: Storming) -> ShipFight:
    sides = {post.who: vessel.side for vessel in whole.vessels for post in vessel.posts}
    if any(each.id not in sides for each in storming.fight.combatants):
        raise Refusal("saves.damaged")
    back = (
        replace(
            each,
            side=sides[each.id],
            defences=(),
            acted=each.id in storming.acted,
            surprised=each.id in storming.surprised and boarding.resists(each),
        )
        for each in storming.fight.combatants
    )
    order = list(sides)
    everyone = sorted((*whole.people.combatants, *back), key=lambda each: order.index(each.id))
    return replace(whole, people=replace(whole.people, combatants=tuple(everyone)), storming=None)
