"""A crew as it is saved: the players' choices, legal or not, and what its career has left."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from rules_core.common.records import RecordId, Relabel
from rules_core.common.schema import Between, Checked, Ref
from rules_core.common.wording import NO_TEXT, Refusal, Text

Attribute: TypeAlias = Literal["agility", "attentiveness", "analysis", "authority"]
ATTRIBUTES: tuple[Attribute, ...] = ("agility", "attentiveness", "analysis", "authority")
LONGEST_NAME = 200
MOST_MEMBERS = 20
MOST_STORES = 100
MOST_DEEDS = 100
MOST_MONEY = 10**9
MOST_EXPERIENCE = 10**6


def _check_name(name: Text) -> None:
    size = max(len(name.en), len(name.ru))
    if size > LONGEST_NAME:
        raise Refusal("schema.length", low=0, high=LONGEST_NAME, size=size)


Name: TypeAlias = Annotated[Text, Checked(_check_name)]
"""Ready crews are named in both languages; a typed name is read as the same in each."""
Score: TypeAlias = Annotated[int, Between(0, 20)]
Key: TypeAlias = Annotated[str, Between(0, 64)]


@dataclass(frozen=True, kw_only=True)
class Recruit:
    """A cosmonaut as a pack describes one."""

    name: Name = NO_TEXT
    role: Annotated[str, Ref("role")] = ""
    profession: Annotated[str, Ref("profession")] = ""
    agility: Score = 0
    attentiveness: Score = 0
    analysis: Score = 0
    authority: Score = 0

    def score(self, attribute: Attribute) -> int:
        score: int = getattr(self, attribute)
        return score

    @property
    def points_spent(self) -> int:
        return sum(map(self.score, ATTRIBUTES))


@dataclass(frozen=True, kw_only=True)
class Member(Recruit):
    id: RecordId = ""
    wounded: bool = False
    captive: bool = False
    experience: Annotated[int, Between(0, MOST_EXPERIENCE)] = 0
    """Not yet spent."""
    trained: Annotated[int, Between(0, 80)] = 0
    """Attribute points that were bought with experience."""

    def seasoned(self, experience: int) -> "Member":
        return replace(self, experience=min(MOST_EXPERIENCE, self.experience + experience))


Recruits: TypeAlias = Annotated[tuple[Recruit, ...], Between(0, MOST_MEMBERS)]
Members: TypeAlias = Annotated[tuple[Member, ...], Between(0, MOST_MEMBERS)]


@dataclass(frozen=True)
class Deed:
    """A mission that the crew has flown: what it chose, and how that ended."""

    mission: Key
    approach: Key
    won: bool


@dataclass(frozen=True, kw_only=True)
class Crew:
    name: Name = NO_TEXT
    members: Members = ()
    id: RecordId = ""
    money: Annotated[int, Between(0, MOST_MONEY)] = 0
    stores: Annotated[tuple[Annotated[str, Ref("module")], ...], Between(0, MOST_STORES)] = ()
    """Modules that the crew owns and has not installed."""
    deeds: Annotated[tuple[Deed, ...], Between(0, MOST_DEEDS)] = ()

    def remembering(self, deed: Deed | None) -> "Crew":
        """A mission that is flown again counts as it went the last time."""
        if deed is None:
            return self
        others = (each for each in self.deeds if each.mission != deed.mission)
        return replace(self, deeds=(*others, deed)[-MOST_DEEDS:])

    def in_role(self, role: str) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.role == role)

    def with_member(self, place: int, *instead: Member) -> "Crew":
        return replace(self, members=(*self.members[:place], *instead, *self.members[place + 1 :]))

    def paid(self, amount: int) -> "Crew":
        return replace(self, money=min(MOST_MONEY, self.money + amount))

    def recovered(self) -> "Crew":
        well = tuple(replace(each, wounded=False, captive=False) for each in self.members)
        return replace(self, members=well)

    def references(self) -> tuple[str, ...]:
        return ()

    def relabelled(self, relabel: Relabel) -> "Crew":
        members = tuple(replace(each, id=relabel(each.id)) for each in self.members)
        return replace(self, id=relabel(self.id), members=members)
