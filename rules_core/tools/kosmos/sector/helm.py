"""What the ship can do where it is. The voyage shows the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Phrase, Text, Wordable
from rules_core.kosmos.people import sheet
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.commands import CallForHelp, FinishJob, Jump, Resolve, Restock
from rules_core.kosmos.world.entries import Outcome
from rules_core.kosmos.world.flight import Flight
from rules_core.kosmos.world.sector import Job, System
from rules_core.tools.controls.actions import Action
from rules_core.tools.kosmos.tracker.forms import rating

caption = Area("sector_page")


@dataclass
class Happening:
    name: Wordable
    text: Wordable
    check: Phrase
    outcomes: Sequence[Action]


@dataclass
class Stranded:
    text: Phrase
    call: Action


def happening(flight: Flight) -> Happening | None:
    event = flight.sector.event
    if event is None:
        return None
    skill = flight.rules.skill.get(event.skill)
    return Happening(
        event.name,
        event.text,
        caption("check", skill=skill.name if skill else event.skill, difficulty=event.difficulty),
        [
            Action("success", caption("success"), Resolve("success"), cost=_stake(event.success)),
            Action("failure", caption("failure"), Resolve("failure"), cost=_stake(event.failure)),
            Action("otherwise", caption("otherwise"), Resolve("otherwise")),
        ],
    )


def _stake(outcome: Outcome) -> Wordable:
    changes = outcome.changes()
    return Phrase("voyage.just", text=changes) if changes else ""


def best_roll(flight: Flight) -> Attempt | None:
    """The event's check, by whoever aboard is best at it."""
    event, rules = flight.sector.event, flight.rules
    if not event or event.skill not in rules.skill:
        return None
    offers = ship_sheet.offers(flight.fitted, rules)
    attempts = (
        Attempt(
            Text(who.name, who.name),
            rules.skill[event.skill].name,
            sheet.skill_die(who, event.skill, rules),
            sheet.skill_lines(
                who, event.skill, rules, sheet.Situation(weapon=weapon, offers=offers)
            ),
        )
        for who in (member.character for member in flight.ship.crew)
        if who.state == "up"
        for weapon in ("", *(gear.id for _, gear in sheet.weapons(who, rules)))
    )
    return max(attempts, key=rating, default=None)


def stranded(flight: Flight) -> Stranded | None:
    if not flight.is_stranded():
        return None
    call = Action("call_for_help", caption("call_for_help"), CallForHelp())
    return Stranded(caption("stranded", price=flight.rescue_price), call)


def jump(flight: Flight, to: int) -> Action:
    route, there = flight.chart.routes[flight.sector.at][to], flight.chart.systems[to]
    cost = caption("jump_cost", count=flight.cost(route))
    label = caption("jump", system=there.called)
    return Action("jump", label, Jump(to), flight.why_not_jump(to), cost=cost)


def restock(flight: Flight) -> Action:
    label = caption("restock", count=flight.rate)
    return Action("restock", label, Restock(), flight.why_not_restock(1), repeats=True)


def job_steps(flight: Flight, job: Job) -> list[Action]:
    """The next step with a job in hand, and the way out of it."""
    drop = Action("drop", caption("drop"), FinishJob(job.id, delivered=False))
    course = flight.chart.courses(flight.sector.at).get(job.to)
    if course and course.stops:
        return [jump(flight, course.stops[0]), drop]
    return [
        Action("deliver", caption("deliver"), FinishJob(job.id), flight.why_not_deliver(job)),
        drop,
    ]


def harbour(system: System) -> Phrase:
    return caption("dues", dues=system.dues) if system.port else caption("no_port")


def terms(chart: Chart, job: Job) -> list[Phrase]:
    """A job in hand counts the jumps that are left."""
    there = chart.systems.get(job.to)
    course = chart.courses(chart.sector.at if job.taken else job.at).get(job.to)
    return [
        caption("job_to", system=there.called if there else caption("unknown")),
        *([caption("job_jumps", jumps=course.jumps)] if course and course.jumps else []),
        caption("job_pay", pay=job.pay),
        *([caption("job_cargo", size=job.cargo)] if job.cargo else []),
    ]
