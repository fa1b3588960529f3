"""Finding things in a sector, and the way from one star to another."""

from dataclasses import dataclass
from heapq import heappop, heappush
from typing import TypeVar

from rules_core.common.wording import Refusal
from rules_core.kosmos.world.sector import Part, Route, Sector, System

P = TypeVar("P")


@dataclass(frozen=True)
class Course:
    jumps: int
    stops: tuple[int, ...]
    """The systems on the way, and the last one."""


class Chart:
    """Refuses a sector whose parts contradict each other, as those of an edited file may."""

    def __init__(self, sector: Sector) -> None:
        self.sector = sector
        parts = list(sector.parts())
        self.parts = {each.id: each for each in parts}
        self.systems = {each.id: each for each in sector.systems}
        self.routes: dict[int, dict[int, Route]] = {id: {} for id in self.systems}
        placed = [
            *(end for route in sector.routes for end in (route.one, route.other)),
            *(job.at for job in sector.jobs),
            *([sector.at] if parts or sector.event else []),
        ]
        named = [*(j.to for j in sector.jobs), *(e for f in sector.facts for e in (f.at, f.about))]
        if (
            len(self.parts) < len(parts)
            or 0 in self.parts
            or not self.systems.keys() >= {*placed, *filter(None, named)}
        ):
            raise Refusal("saves.damaged")
        for route in sector.routes:
            self.routes[route.one][route.other] = self.routes[route.other][route.one] = route

    @property
    def here(self) -> System:
        return self.find(self.sector.at, System)

    def part(self, id: int) -> Part:
        if id not in self.parts:
            raise Refusal("sector.no_such_thing")
        return self.parts[id]

    def find(self, id: int, shape: type[P]) -> P:
        found = self.part(id)
        if not isinstance(found, shape):
            raise Refusal("sector.no_such_thing")
        return found

    def open_routes(self, start: int) -> dict[int, Route]:
        """Those that the players know, by the system that each leads to."""
        routes = self.routes[start].items()
        return {to: e for to, e in routes if not e.hidden and not self.systems[to].hidden}

    def courses(self, start: int, within: int = 10**6) -> dict[int, Course]:
        """The shortest way along open routes to each system, the nearest first."""
        found: dict[int, Course] = {}
        ahead: list[tuple[int, int, tuple[int, ...]]] = [(0, start, ())]
        while ahead:
            jumps, system, stops = heappop(ahead)
            if system in found or jumps > within:
                continue
            found[system] = Course(jumps, stops)
            for to, route in self.open_routes(system).items():
                if to not in found:
                    heappush(ahead, (jumps + route.jumps, to, (*stops, to)))
        return found
