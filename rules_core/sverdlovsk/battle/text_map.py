"""The map in characters, for a forum."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from rules_core.common.forum import Block, Code, Row
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.battle import objectives, stats
from rules_core.sverdlovsk.battle.boarding import compartment_name
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.knowledge import is_hidden
from rules_core.sverdlovsk.battle.scenario import Team
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.grid import Cell, square
from rules_core.sverdlovsk.rules import Rules

_ARROWS = "↑↗→↘↓↙←↖"
_LONGEST_GAP = 9
_SIGNS = {"rock": "#", "debris": "%", "cloud": "░", "station": "H"}
_ZONE = "o"


def map_post(battle: Battle, rules: Rules, viewer: Team | None = None) -> list[Block]:
    """The map and a line for each ship. With a `viewer`, only what that side knows."""
    legend = [
        Row(_status(each, rules, viewer)) for each in battle.vessels if not is_hidden(each, viewer)
    ]
    terrain = ground_of(battle, rules).cells
    zones = [each for each in battle.open_objectives() if each.has_zone]
    signs = {cell: _ZONE for each in zones for cell in square((each.x, each.y), each.radius)}
    signs |= {cell: _SIGNS[each.look] for cell, each in terrain.items()}
    names = {
        each.id: Phrase("battle.sign", sign=_SIGNS[each.look], name=each.name)
        for each in terrain.values()
    }
    key = [
        *names.values(),
        *([Phrase("battle.sign", sign=_ZONE, name=Phrase("battle.zone"))] if zones else []),
    ]
    legend += [Row(Phrase("battle.signs", signs=key))] if key else []
    legend += [Row(objectives.standing(each, battle)) for each in battle.objectives]
    return [Code(map_lines(battle, signs)), *legend] if battle.occupied() else [*legend]


def map_lines(battle: Battle, signs: Mapping[Cell, str] | None = None) -> list[str]:
    """Each ship is its number and heading, between rulers. A long empty stretch is folded."""
    marks = {**(signs or {}), **{cell: _mark(vessel) for cell, vessel in battle.occupied().items()}}
    columns, rows = _ruler(x for x, _ in marks), _ruler(y for _, y in marks)
    width = 1 + max(len(str(each)) for each in (*marks.values(), *filter(None, columns + rows)))

    def line(label: object, cells: Iterable[object]) -> str:
        return "".join(f"{'~' if each is None else each:>{width}}" for each in (label, *cells))

    def cell(x: int | None, y: int | None) -> str | None:
        return None if x is None or y is None else marks.get((x, y), "·")

    corner = "+".ljust(width)  # flush left, since a post loses its leading spaces
    return [line(corner, columns), *(line(y, (cell(x, y) for x in columns)) for y in rows)]


def _mark(vessel: Vessel) -> str:
    return f"{vessel.number}{_ARROWS[vessel.heading] if vessel.active else '×'}"


def _ruler(used: Iterable[int]) -> list[int | None]:
    """The coordinates to draw, with a margin of one; None stands for a folded stretch."""
    places = sorted({each + margin for each in used for margin in (-1, 0, 1)})
    ruler: list[int | None] = [*places[:1]]
    for before, place in pairwise(places):
        ruler += [None] if place - before > _LONGEST_GAP else range(before + 1, place)
        ruler.append(place)
    return ruler


def condition(vessel: Vessel, rules: Rules, viewer: Team | None) -> Phrase:
    if not vessel.active:
        return Phrase(f"battle.status_{vessel.status}")
    if viewer and not vessel.known_to(viewer):
        return Phrase("battle.not_scanned")
    hull = {"hull": vessel.hull, "most_hull": stats.most_hull(vessel, rules)}
    most = stats.most_shields(vessel, rules)
    return Phrase("battle.hull_and_shields", **hull, shields=vessel.shields, most_shields=most)


def _status(vessel: Vessel, rules: Rules, viewer: Team | None) -> Phrase:
    facts = [condition(vessel, rules, viewer)]
    for each in vessel.damage if vessel.active else ():
        place = compartment_name(vessel, each.compartment, rules)
        facts.append(Phrase("battle.threat_level", place=place, level=each.threat))
    team = Phrase(f"battle.team_{vessel.team}")
    return Phrase("battle.legend", mark=_mark(vessel), ship=vessel.name, team=team, facts=facts)
