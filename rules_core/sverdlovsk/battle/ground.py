"""The terrain of a battle, cell by cell: what stands in the way of a ship, a shot or a scan."""

from heapq import heappop, heappush
from typing import NamedTuple

from rules_core.common.wording import Refusal
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle.scenario import Patch
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.entries import Terrain
from rules_core.sverdlovsk.grid import Cell
from rules_core.sverdlovsk.rules import Rules

_MOST_GROUNDS = 8
_MOST_SIGHTS = 20_000
_MOST_WAYS = 200
_SURVEYED = 20
"""How far round a goal the ways past terrain are worked out. Beyond, a ship flies straight."""


class Sight(NamedTuple):
    """The terrain on the line from one cell to another."""

    wall: Terrain | None = None
    cover: Terrain | None = None
    veil: Terrain | None = None
    """What blocks scans."""

    @property
    def hindrance(self) -> int:
        """The disadvantages on a shot along it."""
        return self.cover.cover if self.cover else 0


CLEAR = Sight()


class Ground:
    """Terrain that no pack in use describes is kept in the battle, and does nothing."""

    def __init__(self, patches: tuple[Patch, ...], rules: Rules) -> None:
        self.patches, self.rules = patches, rules
        known = (each for each in patches if each.terrain in rules.terrain)
        self.cells = {cell: rules.terrain[each.terrain] for each in known for cell in each.cells}
        self.solid = frozenset(cell for cell, terrain in self.cells.items() if terrain.solid)
        self.tolls = {cell: terrain.toll for cell, terrain in self.cells.items() if terrain.toll}
        self._sights: dict[tuple[Cell, Cell], Sight] = {}
        self._ways: dict[tuple[Cell, int], dict[Cell, int]] = {}

    def sight(self, start: Cell, end: Cell) -> Sight:
        if not self.cells:
            return CLEAR
        found = self._sights.get((start, end))
        if found is None:
            if len(self._sights) >= _MOST_SIGHTS:
                self._sights.clear()
            found = self._sights[start, end] = self._look(start, end)
        return found

    def _look(self, start: Cell, end: Cell) -> Sight:
        (x, y), cells = start, self.cells
        line = [(x + dx, y + dy) for dx, dy in grid.crossed(end[0] - x, end[1] - y)]
        met = [cells[cell] for cell in (*line, end) if cell in cells]
        if not met and start not in cells:
            return CLEAR
        around = [*met, cells[start]] if start in cells else met
        return Sight(
            next((cells[cell] for cell in line if cell in self.solid), None),
            max((each for each in met if each.cover), key=lambda each: each.cover, default=None),
            next((each for each in around if each.blocks_scans), None),
        )

    def require_passable(self, cell: Cell) -> None:
        if cell in self.solid:
            raise Refusal(
                "battle_refusals.solid", terrain=self.cells[cell].name, x=cell[0], y=cell[1]
            )

    def require_signal(self, start: Cell, end: Cell) -> None:
        veil, reach = self.sight(start, end).veil, self.rules.constants.close_scan
        if veil and grid.distance(start, end, self.rules.house_rules.diagonals) > reach:
            raise Refusal("battle_refusals.veiled", terrain=veil.name, reach=reach)

    def felt_at(self, cell: Cell) -> list[Terrain]:
        """The terrain whose effects fall on a ship in this cell."""
        near = (each for each in grid.square(cell, 1) if each == cell or each in self.solid)
        found = {self.cells[each].id: self.cells[each] for each in near if each in self.cells}
        return [terrain for terrain in found.values() if terrain.effects]

    def steps_to(self, cell: Cell, goal: Cell, radius: int = 0) -> int:
        """What it costs to get within `radius` of the goal, round the terrain and turns aside."""
        if not self.solid and not self.tolls:
            return max(0, grid.distance(cell, goal) - radius)
        ways = self._ways.get((goal, radius)) or self._survey(goal, radius)
        if cell in ways:
            return ways[cell]
        x, y = (
            min(max(at, to - _SURVEYED), to + _SURVEYED) for at, to in zip(cell, goal, strict=True)
        )
        return ways.get((x, y), 2 * _SURVEYED + grid.distance((x, y), goal)) + grid.distance(
            cell, (x, y)
        )

    def _survey(self, goal: Cell, radius: int) -> dict[Cell, int]:
        if len(self._ways) >= _MOST_WAYS:
            self._ways.clear()
        ways = self._ways[goal, radius] = {}
        unseen = set(grid.square(goal, _SURVEYED)) - self.solid
        queue = sorted((0, cell) for cell in grid.square(goal, radius) if cell in unseen)
        unseen.difference_update(cell for _, cell in queue)
        while queue:
            cost, (x, y) = heappop(queue)
            ways[x, y] = cost
            for dx, dy in grid.HEADINGS:
                if (near := (x + dx, y + dy)) in unseen:
                    unseen.remove(near)
                    heappush(queue, (cost + 1 + self.tolls.get(near, 0), near))
        return ways


# As with a ship's profile: a ground keeps its patches and rules alive, so their ids are its own.
_grounds: dict[tuple[int, int], Ground] = {}


def ground_of(battle: Battle, rules: Rules) -> Ground:
    key = id(battle.terrain), id(rules)
    found = _grounds.get(key)
    if found is None:
        if len(_grounds) >= _MOST_GROUNDS:
            _grounds.clear()
        found = _grounds[key] = Ground(battle.terrain, rules)
    return found
