"""The game master's changes to a made sector."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.common.events import Event
from rules_core.common.wording import Phrase, Refusal, Text, require
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world import commands, stars, tables
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.entries import SectorLine
from rules_core.kosmos.world.sector import (
    LONGEST_ROUTE,
    MAP_SIZE,
    MOST_FACTS,
    MOST_JOBS,
    MOST_ROUTES,
    MOST_SYSTEMS,
    SPACING,
    Fact,
    Job,
    Part,
    Route,
    Sector,
    System,
)

Edited = tuple[Sector, list[Event]]
BOUNDS: Mapping[str, tuple[int, int]] = {
    "x": (0, MAP_SIZE),
    "y": (0, MAP_SIZE),
    "dues": (0, 1000),
    "bargain": (-100, 100),
    "jumps": (1, LONGEST_ROUTE),
    "pay": (0, 10**6),
    "cargo": (0, 1000),
}


def _changed(part: Any, field: str, value: object) -> Any:
    if not hasattr(part, field):
        raise Refusal("sector.no_such_thing")
    return replace(part, **{field: value})


def write(chart: Chart, command: commands.Write, rules: Rules) -> Edited:
    text = Text(command.text, command.text)
    if not command.thing:
        return _changed(chart.sector, command.field, text), []
    return chart.sector.with_part(_changed(chart.part(command.thing), command.field, text)), []


def adjust(chart: Chart, command: commands.Adjust, rules: Rules) -> Edited:
    part, field, value = chart.part(command.thing), command.field, command.value
    if field in BOUNDS:
        low, high = BOUNDS[field]
        if not low <= value <= high:
            raise Refusal("schema.range", low=low, high=high)
    elif field == "faction":
        if value and chart.find(value, Fact).kind != "faction":
            raise Refusal("sector.no_such_thing")
    elif value or field != "about":
        chart.find(value, System)
    return chart.sector.with_part(_changed(part, field, value)), []


def set_port(chart: Chart, command: commands.SetPort, rules: Rules) -> Edited:
    system = chart.find(command.system, System)
    changed = replace(system, port=command.port, workstation=command.workstation)
    return chart.sector.with_part(changed), []


def put_ship(chart: Chart, command: commands.PutShip, rules: Rules) -> Edited:
    system = replace(chart.find(command.at, System), hidden=False)
    moved = Event(Phrase("sector.ship_put", system=system.called), mark="override")
    return replace(chart.sector.with_part(system), at=system.id, event=None), [moved]


def why_not_add(sector: Sector, what: str) -> Phrase | None:
    routes = len(sector.routes), MOST_ROUTES
    limits = {
        "system": [(len(sector.systems), MOST_SYSTEMS), routes],
        "route": [routes],
        "job": [(len(sector.jobs), MOST_JOBS)],
    }.get(what, [(len(sector.facts), MOST_FACTS)])
    full = (most for count, most in limits if count >= most)
    return next((Phrase("sector.too_many", most=most) for most in full), None)


def add(chart: Chart, command: commands.Add, rules: Rules) -> Edited:
    sector, what, at = chart.sector, command.what, chart.find(command.at, System)
    require(why_not_add(sector, what))
    id = sector.next_id()
    if what == "route":
        if chart.find(command.to, System) is at or command.to in chart.routes[at.id]:
            raise Refusal("sector.joined_already")
        return sector.with_part(Route(id=id, one=at.id, other=command.to)), []
    if what == "job":
        sector, job = tables.new_job(sector, at.id, rules)
        return sector if job else sector.with_part(Job(id=id, at=at.id, to=at.id)), []
    if what == "system":
        sector, star = _unused(sector, "star", rules)
        sector, line = _unused(sector, "wild", rules)
        x, y = _room_beside(at, sector)
        system = System(
            id=id, name=star.name, landmark=line.name, text=line.text, secret=line.secret, x=x, y=y
        )
        return sector.with_part(system).with_part(Route(id=id + 1, one=at.id, other=id)), []
    sector, line = _unused(sector, what, rules)
    if what == "person":
        sector, named = _unused(sector, "name", rules)
        line = replace(line, name=named.name)
    fact = Fact(id=id, kind=what, name=line.name, text=line.text, secret=line.secret)
    placed = replace(fact, at=0 if what == "faction" else at.id, hidden=what == "rumour")
    return sector.with_part(placed), []


def _unused(sector: Sector, gives: str, rules: Rules) -> tuple[Sector, SectorLine]:
    """Blank, for the game master to fill in, when the table has nothing new."""
    used = {words for each in (*sector.systems, *sector.facts) for words in (each.name, each.text)}
    unused = [line for line in tables.lines(gives, rules) if (line.text or line.name) not in used]
    sector, chance = tables.next_chance(sector)
    return sector, tables.pick(unused, chance) if unused else SectorLine()


def _room_beside(system: System, sector: Sector) -> stars.Point:
    taken, steps = (
        [(each.x, each.y) for each in sector.systems],
        range(0, MAP_SIZE + 1, SPACING // 2),
    )
    spots = sorted(
        ((x, y) for x in steps for y in steps), key=lambda e: stars.apart(e, (system.x, system.y))
    )
    free = (e for e in spots if all(stars.apart(e, other) >= (SPACING - 2) ** 2 for other in taken))
    return next(free, spots[0])


def why_not_erase(sector: Sector, part: Part) -> Phrase | None:
    if part.id == sector.at:
        return Phrase("sector.ship_is_here")
    in_hand = (job for job in sector.jobs if job.taken and part.id in (job.id, job.to))
    return next((Phrase("sector.job_in_hand", job=job.called) for job in in_hand), None)


def erase(chart: Chart, command: commands.Erase, rules: Rules) -> Edited:
    """With a system go its routes, whatever is in it, and the jobs that lead to it."""
    sector, gone = chart.sector, command.thing
    require(why_not_erase(sector, chart.part(gone)))
    systems = (each for each in sector.systems if each.id != gone)
    facts = (each for each in sector.facts if gone not in (each.id, each.at))
    jobs = (job for job in sector.jobs if job.taken or gone not in (job.id, job.at, job.to))
    return replace(
        sector,
        systems=tuple(replace(e, faction=0) if e.faction == gone else e for e in systems),
        routes=tuple(e for e in sector.routes if gone not in (e.id, e.one, e.other)),
        facts=tuple(replace(e, about=0) if e.about == gone else e for e in facts),
        jobs=tuple(replace(e, at=sector.at) if e.at == gone else e for e in jobs),
    ), []
