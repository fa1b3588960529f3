"""Work on offer in a port, from the roll to the pay."""

from dataclasses import replace

from rules_core.common.wording import Phrase, Refusal
from rules_core.kosmos.people.entries import row_for
from rules_core.kosmos.ships import trade
from rules_core.kosmos.ships.ship import Cargo
from rules_core.kosmos.ships.ship_entries import Job, job_die
from rules_core.kosmos.voyage.commands import EndJob
from rules_core.kosmos.voyage.state import MOST_JOBS, Contract, Journey

_OFFERS = 2


def roll_offers(journey: Journey) -> None:
    rules = journey.rules
    journey.dice.about(Phrase("voyage.jobs_roll"))
    faces = [journey.dice.roll(job_die(rules.job)) for _ in range(_OFFERS)]
    journey.offers = tuple(dict.fromkeys(row_for(rules.job, face).id for face in faces))
    names = [rules.job[each].name for each in journey.offers]
    rolled = Phrase("voyage.jobs_rolled", faces=faces)
    journey.report("voyage.jobs_offered", "", (), (rolled,), jobs=names)


def load(journey: Journey, cargo: Cargo) -> None:
    journey.own.ship = trade.stock(journey.own.ship, 0, journey.rules, cargo)


def take(journey: Journey, job: Job, pay: int, label: str) -> None:
    if len(journey.contracts) >= MOST_JOBS:
        raise Refusal("voyage.too_many", most=MOST_JOBS)
    cargo = Cargo((label or job.name.en or job.name.ru)[:200], job.cargo) if job.cargo else None
    if cargo:
        load(journey, cargo)
    journey.contracts += (Contract(job.name, pay, job.jumps, job.catch, cargo),)
    journey.offers = tuple(each for each in journey.offers if each != job.id)


def end(journey: Journey, command: EndJob) -> None:
    """The game master says when a job is done: the count of jumps is only a reminder."""
    craft, contracts = journey.own, list(journey.contracts)
    if command.place >= len(contracts):
        raise Refusal("voyage.no_such_thing")
    job, cargo = contracts.pop(command.place), list(craft.ship.cargo)
    if job.cargo in cargo:
        cargo.remove(job.cargo)
    journey.contracts, craft.ship = tuple(contracts), replace(craft.ship, cargo=tuple(cargo))
    if not command.delivered:
        journey.report("voyage.job_dropped", job=job.name)
        return
    craft.ship = replace(craft.ship, money=craft.ship.money + job.pay)
    earned = journey.rules.constants.experience_per_job
    reward(journey, earned)
    balance = journey.book(Phrase("voyage.pay_for", job=job.name))
    journey.report("voyage.job_done", "good", (), balance, job=job.name, pay=job.pay, xp=earned)


def reward(journey: Journey, experience: int) -> None:
    for hand in journey.own.hands:
        if hand.player and hand.state != "dead":
            hand.sheet = replace(hand.sheet, experience=hand.sheet.experience + experience)
