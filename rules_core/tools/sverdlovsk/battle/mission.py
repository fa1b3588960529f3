"""The terrain and the objectives, as the map and the strip above it show them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.book.sverdlovsk.tables.terrain import terrain_rule
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk.battle import objectives
from rules_core.sverdlovsk.battle.ground import Ground
from rules_core.sverdlovsk.battle.state import Pursuit, Result, Vessel
from rules_core.sverdlovsk.entries import Look
from rules_core.sverdlovsk.grid import Cell
from rules_core.tools.sverdlovsk.battle.board import Board, team_name

caption = Area("battle_page")


@dataclass
class Expanse:
    """All the cells of one terrain."""

    look: Look
    name: Wordable
    rule: Wordable
    cells: Sequence[Cell]


@dataclass
class Zone:
    number: int
    team: str
    x: int
    y: int
    radius: int


@dataclass
class Goal:
    number: int
    team: str
    side: Wordable
    text: Wordable
    result: Result
    progress: int
    needed: int
    standing: Wordable
    """Its progress, its result or the time left, in a word or two."""


def terrain(ground: Ground) -> list[Expanse]:
    cells: dict[str, list[Cell]] = {}
    for cell, kind in ground.cells.items():
        cells.setdefault(kind.id, []).append(cell)
    kinds = (ground.rules.terrain[key] for key in cells)
    return [Expanse(k.look, k.name, terrain_rule(k, ground.rules), cells[k.id]) for k in kinds]


def zones(board: Board) -> list[Zone]:
    numbered = enumerate((each.objective for each in board.battle.objectives), 1)
    return [Zone(n, o.team, o.x, o.y, o.radius) for n, o in numbered if o.has_zone]


def goals(board: Board) -> list[Goal]:
    return [_goal(board, n, each) for n, each in enumerate(board.battle.objectives, 1)]


def _goal(board: Board, number: int, pursuit: Pursuit) -> Goal:
    objective, needed = pursuit.objective, objectives.needed(pursuit.objective)
    text: Wordable = objectives.describe(objective, board.battle)
    text = caption("optional_goal", goal=text) if objective.optional else text
    standing = caption(f"result_{pursuit.result}")
    if pursuit.result == "open":
        standing = caption("progress", progress=pursuit.progress, needed=needed)
    side = team_name(objective.team)
    return Goal(
        number, objective.team, side, text, pursuit.result, pursuit.progress, needed, standing
    )


def cue(vessel: Vessel) -> Phrase:
    when = vars(vessel.cue)
    cues = [caption(f"cue_{name}", n=n) for name, n in when.items() if n]
    return caption("listed", items=[Phrase("battle.status_awaited"), *cues])
