"""The captain's next command: the first thing worth doing, phase by phase."""

from collections.abc import Iterable, Iterator

from rules_core.common.copying import changed
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import (
    actions,
    captaincy,
    commands,
    formulas,
    gunnery,
    hands,
    stats,
)
from rules_core.sverdlovsk.battle.captain import cunning, nerve, purpose
from rules_core.sverdlovsk.battle.captain.appraisal import Appraisal
from rules_core.sverdlovsk.battle.captain.cunning import Idea
from rules_core.sverdlovsk.battle.captain.firepower import Firepower, is_armed, nearest
from rules_core.sverdlovsk.battle.captain.helm import best_move
from rules_core.sverdlovsk.battle.commands import Action, EndTurn, Fire
from rules_core.sverdlovsk.battle.engineering import energy_in
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.options import chances_of, errands
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Channel

_ROUNDS_AHEAD = 3
_SURE_SHOT = 0.75
"""A precise shot is taken when it is still this likely to hit."""
_BOOST_RISK = 0.3
"""Roughly, the modules burnt out for each boost that works."""
_VITALS = ("engines", "core", "bridge")


def decide(battle: Battle, rules: Rules) -> Action | EndTurn:
    turn, vessel = battle.current, battle.acting
    if battle.objectives and (task := purpose.task(battle, rules)):
        return task
    if not battle.enemies(vessel):
        return _unopposed(battle, rules) or EndTurn()
    leaving = nerve.way_out(battle, rules)
    if isinstance(leaving, commands.Withdraw):
        return leaving
    if not turn.flown and (command := _before_the_roll(Appraisal(battle, rules))):
        return command
    if turn.phase == "manoeuvre" and (move := best_move(battle, rules)):
        return move
    raid = cunning.raiding if vessel.level == "ace" else _errand
    return (
        _best_shot(battle, rules)
        or _repair(battle, rules)
        or raid(battle, rules)
        or leaving
        or EndTurn()
    )


def _unopposed(battle: Battle, rules: Rules) -> Action | None:
    if not purpose.course(battle, rules):
        return None
    if actions.legal(battle, commands.Manoeuvre(), rules):
        return commands.Manoeuvre()
    return best_move(battle, rules) if battle.current.phase == "manoeuvre" else None


def _before_the_roll(view: Appraisal) -> Action | None:
    phase, rules, level = view.battle.current.phase, view.rules, view.vessel.level
    if phase == "engineering" and (job := _best(view, _jobs(view), "engineer")):
        other = _second_in_command(view)
        if other is None or job[0] >= other[0]:
            return job[1]
    if phase != "manoeuvre" and level != "cadet":
        order = _best(view, _commands(view), "captain") or _second_in_command(view)
        if order:
            return order[1]
    tricks = () if level == "cadet" else rules.stunt.values()
    stunts = [(0.0, ""), *((view.worth(each), each.id) for each in tricks)]
    manoeuvre = commands.Manoeuvre(max(stunts, key=lambda each: each[0])[1])
    return manoeuvre if actions.legal(view.battle, manoeuvre, rules) else None


def _commands(view: Appraisal, member: int | None = None) -> list[Idea]:
    rules, vessel = view.rules, view.vessel
    captain = hands.volunteer(vessel, "captain", rules) if member is None else member
    leadership = None if captain is None else captaincy.leadership(vessel, captain, rules)
    lead = view.worth(leadership) if leadership else 0.0
    ideas: list[Idea] = [
        (view.worth(e) + lead, commands.Order(e.id, member)) for e in rules.order.values()
    ]
    known = [rules.ability[each] for each in vessel.ship.abilities if each in rules.ability]
    ideas += [(view.worth(each) + lead, commands.UseAbility(each.id, member)) for each in known]
    return (
        [*ideas, *cunning.demands(view.battle, rules, member)] if vessel.level == "ace" else ideas
    )


def _second_in_command(view: Appraisal) -> Idea | None:
    """An ace gives the next best of the captain's jobs to an engineer, if nothing beats it."""
    vessel = view.vessel
    engineers = hands.in_role(vessel, "engineer", hands.free_hands(vessel, view.rules))
    if vessel.level != "ace" or not engineers:
        return None
    ideas = _commands(view, engineers[-1])
    if first := _best(view, _commands(view), "captain"):
        ideas = [(w, c) for w, c in ideas if c.do != first[1].do or c.do == "demand"]
    return _best(view, ideas, "engineer")


def _best(view: Appraisal, ideas: Iterable[Idea], role: str) -> Idea | None:
    """The best legal idea for a holder of the role, if it beats standing in at a gun."""
    best, chosen = view.worth_at_a_gun(role), None
    for worth, command in sorted(ideas, key=lambda idea: -idea[0]):
        if worth <= best:
            break
        attempt = actions.legal(view.battle, command, view.rules)
        if attempt is None or purpose.awaits_boarding(view.battle, attempt.actor):
            continue
        if hands.in_role(view.vessel, role, [attempt.actor]):
            chances = chances_of(command, attempt, view.rules)
            if (expected := worth * (chances.success if chances else 1.0)) > best:
                best, chosen = expected, command
    return (best, chosen) if chosen else None


def _jobs(view: Appraisal) -> Iterator[Idea]:
    rules, vessel, foe = view.rules, view.vessel, view.foe
    fitted = stats.profile(vessel, rules).parts
    engineers = hands.in_role(vessel, "engineer", range(len(vessel.crew)))
    for damage in (each for each in vessel.damage if each.compartment in fitted):
        worth = view.importance(damage.compartment)
        there = [n for n in engineers if vessel.crew[n].compartment == damage.compartment]
        yield from ((worth, commands.Repair(damage.compartment, n)) for n in there)
        for member in () if there else engineers:
            chance = _repair_chance(vessel, member, damage.threat, rules)
            yield worth * chance, commands.Walk(damage.compartment, member)
    if vessel.level == "cadet":
        return
    yield from _reroutes(view)
    for boost in rules.boost.values():
        if part := stats.profile(vessel, rules).first_working(boost.system):
            risk = _BOOST_RISK * view.importance(part.compartment)
            yield view.worth(boost) - risk, commands.Boost(boost.id)
    yield from (
        (view.harm(each), commands.Hack(each.id, foe.number)) for each in rules.hack.values()
    )
    aiming = view.damage / 4 if view.chance > _SURE_SHOT else 0.3
    yield max(aiming, view.habits.scan * foe.hull), commands.Scan(foe.number)


def _repair_chance(vessel: Vessel, member: int, threat: int, rules: Rules) -> float:
    """By the time that the engineer has got there."""
    if rules.house_rules.engineer_actions == "one":
        threat += rules.constants.threat_growth
    score = vessel.ship.crew.members[member].score(rules.role["engineer"].attribute)
    difficulty = formulas.repair_difficulty(threat, rules, vessel.repair_base)
    modifier = score + stats.value(vessel, "repair", rules, member)
    return formulas.hit_chances(modifier, 0, difficulty, rules).success


def _reroutes(view: Appraisal) -> Iterator[Idea]:
    """Moves energy that does nothing to where it gives an advantage."""
    rules, vessel = view.rules, view.vessel
    limit = rules.constants.energy_limit
    costs = [rules.ability[each].cost for each in vessel.ship.abilities if each in rules.ability]
    usable = {
        "spare": 0,
        "engines": limit,
        "weapons": limit if is_armed(vessel, rules) else 0,
        "shields": stats.value(vessel, "recharge", rules),
        "abilities": max(costs, default=0),
    }
    uses: dict[Channel, str] = {"weapons": "attack_advantage", "engines": "manoeuvre_advantage"}
    for source in ("spare", "engines", "weapons", "shields", "abilities"):
        if energy_in(vessel, source, rules) > usable[source]:
            for to, stat in uses.items():
                if vessel.energy.to(to) < usable[to]:
                    yield view.usual[stat] * _ROUNDS_AHEAD, commands.Reroute(source, to)


def _best_shot(battle: Battle, rules: Rules) -> Fire | None:
    """Most damage for the hull that it has to get through, so that fire falls on the weak."""
    vessel = battle.acting
    free = hands.free_hands(vessel, rules)
    if not (hands.in_role(vessel, "gunner", free) if vessel.level == "cadet" else free):
        return None
    in_arc: dict[int, list[int]] = {}
    for compartment, target in gunnery.bearing(battle, rules):
        in_arc.setdefault(target.number, []).append(compartment)
    best, chosen = 0.0, None
    hunted = (each for each in purpose.quarries(battle) if each.number in in_arc)
    for foe in nearest(vessel, map(battle.vessel, in_arc), rules) + nearest(vessel, hunted, rules):
        cover = ground_of(battle, rules).sight(vessel.cell, foe.cell).hindrance
        guns = Firepower(vessel, foe, battle.round, rules)
        away = grid.distance(vessel.cell, foe.cell, rules.house_rules.diagonals)
        for gun in (each for each in guns.guns if each.compartment in in_arc[foe.number]):
            damage = guns.at(gun, away, cover) * purpose.priority(battle, foe)
            if (worth := damage / max(1, foe.hull + foe.shields) ** 0.5) > best:
                best, chosen = worth, Fire(gun.compartment, foe.number)
    refine = cunning.crippling if vessel.level == "ace" else _made_precise
    return chosen and refine(battle, chosen, rules)


def _made_precise(battle: Battle, shot: Fire, rules: Rules) -> Fire:
    target = battle.vessel(shot.target)
    if not target.known_to(battle.acting.team):
        return shot
    doomed = {each.compartment for each in battle.breakages if each.target == target.number}
    for number, part in stats.profile(target, rules).parts.items():
        if part.module.kind in _VITALS and number not in doomed and number not in target.threat:
            precise = changed(shot, aim=number)
            chances = chances_of(precise, actions.check(battle, precise, rules), rules)
            return precise if chances and chances.success >= _SURE_SHOT else shot
    return shot


def _repair(battle: Battle, rules: Rules) -> Action | None:
    """Whoever is still free mends what is at hand."""
    work = (commands.Repair(each.compartment) for each in battle.acting.damage)
    return next((each for each in work if actions.legal(battle, each, rules)), None)


def _errand(battle: Battle, rules: Rules) -> Action | None:
    """Boarders get on with their work, unless their part is just to stay aboard."""
    if any(each.goal == "board" for each in battle.open_objectives()):
        return None
    work = (each for each in errands(battle, rules) if isinstance(each, commands.Sabotage))
    return next((each for each in work if actions.legal(battle, each, rules)), None)
