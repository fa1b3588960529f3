"""Jumps, flights, ports and the beacon."""

from dataclasses import replace

from rules_core.common.wording import Phrase, Refusal, require
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.ships import ship_sheet, trade
from rules_core.kosmos.voyage import jobs, work
from rules_core.kosmos.voyage.commands import Signal, Travel
from rules_core.kosmos.voyage.state import Journey, Passing


def is_stranded(journey: Journey) -> bool:
    return not journey.sector and not journey.in_port and trade.is_stranded(journey.own.ship)


def why_not_move(journey: Journey) -> WhyNot:
    if journey.own.out:
        return Phrase("voyage.out_of_action")
    return Phrase("voyage.stranded") if is_stranded(journey) else None


def cost(journey: Journey, command: Travel) -> int:
    if command.days is None:
        return ship_sheet.jump_cost(journey.own.ship, journey.rules)
    return trade.flight_cost(command.days, journey.rules)


def check(journey: Journey, command: Travel) -> None:
    if journey.sector and command.days is None:
        raise Refusal("voyage.sector_decides")
    require(why_not_move(journey) or (legal.next_day(journey) if command.days else None))
    trade.spend(journey.own.ship, supplies=cost(journey, command))


def travel(journey: Journey, command: Travel) -> None:
    """Work goes on during a flight. A jump takes no days."""
    check(journey, command)
    if command.days and command.pause:
        work.begin(journey, Passing(command.days, flight=command))
        return
    if command.days:
        work.pass_days(journey, command.days)
    arrive(journey, command)


def arrive(journey: Journey, command: Travel) -> None:
    """Another tool may have spent some supplies while a roll was waiting."""
    craft, days = journey.own, command.days
    price = min(cost(journey, command), craft.ship.supplies)
    craft.ship = trade.spend(craft.ship, supplies=price)
    to = command.to.strip()
    way = Phrase("voyage.jump") if days is None else Phrase("voyage.flight", days=days)
    reason = Phrase("voyage.bound_for", way=way, to=to) if to else way
    key = "voyage.arrives_in_port" if command.to_port else "voyage.arrives_in_space"
    journey.report(key, "", (), journey.book(reason), reason=reason, ship=craft.name, cost=price)
    journey.place, journey.in_port, journey.beacon, journey.offers = to, command.to_port, False, ()
    journey.enter(journey.sector)
    if days is None:
        journey.contracts = tuple(replace(c, jumps=max(0, c.jumps - 1)) for c in journey.contracts)


def why_not_signal(journey: Journey, what: str) -> WhyNot:
    if journey.sector:
        return Phrase("voyage.sector_decides")
    if journey.in_port != (what in ("undock", "jobs")):
        return Phrase("voyage.only_in_space" if journey.in_port else "voyage.only_in_port")
    if what == "beacon":
        return Phrase("voyage.beacon_is_lit") if journey.beacon else None
    return None if what == "jobs" else why_not_move(journey)


def signal(journey: Journey, command: Signal) -> None:
    what = command.what
    require(why_not_signal(journey, what))
    if what == "jobs":
        if not journey.rules.job:
            raise Refusal("voyage.no_jobs")
        jobs.roll_offers(journey)
        return
    journey.in_port, journey.beacon, journey.offers = what == "dock", what == "beacon", ()
    journey.report(f"voyage.signal_{what}", ship=journey.own.name)
