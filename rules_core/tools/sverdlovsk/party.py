"""A crew or a ship as the campaign's home shows it, compares it and rewards it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, TypeAlias, TypeVar

from rules_core.common.entries import Entry, readable
from rules_core.common.events import Event
from rules_core.common.records import Records
from rules_core.common.wording import Area, Phrase, Refusal, Wordable
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, MOST_EXPERIENCE, MOST_MONEY, Crew, Member
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, restrictions, systems
from rules_core.sverdlovsk.ships.keeping import KEEPS as KEEPS
from rules_core.sverdlovsk.ships.ship import CHANNELS, Ship

Award: TypeAlias = Literal["experience", "money"]
R = TypeVar("R", Crew, Ship)
word = Area("sverdlovsk_condition")


def in_party(record: Crew | Ship) -> bool:
    return isinstance(record, Crew) or record.lost != "destroyed"


def calling(record: Crew | Ship, rules: Rules) -> Wordable:
    return "" if isinstance(record, Crew) else name_in(rules.ship_class, record.ship_class)


def picture(record: Crew | Ship) -> str:
    return ""


def standing(record: Crew | Ship, rules: Rules) -> tuple[list[Wordable], list[Wordable]]:
    """Its present state: its counts, and whatever is amiss."""
    if isinstance(record, Crew):
        counts: list[Wordable] = [
            word("members", n=len(record.members)),
            word("money", n=record.money),
        ]
        counts += (
            [word("to_spend", n=n)] if (n := sum(e.experience for e in record.members)) else []
        )
        amiss = casualties(record, rules)
    else:
        hull, most = condition.hull(record, rules), systems.parameters(record, rules).hull
        counts = [word("hull", hull=hull, most=most)]
        amiss = troubles(record, rules)
    return counts, amiss


def troubles(ship: Ship, rules: Rules) -> list[Wordable]:
    found: list[Wordable] = [word(f"lost_{ship.lost}")] if ship.lost else []
    if broken := _damaged(ship, rules):
        found.append(word("damaged", modules=broken))
    if ship.reports:
        found.append(word("unsettled", n=len(ship.reports)))
    return found


def casualties(crew: Crew, rules: Rules) -> list[Wordable]:
    return [
        word("about", who=restrictions.called(member, place, rules), facts=facts)
        for place, member in enumerate(crew.members)
        if (facts := plight(member))
    ]


def plight(member: Member) -> list[Wordable]:
    return [*[word("wounded")] * member.wounded, *[word("captive")] * member.captive]


def name_in(entries: Mapping[str, Entry], key: str) -> Wordable:
    return entries[key].name if key in entries else readable(key)


def _damaged(ship: Ship, rules: Rules) -> list[Wordable]:
    parts = systems.installed(ship, rules)
    return [part.module.name for part in parts if part.compartment in ship.damaged]


def differences(old: R, new: R, rules: Rules, people: Records | None = None) -> list[Phrase]:
    """A line for each fact that differs; none only if the two are equal.

    A ship may be whole or bare. A bare one's crew is named from `people`.
    """
    before, after = (_facts(each, rules, people or {}) for each in (old, new))
    found = []
    for key, (what, _) in (before | after).items():
        was, now = (facts[key][1] if key in facts else "" for facts in (before, after))
        if was != now:
            found.append(word("changed", what=what, old=_or_none(was), new=_or_none(now)))
    return found or ([word("other_details")] if old != new else [])


def _or_none(value: Wordable) -> Wordable:
    return value if value or value == 0 else word("none")


def _facts(
    record: Crew | Ship, rules: Rules, people: Records
) -> dict[str, tuple[Wordable, Wordable]]:
    """By a key that both versions share: what the fact is called, and its value."""
    facts: dict[str, Wordable]
    if isinstance(record, Crew):
        stores = [name_in(rules.module, each) for each in record.stores]
        facts = {"name": record.name, "money": record.money, "stores": stores}
        parts = {
            f"member {each.id or place}": (
                restrictions.called(each, place, rules),
                _sheet(each, rules),
            )
            for place, each in enumerate(record.members)
        }
    else:
        crew = record.crew if record.crew.members else people.get(record.crew.id)
        facts = {
            "name": record.name,
            "class": name_in(rules.ship_class, record.ship_class),
            "hull": condition.hull(record, rules),
            "damaged": _damaged(record, rules),
            "lost": word(f"lost_{record.lost}") if record.lost else "",
            "abilities": [name_in(rules.ability, each) for each in record.abilities],
            "energy": [_score(restrictions.word(f"to_{c}"), record.energy.to(c)) for c in CHANNELS],
            "crew": crew.name if crew else "",
            "reports": [each.title for each in record.reports],
        }
        parts = {
            f"compartment {each.compartment}": (
                word("compartment", number=each.compartment),
                [
                    name_in(rules.module, each.module),
                    *([restrictions.word(each.side)] if each.side else []),
                ],
            )
            for each in record.modules
        }
    return {**{key: (word(f"fact_{key}"), value) for key, value in facts.items()}, **parts}


def _sheet(member: Member, rules: Rules) -> Wordable:
    about = (
        member.name,
        name_in(rules.role, member.role),
        name_in(rules.profession, member.profession),
    )
    scores = [_score(rules.attribute[each].name, member.score(each)) for each in ATTRIBUTES]
    return [*filter(None, about), *scores, word("experience", n=member.experience), *plight(member)]


def _score(name: Wordable, score: int) -> Phrase:
    return Phrase("sverdlovsk_builders.score", name=name, score=score)


def awards(record: Crew | Ship) -> tuple[Award, ...]:
    """What it can be given. Money is the crew's, and experience goes to each of its members."""
    return ("experience", "money") if isinstance(record, Crew) else ()


def awarded(record: R, what: Award, amount: int, rules: Rules) -> tuple[R, Event]:
    """A negative `amount` takes away. Past either limit it is refused, and never cut short."""
    name = record.name or word("crew" if isinstance(record, Crew) else "ship")
    if not isinstance(record, Crew) or what not in awards(record):
        raise Refusal("sverdlovsk_condition.not_for_them", name=name)
    if what == "money":
        _require_within(record.money + amount, MOST_MONEY, name)
        after = record.paid(amount)
    elif not record.members:
        raise Refusal("sverdlovsk_condition.not_for_them", name=name)
    else:
        for place, member in enumerate(record.members):
            who = restrictions.called(member, place, rules)
            _require_within(member.experience + amount, MOST_EXPERIENCE, who)
        after = replace(record, members=tuple(each.seasoned(amount) for each in record.members))
    line = word(f"awarded_{what}", name=name, amount=amount, now=after.money)
    return after, Event(line, mark="good" if amount > 0 else "")


def _require_within(now: int, most: int, name: Wordable) -> None:
    if not 0 <= now <= most:
        raise Refusal("sverdlovsk_condition.past_limit", name=name, now=now, most=most)
