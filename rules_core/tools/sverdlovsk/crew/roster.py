"""A crew as both builders show it: by itself, or aboard a ship whose modules help it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.book.sverdlovsk.tables import cells
from rules_core.common.entries import Entry
from rules_core.common.forum import Bold, Row
from rules_core.common.modifiers import Line
from rules_core.common.schema import decode
from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk import checks
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, Crew, Member
from rules_core.sverdlovsk.crews.crewing import member_at
from rules_core.sverdlovsk.entries import Profession
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.readiness import Post, StandingRoll
from rules_core.sverdlovsk.ships.restrictions import called
from rules_core.sverdlovsk.ships.ship import ReadyShip, Ship
from rules_core.tools.controls.figures import Figure, changes
from rules_core.tools.controls.picker import Part, marks, page_of_parts, unknown_part

_JOBS_OF_ROLE = {
    "captain": ("initiative", "negotiation"),
    "pilot": ("manoeuvre",),
    "engineer": ("reroute", "boosting", "hacking"),
    "gunner": ("attack",),
}
_EVERYONES_JOBS = ("repair", "sabotage")


def word(name: str, /, **args: Wordable) -> Phrase:
    return Phrase(f"sverdlovsk_builders.{name}", **args)


def view(ship: Ship, rules: Rules) -> dict[str, object]:
    members = ship.crew.members
    return {
        "members": [_member(ship, place, rules) for place in range(len(members))],
        "roles": [{"id": role.id, "name": role.name} for role in rules.role.values()],
        "rule": rule_note("attributes", rules),
    }


def rule_note(rule: str, rules: Rules) -> dict[str, object]:
    text = rules.describe(rules.rule[rule]) if rule in rules.rule else ""
    return {"text": text, "link": rules.link(rule)}


def check(name: Wordable, who: Wordable, roll: StandingRoll, rules: Rules) -> dict[str, object]:
    """A roll for the tray, with the lines that explain it."""
    lines = list(roll.lines)
    if roll.advantages:
        source = word(
            "advantages" if roll.advantages > 0 else "disadvantages", n=abs(roll.advantages)
        )
        bonus = checks.advantage_bonus(roll.advantages, rules)
        lines.append(Line(source, bonus, rules.link("advantages")))
    return {
        "name": name,
        "label": word("labelled", label=who, value=name),
        "expression": roll.notation(rules),
        "bonus": cells.signed(roll.modifier + checks.advantage_bonus(roll.advantages, rules)),
        "lines": lines,
    }


def rows(crew: Crew, rules: Rules) -> list[Row]:
    def row(place: int, member: Member) -> Row:
        scores = [
            word("score", name=rules.attribute[each].name, score=member.score(each))
            for each in ATTRIBUTES
        ]
        job = [_name(rules.role, member.role), _name(rules.profession, member.profession)]
        about = word("member_line", job=[each for each in job if each] or "—", scores=scores)
        return Row(Bold(called(member, place, rules)), about)

    return [row(place, member) for place, member in enumerate(crew.members)]


def parts(ship: Ship, args: Mapping[str, Any], rules: Rules) -> object:
    """Professions for `args["member"]`, or else the ready crews."""
    if "member" not in args:
        crewed = [ready for ready in rules.ready_ship.values() if ready.crew]
        return page_of_parts(crewed, args, _ready_crew)
    member = member_at(ship.crew, decode(int, args["member"]))
    before = _figures(Post(ship, member, rules))

    def offered(profession: Profession) -> Part:
        after = _figures(Post(ship, replace(member, profession=profession.id), rules))
        return replace(_profession(profession.id, rules), changes=changes(before, after))

    return page_of_parts(rules.profession.values(), args, offered)


def _member(ship: Ship, place: int, rules: Rules) -> dict[str, object]:
    member = ship.crew.members[place]
    who, jobs = called(member, place, rules), _jobs(Post(ship, member, rules))
    role = rules.role.get(member.role)
    attributes = [
        {
            "id": each,
            "name": rules.attribute[each].name,
            "score": member.score(each),
            "main": bool(role and role.attribute == each),
        }
        for each in ATTRIBUTES
    ]
    return {
        "name": member.name,
        "called": who,
        "role": member.role,
        "role_name": _name(rules.role, member.role),
        "profession": member.profession and _profession(member.profession, rules),
        "attributes": attributes,
        "points": {"used": member.points_spent, "allowed": rules.constants.attribute_points},
        "checks": [
            check(cells.word(f"roll_{job}"), who, jobs[job], rules)
            for job in (*_JOBS_OF_ROLE.get(member.role, ()), *_EVERYONES_JOBS)
        ],
    }


def _jobs(post: Post) -> dict[str, StandingRoll]:
    return {
        "initiative": post.initiative(),
        "negotiation": post.negotiation(),
        "manoeuvre": post.manoeuvre(),
        "attack": post.attack(),
        "repair": post.engineering("repair"),
        "reroute": post.engineering("reroute"),
        "boosting": post.engineering("boost"),
        "hacking": post.engineering("hack"),
        "sabotage": post.sabotage(),
    }


def _figures(post: Post) -> list[Figure]:
    jobs = _jobs(post).items()
    return [Figure(job, cells.word(f"roll_{job}"), roll.modifier, "signed") for job, roll in jobs]


def _profession(key: str, rules: Rules) -> Part:
    if (entry := rules.profession.get(key)) is None:
        return unknown_part(key)
    facts = cells.effect_phrases(entry.effects, rules)
    return Part(id=key, name=entry.name, text=rules.describe(entry), tags=marks(entry), facts=facts)


def _ready_crew(ready: ReadyShip) -> Part:
    names = [member.name for member in ready.crew]
    return Part(id=ready.id, name=ready.name, tags=marks(ready), text=word("list", items=names))


def _name(entries: Mapping[str, Entry], key: str) -> Wordable:
    return entries[key].name if key in entries else key
