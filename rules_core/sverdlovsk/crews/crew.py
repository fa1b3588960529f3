"""A crew as it is saved: the players' choices, legal or not."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between, Checked, Ref
from rules_core.common.wording import NO_TEXT, Refusal, Text

Attribute: TypeAlias = Literal["agility", "attentiveness", "analysis", "authority"]
ATTRIBUTES: tuple[Attribute, ...] = ("agility", "attentiveness", "analysis", "authority")
LONGEST_NAME = 200
MOST_MEMBERS = 20


def _check_name(name: Text) -> None:
    size = max(len(name.en), len(name.ru))
    if size > LONGEST_NAME:
        raise Refusal("schema.length", low=0, high=LONGEST_NAME, size=size)


Name: TypeAlias = Annotated[Text, Checked(_check_name)]
"""Ready crews are named in both languages; a typed name is read as the same in each."""
Score: TypeAlias = Annotated[int, Between(0, 20)]


@dataclass(frozen=True, kw_only=True)
class Member:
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


Members: TypeAlias = Annotated[tuple[Member, ...], Between(0, MOST_MEMBERS)]


@dataclass(frozen=True, kw_only=True)
class Crew:
    name: Name = NO_TEXT
    members: Members = ()

    def in_role(self, role: str) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.role == role)
