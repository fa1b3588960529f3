"""What only an ace thinks of: talks, boarding, and energy put where it pays best."""

from collections.abc import Iterator
from typing import TypeAlias

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import actions, captaincy, commands, hands, stats
from rules_core.sverdlovsk.battle.captain.appraisal import Appraisal
from rules_core.sverdlovsk.battle.commands import Action
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Channel

Idea: TypeAlias = tuple[float, Action]
"""What a command is worth if it succeeds."""

_MOST_ROUNDS_AHEAD = 5
_SHIELD_POINT = 0.7
_SCAN_FOR_TALKS = 0.12
"""Of the foe's hull: a scan shows when it is time to call for a surrender."""
_SABOTAGED = ("engines", "core", "weapon", "bridge")


def jobs(view: Appraisal) -> Iterator[Idea]:
    vessel, rules, foe = view.vessel, view.rules, view.foe
    if view.battle.round > 1:
        yield _SCAN_FOR_TALKS * foe.hull, commands.Scan(foe.number)
    rounds = min(_MOST_ROUNDS_AHEAD, (foe.hull + foe.shields) / max(1.0, view.damage))
    known = [rules.ability[each] for each in vessel.ship.abilities if each in rules.ability]
    best = max(
        (view.worth(each) for each in known if each.cost <= vessel.energy.abilities), default=0.0
    )
    otherwise = max(view.worth_at_a_gun("captain"), *map(view.worth, rules.order.values()), 0.0)
    losses: dict[Channel, float] = {
        "shields": _SHIELD_POINT,
        "abilities": max(0.0, best - otherwise),
    }
    gains: dict[Channel, str] = {"weapons": "attack_advantage", "engines": "manoeuvre_advantage"}
    for source, loss in losses.items():
        for to, stat in gains.items():
            if vessel.energy.to(to) < rules.constants.energy_limit:
                yield (view.usual[stat] - loss) * rounds, commands.Reroute(source, to)


def demands(battle: Battle, rules: Rules, member: int | None = None) -> Iterator[Idea]:
    """A surrender is worth all the damage that it saves dealing."""
    vessel = battle.acting
    for foe in battle.enemies(vessel):
        if foe.known_to(vessel.team) and captaincy.would_listen(foe, rules):
            incoming = sum(hit.damage for hit in battle.hits if hit.target == foe.number)
            # The players answer for themselves, and seldom as the dice would have it.
            if foe.automatic or foe.team != battle.players:
                yield foe.hull + foe.shields - incoming, commands.Demand(foe.number, member)


def raid(battle: Battle, rules: Rules) -> Iterator[Action]:
    """Work for hands that have nothing better to do: suit up, cross over, and wreck what matters."""
    vessel = battle.acting
    for member, hand in enumerate(vessel.crew):
        if hand.aboard:
            host = battle.vessel(hand.aboard)
            parts = stats.profile(host, rules).parts
            vital = (
                n for kind in _SABOTAGED for n, part in parts.items() if part.module.kind == kind
            )
            yield from (
                commands.Sabotage(n, member) for n in sorted(vital, key=host.threat.__contains__)
            )
    spare = [
        n
        for n in hands.free_hands(vessel, rules)
        if vessel.ship.crew.members[n].role not in ("pilot", "gunner")
    ]
    away = any(hand.aboard for hand in vessel.crew)
    for foe in () if away else battle.enemies(vessel):
        if grid.distance(vessel.cell, foe.cell) <= rules.constants.boarding_range + 2:
            yield from (commands.Board(foe.number, n) for n in spare)
            if not any(hand.prepared for hand in vessel.crew):
                yield from map(commands.Prepare, spare)


def raiding(battle: Battle, rules: Rules) -> Action | None:
    return next((each for each in raid(battle, rules) if actions.legal(battle, each, rules)), None)
