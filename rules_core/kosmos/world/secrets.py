"""What the players may know of a sector."""

from dataclasses import replace
from typing import TypeVar

from rules_core.common.wording import NO_TEXT
from rules_core.kosmos.world.entries import Outcome
from rules_core.kosmos.world.sector import Sector, Thing

T = TypeVar("T", bound=Thing)


def as_known(sector: Sector) -> Sector:
    """A sector in its own right, from which every secret is absent.

    So is the seed, from which they could all be made again, and whatever tells what comes next.
    """
    seen = {each.id for each in sector.systems if not each.hidden or each.id == sector.at}
    facts = [each for each in sector.facts if not each.hidden and each.at in (0, *seen)]
    factions = {each.id for each in facts if each.kind == "faction"}

    def if_seen(system: int) -> int:
        return system if system in seen else 0

    return Sector(
        id=sector.id,
        name=sector.name,
        text=sector.text,
        systems=tuple(
            replace(_told(each), faction=each.faction if each.faction in factions else 0)
            for each in sector.systems
            if each.id in seen
        ),
        routes=tuple(e for e in sector.routes if not e.hidden and {e.one, e.other} <= seen),
        facts=tuple(replace(_told(each), about=if_seen(each.about)) for each in facts),
        jobs=tuple(
            replace(
                _told(job),
                at=if_seen(job.at) or sector.at,
                to=if_seen(job.to),
                entry="",
                leads_to="",
            )
            for job in sector.jobs
            if job.taken or (not job.hidden and job.at in seen)
        ),
        ship=sector.ship,
        at=sector.at,
        event=sector.event and replace(sector.event, success=Outcome(), failure=Outcome()),
    )


def _told(thing: T) -> T:
    return replace(thing, hidden=False, secret=thing.secret if thing.revealed else NO_TEXT)
