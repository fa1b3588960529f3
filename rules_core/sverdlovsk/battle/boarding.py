"""What anyone can do: cross the ship, prepare, board an enemy and wreck things there."""

from rules_core.common.copying import changed
from rules_core.common.wording import Phrase, Refusal
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import hands, stats
from rules_core.sverdlovsk.battle.commands import Board, Prepare, Sabotage, Walk
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.play import Play, against, enemy
from rules_core.sverdlovsk.battle.state import Battle, Job, Vessel
from rules_core.sverdlovsk.checks import judge
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import deck, systems


def check_walk(battle: Battle, command: Walk, rules: Rules) -> Attempt:
    vessel, goal, member = battle.acting, command.compartment, command.member
    plan = systems.plan(vessel.ship, rules)
    if goal > len(plan):
        raise Refusal("battle_refusals.no_compartment", count=len(plan))
    if member is None:
        member = hands.choose(vessel, None, "engineer", rules, "run")
    hands.require_member(vessel, member)
    runs = goal in vessel.threat and vessel.ship.crew.members[member].role == "engineer"
    job: Job = "run" if runs else "other"
    hands.choose(vessel, member, "engineer", rules, job)
    here = vessel.crew[member].compartment
    if here == goal:
        raise Refusal("battle_refusals.already_there", member=vessel.member_name(member))
    # Somebody left outside the plan by a change of packs may step in anywhere.
    hatches, reach = deck.steps_from(plan, goal).get(here, 1), rules.constants.crew_move
    if hatches > reach and not runs:
        raise Refusal("battle_refusals.long_walk", hatches=hatches, reach=reach)
    return Attempt(member, job)


def walk(play: Play, command: Walk, attempt: Attempt) -> None:
    vessel, goal = play.acting, command.compartment
    hand = changed(vessel.crew[attempt.actor], compartment=goal)
    play.put(vessel.with_hand(attempt.actor, hand))
    key = "battle.runs" if attempt.job == "run" else "battle.walks"
    play.tell(play.by(attempt, Phrase(key, place=compartment_name(vessel, goal, play.rules))))


def compartment_name(vessel: Vessel, number: int, rules: Rules) -> Phrase:
    part = stats.profile(vessel, rules).parts.get(number)
    if part is None:
        return Phrase("battle.empty_compartment", number=number)
    return Phrase("battle.compartment", number=number, module=part.module.name)


def check_prepare(battle: Battle, command: Prepare, rules: Rules) -> Attempt:
    vessel, member = battle.acting, command.member
    if member is None:
        unready = [n for n in hands.spare_hands(vessel, rules) if not vessel.crew[n].prepared]
        if not unready:
            raise Refusal("battle_refusals.nobody_free")
        member = max(unready, key=lambda n: _saboteur(vessel, n, rules).modifier)
    hands.choose(vessel, member, "captain", rules)
    if vessel.crew[member].prepared:
        raise Refusal("battle_refusals.prepared", member=vessel.member_name(member))
    return Attempt(member)


def prepare(play: Play, command: Prepare, attempt: Attempt) -> None:
    vessel = play.acting
    play.put(vessel.with_hand(attempt.actor, changed(vessel.crew[attempt.actor], prepared=True)))
    play.tell(play.by(attempt, Phrase("battle.prepares")))


def check_board(battle: Battle, command: Board, rules: Rules) -> Attempt:
    vessel, target, member = battle.acting, battle.vessel(command.target), command.member
    homeward = target.number == vessel.number
    ready = [n for n, h in enumerate(vessel.crew) if (h.aboard if homeward else h.prepared)]
    if member is None:
        free = [n for n in ready if hands.has_action(vessel, n, rules)]
        member = next(iter(free or ready), None)
    if member is None or member not in ready:
        raise Refusal("battle_refusals.not_aboard" if homeward else "battle_refusals.not_prepared")
    hands.require_action(vessel, member, rules)
    other = battle.vessel(vessel.crew[member].aboard or target.number)
    if other.team == vessel.team and not homeward:
        raise Refusal("battle_refusals.friend", ship=other.name)
    if not other.on_map:
        raise Refusal("battle_refusals.out_of_battle", ship=other.name)
    # Diagonal neighbours are adjacent, whatever a diagonal step costs.
    if (away := grid.distance(vessel.cell, other.cell)) > rules.constants.boarding_range:
        reach = rules.constants.boarding_range
        raise Refusal("battle_refusals.too_far", distance=away, reach=reach)
    return Attempt(member)


def board(play: Play, command: Board, attempt: Attempt) -> None:
    vessel, target = play.acting, play.battle.vessel(command.target)
    aboard = None if target.number == vessel.number else target.number
    hand = changed(vessel.crew[attempt.actor], aboard=aboard, prepared=False)
    play.put(vessel.with_hand(attempt.actor, hand))
    key = "battle.boards" if aboard else "battle.returns"
    play.tell(play.by(attempt, Phrase(key, target=target.name)))


def check_sabotage(battle: Battle, command: Sabotage, rules: Rules) -> Attempt:
    vessel = battle.acting
    hands.require_action(vessel, command.member, rules)
    if not (aboard := vessel.crew[command.member].aboard):
        raise Refusal("battle_refusals.not_aboard")
    host = enemy(battle, aboard)
    stats.profile(host, rules).part(command.compartment)
    difficulty = rules.constants.sabotage_difficulty + stats.value(host, "security", rules)
    return _saboteur(vessel, command.member, rules)._replace(difficulty=difficulty)


def sabotage(play: Play, command: Sabotage, attempt: Attempt) -> None:
    vessel, rules = play.acting, play.rules
    hand = vessel.crew[command.member]
    assert hand.aboard and isinstance(attempt.difficulty, int)
    host = play.battle.vessel(hand.aboard)
    check, details = play.roll(attempt, rules.stat["boarding"].name)
    verdict = judge(check, attempt.difficulty, rules)
    if verdict.success:
        play.break_later(host.number, command.compartment)
    else:
        caught = changed(hand, wounded_in=play.battle.round, captive=hand.wounded)
        play.put(vessel.with_hand(command.member, caught))
    failure = "battle.captured" if hand.wounded else "battle.beaten_back"
    key = "battle.sabotages" if verdict.success else failure
    module = stats.profile(host, rules).part(command.compartment).module.name
    text = play.by(attempt, Phrase(key, target=host.name, module=module))
    play.report(text, [*details, against(attempt.difficulty, verdict)], "harm")
    play.mind_fumble(check)


def _saboteur(vessel: Vessel, member: int, rules: Rules) -> Attempt:
    return Attempt(
        member,
        modifiers=hands.own_modifiers(vessel, member, "agility", "boarding", rules),
        advantages=hands.own_advantages(vessel, member, "", rules),
    )
