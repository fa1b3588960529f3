"""A crew as both builders show it: by itself, or aboard a ship whose modules help it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.book.sverdlovsk.tables import cells
from rules_core.common.forum import Bold, Row
from rules_core.common.modifiers import Line
from rules_core.common.schema import decode
from rules_core.common.wording import Area, Wordable
from rules_core.rolls.rolling import Proviso
from rules_core.sverdlovsk import checks
from rules_core.sverdlovsk.crews import crewing
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, Attribute, Crew, Member
from rules_core.sverdlovsk.entries import Profession
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.condition import has_career
from rules_core.sverdlovsk.ships.readiness import AtWork, StandingRoll
from rules_core.sverdlovsk.ships.restrictions import called
from rules_core.sverdlovsk.ships.ship import ReadyShip, Ship
from rules_core.tools.controls.actions import Action, Choice, Field, field_of
from rules_core.tools.controls.figures import Figure, changes
from rules_core.tools.controls.notes import Budget, RuleNote, TrayRoll, about, rule_note
from rules_core.tools.controls.picker import PageOfParts, Part, marks, page_of_parts, unknown_part
from rules_core.tools.sverdlovsk import party

_JOBS_OF_ROLE = {
    "captain": ("initiative", "negotiation"),
    "pilot": ("manoeuvre",),
    "engineer": ("reroute", "boosting", "hacking"),
    "gunner": ("attack",),
}
_EVERYONES_JOBS = ("repair", "sabotage")
_PROVISOS: dict[str, tuple[Proviso, ...]] = {
    "initiative": ("no_criticals",),
    "manoeuvre": ("no_criticals", "fumble_delays"),
    "negotiation": ("no_criticals", "fumble_delays"),
}


word = Area("sverdlovsk_builders")


@dataclass
class Score:
    name: Wordable
    field: Field


@dataclass
class MemberCard:
    called: Wordable
    role_name: Wordable
    name: Field
    role: Field
    dismiss: Action
    profession: Part | None
    scores: Sequence[Score]
    points: Budget
    checks: Sequence[TrayRoll]
    career: Sequence[Wordable]
    """What battles have left: a wound, captivity, experience."""
    recover: Action | None


@dataclass
class Roster:
    members: Sequence[MemberCard]
    sign_on: Sequence[Action]
    random: Action
    rule: RuleNote
    purse: Wordable


def view(ship: Ship, rules: Rules) -> Roster:
    full = crewing.why_no_more(ship.crew)
    return Roster(
        [_member(ship, place, rules) for place in range(len(ship.crew.members))],
        [Action(f"add-{e.id}", e.name, crewing.AddMember(e.id), full) for e in rules.role.values()],
        Action("random-crew", word("random_crew"), crewing.RandomCrew()),
        rule_note("attributes", rules),
        party.word("money", n=ship.crew.money) if ship.crew.money else "",
    )


def check(
    name: Wordable, who: Wordable, roll: StandingRoll, rules: Rules, *provisos: Proviso
) -> TrayRoll:
    lines = list(roll.lines)
    if roll.advantages:
        source = word(
            "advantages" if roll.advantages > 0 else "disadvantages", n=abs(roll.advantages)
        )
        bonus = checks.advantage_bonus(roll.advantages, rules)
        lines.append(Line(source, bonus, rules.link("advantages")))
    total = cells.signed(roll.modifier + checks.advantage_bonus(roll.advantages, rules))
    return TrayRoll(name, about(who, name), roll.notation(rules), total, lines, provisos)


def rows(crew: Crew, rules: Rules) -> list[Row]:
    def row(place: int, member: Member) -> Row:
        scores = [
            word("score", name=rules.attribute[each].name, score=member.score(each))
            for each in ATTRIBUTES
        ]
        job = [
            party.name_in(rules.role, member.role),
            party.name_in(rules.profession, member.profession),
        ]
        about = word("member_line", job=[each for each in job if each] or "—", scores=scores)
        return Row(Bold(called(member, place, rules)), about)

    return [row(place, member) for place, member in enumerate(crew.members)]


def parts(ship: Ship, args: Mapping[str, Any], rules: Rules) -> PageOfParts:
    """Professions for `args["member"]`, or else the ready crews."""
    if "member" not in args:
        crewed = [ready for ready in rules.ready_ship.values() if ready.crew]
        return page_of_parts(crewed, args, _ready_crew)
    place = decode(int, args["member"])
    member = crewing.member_at(ship.crew, place)
    before = _figures(AtWork(ship, member, rules))

    def offered(profession: Profession) -> Part:
        after = _figures(AtWork(ship, replace(member, profession=profession.id), rules))
        command = crewing.EditMember(place, profession=profession.id)
        part = profession_part(profession.id, rules)
        return replace(part, changes=changes(before, after), command=command)

    return page_of_parts(rules.profession.values(), args, offered)


def _member(ship: Ship, place: int, rules: Rules) -> MemberCard:
    member = ship.crew.members[place]
    who, jobs = called(member, place, rules), jobs_of(AtWork(ship, member, rules))
    roles = [Choice("", word("no_role")), *(Choice(e.id, e.name) for e in rules.role.values())]
    rename = crewing.EditMember(place, name=member.name)
    recast = crewing.EditMember(place, role=member.role)
    plight = party.plight(member) if has_career(rules) else []
    return MemberCard(
        called=who,
        role_name=party.name_in(rules.role, member.role),
        name=field_of(rename, "name", word("name"), "text", id="member-name"),
        role=field_of(recast, "role", word("role"), "select", choices=roles),
        dismiss=Action("dismiss", word("dismiss"), crewing.RemoveMember(place)),
        profession=profession_part(member.profession, rules) if member.profession else None,
        scores=[_score(member, place, each, rules) for each in ATTRIBUTES],
        points=Budget(member.points_spent, rules.constants.attribute_points + member.trained),
        checks=[
            check(cells.word(f"roll_{job}"), who, jobs[job], rules, *_PROVISOS.get(job, ()))
            for job in (*_JOBS_OF_ROLE.get(member.role, ()), *_EVERYONES_JOBS)
        ],
        career=[
            *plight,
            *[party.word("experience", n=member.experience)] * bool(member.experience),
        ],
        recover=Action("recover", party.word("recover"), crewing.Recover(place))
        if plight
        else None,
    )


def _score(member: Member, place: int, attribute: Attribute, rules: Rules) -> Score:
    name, role = rules.attribute[attribute].name, rules.role.get(member.role)
    caption = word("starred", name=name) if role and role.attribute == attribute else name
    command = crewing.SetScore(place, attribute, member.score(attribute))
    return Score(name, field_of(command, "score", caption, "number", id=attribute, low=0))


def jobs_of(post: AtWork) -> dict[str, StandingRoll]:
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


def _figures(post: AtWork) -> list[Figure]:
    jobs = jobs_of(post).items()
    return [Figure(job, cells.word(f"roll_{job}"), roll.modifier, "signed") for job, roll in jobs]


def profession_part(key: str, rules: Rules) -> Part:
    if (entry := rules.profession.get(key)) is None:
        return unknown_part(key)
    facts = cells.effect_phrases(entry.effects, rules)
    return Part(id=key, name=entry.name, text=rules.describe(entry), tags=marks(entry), facts=facts)


def _ready_crew(ready: ReadyShip) -> Part:
    names = word("list", items=[member.name for member in ready.crew])
    command = crewing.ReadyCrew(ready.id)
    return Part(id=ready.id, name=ready.name, tags=marks(ready), text=names, command=command)
