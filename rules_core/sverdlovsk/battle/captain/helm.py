"""Where to fly: to bring the most guns to bear, out of the worst of the enemy's arcs."""

from functools import lru_cache

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import hands
from rules_core.sverdlovsk.battle.captain.firepower import Firepower, is_armed, nearest
from rules_core.sverdlovsk.battle.commands import Move
from rules_core.sverdlovsk.battle.formulas import prices
from rules_core.sverdlovsk.battle.piloting import is_charted
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.grid import Cell, Pose, Prices, Route, Step
from rules_core.sverdlovsk.rules import Rules

_POINTS_AHEAD = 7
_TURNS_AHEAD = 4
_CAUTION = 0.3
"""The enemy turns before it fires, so its arcs as they lie count for only so much."""
_CLOSING = 0.08
"""For each cell of distance, so that two ships never just trade long shots."""
_FLIGHT = 2.0


def best_move(battle: Battle, rules: Rules) -> Move | None:
    vessel, turn = battle.acting, battle.current
    if not (turn.points or turn.free_turns):
        return None
    chart = _Chart(battle, rules)
    blocked = {(x - vessel.x, y - vessel.y) for x, y in battle.occupied(but=vessel.number)}
    start = Route(
        Pose(0, 0, vessel.heading),
        diagonals=turn.diagonals % 2,
        free_turns=min(turn.free_turns, _TURNS_AHEAD),
    )
    best, best_steps = chart.score(vessel.pose), start.steps
    for route, cells in _open_space(start, min(turn.points, _POINTS_AHEAD), prices(rules)):
        if blocked.isdisjoint(cells):
            pose = Pose(vessel.x + route.end.x, vessel.y + route.end.y, route.end.heading)
            if (score := chart.score(pose)) > best + 1e-9 and is_charted(pose):
                best, best_steps = score, route.steps
    return Move(best_steps) if best_steps else None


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
        self.ours = [Firepower(vessel, foe, battle.round, rules) for foe in foes]
        self.theirs = [Firepower(foe, vessel, battle.round + 1, rules) for foe in foes]
        self.shots = len(hands.free_hands(vessel, rules))
        self.diagonals = rules.house_rules.diagonals
        self.per_cell = -_CLOSING if is_armed(vessel, rules) else _FLIGHT
        self._cells: dict[Cell, tuple[float, list[int]]] = {}

    def score(self, pose: Pose) -> float:
        cell = pose.cell
        if cell not in self._cells:
            self._cells[cell] = self._place(cell)
        worth, distances = self._cells[cell]
        best = 0.0
        for guns, away in zip(self.ours, distances, strict=True):
            best = max(
                best, guns.salvo(grid.sides_facing(pose, guns.target.cell), away, self.shots)
            )
        return worth + best

    def _place(self, cell: Cell) -> tuple[float, list[int]]:
        distances = [
            grid.distance(cell, each.attacker.cell, self.diagonals) for each in self.theirs
        ]
        danger = sum(
            guns.salvo(grid.sides_facing(guns.attacker.pose, cell), away, guns.gunners + 1)
            for guns, away in zip(self.theirs, distances, strict=True)
        )
        return self.per_cell * min(distances) - _CAUTION * danger, distances
