"""What the acting ship can do, why not the rest, and how each attempt is likely to go."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Refusal
from rules_core.dice.distributions import at_least
from rules_core.sverdlovsk import checks
from rules_core.sverdlovsk.battle import actions, commands, engineering, formulas, stats
from rules_core.sverdlovsk.battle.commands import Action
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.grid import STEPS
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import CHANNELS


@dataclass(frozen=True)
class Option:
    command: Action
    why_not: Phrase | None = None
    member: int | None = None
    """Whose action it would take."""
    attempt: Attempt | None = None


@dataclass(frozen=True, kw_only=True)
class Forecast:
    modifiers: tuple[Line, ...]
    advantages: tuple[Line, ...]
    notation: str
    difficulty: int | None
    """None for a manoeuvre, and for a shot at a defence that is yet to be rolled."""
    success: float | None
    critical: float = 0.0
    damage: float | None = None
    """A shot's mean, misses and criticals counted, after armour and with drain on shields."""


def consider(battle: Battle, command: Action, rules: Rules) -> Option:
    try:
        attempt = actions.check(battle, command, rules)
    except Refusal as refusal:
        return Option(command, refusal.phrase)
    return Option(command, None, attempt.member, attempt)


def options(battle: Battle, rules: Rules) -> list[Option]:
    """One of each thing that the acting ship might do. Vary one and ask `consider` about it."""
    return [consider(battle, each, rules) for each in _candidates(battle, rules)]


def forecast(
    battle: Battle, command: Action, rules: Rules, attempt: Attempt | None = None
) -> Forecast | None:
    """None if the command is not legal or has no roll. `attempt` spares it a second check."""
    attempt = attempt or actions.legal(battle, command, rules)
    if attempt is None or not attempt.modifiers:
        return None
    chances = chances_of(command, attempt, rules)
    damage = None
    if isinstance(command, commands.Fire) and chances:
        target = battle.vessel(command.target)
        damage = mean_damage(battle.acting, command.weapon, attempt.actor, target, chances, rules)
    return Forecast(
        modifiers=attempt.modifiers,
        advantages=attempt.advantages,
        notation=checks.notation(attempt.modifier, attempt.net_advantages, rules),
        difficulty=attempt.difficulty if isinstance(attempt.difficulty, int) else None,
        success=chances.success if chances else None,
        critical=chances.critical if chances else 0.0,
        damage=damage,
    )


def chances_of(command: Action, attempt: Attempt, rules: Rules) -> checks.Chances | None:
    if attempt.difficulty is None:
        return None
    roll = attempt.modifier, attempt.net_advantages
    if isinstance(command, commands.Demand):
        success = at_least(checks.totals(*roll, rules), rules.constants.negotiation_difficulty)
        return checks.Chances(success, 0.0, 0.0)
    return formulas.hit_chances(*roll, attempt.difficulty, rules)


def mean_damage(
    vessel: Vessel, gun: int, gunner: int, target: Vessel, chances: checks.Chances, rules: Rules
) -> float:
    weapon = stats.profile(vessel, rules).guns[gun]
    bonus = stats.value(vessel, "damage", rules, gunner)
    armour = stats.value(target, "armour", rules)
    drained = chances.success * min(weapon.drain, target.shields)
    return formulas.expected_damage(weapon, chances, rules, bonus, armour) + drained


def errands(battle: Battle, rules: Rules) -> Iterator[Action]:
    """The repairs and the boarders' work that the acting ship has in hand."""
    vessel = battle.acting
    yield from (commands.Repair(each.compartment) for each in vessel.damage)
    if any(hand.prepared for hand in vessel.crew):
        others = [each for each in battle.vessels if each.team != vessel.team and each.on_map]
        yield from (commands.Board(each.number) for each in others)
    for member, hand in enumerate(vessel.crew):
        if hand.aboard and not hand.captive:
            yield commands.Board(vessel.number, member)
            fitted = stats.profile(battle.vessel(hand.aboard), rules).parts
            yield from (commands.Sabotage(compartment, member) for compartment in fitted)


def captains_choices(battle: Battle, rules: Rules) -> Iterator[Action]:
    vessel = battle.acting
    yield from map(commands.Order, rules.order)
    known = [each for each in dict.fromkeys(vessel.ship.abilities) if each in rules.ability]
    yield from map(commands.UseAbility, known)
    yield from (commands.Demand(each.number) for each in battle.enemies(vessel))


def _candidates(battle: Battle, rules: Rules) -> Iterator[Action]:
    if battle.turn is None:
        return
    vessel = battle.acting
    targets = [each.number for each in battle.enemies(vessel)]
    for to in CHANNELS:
        yield from (commands.Reroute(source, to) for source in CHANNELS if source != to)
        yield commands.Reroute("spare", to)
        if vessel.may_shed and vessel.cut.to(to):
            yield from (commands.Shed(to, other) for other in CHANNELS if other != to)
    yield from (commands.Walk(each.compartment) for each in vessel.damage)
    yield from errands(battle, rules)
    wrecks = [each.number for each in engineering.wanted_scans(battle) if not each.active]
    yield from map(commands.Scan, targets + wrecks)
    yield from map(commands.Boost, rules.boost)
    yield from (commands.Hack(hack, target) for target in targets for hack in rules.hack)
    yield from captains_choices(battle, rules)
    yield from map(commands.Manoeuvre, ("", *rules.stunt))
    yield from (commands.Move((step,)) for step in STEPS)
    guns = [n for n, part in stats.profile(vessel, rules).parts.items() if part.module.weapon]
    yield from (commands.Fire(gun, target) for target in targets for gun in guns)
    yield from (commands.Prepare(), commands.Withdraw(), commands.Surrender())
