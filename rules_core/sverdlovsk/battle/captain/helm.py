"""Where to fly: to the objective, with the most guns bearing and the fewest of the enemy's."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import hands
from rules_core.sverdlovsk.battle.captain import nerve, purpose
from rules_core.sverdlovsk.battle.captain.firepower import Firepower, nearest
from rules_core.sverdlovsk.battle.commands import Move
from rules_core.sverdlovsk.battle.formulas import prices
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.piloting import is_charted, routes_from
from rules_core.sverdlovsk.battle.scenario import Level
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.grid import Cell, Pose, Prices, Route, Step
from rules_core.sverdlovsk.rules import Rules

_POINTS_AHEAD = 7
_TURNS_AHEAD = 4
_CAUTION: dict[Level, float] = {"cadet": 0.0, "officer": 0.3, "ace": 0.15}
"""The enemy turns before it fires, so its arcs as they lie count for only so much."""
_CLOSING = 0.08
"""For each cell of distance, so that two ships never just trade long shots."""
_FLIGHT = 2.0
_CHASE, _ALONGSIDE = 0.4, 2
_TURN, _ARRIVAL = 0.7, 3
"""In cells: what a turn still to be made costs, and what is lost by not being there yet."""


class _Place(NamedTuple):
    worth: float
    lines: list[tuple[int, int] | None]
    """The distance to each foe and its cover; None behind a wall."""
    onward: list[int]
    """The headings that lead to the goal."""


def best_move(battle: Battle, rules: Rules) -> Move | None:
    vessel, turn = battle.acting, battle.current
    if not (turn.points or turn.free_turns):
        return None
    chart = _Chart(battle, rules)
    best, best_steps = chart.score(vessel.pose), tuple[Step, ...]()
    for pose, steps in _ways(battle, rules):
        if (score := chart.score(pose)) > best + 1e-9 and is_charted(pose):
            best, best_steps = score, steps
    return Move(best_steps) if best_steps else None


def _ways(battle: Battle, rules: Rules) -> Iterable[tuple[Pose, tuple[Step, ...]]]:
    vessel, turn = battle.acting, battle.current
    start = Route(
        vessel.pose, diagonals=turn.diagonals % 2, free_turns=min(turn.free_turns, _TURNS_AHEAD)
    )
    points = min(turn.points, _POINTS_AHEAD)
    if battle.terrain or battle.objectives:
        return (
            (pose, way.steps) for pose, way in routes_from(start, points, battle, rules).items()
        )
    blocked = {(x - vessel.x, y - vessel.y) for x, y in battle.occupied(but=vessel.number)}
    routes = _open_space(start._replace(end=Pose(0, 0, vessel.heading)), points, prices(rules))
    return (
        (Pose(vessel.x + way.end.x, vessel.y + way.end.y, way.end.heading), way.steps)
        for way, cells in routes
        if blocked.isdisjoint(cells)
    )


@lru_cache(maxsize=256)
def _open_space(start: Route, points: int, costs: Prices) -> list[tuple[Route, tuple[Cell, ...]]]:
    """The routes across an empty map, with the cells that each needs. Found once for all turns."""
    routes = grid.reachable(start, points, costs).values()
    return [(route, _cells(start.end.heading, route.steps)) for route in routes]


def _cells(heading: int, steps: tuple[Step, ...]) -> tuple[Cell, ...]:
    x, y, cells = 0, 0, []
    for step in steps:
        if step == "forward":
            dx, dy = grid.HEADINGS[heading % len(grid.HEADINGS)]
            x, y = x + dx, y + dy
            cells.append((x, y))
        else:
            heading += 1 if step == "right" else -1
    return tuple(cells)


class _Chart:
    def __init__(self, battle: Battle, rules: Rules) -> None:
        vessel = battle.acting
        foes = nearest(vessel, battle.enemies(vessel), rules)
        seen = {each.number for each in foes}
        hunted = nearest(vessel, purpose.quarries(battle), rules)[:1]
        foes += [each for each in hunted if each.number not in seen]
        self.ours = [Firepower(vessel, foe, battle.round, rules) for foe in foes]
        self.theirs = [Firepower(foe, vessel, battle.round + 1, rules) for foe in foes]
        self.priorities = [purpose.priority(battle, foe) for foe in foes]
        self.shots = 1 if vessel.level == "cadet" else len(hands.free_hands(vessel, rules))
        self.caution = _CAUTION[vessel.level]
        self.diagonals = rules.house_rules.diagonals
        self.ground, self.course = ground_of(battle, rules), purpose.course(battle, rules)
        runs = nerve.runs(battle, rules)
        self.per_cell = 0.0 if self.course else _FLIGHT if runs else -_CLOSING
        if foes and not (self.course or runs):
            prey = (hunted or foes)[0]
            # Straight at a ship that is running or hidden is not always the way to it.
            if hunted or self.ground.sight(vessel.cell, prey.cell).wall:
                self.course = purpose.Course(prey.cell, _ALONGSIDE, _CHASE)
        self._cells: dict[Cell, _Place] = {}

    def score(self, pose: Pose) -> float:
        cell = pose.cell
        if cell not in self._cells:
            self._cells[cell] = self._place(cell)
        worth, lines, onward = self._cells[cell]
        best = 0.0
        for guns, priority, line in zip(self.ours, self.priorities, lines, strict=True):
            if line:
                sides = grid.sides_facing(pose, guns.target.cell)
                best = max(best, priority * guns.salvo(sides, line[0], self.shots, line[1]))
        if self.course and onward:
            turns = min(min((way - pose.heading) % 8, (pose.heading - way) % 8) for way in onward)
            worth -= self.course.pull * _TURN * turns
        return worth + best

    def _place(self, cell: Cell) -> _Place:
        distances = [
            grid.distance(cell, each.attacker.cell, self.diagonals) for each in self.theirs
        ]
        lines: list[tuple[int, int] | None] = []
        dangers = []
        for guns, away in zip(self.theirs, distances, strict=True):
            foe = guns.attacker
            out, back = self.ground.sight(cell, foe.cell), self.ground.sight(foe.cell, cell)
            lines.append(None if out.wall else (away, out.hindrance))
            if not out.wall:
                sides = grid.sides_facing(foe.pose, cell)
                dangers.append(guns.salvo(sides, away, guns.gunners + 1, back.hindrance))
        worth = self.per_cell * min(distances, default=0) - self.caution * sum(dangers)
        if not self.course or self.course.reached(cell):
            return _Place(worth, lines, [])
        (x, y), (goal, radius, pull) = cell, self.course
        ways = [self.ground.steps_to((x + dx, y + dy), goal, radius) for dx, dy in grid.HEADINGS]
        onward = [heading for heading, steps in enumerate(ways) if steps == min(ways)]
        return _Place(worth - pull * (min(ways) + _ARRIVAL), lines, onward)
