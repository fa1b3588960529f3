"""A fight as it is saved. A decision that waits for a player is part of it."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between, Reused
from rules_core.common.wording import NO_TEXT, Refusal, Text
from rules_core.kosmos.fight.dying import CLEAN_TRACK, Track
from rules_core.kosmos.people.character import Character, Name
from rules_core.kosmos.rerolls import HeldRoll, Who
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
    """The save that a combatant came from, and that the results go back to."""

    kind: Literal["kosmos-character", "kosmos-ship"]
    id: Name


@record
class Combatant:
    id: Who
    name: Text
    side: Side
    sheet: Annotated[Character, Reused]
    """Holds all that outlasts the fight: wounds, injuries, tokens, used-up gear."""
    player: bool = False
    source: Source | None = None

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

    def __post_init__(self) -> None:
        if not self.rolls and self.kind != "last_chance":
            raise Refusal("saves.inconsistent")


@dataclass(frozen=True, kw_only=True)
class Fight:
    title: Text = NO_TEXT
    combatants: Annotated[tuple[Combatant, ...], Between(0, MOST_COMBATANTS)] = ()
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
