"""A fight as it is saved. A decision that waits for a player is part of it."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between, Reused
from rules_core.common.wording import NO_TEXT, Refusal, Text
from rules_core.kosmos.people.character import CLEAN_TRACK, Character, Few, Name, Track
from rules_core.kosmos.people.entries import Edge
from rules_core.kosmos.rerolls import HeldRoll, Who
from rules_core.kosmos.settings import Die
from rules_core.kosmos.working import record

MOST_COMBATANTS = 100

Side: TypeAlias = Literal["crew", "foes"]
SIDES: tuple[Side, ...] = ("crew", "foes")
Phase: TypeAlias = Literal["setup", "fighting", "over"]
Modifier: TypeAlias = Annotated[int, Between(-100, 100)]
Round: TypeAlias = Annotated[int, Between(0, 10**6)]
Ids: TypeAlias = Annotated[tuple[Name, ...], Between(0, 50)]
Decision: TypeAlias = Literal[
    "ambush",
    "attack",
    "shake_off",
    "toughness",
    "dying",
    "first_aid",
    "last_chance",
    "healing",
    "check",
    "vacuum",
]


def other(side: Side) -> Side:
    return "foes" if side == "crew" else "crew"


@dataclass(frozen=True)
class Source:
    """For programs: the save that `carry_back` takes a combatant's results to."""

    kind: Literal["kosmos-character", "kosmos-ship"]
    id: Name


@dataclass(frozen=True)
class RuledSkill:
    """The game master's die for a skill. No sides makes it untrained."""

    skill: Name
    sides: Die | None
    specialty: bool = False


@record
class Combatant:
    id: Who
    name: Text
    side: Side
    sheet: Annotated[Character, Reused]
    """With the fields of `care_of`, all that outlasts the fight. Its id is the record's."""
    player: bool = False
    source: Source | None = None
    entry: Name = ""
    """The book's hero that this is, whose story a record will get."""
    kept: bool = False
    """Is to have a record, and has no id yet."""

    weapon: Name = ""
    """The id of the gear in hand."""
    holds_back: bool = False
    """Strikes to knock out, even with a weapon that could kill."""
    factors: Ids = ()
    """Ids of circumstances, conditions and a compartment that bear on this one's rolls."""

    acted: bool = False
    surprised: bool = False
    tried_shaking_off: bool = False
    withdrawn: bool = False
    """Has fled or surrendered."""
    tactic: Name = ""
    broke: Literal["", "flees", "yields"] = ""
    """How their nerve went. Whoever is brought back after that does not break again."""

    track: Track = CLEAN_TRACK
    aided: bool = False
    """A medic has rolled for this patient this round."""
    in_cryopod: bool = False
    stabilised: bool = False
    """Was dying, and so sleeps until a wound heals."""
    treated: bool = False
    """Has had today's healing check."""
    days_rested: Round = 0

    bonus: Modifier = 0
    """The game master's addition to every roll; the next two are additions as well."""
    extra_armour: Modifier = 0
    extra_wound_limit: Modifier = 0
    ruled_skills: Annotated[tuple[RuledSkill, ...], Between(0, 1000)] = ()
    """They hold in this scene, and never reach a record."""
    defences: Annotated[tuple[Edge, ...], Few] = ()
    """What their ship adds while they defend it on foot."""


@dataclass(frozen=True)
class Pending:
    """Rolls that wait to be accepted, or a death that a token may still put off."""

    kind: Decision
    who: Who
    rolls: Annotated[tuple[HeldRoll, ...], Between(0, MOST_COMBATANTS)] = ()
    """The roll of `who` comes first."""
    target: Who = ""
    injury: Name = ""
    """What an attack was aimed at, or what a toughness check is about."""
    strikes_back: bool = False
    difficulty: Annotated[int, Between(-100, 1000)] = 0
    premise: Annotated[tuple[Name, ...], Between(0, 2 * MOST_COMBATANTS)] = ()
    """In a bare state: how those concerned stood, which another tool may since have changed."""

    def __post_init__(self) -> None:
        if not self.rolls and self.kind != "last_chance":
            raise Refusal("saves.inconsistent")


@dataclass(frozen=True, kw_only=True)
class Fight:
    title: Text = NO_TEXT
    combatants: Annotated[
        tuple[Annotated[Combatant, Reused], ...], Between(0, MOST_COMBATANTS)
    ] = ()
    factors: Ids = ()
    """Those that bear on everyone."""
    first: Side = "crew"
    """The aggressors."""
    ambusher: Who = ""
    """Whoever rolls for the aggressors, if they strike from an ambush."""
    phase: Phase = "setup"
    round: Round = 0
    turn: Side = "crew"
    winner: Literal["", "crew", "foes", "nobody"] = ""
    """Known before the fight is over if a player character is still dying."""
    pending: Pending | None = None

    morale: bool = False
    """Whether tactics, morale and the goal apply. A save from before them plays on without."""
    foes_play_themselves: bool = False
    playing_turn: bool = False
    """On foot: the rest of this turn goes by the tactic."""
    goal: Name = ""
    goal_won_by: Literal["", "crew", "foes"] = ""
    toll_before: Round = 0
    """What the crew had already lost when the goal began to count."""


NEW_FIGHT = Fight(morale=True)
