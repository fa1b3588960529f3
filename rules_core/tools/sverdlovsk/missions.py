"""Where a crew's story goes next, as the board and the port both show it."""

from dataclasses import dataclass

from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk.missions import story
from rules_core.sverdlovsk.missions.mission import Ending, Mission
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import Ship

word = Area("missions")


@dataclass
class Signpost:
    ending: Wordable
    title: Wordable
    ship: str
    mission: str = ""
    """Empty when the story is over."""
    text: Wordable = ""
    advice: Wordable = ""
    go: Wordable = ""
    why_not: Phrase | None = None


def signpost(ending: Ending | None, mission: Mission | None, ship: Ship, rules: Rules) -> Signpost:
    told = ending.text if ending else ""
    if mission is None:
        return Signpost(told, word("the_end"), ship.id)
    return Signpost(
        told,
        word("next" if ending else "first", mission=mission.name),
        ship.id,
        mission.id,
        rules.describe(mission),
        advice(mission, ship, rules),
        word("go"),
        story.why_grounded(ship, rules),
    )


def in_port(ship: Ship, rules: Rules) -> Signpost | None:
    ending, mission = story.last_ending(ship, rules), story.next_mission(ship, rules)
    return signpost(ending, mission, ship, rules) if ending or mission else None


def advice(mission: Mission, ship: Ship, rules: Rules) -> Wordable:
    """For a ship that is plainly weaker than the one that the mission was made for."""
    ready, own = story.ready_ship(mission, rules), rules.ship_class.get(ship.ship_class)
    wanted = rules.ship_class[ready.ship_class]
    if own and own.hull < wanted.hull:
        return word("needs_hull", kind=wanted.name, ship=ready.name)
    guns, has = (len([*systems.installed(each, rules, "weapon")]) for each in (ready, ship))
    return word("needs_guns", n=guns, ship=ready.name) if has * 2 < guns else ""
