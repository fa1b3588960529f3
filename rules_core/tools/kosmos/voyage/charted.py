"""What the tabs offer when the voyage runs through a sector."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules_core.common.wording import Area, Wordable
from rules_core.kosmos.voyage import in_sector
from rules_core.kosmos.voyage.commands import FaceEvent, SetSector
from rules_core.kosmos.voyage.state import Journey
from rules_core.kosmos.world.entries import SectorEvent
from rules_core.tools.controls.actions import Action, Choice
from rules_core.tools.kosmos.sector import helm
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm, rating, with_die

phrase = Area("voyage_page")


@dataclass
class Way:
    note: Wordable
    jump: Action


@dataclass
class Routes:
    sector: str
    """The id of its record, for a link to the map."""
    ways: Sequence[Way]
    leave: Action


@dataclass
class EventTab:
    event: helm.Happening
    form: ShownForm | None
    id: Literal["event"] = "event"


def choose_sector() -> Action:
    return Action("set_sector", phrase("choose_sector"), SetSector(), slot=("saved",))


def routes(journey: Journey) -> Routes:
    flight = in_sector.flight(journey)
    chart, ways = flight.chart, []
    courses = chart.courses(chart.here.id)
    ahead = [(job, courses.get(job.to)) for job in flight.sector.jobs if job.taken]
    for to in chart.open_routes(chart.here.id):
        served = [job.called for job, course in ahead if course and course.stops[:1] == (to,)]
        note = [
            helm.harbour(chart.systems[to]),
            *([phrase("on_the_way_of", jobs=served)] * bool(served)),
        ]
        ways.append(Way(phrase("facts", facts=note), helm.jump(flight, to)))
    return Routes(
        flight.sector.id, ways, Action("leave_sector", phrase("leave_sector"), SetSector())
    )


def event_tab(journey: Journey, options: Options) -> EventTab | None:
    event = journey.sector and journey.sector.event
    shown = event and helm.happening(in_sector.flight(journey))
    return EventTab(shown, _check(journey, event, options)) if event and shown else None


def _check(journey: Journey, event: SectorEvent, options: Options) -> ShownForm | None:
    able = [hand for hand in journey.own.hands if hand.standing]
    if not able or event.skill not in journey.rules.skill:
        return None
    form = Form("face_event", options, event.id)
    attempts = {hand.id: hand.attempt(event.skill, ()) for hand in able}
    able.sort(key=lambda hand: -rating(attempts[hand.id]))
    who = form.choose("who", [Choice(h.id, with_die(journey, h, attempts[h.id])) for h in able])
    command = replace(FaceEvent(who=who), **form.aid(journey, journey[who], event.skill))
    if attempt := form.tried(in_sector.prepare, journey, command):
        form.success(journey, attempt, event.difficulty)
    return form.view(phrase("roll_check"), command)
