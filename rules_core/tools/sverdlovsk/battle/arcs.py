"""A weapon's field of fire as an SVG path, in cells, round a ship at the origin."""

from functools import lru_cache

from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.grid import Cell, Diagonals, Pose, Side

LONGEST_DRAWN = 40
_QUARTER_TURNS: dict[Side, int] = {"bow": 0, "starboard": 1, "stern": 2, "port": 3}


@lru_cache(maxsize=1024)
def outline(heading: int, side: Side, nearest: int, farthest: int, diagonals: Diagonals) -> str:
    """Every arc is the bow arc of heading 0 or 1, turned by right angles."""
    loops = _bow_loops(heading % 2, nearest, min(farthest, LONGEST_DRAWN), diagonals)
    for _ in range((heading // 2 + _QUARTER_TURNS[side]) % 4):
        loops = [[(-y, x) for x, y in loop] for loop in loops]
    return "".join("M" + " ".join(f"{x / 2:g},{y / 2:g}" for x, y in loop) + "Z" for loop in loops)


@lru_cache(maxsize=256)
def _bow_loops(heading: int, nearest: int, farthest: int, diagonals: Diagonals) -> list[list[Cell]]:
    """The border of the arc's cells, in half cells so that corners stay whole numbers."""
    arc = grid.arc_cells(Pose(0, 0, heading), "bow", farthest, diagonals)
    cells = {cell for cell in arc if grid.distance((0, 0), cell, diagonals) >= nearest}
    onward: dict[Cell, list[Cell]] = {}
    for x, y in sorted(cells):
        for dx, dy in grid.HEADINGS[::2]:
            if (x + dx, y + dy) not in cells:
                middle_x, middle_y = 2 * x + dx, 2 * y + dy
                start, end = (middle_x + dy, middle_y - dx), (middle_x - dy, middle_y + dx)
                onward.setdefault(start, []).append(end)
    loops = []
    for corner in onward:
        loop = []
        while onward[corner]:
            loop.append(corner)
            corner = onward[corner].pop()
        if loop:
            loops.append(_corners(loop))
    return loops


def _corners(loop: list[Cell]) -> list[Cell]:
    around = zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)
    return [at for before, at, after in around if before[0] != after[0] and before[1] != after[1]]
