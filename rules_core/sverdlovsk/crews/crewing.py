"""The commands that make a crew. None refuses an illegal one: `restrictions` explains it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.entries import known
from rules_core.common.schema import Between
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.crews.crew import (
    ATTRIBUTES,
    MOST_MEMBERS,
    Attribute,
    Crew,
    Member,
    Name,
    Score,
)
from rules_core.sverdlovsk.rules import Rules

Place: TypeAlias = Annotated[int, Between(0, MOST_MEMBERS - 1)]


@dataclass(frozen=True)
class NameCrew:
    name: Name
    do: Literal["name_crew"] = "name_crew"


@dataclass(frozen=True)
class AddMember:
    role: str
    do: Literal["add_member"] = "add_member"


@dataclass(frozen=True)
class RemoveMember:
    member: Place
    do: Literal["remove_member"] = "remove_member"


@dataclass(frozen=True)
class EditMember:
    member: Place
    name: Name | None = None
    role: str | None = None
    profession: str | None = None
    do: Literal["edit_member"] = "edit_member"


@dataclass(frozen=True)
class SetScore:
    member: Place
    attribute: Attribute
    score: Score
    do: Literal["set_score"] = "set_score"


@dataclass(frozen=True)
class ReadyCrew:
    ship: str
    do: Literal["ready_crew"] = "ready_crew"


@dataclass(frozen=True)
class RandomCrew:
    do: Literal["random_crew"] = "random_crew"


@dataclass(frozen=True)
class TakeCrew:
    crew: Crew
    do: Literal["take_crew"] = "take_crew"


@dataclass(frozen=True)
class Recover:
    """The game master's word that a cosmonaut is well and free."""

    member: Place
    do: Literal["recover"] = "recover"


AnotherCrew: TypeAlias = ReadyCrew | RandomCrew | TakeCrew
CrewCommand: TypeAlias = (
    NameCrew | AddMember | RemoveMember | EditMember | SetScore | Recover | AnotherCrew
)


def apply(crew: Crew, command: CrewCommand, dice: Dice, rules: Rules) -> Crew:
    return _HANDLERS[type(command)](crew, command, dice, rules)


def why_no_more(crew: Crew) -> Phrase | None:
    full = len(crew.members) >= MOST_MEMBERS
    return Phrase("sverdlovsk_fitting.crew_limit", limit=MOST_MEMBERS) if full else None


def member_at(crew: Crew, place: int) -> Member:
    if not 0 <= place < len(crew.members):
        raise Refusal("sverdlovsk_fitting.no_such_member")
    return crew.members[place]


def _with(crew: Crew, place: int, *instead: Member) -> Crew:
    member_at(crew, place)
    return crew.with_member(place, *instead)


def _add(crew: Crew, add: AddMember, _: Dice, rules: Rules) -> Crew:
    require(why_no_more(crew))
    return replace(crew, members=(*crew.members, Member(role=known(rules.role, add.role).id)))


def _edit(crew: Crew, edit: EditMember, _: Dice, rules: Rules) -> Crew:
    member = member_at(crew, edit.member)
    if edit.name is not None:
        member = replace(member, name=edit.name)
    if edit.role is not None:
        member = replace(member, role=edit.role and known(rules.role, edit.role).id)
    if (profession := edit.profession) is not None:
        member = replace(member, profession=profession and known(rules.profession, profession).id)
    return _with(crew, edit.member, member)


def _set_score(crew: Crew, change: SetScore, *_: object) -> Crew:
    member = member_at(crew, change.member)
    return _with(crew, change.member, scored(member, change.attribute, change.score))


def _recover(crew: Crew, recover: Recover, *_: object) -> Crew:
    member = member_at(crew, recover.member)
    return _with(crew, recover.member, replace(member, wounded=False, captive=False))


def _random(crew: Crew, _: RandomCrew, dice: Dice, rules: Rules) -> Crew:
    members = tuple(random_member(role, dice, rules) for role in rules.role)
    return replace(crew, members=members[:MOST_MEMBERS])


def scored(member: Member, attribute: Attribute, score: int) -> Member:
    return replace(member, **{attribute: score})  # type: ignore[arg-type]


def random_member(role: str, dice: Dice, rules: Rules) -> Member:
    """As good as may be at the role's own attribute; the rest is chance."""
    points, limit = rules.constants.attribute_points, rules.constants.attribute_limit
    professions = list(rules.profession) or [""]
    member = Member(role=role, profession=professions[dice.roll(len(professions)) - 1])
    member = scored(member, rules.role[role].attribute, min(points, limit))
    while member.points_spent < min(points, limit * len(ATTRIBUTES)):
        room = [each for each in ATTRIBUTES if member.score(each) < limit]
        raised = room[dice.roll(len(room)) - 1]
        member = scored(member, raised, member.score(raised) + 1)
    return member


_HANDLERS: dict[type, Callable[[Crew, Any, Dice, Rules], Crew]] = {
    NameCrew: lambda crew, rename, *_: replace(crew, name=rename.name),
    AddMember: _add,
    RemoveMember: lambda crew, remove, *_: _with(crew, remove.member),
    EditMember: _edit,
    SetScore: _set_score,
    Recover: _recover,
    ReadyCrew: lambda _, ready, dice, rules: known(rules.ready_ship, ready.ship).ship.crew,
    RandomCrew: _random,
    TakeCrew: lambda _, take, dice, rules: take.crew,
}
