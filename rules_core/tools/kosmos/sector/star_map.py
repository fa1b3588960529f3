"""The map, in its own units, with a margin round the outermost stars."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.sector import Sector, System
from rules_core.tools.controls.actions import Action, Pick

caption = Area("sector_page")
_MARGIN = 11
_SMALLEST = 60
_TINTS = 6
_COLOURS = 5


@dataclass
class Star:
    id: int
    x: int
    y: int
    name: Wordable
    select: Action
    """Its caption says in words all that the map shows of it."""
    colour: int
    tint: int
    """Its faction's, or 0."""
    port: bool
    hidden: bool
    here: bool
    selected: bool
    goal: bool
    """A job in hand leads here."""


@dataclass
class Lane:
    x1: int
    y1: int
    x2: int
    y2: int
    jumps: int
    hidden: bool
    on_course: bool


@dataclass
class StarMap:
    width: int
    height: int
    stars: Sequence[Star]
    lanes: Sequence[Lane]


def tints(sector: Sector) -> dict[int, int]:
    factions = (each.id for each in sector.facts if each.kind == "faction")
    return {id: place % _TINTS + 1 for place, id in enumerate(factions)}


def select(sector: Sector, system: int) -> Pick:
    """The choice lapses when the ship moves, so that the page follows it."""
    return Pick({"selected": {"system": system, "from": sector.at}, "editing": None})


def view(chart: Chart, selected: System, stops: Sequence[int]) -> StarMap:
    sector, systems = chart.sector, chart.systems
    left, width = _span([each.x for each in sector.systems])
    top, height = _span([each.y for each in sector.systems])
    tint, goals = tints(sector), {job.to for job in sector.jobs if job.taken}
    legs = [{*pair} for pair in zip((sector.at, *stops), stops, strict=False)]

    def star(system: System) -> Star:
        here, goal = system.id == sector.at, system.id in goals
        marks = {"port": system.port, "hidden": system.hidden, "here": here, "goal": goal}
        said = [system.called, *(caption(f"mark_{mark}") for mark, has in marks.items() if has)]
        return Star(
            system.id,
            system.x - left,
            system.y - top,
            system.called,
            Action("star", Phrase("voyage.just", text=said), select(sector, system.id)),
            (system.id * 7 + system.id // 3) % _COLOURS,
            tint.get(system.faction, 0),
            selected=system is selected,
            **marks,
        )

    lanes = []
    for route in sector.routes:
        one, other = systems[route.one], systems[route.other]
        ends = one.x - left, one.y - top, other.x - left, other.y - top
        hidden = route.hidden or one.hidden or other.hidden
        lanes.append(Lane(*ends, route.jumps, hidden, {one.id, other.id} in legs))
    return StarMap(width, height, [star(each) for each in sector.systems], lanes)


def _span(places: Sequence[int]) -> tuple[int, int]:
    taken = max(places) - min(places)
    size = max(_SMALLEST, taken + 2 * _MARGIN)
    return min(places) - (size - taken) // 2, size
