"""A character or a ship as the campaign's home shows it, compares it and rewards it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal, TypeAlias, TypeVar

from rules_core.common.entries import Entry
from rules_core.common.events import Event
from rules_core.common.records import Records
from rules_core.common.wording import Area, Phrase, Refusal, Wordable
from rules_core.kosmos.people import advancement, catalogue, sheet
from rules_core.kosmos.people.avatar import portrait
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.records import ships
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_restrictions, ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.world.sector import Sector
from rules_core.tools.kosmos.parts import best_skills, class_name

Kept: TypeAlias = Character | Ship | Sector
Award: TypeAlias = Literal["experience", "tokens", "money"]
R = TypeVar("R", Character, Ship)
KEEPS = ships.KEEPS | {"kosmos-sector": Sector}
"""A sector is compared when it arrives, and is no member of the party."""
_MOST = {"experience": 1000, "tokens": 1000, "money": 10**9}
word = Area("kosmos_party")


def in_party(record: Character | Ship) -> bool:
    """False for the dead and for the game master's characters."""
    return isinstance(record, Ship) or record.in_party


def calling(record: Character | Ship, rules: Rules) -> Wordable:
    if isinstance(record, Ship):
        return name_of(rules.hull, record.hull)
    return class_name(record, rules)


def picture(record: Character | Ship) -> str:
    return "" if isinstance(record, Ship) else portrait(record)


def standing(record: Character | Ship, rules: Rules) -> tuple[list[Wordable], list[Wordable]]:
    """Its present state: its counts, and whatever is amiss."""
    return _person(record, rules) if isinstance(record, Character) else _vessel(record, rules)


def _person(c: Character, rules: Rules) -> tuple[list[Wordable], list[Wordable]]:
    counts: list[Wordable] = [
        Phrase("fight_page.wound_count", wounds=c.wounds, limit=sheet.wound_limit(c, rules)),
        Phrase("fight_page.token_count", count=sheet.tokens(c, rules)),
    ]
    if left := c.experience - advancement.experience_spent(c, rules):
        counts.append(word("experience_left", n=left))
    return counts, [*([] if c.state == "up" else _state(c, rules)), *_injuries(c, rules)]


def _state(c: Character, rules: Rules) -> list[Wordable]:
    found: list[Wordable] = [Phrase(f"kosmos_sheet.state_{c.state}")]
    if c.state == "dying":
        needed, fatal = rules.constants.successes_to_stabilise, rules.constants.failures_to_die
        key = "fight.two_tracks" if rules.house_rules.medic == "own_track" else "fight.track"
        found.append(Phrase(key, needed=needed, fatal=fatal, **vars(c.track)))
    marks = ("in_cryopod", "stabilised", "shocked", "treated")
    return [*found, *(word(mark) for mark in marks if getattr(c, mark))]


def _injuries(c: Character, rules: Rules) -> list[Wordable]:
    return [
        Phrase(
            "fight_page.tag_lasting" if hurt.lasting else "fight_page.tag_temporary",
            injury=name_of(rules.injury, hurt.injury),
        )
        for hurt in c.injuries
    ]


def _vessel(saved: Ship, rules: Rules) -> tuple[list[Wordable], list[Wordable]]:
    ship = ship_restrictions.with_known_hull(saved, rules)
    strength = ship_sheet.strength(ship, rules)
    counts: list[Wordable] = [
        Phrase("aboard_page.supplies", count=ship.supplies),
        Phrase("voyage_page.money_held", count=ship.money),
        Phrase("aboard.damage_count", damage=len(ship.damage), strength=strength),
        Phrase("aboard_page.crew", count=len(ship.crew)),
    ]
    out = [Phrase("aboard_page.out_of_action")] if ship_sheet.is_out_of_action(ship, rules) else []
    return counts, [*out, *_hits(replace(ship, damage=tuple(dict.fromkeys(ship.damage))), rules)]


def _hits(ship: Ship, rules: Rules) -> list[Wordable]:
    return [ship_sheet.describe_hit(hit, ship, rules) for hit in ship.damage]


def differences(old: Kept, new: Kept, rules: Rules, people: Records | None = None) -> list[Phrase]:
    """A line for each fact that differs; none only if the two are equal.

    A ship may be whole or bare. A bare one's crew is named from `people`.
    """
    before, after = (_facts(each, rules, people or {}) for each in (old, new))
    found = [
        word("changed", what=word(f"fact_{key}"), old=_or_none(was), new=_or_none(after[key]))
        for key, was in before.items()
        if was != after[key]
    ]
    prose = (key for key in ("avatar", "notes", "cabin") if hasattr(old, key))
    found += (word(f"other_{key}") for key in prose if getattr(old, key) != getattr(new, key))
    return found or ([word("other_details")] if old != new else [])


def _or_none(value: Wordable) -> Wordable:
    return value if value or value == 0 else word("none")


def _names(entries: Mapping[str, Entry], keys: Iterable[str]) -> list[Wordable]:
    return [name_of(entries, key) for key in keys if key]


def _facts(record: Kept, rules: Rules, people: Records) -> dict[str, Wordable]:
    if isinstance(record, Sector):
        return _sector_facts(record)
    if isinstance(record, Ship):
        return _ship_facts(record, rules, people)
    c, gear = record, catalogue.gear(record, rules)
    flaws = (each for each in c.flaws if each not in c.advanced("flaw"))
    return {
        "name": c.name,
        "class": class_name(c, rules),
        "skills": best_skills(c, rules, count=len(c.skills) + len(c.advances)),
        "edges": _names(catalogue.edges(c, rules), (*c.edges, c.unique_edge, *c.advanced("edge"))),
        "flaws": _names(catalogue.flaws(c, rules), flaws),
        "gear": [_counted(name_of(gear, each.gear), each.count) for each in c.gear],
        "upgrade": _names(rules.upgrade, [c.upgrade]),
        "experience": c.experience,
        "tokens": sheet.tokens(c, rules),
        "wounds": c.wounds,
        "state": _state(c, rules),
        "injuries": _injuries(c, rules),
    }


def _sector_facts(sector: Sector) -> dict[str, Wordable]:
    return {
        "name": sector.name,
        "ship_at": [each.called for each in sector.systems if each.id == sector.at],
        "systems_known": sum(not each.hidden for each in sector.systems),
        "jobs": [job.called for job in sector.jobs if job.taken],
        "secrets": sum(each.revealed for each in (*sector.systems, *sector.facts, *sector.jobs)),
    }


def _counted(name: Wordable, count: int) -> Wordable:
    return name if count == 1 else Phrase("fight_page.several", name=name, count=count)


def _ship_facts(ship: Ship, rules: Rules, people: Records) -> dict[str, Wordable]:
    crew = (e.character if e.character.name else people.get(e.character.id) for e in ship.crew)
    return {
        "name": ship.name,
        "hull": name_of(rules.hull, ship.hull),
        "systems": _names(rules.upgrade, ship.systems),
        "crew": [(each and each.name) or Phrase("fight.nameless") for each in crew],
        "passengers": ship.passengers,
        "supplies": ship.supplies,
        "money": ship.money,
        "cargo": [_counted(each.name, each.size) for each in ship.cargo],
        "damage": _hits(ship_restrictions.with_known_hull(ship, rules), rules),
    }


def awards(record: Character | Ship) -> tuple[Award, ...]:
    """What it can be given. Money is the ship's."""
    return ("money",) if isinstance(record, Ship) else ("experience", "tokens")


def awarded(record: R, what: Award, amount: int, rules: Rules) -> tuple[R, Event]:
    """A negative `amount` takes away. Past either limit it is refused, and never cut short."""
    name, label = record.name or Phrase("fight.nameless"), word(f"fact_{what}")
    if what not in awards(record):
        raise Refusal("kosmos_party.not_for_them", name=name, what=label)
    counted = isinstance(record, Character) and what == "tokens"
    held = sheet.tokens(record, rules) if counted else getattr(record, what)  # type: ignore[arg-type]
    if not 0 <= (now := held + amount) <= _MOST[what]:
        raise Refusal("kosmos_party.past_limit", name=name, what=label, now=now, most=_MOST[what])
    line = word(
        f"awarded_{what}", name=name, change=Phrase("rerolls.signed", amount=amount), now=now
    )
    change: dict[str, Any] = {what: now}
    return replace(record, **change), Event(line, mark="good" if amount > 0 else "")
