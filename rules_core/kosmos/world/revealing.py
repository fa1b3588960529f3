"""Letting the players know something. What they learn goes to the log."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.common.events import Event
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.commands import Discover, Reveal
from rules_core.kosmos.world.sector import Fact, Job, Part, Route, Sector, System


def why_not_hide(sector: Sector, part: Part) -> Phrase | None:
    in_plain_sight = part.id == sector.at or (isinstance(part, Job) and part.taken)
    return Phrase("sector.in_plain_sight") if in_plain_sight else None


def reveal(chart: Chart, command: Reveal, rules: Rules) -> tuple[Sector, list[Event]]:
    sector, part = chart.sector, chart.part(command.thing)
    if command.secret:
        if isinstance(part, Route):
            raise Refusal("sector.no_such_thing")
        sector = sector.with_part(replace(part, revealed=command.known))
        told = Phrase("sector.secret_learned", name=part.called, secret=part.secret)
    else:
        require(None if command.known else why_not_hide(sector, part))
        sector = sector.with_part(replace(part, hidden=not command.known))
        told = _news(chart, part)
    # What lies in an uncharted system stays unknown until that is charted.
    is_news = command.known and not _out_of_sight(Chart(sector), part.id)
    return sector, [Event(told)] if is_news else []


def _out_of_sight(chart: Chart, id: int) -> bool:
    part = chart.part(id)
    if isinstance(part, Route):
        places = [part.one, part.other]
    else:
        aboard = isinstance(part, System) or (isinstance(part, Job) and part.taken)
        places = [] if aboard else [getattr(part, "at", 0)]
    return part.hidden or any(chart.systems[each].hidden for each in places if each)


def _news(chart: Chart, part: Part) -> Phrase:
    if isinstance(part, Route):
        one, other = (chart.systems[each].called for each in (part.one, part.other))
        return Phrase("sector.route_learned", one=one, other=other)
    if isinstance(part, System):
        return Phrase("sector.system_learned", system=part.called)
    if isinstance(part, Fact) and part.kind == "rumour":
        about = chart.systems.get(part.about)
        if about and not about.hidden:
            return Phrase("sector.rumour_about", system=about.called, text=part.text)
        return Phrase("sector.rumour_heard", text=part.text)
    return Phrase("sector.thing_learned", name=part.called, text=part.text)


def discover(chart: Chart, command: Discover, rules: Rules) -> tuple[Sector, list[Event]]:
    steps = next(_UNKNOWN[command.what](chart), None)
    if steps is None:
        return chart.sector, [Event(Phrase(f"sector.no_more_{command.what}"))]
    events: list[Event] = []
    for step in steps:
        sector, told = reveal(chart, step, rules)
        chart, events = Chart(sector), [*events, *told]
    return chart.sector, events


def _rumours(chart: Chart) -> Iterator[list[Reveal]]:
    placed: list[Fact | Job] = [*chart.sector.facts, *chart.sector.jobs]
    here = [each for each in placed if each.at == chart.here.id]
    return ([Reveal(each.id)] for each in here if each.hidden)


def _secrets(chart: Chart) -> Iterator[list[Reveal]]:
    """The catch of a job in hand, then the people's, the place's and at last its rulers'."""
    sector, here = chart.sector, chart.here
    things = [
        *(job for job in sector.jobs if job.taken),
        *(fact for fact in sector.facts if fact.at == here.id),
        here,
        *(fact for fact in sector.facts if fact.id == here.faction),
    ]
    unknown = (each for each in things if each.secret and not each.revealed and not each.hidden)
    return ([Reveal(each.id, secret=True)] for each in unknown)


def _routes(chart: Chart) -> Iterator[list[Reveal]]:
    for to, route in chart.routes[chart.here.id].items():
        if steps := [Reveal(each.id) for each in (chart.systems[to], route) if each.hidden]:
            yield steps


_UNKNOWN = {"rumour": _rumours, "secret": _secrets, "route": _routes}
