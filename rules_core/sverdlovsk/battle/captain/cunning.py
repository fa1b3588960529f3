"""What only an ace thinks of: crippling shots, talks and boarding."""

from collections.abc import Iterator
from typing import TypeAlias

from rules_core.common.copying import changed
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import actions, captaincy, commands, hands, options, stats
from rules_core.sverdlovsk.battle.commands import Action, Fire
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.rules import Rules

Idea: TypeAlias = tuple[float, Action]
"""What a command is worth if it succeeds."""

_CRIPPLING = 0.12
"""Of the hull and shields that a foe has left: the worth of damaging one of its vitals."""
_VITALS = ("engines", "core", "bridge")
_SABOTAGED = ("engines", "core", "weapon", "bridge")


def crippling(battle: Battle, shot: Fire, rules: Rules) -> Fire:
    """Aimed at a vital module, if that is worth the accuracy. One engineer cannot mend them all."""
    foe = battle.vessel(shot.target)
    if not foe.known_to(battle.acting.team):
        return shot
    harmed = {
        *foe.threat,
        *(each.compartment for each in battle.breakages if each.target == foe.number),
    }
    parts = stats.profile(foe, rules).parts
    vitals = [n for kind in _VITALS for n, part in parts.items() if part.module.kind == kind]
    if not vitals:
        return shot
    precise = changed(shot, aim=min(vitals, key=harmed.__contains__))
    plain, aimed = (options.forecast(battle, each, rules) for each in (shot, precise))
    assert plain and aimed
    gain = (aimed.success or 0) * _CRIPPLING * _left_of(foe, battle)
    return precise if gain > (plain.damage or 0) - (aimed.damage or 0) else shot


def _left_of(foe: Vessel, battle: Battle) -> int:
    return (
        foe.hull + foe.shields - sum(hit.damage for hit in battle.hits if hit.target == foe.number)
    )


def demands(battle: Battle, rules: Rules, member: int | None) -> Iterator[Idea]:
    """A surrender is worth all the damage that it saves dealing."""
    vessel = battle.acting
    for foe in battle.enemies(vessel):
        # The players answer for themselves, and seldom as the dice would have it.
        bound = foe.automatic or foe.team != battle.players
        if (
            bound
            and not foe.leaving
            and foe.known_to(vessel.team)
            and captaincy.would_listen(foe, rules)
        ):
            yield _left_of(foe, battle), commands.Demand(foe.number, member)


def raid(battle: Battle, rules: Rules) -> Iterator[Action]:
    """Work for idle hands: suit up, cross over, and wreck what matters."""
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
