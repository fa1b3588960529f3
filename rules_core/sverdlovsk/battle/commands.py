"""Everything that can be asked of a battle.

`member` is a place in the acting ship's crew, from 0. Left out, the fittest free hand acts.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.common.wording import Text
from rules_core.sverdlovsk.battle.scenario import (
    MOST_OBJECTIVES,
    NO_CUE,
    Coordinate,
    Cue,
    Heading,
    Level,
    Objective,
    Team,
)
from rules_core.sverdlovsk.battle.state import Number, Result, Room, Status
from rules_core.sverdlovsk.crews.crew import MOST_MEMBERS, Name
from rules_core.sverdlovsk.grid import Step
from rules_core.sverdlovsk.ships.ship import Channel, Energy, Ship

Who: TypeAlias = Annotated[int, Between(0, MOST_MEMBERS - 1)]
Id: TypeAlias = Annotated[str, Between(0, 64)]
Quantity: TypeAlias = Literal[
    "hull",
    "shields",
    "defence",
    "initiative",
    "points",
    "threat",
    "repair_base",
    "engines_energy",
    "shields_energy",
    "weapons_energy",
    "abilities_energy",
]


# Setting up


@dataclass(frozen=True)
class LoadScenario:
    scenario: Id
    do: Literal["load_scenario"] = "load_scenario"


@dataclass(frozen=True)
class Undertake:
    """Lays out a mission for `ship`, else for the one that is here, else for its ready one."""

    mission: Id
    approach: Annotated[str, Between(0, 64)] = ""
    ship: Ship | None = None
    ready: bool = False
    do: Literal["undertake"] = "undertake"


@dataclass(frozen=True)
class AddShip:
    """With no cell, it joins its side's line. In a running battle it acts from the next round."""

    ship: Ship
    team: Team
    automatic: bool = False
    x: Coordinate | None = None
    y: Coordinate | None = None
    heading: Heading | None = None
    do: Literal["add_ship"] = "add_ship"
    level: Level = "officer"


@dataclass(frozen=True)
class RemoveShip:
    ship: Number
    do: Literal["remove_ship"] = "remove_ship"


@dataclass(frozen=True)
class Keep:
    """Gives a ship that lives in this battle alone, and its crew, records in the campaign."""

    ship: Number
    do: Literal["keep"] = "keep"


@dataclass(frozen=True)
class Place:
    """Free before the battle, and an override in it."""

    ship: Number
    x: Coordinate
    y: Coordinate
    heading: Heading
    do: Literal["place"] = "place"


@dataclass(frozen=True)
class Assign:
    ship: Number
    team: Team | None = None
    automatic: bool | None = None
    do: Literal["assign"] = "assign"
    level: Level | None = None


@dataclass(frozen=True)
class Allocate:
    ship: Number
    energy: Energy
    do: Literal["allocate"] = "allocate"


@dataclass(frozen=True)
class Start:
    do: Literal["start"] = "start"


# Making a scenario


@dataclass(frozen=True)
class Paint:
    """Lays terrain on a square of cells; an empty id clears them. In battle, it is an override."""

    terrain: Id
    x: Coordinate
    y: Coordinate
    radius: Annotated[int, Between(0, 3)] = 0
    do: Literal["paint"] = "paint"


@dataclass(frozen=True)
class SetObjective:
    """Objectives are numbered from 1, and 0 adds one."""

    objective: Objective
    number: Annotated[int, Between(0, MOST_OBJECTIVES)] = 0
    do: Literal["set_objective"] = "set_objective"


@dataclass(frozen=True)
class RemoveObjective:
    number: Annotated[int, Between(1, MOST_OBJECTIVES)]
    do: Literal["remove_objective"] = "remove_objective"


@dataclass(frozen=True)
class SetEntrance:
    """A ship is there from the start, or comes on a cue, or lies derelict."""

    ship: Number
    cue: Cue = NO_CUE
    derelict: bool = False
    do: Literal["set_entrance"] = "set_entrance"


@dataclass(frozen=True)
class Retitle:
    name: Name | None = None
    briefing: Text | None = None
    do: Literal["retitle"] = "retitle"


# The acting ship's turn


@dataclass(frozen=True)
class Reroute:
    source: Literal["engines", "shields", "weapons", "abilities", "spare"]
    to: Channel
    points: Annotated[int, Between(1, 100)] = 1
    member: Who | None = None
    do: Literal["reroute"] = "reroute"


@dataclass(frozen=True)
class Shed:
    """After output falls: switch a cut point back on, and cut another in its place."""

    restore: Channel
    cut: Channel
    do: Literal["shed"] = "shed"


@dataclass(frozen=True)
class Repair:
    compartment: Room
    member: Who | None = None
    do: Literal["repair"] = "repair"


@dataclass(frozen=True)
class Scan:
    target: Number
    member: Who | None = None
    do: Literal["scan"] = "scan"


@dataclass(frozen=True)
class Boost:
    boost: Id
    member: Who | None = None
    do: Literal["boost"] = "boost"


@dataclass(frozen=True)
class Hack:
    hack: Id
    target: Number
    member: Who | None = None
    do: Literal["hack"] = "hack"


@dataclass(frozen=True)
class Order:
    order: Id
    member: Who | None = None
    do: Literal["order"] = "order"


@dataclass(frozen=True)
class UseAbility:
    ability: Id
    member: Who | None = None
    do: Literal["ability"] = "ability"


@dataclass(frozen=True)
class Demand:
    """Calls on an enemy to surrender."""

    target: Number
    member: Who | None = None
    do: Literal["demand"] = "demand"


@dataclass(frozen=True)
class Surrender:
    do: Literal["surrender"] = "surrender"


@dataclass(frozen=True)
class Withdraw:
    do: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True)
class Manoeuvre:
    stunt: Id = ""
    member: Who | None = None
    do: Literal["manoeuvre"] = "manoeuvre"


@dataclass(frozen=True)
class Move:
    """May be repeated while points last."""

    steps: Annotated[tuple[Step, ...], Between(1, 200)]
    do: Literal["move"] = "move"


@dataclass(frozen=True)
class Fire:
    """`weapon` and `aim` are compartments; `aim` makes it a precise shot."""

    weapon: Room
    target: Number
    aim: Room | None = None
    member: Who | None = None
    do: Literal["fire"] = "fire"


@dataclass(frozen=True)
class Walk:
    """With no member, an engineer runs to the crisis there."""

    compartment: Room
    member: Who | None = None
    do: Literal["walk"] = "walk"


@dataclass(frozen=True)
class Prepare:
    member: Who | None = None
    do: Literal["prepare"] = "prepare"


@dataclass(frozen=True)
class Board:
    """With one's own ship as the target, a boarder comes home."""

    target: Number
    member: Who | None = None
    do: Literal["board"] = "board"


@dataclass(frozen=True)
class Sabotage:
    compartment: Room
    member: Who
    do: Literal["sabotage"] = "sabotage"


@dataclass(frozen=True)
class NextPhase:
    """In the manoeuvre phase it first makes the roll, if that is still to be made."""

    do: Literal["next"] = "next"


@dataclass(frozen=True)
class EndTurn:
    do: Literal["end_turn"] = "end_turn"


@dataclass(frozen=True)
class Auto:
    """The automatic captain takes the acting ship: for one command, or the rest of its turn.

    With `person` it goes on through automatic ships, up to a person's turn or the round's end.
    """

    until: Literal["command", "turn", "person"] = "turn"
    do: Literal["auto"] = "auto"


# The game master's overrides


@dataclass(frozen=True)
class Override:
    """`compartment` goes with `threat`."""

    ship: Number
    what: Quantity
    value: Annotated[int, Between(-1000, 100_000)]
    compartment: Room | None = None
    do: Literal["override"] = "override"


@dataclass(frozen=True)
class Modify:
    """Adds to any stat for some rounds. With no amount, lifts the game master's changes to it."""

    ship: Number
    stat: Id
    amount: Annotated[int, Between(-100, 100)]
    rounds: Annotated[int, Between(1, 1000)] = 1
    do: Literal["modify"] = "modify"


@dataclass(frozen=True)
class OverrideHit:
    """`hit` is a place in `Battle.hits`, from 0."""

    hit: Annotated[int, Between(0, 10_000)]
    damage: Annotated[int, Between(0, 100_000)]
    do: Literal["override_hit"] = "override_hit"


@dataclass(frozen=True)
class OverrideShot:
    """`shot` is a place in `Battle.shots`, from 0. Its die stays as it fell."""

    shot: Annotated[int, Between(0, 10_000)]
    total: Annotated[int, Between(-1000, 1000)]
    do: Literal["override_shot"] = "override_shot"


@dataclass(frozen=True)
class SetStatus:
    ship: Number
    status: Status
    do: Literal["set_status"] = "set_status"


@dataclass(frozen=True)
class SetHand:
    """Giving a compartment also brings a boarder or a captive home."""

    ship: Number
    member: Who
    compartment: Room | None = None
    wounded: bool | None = None
    has_action: bool | None = None
    do: Literal["set_hand"] = "set_hand"


@dataclass(frozen=True)
class AddFault:
    ship: Number
    do: Literal["add_fault"] = "add_fault"


@dataclass(frozen=True)
class RuleOnObjective:
    number: Annotated[int, Between(1, MOST_OBJECTIVES)]
    result: Result
    do: Literal["rule_on_objective"] = "rule_on_objective"


Action: TypeAlias = (
    Reroute
    | Shed
    | Repair
    | Scan
    | Boost
    | Hack
    | Order
    | UseAbility
    | Demand
    | Surrender
    | Withdraw
    | Manoeuvre
    | Move
    | Fire
    | Walk
    | Prepare
    | Board
    | Sabotage
)
Arrangement: TypeAlias = LoadScenario | AddShip | RemoveShip | Place | Assign | Allocate | Start
Ruling: TypeAlias = (
    Override
    | Modify
    | OverrideHit
    | OverrideShot
    | SetStatus
    | SetHand
    | AddFault
    | RuleOnObjective
)
Edit: TypeAlias = Paint | SetObjective | RemoveObjective | SetEntrance | Retitle
Command: TypeAlias = (
    Action | NextPhase | EndTurn | Auto | Keep | Undertake | Arrangement | Ruling | Edit
)
