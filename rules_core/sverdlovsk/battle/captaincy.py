"""The captain's work: orders, special abilities, talks, and leaving the battle."""

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase, Refusal
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import hands, stats
from rules_core.sverdlovsk.battle.commands import Demand, Order, Surrender, UseAbility, Withdraw
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.play import Play, against, enemy
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.checks import Verdict
from rules_core.sverdlovsk.entries import Tactic
from rules_core.sverdlovsk.rules import Rules


def check_order(battle: Battle, command: Order, rules: Rules) -> Attempt:
    known(rules.order, command.order)
    if battle.current.ordered:
        raise Refusal("battle_refusals.ordered")
    return Attempt(_on_the_bridge(battle.acting, command.member, rules))


def order(play: Play, command: Order, attempt: Attempt) -> None:
    chosen = play.rules.order[command.order]
    play.set_turn(changed(play.battle.current, ordered=True))
    effects = play.influence(play.acting, "order", chosen) + _lead(play, attempt)
    play.tell(play.by(attempt, Phrase("battle.orders", order=chosen.name)), effects)


def check_ability(battle: Battle, command: UseAbility, rules: Rules) -> Attempt:
    vessel, ability = battle.acting, known(rules.ability, command.ability)
    if ability.id not in vessel.ship.abilities:
        raise Refusal("battle_refusals.not_ours", name=ability.name)
    if vessel.under(f"ability.{ability.id}", waiting=ability.next_round):
        raise Refusal("battle_refusals.in_effect", name=ability.name)
    if (there := max(0, vessel.energy.abilities - battle.current.energy_spent)) < ability.cost:
        raise Refusal("battle_refusals.short_of_energy", needed=ability.cost, there=there)
    return Attempt(_on_the_bridge(vessel, command.member, rules))


def use_ability(play: Play, command: UseAbility, attempt: Attempt) -> None:
    ability, turn = play.rules.ability[command.ability], play.battle.current
    play.set_turn(changed(turn, energy_spent=turn.energy_spent + ability.cost))
    effects = play.influence(play.acting, "ability", ability) + _lead(play, attempt)
    play.tell(play.by(attempt, Phrase("battle.triggers", ability=ability.name)), effects)


def leadership(vessel: Vessel, member: int, rules: Rules) -> Tactic | None:
    """What a house rule adds, once a round, to the order or the ability of a true captain."""
    if rules.house_rules.leadership == "plain" or vessel.under("role.captain"):
        return None
    leader, attribute = vessel.ship.crew.members[member], rules.role["captain"].attribute
    if leader.role != "captain" or (score := leader.score(attribute)) <= 0:
        return None
    effects = Effect("attack", score), Effect("damage", score)
    return Tactic(id="captain", name=rules.attribute[attribute].name, effects=effects)


def _lead(play: Play, attempt: Attempt) -> list[Phrase]:
    lead = leadership(play.acting, attempt.actor, play.rules)
    return play.influence(play.acting, "role", lead) if lead else []


def would_listen(target: Vessel, rules: Rules) -> bool:
    limit = stats.most_hull(target, rules) * rules.constants.negotiation_hull_percent
    return target.hull * 100 <= limit


def check_demand(battle: Battle, command: Demand, rules: Rules) -> Attempt:
    vessel, target = battle.acting, enemy(battle, command.target)
    if target.leaving:
        raise Refusal("battle_refusals.leaving", ship=target.name)
    # Refusing for an unscanned ship would tell the caller how much hull it has.
    if target.known_to(vessel.team) and not would_listen(target, rules):
        percent = rules.constants.negotiation_hull_percent
        raise Refusal("battle_refusals.too_sound", ship=target.name, percent=percent)
    member = _on_the_bridge(vessel, command.member, rules)
    attribute = rules.role["captain"].attribute
    return Attempt(
        member,
        modifiers=hands.own_modifiers(vessel, member, attribute, "negotiation", rules),
        advantages=hands.own_advantages(vessel, member, "", rules)
        + hands.reason(Phrase("battle.their_damage"), len(target.damage), "negotiation", rules),
        difficulty=rules.constants.negotiation_difficulty,
    )


def demand(play: Play, command: Demand, attempt: Attempt) -> None:
    rules, target = play.rules, play.battle.vessel(command.target)
    if not would_listen(target, rules):
        play.tell(play.by(attempt, Phrase("battle.not_heard", target=target.name)))
        return
    check, details = play.roll(attempt, rules.stat["negotiation"].name)
    difficulty = rules.constants.negotiation_difficulty
    success = check.total >= difficulty
    key = "battle.persuades" if success else "battle.rebuffed"
    if success and target.team == play.battle.players and not target.automatic:
        key = "battle.players_decide"
    elif success:
        play.put(changed(target, leaving="surrendered"))
    text = play.by(attempt, Phrase(key, target=target.name))
    play.report(text, [*details, against(difficulty, Verdict(success))])
    play.mind_fumble(check)


def check_surrender(battle: Battle, command: Surrender | Withdraw, rules: Rules) -> Attempt:
    if battle.acting.leaving:
        raise Refusal("battle_refusals.leaving", ship=battle.acting.name)
    return Attempt()


def surrender(play: Play, command: Surrender, attempt: Attempt) -> None:
    play.put(changed(play.acting, leaving="surrendered"))
    play.tell(Phrase("battle.will_surrender", ship=play.acting.name))


def check_withdraw(battle: Battle, command: Withdraw, rules: Rules) -> Attempt:
    vessel, needed = battle.acting, rules.constants.retreat_distance
    for other in battle.enemies(vessel):
        if (away := grid.distance(vessel.cell, other.cell, rules.house_rules.diagonals)) < needed:
            raise Refusal("battle_refusals.too_near", ship=other.name, distance=away, needed=needed)
    return check_surrender(battle, command, rules)


def withdraw(play: Play, command: Withdraw, attempt: Attempt) -> None:
    play.put(changed(play.acting, leaving="withdrawn"))
    play.tell(Phrase("battle.will_withdraw", ship=play.acting.name))


def _on_the_bridge(vessel: Vessel, named: int | None, rules: Rules) -> int:
    if not stats.profile(vessel, rules).first_working("bridge"):
        raise Refusal("battle_refusals.no_bridge")
    return hands.choose(vessel, named, "captain", rules)
