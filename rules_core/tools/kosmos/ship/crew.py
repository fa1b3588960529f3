"""Who is aboard, and what they roll from the battle stations."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.entries import readable
from rules_core.common.wording import Area, Wordable
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import performance, postings, ship_sheet
from rules_core.kosmos.ships.ship import CrewMember, Ship
from rules_core.kosmos.ships.ship_entries import Station
from rules_core.kosmos.ships.ship_restrictions import name_aboard
from rules_core.rolls.rolling import Proviso
from rules_core.tools.controls.actions import Action
from rules_core.tools.controls.notes import TrayRoll, about
from rules_core.tools.kosmos.deck import initials
from rules_core.tools.kosmos.parts import best_skills, class_name

caption = Area("kosmos_ship")


@dataclass
class Member:
    record: str
    name: Wordable
    initials: str
    job: Wordable
    skills: Sequence[Wordable]
    post: str
    post_name: Wordable
    posts: Sequence[Action]
    pick: Wordable
    dismiss: Action


@dataclass
class Seat:
    id: str
    name: Wordable
    who: Wordable
    checks: Sequence[TrayRoll]


def post_name(member: CrewMember, ship: Ship, rules: Rules) -> Wordable:
    stations = {each.id: each.name for each in ship_sheet.stations(ship, rules)}
    if member.station:
        return stations.get(member.station) or readable(member.station)
    return name_of(rules.compartment, member.compartment)


def member(place: int, ship: Ship, rules: Rules) -> Member:
    aboard = ship.crew[place]
    character = aboard.character
    rooms = [rules.compartment[room.compartment] for room in ship_sheet.hull(ship, rules).rooms]
    posts = [
        Action(f"station:{each.id}", each.name, postings.Assign(place, each.id))
        for each in ship_sheet.stations(ship, rules)
    ]
    posts += [Action(f"room:{e.id}", e.name, postings.Assign(place, "", e.id)) for e in rooms]
    return Member(
        record=character.id,
        name=name_aboard(aboard),
        initials=initials(character.name),
        job=class_name(character, rules),
        skills=best_skills(character, rules),
        post=f"station:{aboard.station}" if aboard.station else f"room:{aboard.compartment}",
        post_name=post_name(aboard, ship, rules),
        posts=posts,
        pick=name_of(rules.upgrade, character.upgrade),
        dismiss=Action("dismiss", caption("dismiss"), postings.Dismiss(place)),
    )


def seat(station: Station, ship: Ship, rules: Rules) -> Seat:
    """The checks made from it, each ready for the dice tray."""
    flying = name_of(rules.skill, "piloting")
    opposed: tuple[Proviso, ...] = ("opposed",)
    tokenless: tuple[Proviso, ...] = ("no_tokens",)
    checks: list[tuple[Wordable, performance.Operator]] = [
        (flying, hand) for hand in performance.hands(ship, "piloting", rules)
    ]
    checks += [
        (caption("dodge"), hand)
        for hand in performance.hands(ship, "piloting", rules, ("defending",))
    ]
    checks += [(shot.weapon.name, shot.gunner) for shot in performance.possible_shots(ship, rules)]
    here = [(name, hand) for name, hand in checks if hand.station == station]
    crew = [
        each for each in ship.crew if each.station == station.id and each.character.state == "up"
    ]
    who = name_aboard(crew[0]) if crew else ship.ai_name or caption("ai")
    rolls = [
        TrayRoll(
            name,
            about(who, name),
            hand.die.notation(rules, hand.modifier),
            hand.die.phrase(rules, hand.modifier),
            hand.lines,
            (*(() if name == flying else opposed), *(() if crew else tokenless)),
        )
        for name, hand in here
    ]
    works = station in ship_sheet.working_stations(ship, rules)
    return Seat(station.id, station.name, who if works else caption("broken"), rolls)
