"""How far a crew has got, what follows from that, and what a mission pays."""

from collections.abc import Sequence

from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.crews.crew import Deed
from rules_core.sverdlovsk.missions.mission import Consequence, Ending, Mission
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition
from rules_core.sverdlovsk.ships.ship import Ship


def deeds(ship: Ship) -> tuple[Deed, ...]:
    """The latest last. A deed lies in its report until the port moves it to the crew."""
    crew = ship.crew
    for report in ship.reports:
        crew = crew.remembering(report.deed)
    return crew.deeds


def consequences(mission: Mission, ship: Ship) -> list[Consequence]:
    done = deeds(ship)
    return [each for each in mission.consequences if any(map(each.follows, done))]


def last_ending(ship: Ship, rules: Rules) -> Ending | None:
    known = (each for each in reversed(deeds(ship)) if each.mission in rules.mission)
    return next((rules.mission[each.mission].ending(each.won) for each in known), None)


def next_mission(ship: Ship, rules: Rules) -> Mission | None:
    if ending := last_ending(ship, rules):
        return rules.mission.get(ending.leads_to)
    first = next(iter(rules.mission.values()), None)
    return first if first and _suits(ship, first, rules) else None


def ready_ship(mission: Mission, rules: Rules) -> Ship:
    return rules.ready_ship[mission.ships[0].ship].ship


def _suits(ship: Ship, mission: Mission, rules: Rules) -> bool:
    return bool(ship.crew.members) and ship.ship_class == ready_ship(mission, rules).ship_class


def why_grounded(ship: Ship, rules: Rules) -> Phrase | None:
    return condition.why_grounded(condition.as_it_sails(ship, rules), rules)


def fittest(ships: Sequence[Ship], mission: Mission, rules: Rules) -> Ship | None:
    """One whose crew is in the story, even if it needs the port first; else one of the class."""
    able = [each for each in ships if not why_grounded(each, rules)]
    due = (each for each in able if deeds(each) and next_mission(each, rules) is mission)
    begun = (each for each in (*able, *ships) if deeds(each))
    alike = (each for each in able if _suits(each, mission, rules))
    return next(due, None) or next(begun, None) or next(alike, None)


def pay(mission: Mission, deed: Deed, usual: int = 0) -> int:
    """`usual` is what a win would fetch in a battle that states no pay."""
    if not deed.won:
        return mission.consolation
    approach = mission.approach(deed.approach)
    full = usual if mission.pay is None else mission.pay
    return max(0, full + (approach.bonus if approach else 0))
