"""A voyage through a sector. The sector knows where the ship is; the voyage keeps the books."""

from rules_core.common.wording import Refusal
from rules_core.kosmos.aboard import upkeep
from rules_core.kosmos.fight import actions
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.voyage import jobs
from rules_core.kosmos.voyage.commands import FaceEvent
from rules_core.kosmos.voyage.state import Journey
from rules_core.kosmos.world.commands import Flying, Resolve, TakeJob
from rules_core.kosmos.world.entries import SectorEvent
from rules_core.kosmos.world.flight import Flight
from rules_core.kosmos.world.sector import Job


def flight(journey: Journey) -> Flight:
    if journey.sector is None:
        raise Refusal("voyage.no_sector")
    return Flight(journey.sector, journey.own.ship, journey.dice, journey.rules, journey.lang)


def fly(journey: Journey, command: Flying) -> None:
    flown = flight(journey)
    flown.perform(command)
    _take_over(journey, flown)


def job(journey: Journey, item: str) -> Job:
    """In a sector, a deal for a job names it by its number."""
    return flight(journey).chart.find(int(item) if item.isdecimal() else 0, Job)


def take_job(journey: Journey, item: str, pay: int) -> None:
    flown = flight(journey)
    flown.take_job(TakeJob(job(journey, item).id), pay)
    _take_over(journey, flown)


def _take_over(journey: Journey, flown: Flight) -> None:
    for reason, ship in flown.bookings:
        journey.own.ship = ship
        journey.book(reason)
    journey.own.ship = flown.ship
    journey.enter(flown.sector)
    journey.log(*flown.events)
    jobs.reward(journey, flown.experience)


def _event(journey: Journey) -> SectorEvent:
    event = journey.sector and journey.sector.event
    if not event:
        raise Refusal("sector.no_event")
    return event


def prepare(journey: Journey, command: FaceEvent) -> Attempt:
    skill, hand = _event(journey).skill, journey[command.who]
    upkeep.require_person(journey, hand)
    actions.require_skill(hand, skill)
    return journey.prepare(command, skill, ())


def face(journey: Journey, command: FaceEvent) -> None:
    attempt = prepare(journey, command)
    actions.commit(journey, command)
    journey.hold(command, command.who, attempt, _event(journey).difficulty)


def settle(journey: Journey, pending: Pending, command: FaceEvent) -> None:
    verdict = actions.verdict(journey, pending)
    about = {"name": journey[command.who].name, "event": _event(journey).name}
    judged = actions.judged(journey, pending)
    journey.report(
        "voyage.event_faced", "", pending.rolls, judged, verdict=verdict.phrase(), **about
    )
    fly(journey, Resolve("success" if verdict.success else "failure"))
