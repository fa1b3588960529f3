"""A shot, where it lands, and what it does to those who were there."""

from collections.abc import Iterable
from itertools import product
from math import fsum

from rules_core.common.entries import known
from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.kosmos.aboard import upkeep
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.fight import actions, falling, legal
from rules_core.kosmos.fight.harm import Harm
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.people.entries import row_for
from rules_core.kosmos.ship_fight import stations
from rules_core.kosmos.ship_fight.commands import Shoot
from rules_core.kosmos.ship_fight.state import Engagement, Hazard
from rules_core.kosmos.ship_fight.stations import Contest
from rules_core.kosmos.ships import ship_combat, trade
from rules_core.kosmos.ships.ship_entries import Upgrade


def why_not_fire(craft: Craft, weapon: str) -> WhyNot:
    if weapon not in craft.ship.systems or weapon not in craft.rules.upgrade:
        return Phrase("ship_fight.no_weapon")
    gun = craft.rules.upgrade[weapon]
    if weapon not in craft.works.weapons:
        return Phrase("ship_fight.is_broken", part=gun.name)
    if weapon in craft.fired:
        return Phrase("ship_fight.has_fired", weapon=gun.name)
    needed, held = gun.supplies_per_shot, craft.ship.supplies
    return Phrase("kosmos.too_few_supplies", needed=needed, held=held) if needed > held else None


def best_weapon(craft: Craft) -> Upgrade | None:
    """Of those that can fire now, the one with the greatest sure bonus."""

    def merit(gun: Upgrade) -> tuple[int, int]:
        sure = sum(e.add for e in gun.effects if e.to == "shooting" and not e.when)
        return sure, gun.extra_damage

    ready = [gun for key, gun in craft.works.weapons.items() if not why_not_fire(craft, key)]
    return max(ready, key=merit, default=None)


def prepare(scene: Engagement, command: Shoot) -> Contest:
    hand, rules = scene[command.who], scene.rules
    require(legal.in_fight(scene))
    place = stations.require_station(scene, command, "shooting")
    require(why_not_fire(hand.craft, command.weapon))
    target = stations.target_of(scene, hand, command.target)
    holding: tuple[str, ...] = ("attacking",)
    extra: tuple[Line, ...] = ()
    if command.aim:
        row = known(rules.ship_damage, command.aim)
        if command.part and command.part not in ship_combat.breakable(target.ship, row, rules):
            raise Refusal("ship_fight.no_such_part")
        holding += ("called_shot",)
        link = rules.link("aimed_shots")
        extra = (Line(Phrase("ship_fight.aimed_shot"), -row.aim_penalty(rules), link),)
    attempt = scene.prepare(command, "shooting", holding, place, gun=command.weapon, extra=extra)
    return Contest(attempt, stations.resistance(target, stations.DODGING, command.their_modifier))


def shoot(scene: Engagement, command: Shoot) -> None:
    contest, craft = prepare(scene, command), scene[command.who].craft
    stations.take(scene, command)
    craft.fired += (command.weapon,)
    if cost := scene.rules.upgrade[command.weapon].supplies_per_shot:
        craft.ship = trade.spend(craft.ship, supplies=cost)
    stations.roll(scene, command, contest)


def settle(scene: Engagement, pending: Pending, command: Shoot) -> None:
    rules, target = scene.rules, scene.craft(command.target)
    gun = known(rules.upgrade, command.weapon)
    verdict, details = stations.outcome(scene, pending)
    if gun.supplies_per_shot:
        details += (Phrase("ship_fight.shot_cost", cost=gun.supplies_per_shot),)
    damage = ship_combat.shot_damage(verdict, gun, rules)
    key = "hits" if damage else "dodged" if len(pending.rolls) > 1 else "misses"
    scene.report(
        f"ship_fight.{key}",
        "harm" if damage else "",
        pending.rolls,
        details,
        name=pending.rolls[0].name,
        pilot=pending.rolls[-1].name,
        weapon=gun.name,
        ship=target.name,
        damage=damage,
    )
    if damage:
        _strike(scene, target, gun, damage, command)


def _strike(scene: Engagement, target: Craft, gun: Upgrade, damage: int, shot: Shoot) -> None:
    rules, dice, was_out = scene.rules, scene.dice, target.out
    if shot.aim in rules.ship_damage:
        row, how = rules.ship_damage[shot.aim], Phrase("ship_fight.damage_aimed")
    else:
        total, row = ship_combat.roll_damage(dice, rules)
        how = Phrase("ship_fight.damage_rolled", total=total)
    part = shot.part if shot.aim else ""
    impact = ship_combat.take_hit(
        target.ship, row, dice, rules, damage=damage, part=part, spares_crew=gun.spares_crew
    )
    target.ship = impact.ship
    if scene.events is not None:
        hits = [upkeep.hit_name(target, hit) for hit in impact.hits]
        key, count = "ship_fight.damaged", upkeep.damage_count(target)
        scene.report(key, "harm", (), (how,), ship=target.name, hits=hits, count=count)
    if impact.supplies_lost:
        scene.report("ship_fight.spills", "harm", ship=target.name, lost=impact.supplies_lost)
    tell_if_out(scene, target, was_out)
    for hand in target.hands if impact.crew_wounds else ():
        if hand.compartment == impact.compartment and hand.state != "dead" and not hand.in_cryopod:
            scene.hazards += (Hazard(hand.id, impact.crew_wounds),)


def tell_if_out(scene: Engagement, craft: Craft, was_out: bool) -> None:
    if craft.out and not was_out:
        craft.lead = 0
        scene.report("ship_fight.goes_out", "harm", ship=craft.name)


def face_hazard(scene: Engagement) -> None:
    hazard, scene.hazards = scene.hazards[0], scene.hazards[1:]
    attempt = scene[hazard.who].attempt("endurance", ("hazard",))
    scene.hold(hazard, hazard.who, attempt, scene.rules.constants.hazard_difficulty)


def settle_hazard(scene: Engagement, pending: Pending, hazard: Hazard) -> None:
    hand, rolls, details = scene[hazard.who], pending.rolls, actions.judged(scene, pending)
    if actions.verdict(scene, pending).success:
        scene.report("ship_fight.unhurt", "good", rolls, details, name=hand.name)
        return
    scene.report("ship_fight.hurt", "harm", rolls, details, name=hand.name, wounds=hazard.wounds)
    falling.suffer(scene, hand, Harm(True, hazard.wounds), nonlethal=False)


def chance_to_disable(target: Craft, dealt: Iterable[tuple[int, float]], aim: str) -> float:
    """`dealt` is each damage that the shot may deal, with its chance. Some rows add to it."""
    rules, c = target.rules, target.rules.constants
    totals = {0: 1.0}
    for _ in range(c.table_dice):
        before, totals = totals, {}
        for (total, chance), face in product(before.items(), range(1, c.table_die + 1)):
            totals[total + face] = totals.get(total + face, 0.0) + chance / c.table_die
    rows = [(row_for(rules.ship_damage, total), chance) for total, chance in totals.items()]
    spare = target.strength - len(target.ship.damage)
    return fsum(
        chance * share
        for damage, chance in dealt
        for row, share in ([(rules.ship_damage[aim], 1.0)] if aim else rows)
        if damage and damage + row.extra_damage * (row.compartment in target.rooms) > spare
    )
