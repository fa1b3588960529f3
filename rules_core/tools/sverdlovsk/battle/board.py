"""A battle as this reader may see it, with what they have picked on the page."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import gunnery, knowledge, stats
from rules_core.sverdlovsk.battle.commands import Id, Who
from rules_core.sverdlovsk.battle.scenario import TEAMS, Coordinate, Team
from rules_core.sverdlovsk.battle.state import Battle, Phase, Room, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import Channel
from rules_core.tools.controls.actions import Choice, Pick

Source: TypeAlias = Literal["engines", "shields", "weapons", "abilities", "spare"]


@dataclass(frozen=True, kw_only=True)
class Particulars:
    """Those of the next action. They lapse when their `moment` has passed."""

    moment: str = ""
    tab: Literal["engineering", "abilities", "manoeuvre", "attack", "crew"] | None = None
    member: Who | None = None
    target: int | None = None
    aim: Room | None = None
    room: Room | None = None
    source: Source | None = None
    to: Channel = "weapons"
    points: Annotated[int, Between(1, 100)] = 1


@dataclass(frozen=True, kw_only=True)
class Picked:
    """The page's options."""

    audience: Literal["gm", "players"] = "gm"
    selected: int = 0
    selected_in: str = ""
    """The turn in which it was selected. A person's next turn selects that ship instead."""
    editing: int = 0
    """The ship whose overrides are open."""
    stat: Id = "attack_advantage"
    amount: Annotated[int, Between(-100, 100)] = 1
    rounds: Annotated[int, Between(1, 1000)] = 1
    joins: Team | None = None
    """The side of the ship that is being added."""
    automatic: bool | None = None
    plan: Particulars = Particulars()
    bench: Literal["ships", "terrain", "objectives", "story"] = "ships"
    """The open part of the scenario's editor."""
    brush: Id | None = None
    """The terrain that a tap lays. An empty id clears."""
    brush_radius: Annotated[int, Between(0, 3)] = 0
    x: Coordinate = 0
    y: Coordinate = 0
    """Where the brush goes down for a reader who has no pointer."""
    objective: int = 0
    """The one that is being edited; the last, unless another is chosen."""


class Board:
    """Every view is made from `battle`, which has no secrets left in it for the players."""

    def __init__(self, battle: Battle, rules: Rules, picked: Picked) -> None:
        self.rules, self.picked = rules, picked
        # The game master is no side's viewer, and sees all.
        self.viewer = viewer = battle.players if picked.audience == "players" else None
        self.battle = knowledge.as_seen_by(battle, viewer, rules) if viewer else battle
        turn = battle.turn
        self.turn = f"{battle.round}/{turn.ship}" if turn else ""
        self.moment = f"{self.turn}/{turn.phase}" if turn else ""
        lapsed = picked.plan.moment != self.moment
        self.particulars = Particulars() if lapsed else picked.plan
        usual = vars(self.particulars)
        self._forgotten = {key: None for key, was in vars(picked.plan).items() if was != usual[key]}

    def pick(self, **particulars: object) -> Pick:
        """Sets some particulars, and drops those that have lapsed."""
        return Pick({"plan": {**self._forgotten, "moment": self.moment, **particulars}})

    def shows(self, vessel: Vessel) -> bool:
        """Whether its hull, shields and energy may be shown."""
        return not self.viewer or vessel.known_to(self.viewer)

    def hides(self, vessel: Vessel) -> bool:
        return knowledge.is_hidden(vessel, self.viewer)

    def commands(self, vessel: Vessel) -> bool:
        """Whether this reader may give it orders."""
        return self.viewer in (None, vessel.team)

    def arranges(self, vessel: Vessel) -> bool:
        return not self.battle.round and self.commands(vessel)

    @property
    def awaits_reader(self) -> bool:
        """The acting ship waits for this reader."""
        battle = self.battle
        return bool(battle.turn and not battle.acting.automatic and self.commands(battle.acting))

    @property
    def tab(self) -> Phase | Literal["crew"]:
        return self.particulars.tab or self.battle.current.phase

    @cached_property
    def selected(self) -> Vessel | None:
        """The chosen ship, or else the one whose turn it is, or else the players' first."""
        battle, picked = self.battle, self.picked
        lapsed = self.awaits_reader and picked.selected_in != self.turn
        chosen = picked.editing or (0 if lapsed else picked.selected)
        if 1 <= chosen <= len(battle.vessels) and not self.hides(battle.vessel(chosen)):
            return battle.vessel(chosen)
        if self.awaits_reader:
            return battle.acting
        seen = (each for each in battle.vessels if not self.hides(each))
        return min(seen, key=lambda each: each.team != battle.players, default=None)

    @cached_property
    def target(self) -> Vessel | None:
        """The chosen enemy, or else the nearest that suits the phase."""
        if not self.awaits_reader:
            return None
        battle = self.battle
        enemies = battle.enemies(battle.acting)
        suited = [each for each in enemies if each.number == self.particulars.target]
        if not suited and self.tab == "attack":
            suited = [target for _, target in gunnery.bearing(battle, self.rules)]
        elif not suited and self.tab == "engineering":
            suited = [each for each in enemies if not each.known_to(battle.acting.team)]
        return min(suited or enemies, key=self.distance_to, default=None)

    def distance_to(self, other: Vessel) -> int:
        return grid.distance(self.battle.acting.cell, other.cell, self.rules.house_rules.diagonals)

    def rooms(self, vessel: Vessel) -> list[Choice]:
        numbers = range(1, len(systems.plan(vessel.ship, self.rules)) + 1)
        return [Choice(n, self.room_name(vessel, n)) for n in numbers]

    def room_name(self, vessel: Vessel, number: int) -> Phrase:
        """Short enough for a narrow list."""
        part = stats.profile(vessel, self.rules).parts.get(number)
        name = part.module.name if part else Phrase("battle_page.empty_room")
        return Phrase("battle_page.numbered", number=number, name=name)


def team_name(team: str) -> Phrase:
    return Phrase(f"battle.team_{team}")


TEAM_CHOICES = [Choice(team, team_name(team)) for team in TEAMS]
