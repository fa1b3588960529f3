"""A year in a sector for crews of three habits. `--write` renews the figures that the book prints.

Each flies the book's ship by the real commands, and meets each event with its best die. Nobody
fights, haggles, spends a token or is tripped by a job's catch.
"""

import json
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean, quantiles
from time import process_time

from rules_core.common.wording import Phrase
from rules_core.dice.sources import SeededDice
from rules_core.kosmos import checks
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world import commands, making
from rules_core.kosmos.world.flight import Flight
from rules_core.kosmos.world.sector import USUAL_SYSTEMS, Job
from rules_core.tools.kosmos.sector import helm

FIGURES = Path(__file__).parents[2] / "macros/kosmos/economy.json"
YEARS, JUMPS = 400, 52
RULES = Rules()


@dataclass(frozen=True)
class Habits:
    jobs: int
    """How many it has in hand at most."""
    choosy: bool
    """It takes the best pay for a jump first, and fills up where supplies are cheap."""
    reserve: int
    """The jumps that it leaves a port with, beyond the next route."""
    night_out: int
    """Spent in each port."""


CREWS = {
    "careful": Habits(jobs=2, choosy=True, reserve=5, night_out=0),
    "easygoing": Habits(jobs=1, choosy=True, reserve=3, night_out=0),
    "careless": Habits(jobs=1, choosy=False, reserve=1, night_out=1),
}


class Year:
    def __init__(self, habits: Habits, seed: int) -> None:
        self.habits, self.dice = habits, SeededDice(f"year {seed}")
        ship = RULES.ship["greywing"].ship(RULES)
        sector = making.make(str(seed), USUAL_SYSTEMS, RULES)
        self.flight = Flight(
            sector, replace(ship, money=RULES.constants.starting_money), self.dice, RULES
        )
        self.jumps = self.jobs = self.beacons = 0

    def play(self) -> list[int]:
        """The money at the end, the jobs done and the beacons lit."""
        flight = self.flight
        while self.jumps < JUMPS:
            for job in self.in_hand():
                if not flight.why_not_deliver(job):
                    flight.perform(commands.FinishJob(job.id))
                    self.jobs += 1
            if flight.is_stranded():
                flight.perform(commands.CallForHelp())
                self.beacons += 1
                continue
            self.take_jobs()
            self.fly(self.next_stop())
        return [flight.ship.money, self.jobs, self.beacons]

    def in_hand(self) -> list[Job]:
        return [job for job in self.flight.sector.jobs if job.taken]

    def take_jobs(self) -> None:
        flight, offers = self.flight, self.flight.offers()
        courses = flight.chart.courses(flight.sector.at)
        if self.habits.choosy:
            offers.sort(key=lambda job: -job.pay / courses[job.to].jumps)
        for job in offers:
            room = flight.free_space + flight.ship.supplies - job.cargo >= 4 * flight.jump_cost
            if len(self.in_hand()) < self.habits.jobs and room and not flight.why_not_take(job):
                flight.perform(commands.TakeJob(job.id))

    def next_stop(self) -> int:
        """Towards the nearest job's end or, with none in hand, the nearest port."""
        chart = self.flight.chart
        goals = {job.to for job in self.in_hand()} or {e.id for e in chart.sector.systems if e.port}
        return next(
            c.stops[0] for to, c in chart.courses(chart.here.id).items() if c.stops and to in goals
        )

    def fly(self, to: int) -> None:
        flight, habits = self.flight, self.habits
        routes, here = flight.chart.open_routes(flight.sector.at), flight.chart.here
        reserve = habits.reserve + (2 * here.bargain if habits.choosy else 0)
        wanted = flight.cost(routes[to]) + max(0, reserve) * flight.jump_cost
        while flight.ship.supplies < wanted and not flight.why_not_restock(1):
            flight.perform(commands.Restock())
        if flight.why_not_jump(to):
            to = min(routes, key=lambda each: routes[each].jumps)
        if here.port:
            flight.book(Phrase("voyage.no_reason"), money=-habits.night_out)
        flight.perform(commands.Jump(to))
        self.jumps += routes[to].jumps
        if event := flight.sector.event:
            best = helm.best_roll(flight)
            assert best
            check = checks.roll_check(best.die, best.modifier, self.dice, RULES)
            well = checks.judge(check, event.difficulty, RULES).success
            flight.perform(commands.Resolve("success" if well else "failure"))


def summary(habits: Habits, years: int) -> dict[str, object]:
    played = [Year(habits, seed).play() for seed in range(years)]
    money, jobs, beacons = zip(*played, strict=True)
    deciles = quantiles(money, n=10)
    return {
        "money": [round(deciles[each]) for each in (0, 4, 8)],
        "jobs": round(mean(jobs)),
        "beacon": sum(map(bool, beacons)) / years,
        "beacons": round(mean(beacons), 1),
    }


if __name__ == "__main__":
    crews = {name: summary(habits, YEARS) for name, habits in CREWS.items()}
    print("money is the 10th, 50th and 90th percentile; beacon is the share of years with one")
    for name, figures in crews.items():
        print(f"{name:>10}", figures)
    print(f"{YEARS} years each, {process_time():.0f} s of CPU")
    if "--write" in sys.argv:
        document = {"years": YEARS, "jumps": JUMPS, "crews": crews}
        FIGURES.write_text(json.dumps(document) + "\n", "utf-8")
