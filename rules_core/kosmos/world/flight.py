"""A ship in a sector: jumps, dues, events, jobs and the beacon. The map and the voyage share it."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import Any

from rules_core.common.events import Event, Mark
from rules_core.common.wording import Lang, Phrase, Refusal, require, say
from rules_core.dice.sources import Dice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_restrictions, ship_sheet, trade
from rules_core.kosmos.ships.ship import Cargo, Ship
from rules_core.kosmos.world import commands, tables
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.sector import Job, Route, Sector, System


def supplies_per_money(system: System, rules: Rules) -> int:
    return max(1, rules.constants.supplies_per_money + system.bargain)


class Flight:
    """Lasts for one command. The `why_not_…` methods change nothing."""

    def __init__(
        self, sector: Sector, ship: Ship, dice: Dice, rules: Rules, lang: Lang = "en"
    ) -> None:
        self.chart, self.ship, self.dice, self.rules = Chart(sector), ship, dice, rules
        self.lang = lang
        """That in which a job's cargo is labelled."""
        self.events: list[Event] = []
        self.bookings: list[tuple[Phrase, Ship]] = []
        """Each reason for which supplies or money changed, and the ship after it."""
        self.experience = 0
        """What each of the party has earned."""

    @property
    def sector(self) -> Sector:
        return self.chart.sector

    @sector.setter
    def sector(self, sector: Sector) -> None:
        self.chart = Chart(sector)

    @property
    def fitted(self) -> Ship:
        return ship_restrictions.with_known_hull(self.ship, self.rules)

    @property
    def free_space(self) -> int:
        return trade.free_space(self.fitted, self.rules)

    @property
    def rate(self) -> int:
        return supplies_per_money(self.chart.here, self.rules)

    @property
    def jump_cost(self) -> int:
        return ship_sheet.jump_cost(self.fitted, self.rules)

    @property
    def rescue_price(self) -> int:
        return next((e.money for e in self.rules.expense.values() if e.service == "rescue"), 0)

    def cost(self, route: Route) -> int:
        return route.jumps * self.jump_cost

    def perform(self, command: commands.Flying) -> None:
        _HANDLERS[type(command)](self, command)

    def report(self, text: Phrase, *details: Phrase, mark: Mark = "") -> None:
        self.events.append(Event(text, details, mark))

    def book(self, reason: Phrase, supplies: int = 0, money: int = 0) -> list[Phrase]:
        """No more is lost than there is, and no more gained than fits. Gives the new balance."""
        ship = self.ship
        supplies = max(-ship.supplies, min(supplies, self.free_space))
        money = max(-ship.money, money)
        self.ship = ship = replace(
            ship, supplies=ship.supplies + supplies, money=ship.money + money
        )
        self.bookings.append((reason, ship))
        changes = (("supplies", supplies, ship.supplies), ("money", money, ship.money))
        return [
            Phrase(f"voyage.{what}_change", change=by, now=now) for what, by, now in changes if by
        ]

    def why_busy(self) -> Phrase | None:
        event = self.sector.event
        return Phrase("sector.event_waits", event=event.name) if event else None

    def why_not_jump(self, to: int) -> Phrase | None:
        route = self.chart.routes[self.chart.here.id].get(to)
        if route is None:
            return Phrase("sector.no_route")
        if ship_sheet.is_out_of_action(self.fitted, self.rules):
            return Phrase("voyage.out_of_action")
        if self.cost(route) > self.ship.supplies:
            return Phrase(
                "kosmos.too_few_supplies", needed=self.cost(route), held=self.ship.supplies
            )
        return self.why_busy()

    def jump(self, command: commands.Jump) -> None:
        """A secret route is secret no longer once it has been flown."""
        require(self.why_not_jump(command.to))
        route = self.chart.routes[self.sector.at][command.to]
        self.sector = self.sector.with_part(replace(route, hidden=False))
        there = self.chart.systems[command.to]
        self.report(Phrase("sector.heading", system=there.called), mark="round")
        balance = self.book(Phrase("sector.jump_to", system=there.called), -self.cost(route))
        self.report(Phrase("sector.jumped", system=there.called, cost=self.cost(route)), *balance)
        self._arrive(there)
        if not self._meet_event(route):
            self._dock()

    def _arrive(self, system: System) -> None:
        self.sector = replace(self.sector.with_part(replace(system, hidden=False)), at=system.id)

    def _meet_event(self, route: Route) -> bool:
        constants, entries = self.rules.constants, self.rules.sector_event
        if not entries or not constants.event_chance:
            return False
        self.dice.about(Phrase("sector.event_roll"))
        faces = [self.dice.roll(constants.event_die) for _ in range(route.jumps)]
        rolled = Phrase(
            "sector.event_rolled",
            faces=faces,
            sides=constants.event_die,
            most=constants.event_chance,
        )
        if min(faces) > constants.event_chance:
            self.events[-1] = replace(self.events[-1], details=(*self.events[-1].details, rolled))
            return False
        sector, entry = tables.fresh(self.sector, {f"event {k}": e for k, e in entries.items()})
        event = replace(entry, text=self.rules.describe(entry))
        self.sector = replace(sector, event=event)
        self.report(Phrase("sector.event", event=event.name, text=event.text), rolled)
        return True

    def resolve(self, command: commands.Resolve) -> None:
        event = self.sector.event
        if event is None:
            raise Refusal("sector.no_event")
        self.sector = replace(self.sector, event=None)
        if command.outcome == "otherwise":
            self.report(Phrase("sector.event_passed", event=event.name))
        else:
            well = command.outcome == "success"
            outcome = event.success if well else event.failure
            reason = Phrase("voyage.just", text=event.name)
            balance = self.book(reason, outcome.supplies, outcome.money)
            told = Phrase("sector.event", event=event.name, text=outcome.text)
            self.report(told, mark="good" if well else "harm")
            self.events += map(Event, balance)
        self._dock()

    def _dock(self) -> None:
        """Dues that the account cannot meet are taken from the hold."""
        here = self.chart.here
        if not here.port:
            return
        if here.dues:
            short = max(0, here.dues - self.ship.money)
            reason = Phrase("sector.dues_at", system=here.called)
            balance = self.book(
                reason, -short * self.rules.constants.supplies_per_money, -here.dues
            )
            key = "sector.dues_in_kind" if short else "sector.dues_paid"
            self.report(Phrase(key, dues=here.dues), *balance, mark="harm" if short else "")
        if len(self.offers()) < self.rules.constants.jobs_in_port:
            self.sector, _ = tables.new_job(self.sector, here.id, self.rules)

    def offers(self) -> list[Job]:
        return [job for job in self.sector.jobs if job.at == self.sector.at and not job.taken]

    def why_not_restock(self, money: int) -> Phrase | None:
        if not self.chart.here.port:
            return Phrase("voyage.only_in_port")
        if money > self.ship.money:
            return Phrase("kosmos.too_little_money", needed=money, held=self.ship.money)
        if (money - 1) * self.rate >= self.free_space:
            return Phrase("kosmos.hold_full", needed=money * self.rate, free=self.free_space)
        return self.why_busy()

    def restock(self, command: commands.Restock) -> None:
        require(self.why_not_restock(command.money))
        count = min(command.money * self.rate, self.free_space)
        reason = Phrase("voyage.bought", what=Phrase("voyage.so_many_supplies", count=count))
        balance = self.book(reason, count, -command.money)
        self.report(Phrase("voyage.deal", reason=reason, price=command.money), *balance)

    def why_not_take(self, job: Job) -> Phrase | None:
        if job.taken or job.at != self.sector.at:
            return Phrase("sector.not_on_offer")
        if job.cargo > self.free_space:
            return Phrase("kosmos.hold_full", needed=job.cargo, free=self.free_space)
        return self.why_busy()

    def take_job(self, command: commands.TakeJob, pay: int | None = None) -> None:
        """`pay` is what was haggled for. Whoever gives a job says where it leads."""
        job = self.chart.find(command.job, Job)
        require(self.why_not_take(job))
        cargo = Cargo(say(job.called, self.lang)[:200], job.cargo) if job.cargo else None
        if cargo:
            self.ship = replace(self.ship, cargo=(*self.ship.cargo, cargo))
        pay = job.pay if pay is None else pay
        taken = replace(job, taken=True, hidden=False, loaded=cargo, pay=pay)
        self.sector = self.sector.with_part(taken)
        # In the players' copy, a job to an uncharted place leads nowhere.
        if there := self.chart.systems.get(job.to):
            self.sector = self.sector.with_part(replace(there, hidden=False))
        goal = there.called if there else Phrase("sector_page.unknown")
        self.report(Phrase("sector.job_taken", job=job.called, system=goal, pay=pay))

    def why_not_deliver(self, job: Job) -> Phrase | None:
        return Phrase("sector.not_there_yet") if job.to != self.sector.at else self.why_busy()

    def finish_job(self, command: commands.FinishJob) -> None:
        job = self.chart.find(command.job, Job)
        if not job.taken:
            raise Refusal("sector.not_taken")
        if not command.delivered:
            self._strike_off(job)
            self.report(Phrase("voyage.job_dropped", job=job.called))
            return
        require(self.why_not_deliver(job))
        self._strike_off(job)
        self.experience = earned = self.rules.constants.experience_per_job
        balance = self.book(Phrase("voyage.pay_for", job=job.called), money=job.pay)
        done = Phrase("voyage.job_done", job=job.called, pay=job.pay, xp=earned)
        self.report(done, *balance, mark="good")
        if sequel := self.rules.sector_job.get(job.leads_to):
            self.sector, offered = tables.new_job(self.sector, job.to, self.rules, sequel)
            if offered:
                self.report(Phrase("sector.job_follows", job=offered.called))

    def _strike_off(self, job: Job) -> None:
        cargo = list(self.ship.cargo)
        if job.loaded in cargo:
            cargo.remove(job.loaded)
        self.ship = replace(self.ship, cargo=tuple(cargo))
        self.sector = replace(
            self.sector, jobs=tuple(e for e in self.sector.jobs if e.id != job.id)
        )

    def is_stranded(self) -> bool:
        """It can make no jump that the players know of, even with all that it could buy or earn."""
        here, ship = self.chart.here, self.ship
        if self.sector.event or not (routes := self.chart.open_routes(here.id).values()):
            return False
        if ship_sheet.is_out_of_action(self.fitted, self.rules):
            return not here.port
        owed = sum(job.pay for job in self.sector.jobs if job.taken and job.to == here.id)
        within_reach = ship.supplies + ((ship.money + owed) * self.rate if here.port else 0)
        return within_reach < min(map(self.cost, routes))

    def call_for_help(self, command: commands.CallForHelp) -> None:
        """Whoever cannot pay in full loses their jobs to the rescuer."""
        if not self.is_stranded():
            raise Refusal("sector.not_stranded")
        price, systems = self.rescue_price, self.chart.systems
        ports = (systems[each] for each in self.chart.courses(self.sector.at) if systems[each].port)
        port = next(ports, self.chart.here)
        lost = [job for job in self.sector.jobs if job.taken and self.ship.money < price]
        for job in lost:
            self._strike_off(job)
        self._arrive(port)
        nearest = min(map(self.cost, self.chart.open_routes(port.id).values()), default=0)
        gift = max(nearest, self.rules.constants.rescue_supplies) - self.ship.supplies
        balance = self.book(Phrase("sector.rescue"), max(0, gift), -price)
        self.report(Phrase("sector.rescued", system=port.called), *balance, mark="harm")
        if lost:
            self.report(Phrase("sector.jobs_lost", jobs=[job.called for job in lost]), mark="harm")


def money_for(supplies: int, system: System, rules: Rules) -> int:
    return ceil(supplies / supplies_per_money(system, rules))


_HANDLERS: dict[type, Callable[[Flight, Any], None]] = {
    commands.Jump: Flight.jump,
    commands.Resolve: Flight.resolve,
    commands.Restock: Flight.restock,
    commands.TakeJob: Flight.take_job,
    commands.FinishJob: Flight.finish_job,
    commands.CallForHelp: Flight.call_for_help,
}
