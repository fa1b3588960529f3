"""A battle as it is saved. Ships are numbered from 1, and crew by their place in the list."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.copying import changed
from rules_core.common.modifiers import Effect
from rules_core.common.schema import Between, Reused
from rules_core.common.wording import NO_TEXT, Phrase, Refusal, Text, Wordable, require
from rules_core.sverdlovsk.battle.scenario import (
    MOST_OBJECTIVES,
    MOST_SHIPS,
    NO_CUE,
    Coordinate,
    Cue,
    Heading,
    Level,
    Objective,
    Patch,
    Team,
    too_much,
)
from rules_core.sverdlovsk.checks import Check
from rules_core.sverdlovsk.crews.crew import MOST_MEMBERS, Key, Name
from rules_core.sverdlovsk.entries import Tactic, Weapon
from rules_core.sverdlovsk.grid import Cell, Pose
from rules_core.sverdlovsk.ships.deck import MOST_COMPARTMENTS
from rules_core.sverdlovsk.ships.ship import Energy, Report, Ship

Phase: TypeAlias = Literal["engineering", "abilities", "manoeuvre", "attack"]
PHASES: tuple[Phase, ...] = ("engineering", "abilities", "manoeuvre", "attack")
"""The phases with a decision in them. Recharge and resolution follow by themselves."""
Status: TypeAlias = Literal[
    "active", "disabled", "surrendered", "captured", "withdrawn", "destroyed", "awaited"
]
"""An awaited ship is a reinforcement that has not arrived."""
Result: TypeAlias = Literal["open", "met", "failed"]
Job: TypeAlias = Literal["reroute", "run", "repair", "scan", "other"]
"""An action, as finely as the house rules for engineers tell them apart."""

MOST_POINTS = 100
Number: TypeAlias = Annotated[int, Between(1, MOST_SHIPS)]
Room: TypeAlias = Annotated[int, Between(1, MOST_COMPARTMENTS)]
Count: TypeAlias = Annotated[int, Between(0, 10**9)]
Points: TypeAlias = Annotated[int, Between(0, MOST_POINTS)]
NO_ENERGY = Energy()


@dataclass(frozen=True, kw_only=True)
class Hand:
    """A deck hand: where one member of the crew is in this battle, and how they are doing."""

    compartment: Room = 1
    spent: tuple[Job, ...] = ()
    wounded_in: Count | None = None
    """The round of the wound."""
    prepared: bool = False
    aboard: Number | None = None
    """The other ship that they have boarded."""
    captive: bool = False

    @property
    def wounded(self) -> bool:
        return self.wounded_in is not None

    @property
    def away(self) -> bool:
        """A captive of an earlier battle is aboard no ship of this one."""
        return self.captive or self.aboard is not None


@dataclass(frozen=True)
class Damage:
    compartment: Room
    threat: Annotated[int, Between(1, 10**9)]


@dataclass(frozen=True)
class Reload:
    compartment: Room
    ready_in: Count
    """The first round in which the weapon can fire again."""


@dataclass(frozen=True, kw_only=True)
class Influence:
    """Passing effects on a ship: an order, an ability, a hack, a mishap."""

    source: str
    """Its kind and id, such as `order.brace`."""
    name: Text
    effects: tuple[Effect, ...]
    waiting: bool = False
    """It starts with the next round."""
    rounds: Count = 1

    @staticmethod
    def of(kind: str, tactic: Tactic) -> "Influence":
        return Influence(
            source=f"{kind}.{tactic.id}",
            name=tactic.name,
            effects=tactic.effects,
            waiting=tactic.next_round,
        )


@dataclass(frozen=True, kw_only=True)
class Vessel:
    """A ship in battle."""

    number: Number
    ship: Annotated[Ship, Reused]
    team: Team
    automatic: bool = False
    level: Level = "officer"
    """Of the automatic captain, whenever it has this ship."""
    cue: Cue = NO_CUE
    derelict: bool = False
    """It was disabled before the battle."""
    x: Coordinate
    y: Coordinate
    heading: Heading
    status: Status = "active"
    leaving: Literal["surrendered", "withdrawn"] | None = None
    """The status that it takes at resolution, if it lasts until then."""
    hull: Count
    shields: Count
    energy: Energy
    cut: Energy = NO_ENERGY
    """Points switched off for want of output. They come back with it."""
    may_shed: bool = False
    """Output has just fallen, and the crew may still choose what is cut."""
    damage: Annotated[tuple[Damage, ...], Between(0, MOST_COMPARTMENTS)] = ()
    repair_base: Count | None = None
    reloads: Annotated[tuple[Reload, ...], Between(0, MOST_COMPARTMENTS)] = ()
    crew: Annotated[tuple[Hand, ...], Between(0, MOST_MEMBERS)] = ()
    influences: tuple[Influence, ...] = ()
    initiative: int | None = None
    defence: int | None = None
    """None until this round's manoeuvre."""
    fumbled: bool = False
    scanned_by: tuple[Team, ...] = ()
    kept: bool = False
    """The ship has a record in the campaign: see `records.py`."""
    alias: Text = NO_TEXT
    """What a kept ship is called here, if its own name is blank or taken."""
    filed: Report | None = None
    """The report of this battle that a kept ship was given."""

    @property
    def name(self) -> Text:
        return self.alias or self.ship.name

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    @property
    def pose(self) -> Pose:
        return Pose(self.x, self.y, self.heading)

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def on_map(self) -> bool:
        return self.status not in ("withdrawn", "destroyed", "awaited")

    @property
    def awaited(self) -> bool:
        return self.status == "awaited"

    @property
    def lost(self) -> bool:
        """It came to this battle, and has neither fought on nor got away."""
        return not (self.derelict or self.status in ("active", "withdrawn", "awaited"))

    @property
    def threat(self) -> dict[int, int]:
        """Levels by compartment, as `systems` takes them."""
        return {each.compartment: each.threat for each in self.damage}

    def known_to(self, team: Team) -> bool:
        """Whether that side sees this ship's hull, shields and energy."""
        return team == self.team or team in self.scanned_by

    def member_name(self, member: int) -> Wordable:
        return self.ship.crew.members[member].name or Phrase("battle.nameless", number=member + 1)

    def under(self, source: str, *, waiting: bool = False) -> bool:
        return any(each.source == source and each.waiting == waiting for each in self.influences)

    def with_hand(self, member: int, hand: Hand) -> "Vessel":
        return changed(self, crew=(*self.crew[:member], hand, *self.crew[member + 1 :]))

    def with_threat(self, compartment: int, level: int) -> "Vessel":
        levels = sorted({**self.threat, compartment: level}.items())
        return changed(self, damage=tuple(Damage(*each) for each in levels if each[1]))

    def with_influence(self, influence: Influence) -> "Vessel":
        return changed(self, influences=(*self.influences, influence))


@dataclass(frozen=True, kw_only=True)
class Shot:
    """Rolled, and waiting for its target's manoeuvre."""

    attacker: Number
    target: Number
    name: Text
    weapon: Weapon
    check: Check
    extra_damage: int = 0
    extra_pierce: int = 0
    aim: Room | None = None


@dataclass(frozen=True, kw_only=True)
class Hit:
    """Damage that lands at resolution."""

    attacker: Number
    target: Number
    name: Text
    damage: Count
    pierce: Count = 0
    drain: Count = 0
    critical: bool = False


@dataclass(frozen=True, kw_only=True)
class Breakage:
    """Harm to a module, which lands at resolution."""

    target: Number
    compartment: Room | None = None
    """None for a random module."""
    threat: Count = 0
    table: Literal["critical", "fumble"] | None = None


@dataclass(frozen=True, kw_only=True)
class Turn:
    ship: Number
    phase: Phase = "engineering"
    flown: bool = False
    """The manoeuvre has been rolled, or given up."""
    points: Points = 0
    free_turns: Points = 0
    diagonals: Count = 0
    rerouted: Count = 0
    energy_spent: Count = 0
    ordered: bool = False


@dataclass(frozen=True, kw_only=True)
class Pursuit:
    """An objective, and how far its side has got."""

    objective: Objective
    progress: Count = 0
    result: Result = "open"


@dataclass(frozen=True, kw_only=True)
class Battle:
    """`Battle()` is an empty map, ready to be set up."""

    vessels: Annotated[tuple[Annotated[Vessel, Reused], ...], Between(0, MOST_SHIPS)] = ()
    players: Team = "blue"
    """The side whose knowledge the players' view shows."""
    scenario: str = ""
    round: Count = 0
    order: Annotated[tuple[Number, ...], Between(0, MOST_SHIPS)] = ()
    turn: Turn | None = None
    shots: tuple[Shot, ...] = ()
    hits: tuple[Hit, ...] = ()
    breakages: tuple[Breakage, ...] = ()
    name: Name = NO_TEXT
    briefing: Text = NO_TEXT
    """With `name`, what the scenario's editor has written."""
    terrain: Annotated[tuple[Patch, ...], Reused] = ()
    objectives: Annotated[tuple[Pursuit, ...], Between(0, MOST_OBJECTIVES)] = ()
    mission: Key = ""
    approach: Key = ""

    def __post_init__(self) -> None:
        require(too_much(self.terrain))
        numbers = list(range(1, len(self.vessels) + 1))
        fire: tuple[Shot | Hit, ...] = (*self.shots, *self.hits)
        mentioned = {
            *self.order,
            *(number for each in fire for number in (each.attacker, each.target)),
            *(each.target for each in self.breakages),
            *(hand.aboard for each in self.vessels for hand in each.crew if hand.aboard),
        }
        if not (
            [each.number for each in self.vessels] == numbers
            and mentioned <= set(numbers)
            and all(each.objective.ship <= len(numbers) for each in self.objectives)
            and all(each.cue.objective <= len(self.objectives) for each in self.vessels)
            and len(set(self.order)) == len(self.order)
            and (self.turn is None or (self.round and self.turn.ship in self.order))
            and (self.round or not mentioned)
            and all(len(each.crew) == len(each.ship.crew.members) for each in self.vessels)
        ):
            raise Refusal("battle_refusals.inconsistent")

    @property
    def stage(self) -> Literal["setup", "playing", "over"]:
        return "playing" if self.turn else "over" if self.round else "setup"

    @property
    def current(self) -> Turn:
        if self.turn is None:
            raise Refusal("battle_refusals.over" if self.round else "battle_refusals.not_started")
        return self.turn

    @property
    def flagship(self) -> Vessel | None:
        """In a mission, the players' own ship."""
        own = (each for each in self.vessels if self.mission and each.team == self.players)
        return next(own, None)

    @property
    def acting(self) -> Vessel:
        return self.vessels[self.current.ship - 1]

    @property
    def teams_fighting(self) -> set[Team]:
        return {each.team for each in self.vessels if each.active}

    @property
    def teams_left(self) -> set[Team]:
        """Those that fight, and those that are still to come."""
        return {each.team for each in self.vessels if each.active or each.awaited}

    @property
    def decided_for(self) -> set[Team] | None:
        """The sides that the objectives have left on top; None while these decide nothing."""
        results: dict[Team, set[Result]] = {}
        for each in self.objectives:
            if not each.objective.optional:
                results.setdefault(each.objective.team, set()).add(each.result)
        if done := {team for team, found in results.items() if found == {"met"}}:
            return done
        if beaten := {team for team, found in results.items() if "failed" in found}:
            rivals = self.teams_left - beaten
            return rivals if self.players in beaten or len(rivals) < 2 else None
        return None

    @property
    def contested(self) -> bool:
        return len(self.teams_left) > 1 and self.decided_for is None

    @property
    def winner(self) -> Team | None:
        decided = self.decided_for
        teams = self.teams_left if decided is None else decided
        return teams.pop() if self.stage == "over" and len(teams) == 1 else None

    def open_objectives(self) -> list[Objective]:
        return [each.objective for each in self.objectives if each.result == "open"]

    def vessel(self, number: int) -> Vessel:
        if not 1 <= number <= len(self.vessels):
            raise Refusal("battle_refusals.no_such_ship", number=number)
        return self.vessels[number - 1]

    def enemies(self, vessel: Vessel) -> list[Vessel]:
        return [each for each in self.vessels if each.team != vessel.team and each.active]

    def occupied(self, but: int = 0) -> dict[Cell, Vessel]:
        return {each.cell: each for each in self.vessels if each.on_map and each.number != but}
