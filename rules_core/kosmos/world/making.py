"""A new sector from a seed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from rules_core.common.wording import Text
from rules_core.dice.sources import SeededDice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world import stars, tables
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.entries import SectorLine
from rules_core.kosmos.world.sector import Fact, FactKind, Job, Route, Sector, System

_SYSTEMS_PER_UNCHARTED = 10
_SYSTEMS_PER_WILD = 4
_MOST_FACTIONS = 6
_BLANK = SectorLine()


def make(seed: str, size: int, rules: Rules) -> Sector:
    """The ship's place is the most central system, which is always a port."""
    return _Maker(seed, rules).sector(size)


class _Maker:
    def __init__(self, seed: str, rules: Rules) -> None:
        self.seed, self.rules, self.chance = seed, rules, SeededDice(seed)
        self.decks: dict[str, Iterator[SectorLine]] = {}
        self.ids = count(1)
        self.rumours: dict[int, Text] = {}
        self.facts: list[Fact] = []

    def draw(self, gives: str) -> SectorLine:
        if gives not in self.decks:
            self.decks[gives] = tables.deck(tables.lines(gives, self.rules), self.chance)
        return next(self.decks[gives], _BLANK)

    def note(self, kind: FactKind, line: SectorLine, at: int = 0) -> Fact:
        words = {"name": line.name, "text": line.text, "secret": line.secret}
        self.facts.append(Fact(id=next(self.ids), kind=kind, at=at, **words))  # type: ignore[arg-type]
        return self.facts[-1]

    def sector(self, size: int) -> Sector:
        points = stars.scatter(size, self.chance)
        charted = size - size // _SYSTEMS_PER_UNCHARTED
        links = stars.links(points[:charted])
        wild = self.wild(charted, links)
        systems = [
            self.system(point, port=place < charted and place not in wild, hidden=place >= charted)
            for place, point in enumerate(points)
        ]
        title = self.draw("sector")
        sector = Sector(
            name=title.name,
            text=title.text,
            seed=self.seed,
            systems=tuple(self.claimed(systems)),
            routes=tuple(self.routes(systems, links)),
            at=systems[0].id,
        )
        chart, ports = Chart(sector), [each for each in systems if each.port]
        self.people(ports)
        self.gossip(systems, ports)
        jobs = tuple(self.jobs(chart, ports))
        return replace(sector, facts=tuple(self.facts), jobs=jobs, last_id=next(self.ids) - 1)

    def wild(self, charted: int, links: list[stars.Link]) -> set[int]:
        """No two are neighbours, so a port is never more than one route away."""
        chosen: set[int] = set()
        for place in tables.shuffled(range(1, charted), self.chance):
            beside = {end for e in links if place in (e.one, e.other) for end in (e.one, e.other)}
            if len(chosen) < (charted + 1) // _SYSTEMS_PER_WILD and not beside & chosen:
                chosen.add(place)
        return chosen

    def system(self, point: stars.Point, *, port: bool, hidden: bool) -> System:
        id, line = next(self.ids), self.draw("port" if port else "wild")
        market, workplace = (
            self.draw(each) if port else _BLANK for each in ("market", "workplace")
        )
        if port:
            self.note("market", market, id)
            self.note("workplace", workplace, id)
        self.rumours[id] = line.rumour
        return System(
            id=id,
            name=self.draw("star").name,
            landmark=line.name,
            text=line.text,
            secret=line.secret,
            hidden=hidden,
            x=point[0],
            y=point[1],
            port=port,
            dues=line.dues,
            bargain=market.bargain,
            workstation=workplace.workstation,
        )

    def claimed(self, systems: list[System]) -> Iterator[System]:
        """Each port belongs to the faction whose seat is nearest."""
        wanted = min(
            2 + len(systems) // 12, _MOST_FACTIONS, len(tables.lines("faction", self.rules))
        )
        ports = tables.shuffled((each for each in systems if each.port), self.chance)
        seats = {self.note("faction", self.draw("faction")).id: each for each in ports[:wanted]}
        for system in systems:
            distances = ((_apart(system, seat), faction) for faction, seat in seats.items())
            yield replace(system, faction=min(distances)[1]) if system.port and seats else system

    def routes(self, systems: list[System], links: list[stars.Link]) -> Iterator[Route]:
        """Of the routes that are not needed, one in six is secret and one in six is missing."""
        for one, other, jumps, needed in links:
            face = 6 if needed else self.chance.roll(6)
            if face > 1:
                ends = {"one": systems[one].id, "other": systems[other].id}
                yield Route(id=next(self.ids), **ends, jumps=jumps, hidden=face == 2)
        for system in (each for each in systems if each.hidden):
            _, nearest = min((_apart(system, each), each.id) for each in systems if each.port)
            yield Route(id=next(self.ids), one=nearest, other=system.id)

    def people(self, ports: list[System]) -> None:
        """One in each port, and then a second while there are unused ones to be had."""
        names, roles = (len(tables.lines(each, self.rules)) for each in ("name", "person"))
        for port in [*ports, *ports][: min(names, max(roles, len(ports)))]:
            self.note("person", replace(self.draw("person"), name=self.draw("name").name), port.id)

    def gossip(self, systems: list[System], ports: list[System]) -> None:
        """Each port has something to say of another system, and each system is spoken of."""
        told = dict.fromkeys((each.id for each in ports), 0)
        for system in (each for each in systems if self.rumours[each.id]):
            others = ((told[e.id], _apart(system, e), e.id) for e in ports if e is not system)
            if at := min(others, default=(0, 0, 0))[2]:
                told[at] += 1
                rumour = Fact(id=next(self.ids), kind="rumour", at=at, about=system.id, hidden=True)
                self.facts.append(replace(rumour, text=self.rumours[system.id]))

    def jobs(self, chart: Chart, ports: list[System]) -> Iterator[Job]:
        entries = tables.deck(tables.first_jobs(self.rules), self.chance)
        places = (each.id for each in ports for _ in range(self.rules.constants.jobs_in_port))
        for at, entry in zip(places, entries, strict=False):
            if job := tables.job_at(chart, at, entry, next(self.ids), self.chance, self.rules):
                yield job


def _apart(one: System, other: System) -> int:
    return stars.apart((one.x, one.y), (other.x, other.y))
