"""The engineer's work: rerouting, repair, scanning, boosting and hacking."""

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import hands, power, stats
from rules_core.sverdlovsk.battle.commands import Boost, Hack, Repair, Reroute, Scan, Shed
from rules_core.sverdlovsk.battle.formulas import repair_difficulty, reroute_difficulty
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.play import Play, against, enemy
from rules_core.sverdlovsk.battle.state import Battle, Job, Vessel
from rules_core.sverdlovsk.checks import Check, judge
from rules_core.sverdlovsk.rules import Rules


def energy_in(vessel: Vessel, source: str, rules: Rules) -> int:
    if source == "spare":
        return max(0, stats.output(vessel, rules) - vessel.energy.total)
    points: int = getattr(vessel.energy, source)
    return points


def check_reroute(battle: Battle, command: Reroute, rules: Rules) -> Attempt:
    vessel = battle.acting
    if command.source == command.to:
        raise Refusal("battle_refusals.same_channel")
    if (there := energy_in(vessel, command.source, rules)) < command.points:
        raise Refusal("battle_refusals.short_of_energy", needed=command.points, there=there)
    member = hands.choose(vessel, command.member, "engineer", rules, "reroute")
    difficulty = reroute_difficulty(battle.current.rerouted + command.points, rules)
    return _attempt(vessel, member, "reroute", "reroute", difficulty, rules)


def reroute(play: Play, command: Reroute, attempt: Attempt) -> None:
    check, success, details = _roll(play, attempt, play.rules.stat["reroute"].name)
    vessel, turn = play.acting, play.battle.current
    if success:
        energy = power.shifted(vessel.energy, command.to, command.points)
        if command.source != "spare":
            energy = power.shifted(energy, command.source, -command.points)
        play.put(changed(vessel, energy=energy))
        play.set_turn(changed(turn, rerouted=turn.rerouted + command.points))
        details.append(power.in_words(energy))
    source, to = (Phrase(f"battle.channel_{each}") for each in (command.source, command.to))
    key = "battle.rerouted" if success else "battle.not_rerouted"
    text = play.by(attempt, Phrase(key, points=command.points, source=source, to=to))
    seen = play.by(attempt, Phrase("battle.at_the_switchboard"))
    play.confide(vessel, text, details, outwardly=seen)
    play.mind_fumble(check)


def check_shed(battle: Battle, command: Shed, rules: Rules) -> Attempt:
    vessel = battle.acting
    if not vessel.may_shed or not vessel.cut.to(command.restore):
        raise Refusal("battle_refusals.nothing_cut")
    if command.restore == command.cut:
        raise Refusal("battle_refusals.same_channel")
    if not vessel.energy.to(command.cut):
        raise Refusal("battle_refusals.short_of_energy", needed=1, there=0)
    return Attempt()


def shed(play: Play, command: Shed, attempt: Attempt) -> None:
    vessel = power.switch_off(power.switch_off(play.acting, command.restore, -1), command.cut)
    play.put(vessel)
    play.confide(vessel, Phrase("battle.shed", ship=vessel.name), [power.in_words(vessel.energy)])


def check_repair(battle: Battle, command: Repair, rules: Rules) -> Attempt:
    vessel, compartment, member = battle.acting, command.compartment, command.member
    stats.profile(vessel, rules).part(compartment)
    if compartment not in vessel.threat:
        raise Refusal("battle_refusals.not_damaged", compartment=compartment)
    if member is None:
        spare = hands.spare_hands(vessel, rules, "repair")
        there = [each for each in spare if vessel.crew[each].compartment == compartment]
        member = hands.fittest(vessel, there, rules.role["engineer"].attribute)
    if member is None:
        raise Refusal("battle_refusals.nobody_there", compartment=compartment)
    hands.choose(vessel, member, "engineer", rules, "repair")
    if vessel.crew[member].compartment != compartment:
        name = vessel.member_name(member)
        raise Refusal("battle_refusals.not_there", member=name, compartment=compartment)
    difficulty = repair_difficulty(vessel.threat[compartment], rules, vessel.repair_base)
    return _attempt(vessel, member, "repair", "repair", difficulty, rules)


def repair(play: Play, command: Repair, attempt: Attempt) -> None:
    module = stats.profile(play.acting, play.rules).part(command.compartment).module
    check, success, details = _roll(play, attempt, play.rules.stat["repair"].name)
    key = "battle.repaired" if success else "battle.not_repaired"
    text = play.by(attempt, Phrase(key, module=module.name))
    play.report(text, details, "good" if success else "")
    if success:
        play.put(power.settle(play, play.acting.with_threat(command.compartment, 0)))
    play.mind_fumble(check)


def wanted_scans(battle: Battle) -> list[Vessel]:
    """The ships that the acting side has yet to scan for an objective. Even a wreck may be one."""
    team = battle.acting.team
    wanted = (each for each in battle.open_objectives() if (each.team, each.goal) == (team, "scan"))
    ships = (battle.vessel(each.ship) for each in wanted if each.ship)
    return [each for each in ships if each.on_map and not each.known_to(team)]


def check_scan(battle: Battle, command: Scan, rules: Rules) -> Attempt:
    vessel, target = battle.acting, battle.vessel(command.target)
    if target not in wanted_scans(battle):
        enemy(battle, command.target)
    if target.known_to(vessel.team):
        raise Refusal("battle_refusals.scanned", ship=target.name)
    ground_of(battle, rules).require_signal(vessel.cell, target.cell)
    return Attempt(hands.choose(vessel, command.member, "engineer", rules, "scan"), "scan")


def scan(play: Play, command: Scan, attempt: Attempt) -> None:
    target = play.battle.vessel(command.target)
    target = changed(target, scanned_by=(*target.scanned_by, play.acting.team))
    play.put(target)
    seen = play.by(attempt, Phrase("battle.scans", target=target.name))
    found = Phrase(
        "battle.scan_shows",
        scan=seen,
        hull=target.hull,
        shields=target.shields,
        output=stats.output(target, play.rules),
    )
    play.confide(target, found, [power.in_words(target.energy)], outwardly=seen)


def check_boost(battle: Battle, command: Boost, rules: Rules) -> Attempt:
    vessel, boost = battle.acting, known(rules.boost, command.boost)
    if not stats.profile(vessel, rules).first_working(boost.system):
        raise Refusal("battle_refusals.no_system")
    if vessel.under(f"boost.{boost.id}", waiting=boost.next_round):
        raise Refusal("battle_refusals.in_effect", name=boost.name)
    member = hands.choose(vessel, command.member, "engineer", rules, "scan")
    return _attempt(vessel, member, "scan", "boost", boost.difficulty, rules)


def boost(play: Play, command: Boost, attempt: Attempt) -> None:
    rules, chosen = play.rules, play.rules.boost[command.boost]
    check, success, details = _roll(play, attempt, chosen.name)
    part = stats.profile(play.acting, rules).first_working(chosen.system)
    badly = chosen.difficulty - check.total >= rules.constants.boost_mishap_margin
    if success:
        details += play.influence(play.acting, "boost", chosen)
        play.report(play.by(attempt, Phrase("battle.boosted", boost=chosen.name)), details, "good")
    elif part and (badly or judge(check, None, rules).fumble):
        play.break_later(play.acting.number, part.compartment)
        deed = Phrase("battle.burnt_out", module=part.module.name)
        play.report(play.by(attempt, deed), details, "harm")
    else:
        play.report(play.by(attempt, Phrase("battle.not_boosted", boost=chosen.name)), details)
    play.mind_fumble(check)


def check_hack(battle: Battle, command: Hack, rules: Rules) -> Attempt:
    vessel, target = battle.acting, enemy(battle, command.target)
    hack, reach = known(rules.hack, command.hack), rules.constants.hack_range
    if (away := grid.distance(vessel.cell, target.cell, rules.house_rules.diagonals)) > reach:
        raise Refusal("battle_refusals.too_far", distance=away, reach=reach)
    ground_of(battle, rules).require_signal(vessel.cell, target.cell)
    if target.under(f"hack.{hack.id}", waiting=hack.next_round):
        raise Refusal("battle_refusals.in_effect", name=hack.name)
    member = hands.choose(vessel, command.member, "engineer", rules, "scan")
    difficulty = hack.difficulty + stats.value(target, "security", rules)
    return _attempt(vessel, member, "scan", "hack", difficulty, rules)


def hack(play: Play, command: Hack, attempt: Attempt) -> None:
    target, chosen = play.battle.vessel(command.target), play.rules.hack[command.hack]
    check, success, details = _roll(play, attempt, chosen.name)
    if success:
        details += play.influence(target, "hack", chosen)
    key = "battle.hacked" if success else "battle.not_hacked"
    play.report(play.by(attempt, Phrase(key, target=target.name, hack=chosen.name)), details)
    play.mind_fumble(check)


def _attempt(
    vessel: Vessel, member: int, job: Job, stat: str, difficulty: int, rules: Rules
) -> Attempt:
    modifiers = hands.own_modifiers(vessel, member, rules.role["engineer"].attribute, stat, rules)
    advantages = hands.own_advantages(vessel, member, "engineering_advantage", rules)
    return Attempt(member, job, modifiers, advantages, difficulty)


def _roll(play: Play, attempt: Attempt, purpose: Wordable) -> tuple[Check, bool, list[Phrase]]:
    assert isinstance(attempt.difficulty, int)
    check, details = play.roll(attempt, purpose)
    verdict = judge(check, attempt.difficulty, play.rules)
    return check, verdict.success, [*details, against(attempt.difficulty, verdict)]
