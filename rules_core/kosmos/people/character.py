"""A character as it is saved: the choices made and the state of play. `sheet` derives the rest.

An id may name an entry of the rules or one of the character's own custom entries. One that
names neither is kept, and has no effect.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.records import RecordId
from rules_core.common.schema import Between, Ref
from rules_core.kosmos.people.entries import (
    Edge,
    EdgeId,
    Flaw,
    FlawId,
    Gear,
    GearId,
    Skill,
    SkillId,
    UpgradeId,
)
from rules_core.kosmos.settings import Amount, Die

Name: TypeAlias = Annotated[str, Between(0, 200)]
State: TypeAlias = Literal["up", "unconscious", "dying", "dead"]
Count: TypeAlias = Annotated[int, Between(0, 100)]
LONGEST_LIST = 100
Few = Between(0, LONGEST_LIST)


@dataclass(frozen=True)
class Possession:
    gear: GearId
    options: Annotated[tuple[Name, ...], Between(0, 20)] = ()
    count: Annotated[int, Between(0, 99)] = 1
    """One-use gear counts down to 0 and stays on the sheet."""
    kept: Literal["carried", "following", "cabin"] = "carried"


@dataclass(frozen=True)
class Hurt:
    injury: Annotated[str, Ref("injury")]
    lasting: bool = False
    """A temporary injury goes with the last wound; a lasting one needs treatment."""


@dataclass(frozen=True)
class Advance:
    """Experience spent: a step in a skill, a new edge, a flaw overcome or a new specialty."""

    kind: Literal["skill", "edge", "flaw", "specialty"]
    target: Annotated[str, Ref("skill", "edge", "flaw")]


@dataclass(frozen=True)
class Track:
    """The medics' two counts are used only under the house rule that gives them their own."""

    successes: Count = 0
    failures: Count = 0
    medic_successes: Count = 0
    medic_failures: Count = 0


CLEAN_TRACK = Track()


@dataclass(frozen=True, kw_only=True)
class Character:
    """`skills`, `specialty`, `edges` and `flaws` stay as at creation; `advances` go on top."""

    id: RecordId = ""
    name: Name = ""
    non_player: bool = False
    """The game master's, and so not one of the party."""
    avatar: str = ""
    """A picture as a `data:` URL."""
    character_class: Name = ""
    """The id of a class, or the player's own words."""
    notes: str = ""
    skills: Annotated[Mapping[SkillId, Die], Few] = field(default_factory=dict)
    specialty: SkillId = ""
    edges: Annotated[tuple[EdgeId, ...], Few] = ()
    flaws: Annotated[tuple[FlawId, ...], Few] = ()
    unique_edge: EdgeId = ""
    """The game master's gift."""
    gear: Annotated[tuple[Possession, ...], Few] = ()
    cabin: str = ""
    upgrade: UpgradeId = ""

    custom_skills: Annotated[tuple[Skill, ...], Few] = ()
    custom_edges: Annotated[tuple[Edge, ...], Few] = ()
    custom_flaws: Annotated[tuple[Flaw, ...], Few] = ()
    custom_gear: Annotated[tuple[Gear, ...], Few] = ()

    experience: Amount = 0
    """All that was ever earned, spent or not."""
    advances: Annotated[tuple[Advance, ...], Few] = ()

    tokens: Amount | None = None
    """None until the first token is spent or earned: see `sheet.tokens`."""
    wounds: Annotated[int, Between(0, 100)] = 0
    shocked: bool = False
    state: State = "up"
    injuries: Annotated[tuple[Hurt, ...], Few] = ()

    track: Track = CLEAN_TRACK
    in_cryopod: bool = False
    stabilised: bool = False
    """Was dying, and so sleeps until a wound heals."""
    treated: bool = False
    """Has had today's healing check."""
    days_rested: Annotated[int, Between(0, 10**6)] = 0

    def references(self) -> tuple[str, ...]:
        return ()

    @property
    def in_party(self) -> bool:
        return not self.non_player and self.state != "dead"

    def advanced(self, kind: str) -> tuple[str, ...]:
        return tuple(advance.target for advance in self.advances if advance.kind == kind)


NOBODY = Character()
_CARE = ("track", "in_cryopod", "stabilised", "treated", "days_rested")


def care_of(someone: object) -> dict[str, Any]:
    """The fields that, in a scene, stand on the combatant and not on its sheet."""
    return {name: getattr(someone, name) for name in _CARE}
