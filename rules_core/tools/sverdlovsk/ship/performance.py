"""What a fit yields, as figures to list and to compare."""

from rules_core.common.modifiers import tally, total
from rules_core.common.wording import Area
from rules_core.sverdlovsk.grid import SIDES
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems, yields
from rules_core.sverdlovsk.ships.ship import Ship
from rules_core.tools.controls.figures import Figure

word = Area("sverdlovsk_builders")


def figures(ship: Ship, target: Ship, rules: Rules) -> list[Figure]:
    return [*parameters(ship, rules), *in_battle(ship, target, rules), *extras(ship, rules)]


def parameters(ship: Ship, rules: Rules) -> list[Figure]:
    values = vars(systems.parameters(ship, rules))
    return [
        Figure(stat, rules.stat[stat].name, n, "signed" if stat == "manoeuvrability" else "plain")
        for stat, n in values.items()
    ]


def in_battle(ship: Ship, target: Ship, rules: Rules) -> list[Figure]:
    ours, theirs = yields.shots(ship, target, rules), yields.shots(target, ship, rules)
    damage = {side: round(yields.damage_per_round(ours, side), 1) for side in SIDES}
    return [
        Figure("points", word("points"), round(yields.mean_points(ship, rules), 1)),
        Figure("recovery", word("recovery"), yields.shield_recovery(ship, rules)),
        Figure("to_hit", word("to_hit"), _best_chance(ours), "percent"),
        Figure("to_be_hit", word("to_be_hit"), _best_chance(theirs), "percent", better=-1),
        *(Figure(side, word(f"damage_{side}"), damage[side]) for side in SIDES),
    ]


def extras(ship: Ship, rules: Rules) -> list[Figure]:
    """The other stats that the modules change."""
    offers, shown = systems.offers(ship, rules), vars(systems.parameters(ship, rules))
    stats = dict.fromkeys(each.effect.to for each in offers if each.effect.to not in shown)
    return [
        Figure(f"stat_{stat}", rules.stat[stat].name, total(tally(offers, stat)), "signed")
        for stat in stats
        if stat in rules.stat
    ]


def _best_chance(each_gunner: list[list[yields.Shot]]) -> float:
    return max((shot.chance for own in each_gunner for shot in own), default=0)


def usual_target(ship: Ship, rules: Rules) -> Ship:
    """The last ready ship of this class, or else this ship's own twin."""
    peers = [each for each in rules.ready_ship.values() if each.ship_class == ship.ship_class]
    return peers[-1].ship if peers else ship
