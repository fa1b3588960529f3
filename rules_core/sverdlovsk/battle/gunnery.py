"""The gunner's work. A shot is rolled at once, and judged when its target's defence is known."""

from collections.abc import Iterator

from rules_core.common.copying import changed
from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Refusal
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import hands, stats
from rules_core.sverdlovsk.battle.commands import Fire
from rules_core.sverdlovsk.battle.evasion import defence_of
from rules_core.sverdlovsk.battle.formulas import range_penalty
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.play import Play, enemy
from rules_core.sverdlovsk.battle.state import Battle, Hit, Reload, Shot, Vessel
from rules_core.sverdlovsk.checks import Verdict, judge
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.systems import energy_advantages


def loaded_guns(vessel: Vessel, round_: int, rules: Rules) -> dict[int, Weapon]:
    guns = stats.profile(vessel, rules).guns
    empty = [each.compartment for each in vessel.reloads if each.ready_in > round_]
    return {n: gun for n, gun in guns.items() if n not in empty} if empty else guns


def bearing(battle: Battle, rules: Rules) -> Iterator[tuple[int, Vessel]]:
    """Each loaded weapon of the acting ship, with each enemy in its arc and not behind a wall."""
    vessel = battle.acting
    guns, parts = loaded_guns(vessel, battle.round, rules), stats.profile(vessel, rules).parts
    ground = ground_of(battle, rules)
    for target in battle.enemies(vessel):
        if not ground.sight(vessel.cell, target.cell).wall:
            sides = grid.sides_facing(vessel.pose, target.cell)
            yield from ((n, target) for n in guns if parts[n].side in sides)


def check_fire(battle: Battle, command: Fire, rules: Rules) -> Attempt:
    vessel, target = battle.acting, enemy(battle, command.target)
    weapon = _ready_weapon(battle, command.weapon, rules)
    part = stats.profile(vessel, rules).parts[command.weapon]
    if part.side not in grid.sides_facing(vessel.pose, target.cell):
        raise Refusal(f"battle_refusals.not_to_{part.side}", ship=target.name)
    sight = ground_of(battle, rules).sight(vessel.cell, target.cell)
    if sight.wall:
        raise Refusal("battle_refusals.no_line", terrain=sight.wall.name, ship=target.name)
    if command.aim is not None:
        if not target.known_to(vessel.team):
            raise Refusal("battle_refusals.not_scanned", ship=target.name)
        stats.profile(target, rules).part(command.aim)
    gunner = hands.choose(vessel, command.member, "gunner", rules)
    constants = rules.constants
    away = grid.distance(vessel.cell, target.cell, rules.house_rules.diagonals)
    bonus = stats.value(vessel, "range", rules, gunner)
    if (far := range_penalty(weapon, away, rules, bonus)) is None:
        raise Refusal("battle_refusals.too_far", distance=away, reach=2 * (weapon.range + bonus))
    early = rules.house_rules.initiative == "first_strike" and target.defence is None
    first = constants.first_strike_advantages * early
    cover = (
        (Line(sight.cover.name, -sight.cover.cover, rules.link("terrain")),) if sight.cover else ()
    )
    precise = 0 if command.aim is None else -constants.precise_disadvantages
    attempt = aim(vessel, command.weapon, gunner, rules)
    return attempt._replace(
        advantages=attempt.advantages
        + hands.reason(Phrase("battle.out_of_range"), -far, "range", rules)
        + hands.reason(Phrase("battle.first_strike"), first, "initiative", rules)
        + cover
        + hands.reason(Phrase("battle.precise"), precise, "precise_shot", rules),
        difficulty=defence_of(target, rules),
    )


def aim(vessel: Vessel, compartment: int, gunner: int, rules: Rules) -> Attempt:
    """The part of an attack roll that is the same for any target."""
    profile = stats.profile(vessel, rules)
    name, modifier = profile.parts[compartment].module.name, profile.guns[compartment].modifier
    powered = energy_advantages(vessel.energy, "weapons", rules)
    threat = profile.weapon_threat(compartment)
    own = hands.own_modifiers(vessel, gunner, rules.role["gunner"].attribute, "attack", rules)
    return Attempt(
        gunner,
        modifiers=(*own, Line(name, modifier, rules.link("attack"))),
        advantages=hands.reason(Phrase("battle.weapon_energy"), powered, "energy_worth", rules)
        + hands.own_advantages(vessel, gunner, "attack_advantage", rules)
        + hands.reason(Phrase("battle.weapon_threat"), -threat, "threat_effects", rules),
    )


def fire(play: Play, command: Fire, attempt: Attempt) -> None:
    vessel, rules, target = play.acting, play.rules, play.battle.vessel(command.target)
    profile = stats.profile(vessel, rules)
    name, weapon = profile.parts[command.weapon].module.name, profile.guns[command.weapon]
    reload = Reload(command.weapon, play.battle.round + 1 + weapon.reload)
    others = (each for each in vessel.reloads if each.compartment != command.weapon)
    play.put(changed(vessel, reloads=(*others, reload)))
    check, details = play.roll(attempt, Phrase("battle.dice_attack", weapon=name))
    shot = Shot(
        attacker=vessel.number,
        target=target.number,
        name=name,
        weapon=weapon,
        check=check,
        extra_damage=stats.value(vessel, "damage", rules, attempt.actor),
        extra_pierce=stats.value(vessel, "pierce", rules, attempt.actor),
        aim=command.aim,
    )
    # A fumble, or a critical that no defence can stop, has nothing to wait for.
    settled = judge(check, None, rules) == judge(check, check.total + 1, rules)
    waits = target.defence is None and not settled
    deed = Phrase("battle.fires", weapon=name, target=target.name, total=check.total)
    text = play.by(attempt, deed)
    play.report(Phrase("battle.shot_waits", shot=text) if waits else text, details)
    if waits:
        play.battle = changed(play.battle, shots=(*play.battle.shots, shot))
    else:
        _judge(play, shot, target.defence)
    play.mind_fumble(check)


def judge_waiting(play: Play, target: int | None = None) -> None:
    """Judges the shots that wait for this ship, or all that are left."""
    waiting = play.battle.shots
    others = tuple(shot for shot in waiting if target not in (None, shot.target))
    play.battle = changed(play.battle, shots=others)
    for shot in waiting:
        vessel = play.battle.vessel(shot.target)
        if target in (None, shot.target) and vessel.active:
            adrift = play.rules.constants.adrift_defence
            _judge(play, shot, adrift if vessel.defence is None else vessel.defence)


def _judge(play: Play, shot: Shot, defence: int | None) -> None:
    verdict = judge(shot.check, defence, play.rules)
    attacker, target = play.battle.vessel(shot.attacker), play.battle.vessel(shot.target)
    names = {"ship": attacker.name, "target": target.name, "weapon": shot.name}
    details = [_comparison(shot, defence, verdict)]
    if not verdict.success:
        play.tell(Phrase("battle.miss", **names), details)
        return
    weapon = shot.weapon
    count = weapon.dice * (play.rules.constants.critical_dice if verdict.critical else 1)
    play.dice.about(Phrase("battle.dice_damage", **names))
    faces = tuple([play.dice.roll(weapon.die) for _ in range(count)])
    hit = Hit(
        attacker=shot.attacker,
        target=shot.target,
        name=shot.name,
        damage=max(0, sum(faces) + shot.extra_damage),
        pierce=max(0, weapon.pierce + shot.extra_pierce),
        drain=weapon.drain,
        critical=verdict.critical,
    )
    play.battle = changed(play.battle, hits=(*play.battle.hits, hit))
    if verdict.critical or shot.aim:
        play.break_later(shot.target, shot.aim, critical=verdict.critical)
    parts = [Phrase("battle.damage_dice", count=count, die=weapon.die, faces=faces)]
    if shot.extra_damage:
        parts.append(Phrase("checks.modifier", amount=shot.extra_damage))
    details.append(Phrase("checks.sum", parts=tuple(parts), total=hit.damage))
    key = "battle.critical_hit" if verdict.critical else "battle.hit"
    play.tell(Phrase(key, damage=hit.damage, **names), details, "harm")


def _comparison(shot: Shot, defence: int | None, verdict: Verdict) -> Phrase:
    key = "battle.whatever_defence" if defence is None else "battle.against_defence"
    return Phrase(key, total=shot.check.total, defence=defence or 0, verdict=verdict.phrase())


def _ready_weapon(battle: Battle, compartment: int, rules: Rules) -> Weapon:
    profile = stats.profile(battle.acting, rules)
    name = profile.part(compartment).module.name
    if compartment not in profile.guns:
        works = compartment in profile.working
        key = "battle_refusals.not_a_weapon" if works else "battle_refusals.module_off"
        raise Refusal(key, module=name)
    for reload in battle.acting.reloads:
        if reload.compartment == compartment and reload.ready_in > battle.round:
            raise Refusal("battle_refusals.reloading", module=name, round=reload.ready_in)
    return profile.guns[compartment]
