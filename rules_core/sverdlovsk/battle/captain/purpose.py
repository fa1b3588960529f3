"""What the objectives ask of the acting ship. Every side knows every side's objectives."""

from collections.abc import Iterator
from typing import NamedTuple

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import actions, commands, engineering, hands, objectives
from rules_core.sverdlovsk.battle.commands import Action
from rules_core.sverdlovsk.battle.scenario import Objective
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.grid import Cell
from rules_core.sverdlovsk.rules import Rules

_RACE, _ADVANCE = 3.0, 1.5
_QUARRY = 3.0
"""How many times a shot counts when it falls on the ship that an objective is about."""


class Course(NamedTuple):
    goal: Cell
    radius: int
    pull: float
    """The worth of each cell nearer, in points of damage."""

    def reached(self, cell: Cell) -> bool:
        return grid.distance(cell, self.goal) <= self.radius


def course(battle: Battle, rules: Rules) -> Course | None:
    """For the side's own objectives, the needed ones first; then to spoil the enemy's."""
    team = battle.acting.team
    ranked = sorted(battle.open_objectives(), key=lambda each: (each.optional, each.team != team))
    return next(filter(None, (_course_for(each, battle, rules) for each in ranked)), None)


def _course_for(objective: Objective, battle: Battle, rules: Rules) -> Course | None:
    vessel, goal, zone = battle.acting, objective.goal, (objective.x, objective.y)
    if goal == "hold":
        return Course(zone, objective.radius, _ADVANCE)
    if objective.team != vessel.team or objectives.is_barred(objective, battle):
        return None
    if goal == "escape" or (goal == "escort" and objective.ship == vessel.number):
        return Course(zone, objective.radius, _RACE)
    if goal not in ("scan", "board") or not (ship := _ours_to_reach(objective, battle)):
        return None
    if goal == "board":
        return (
            None
            if _is_boarded(ship, battle)
            else Course(ship.cell, rules.constants.boarding_range, _RACE)
        )
    close = max(1, rules.constants.close_scan)
    radius = objective.radius or close
    return Course(ship.cell, radius if ship.known_to(vessel.team) else min(radius, close), _RACE)


def _ours_to_reach(objective: Objective, battle: Battle) -> Vessel | None:
    """The objective's ship, if the acting one is the nearest of its side."""
    if not objective.ship or not (ship := battle.vessel(objective.ship)).on_map:
        return None
    own = (each for each in battle.vessels if each.active and each.team == objective.team)
    closest = min(own, key=lambda each: grid.distance(each.cell, ship.cell))
    return ship if closest.number == battle.acting.number else None


def _is_boarded(ship: Vessel, battle: Battle) -> bool:
    own = (each for each in battle.vessels if each.team == battle.acting.team)
    return any(
        hand.aboard == ship.number and not hand.captive for each in own for hand in each.crew
    )


def has_duty(battle: Battle) -> bool:
    """Whether the acting ship's side has something to do before it may leave."""
    return any(
        each.team == battle.acting.team and not each.optional for each in battle.open_objectives()
    )


def priority(battle: Battle, foe: Vessel) -> float:
    for each in battle.open_objectives():
        if each.ship == foe.number and each.goal in ("escort", "survive", "defeat"):
            return _QUARRY
    return 1.0


def quarries(battle: Battle) -> list[Vessel]:
    return [each for each in battle.enemies(battle.acting) if priority(battle, each) > 1]


def awaits_boarding(battle: Battle, member: int) -> bool:
    """That hand is suited up for an objective, and must keep its action for the crossing."""
    return battle.acting.crew[member].prepared and any(_to_board(battle))


def task(battle: Battle, rules: Rules) -> Action | None:
    """The scan or the step of a boarding that an objective needs now."""
    return next(
        (each for each in _tasks(battle, rules) if actions.legal(battle, each, rules)), None
    )


def _tasks(battle: Battle, rules: Rules) -> Iterator[Action]:
    vessel = battle.acting
    yield from (commands.Scan(each.number) for each in engineering.wanted_scans(battle))
    for ship in _to_board(battle):
        yield commands.Board(ship.number)
        if not any(hand.prepared for hand in vessel.crew):
            spare = hands.spare_hands(vessel, rules)
            yield from map(commands.Prepare, hands.in_role(vessel, "captain", spare) or spare)


def _to_board(battle: Battle) -> Iterator[Vessel]:
    for each in battle.open_objectives():
        if (each.team, each.goal) == (battle.acting.team, "board"):
            ship = _ours_to_reach(each, battle)
            if ship and not _is_boarded(ship, battle):
                yield ship
