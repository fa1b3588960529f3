"""Drawing from the tables. This is the sector's own chance, and uses none of the players' dice."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from rules_core.dice.sources import Dice, SeededDice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.entries import SectorJob, SectorLine
from rules_core.kosmos.world.sector import MOST_JOBS, REMEMBERED, Job, Sector

T = TypeVar("T")
_FARTHEST_JOB = 4


def lines(gives: str, rules: Rules) -> list[SectorLine]:
    return [
        line for each in rules.sector_table.values() if each.gives == gives for line in each.lines
    ]


def pick(items: Sequence[T], chance: Dice) -> T:
    return items[chance.roll(len(items)) - 1]


def shuffled(items: Iterable[T], chance: Dice) -> list[T]:
    return sorted(items, key=lambda _: chance.roll(10**9))


def deck(items: Sequence[T], chance: Dice) -> Iterator[T]:
    """Nothing comes up twice until everything has come up once."""
    while items:
        yield from shuffled(items, chance)


def next_chance(sector: Sector) -> tuple[Sector, Dice]:
    return replace(sector, draws=sector.draws + 1), SeededDice(f"{sector.seed}/{sector.draws}")


def fresh(sector: Sector, choices: dict[str, T]) -> tuple[Sector, T]:
    """One that has not come up lately, or else the one that came up longest ago."""
    sector, chance = next_chance(sector)
    unused = [key for key in choices if key not in sector.recent]
    key = pick(unused, chance) if unused else next(e for e in sector.recent if e in choices)
    recent = (*(each for each in sector.recent if each != key), key)
    return replace(sector, recent=recent[-REMEMBERED:]), choices[key]


def first_jobs(rules: Rules) -> list[SectorJob]:
    """Those that follow from no other."""
    sequels = {each.leads_to for each in rules.sector_job.values()}
    return [each for each in rules.sector_job.values() if each.id not in sequels]


def job_at(
    chart: Chart, at: int, entry: SectorJob, id: int, chance: Dice, rules: Rules
) -> Job | None:
    """It leads only where the players know the way. None if there is nowhere to go."""
    courses = chart.courses(at, _FARTHEST_JOB)
    near = [each for each in courses if each != at]
    if not near:
        return None
    to = pick([e for e in near if chart.systems[e].port != entry.off_port] or near, chance)
    return Job(
        id=id,
        name=entry.name,
        text=rules.describe(entry),
        secret=entry.catch,
        at=at,
        to=to,
        pay=courses[to].jumps * rules.constants.pay_per_jump + entry.bonus,
        cargo=entry.cargo,
        entry=entry.id,
        leads_to=entry.leads_to,
    )


def new_job(
    sector: Sector, at: int, rules: Rules, entry: SectorJob | None = None
) -> tuple[Sector, Job | None]:
    """Unless the entry is given, one that is not in the sector already is preferred."""
    in_use, entries = {job.entry for job in sector.jobs}, first_jobs(rules)
    if len(sector.jobs) >= MOST_JOBS or not (entry or entries):
        return sector, None
    if entry is None:
        unused = [each for each in entries if each.id not in in_use] or entries
        choices = {f"job {each.id}": each for each in unused}
        sector, drawn = fresh(sector, choices)
        entry = drawn
    sector, chance = next_chance(sector)
    job = job_at(Chart(sector), at, entry, sector.next_id(), chance, rules)
    return sector.with_part(job) if job else sector, job
