"""A battle as this reader may see it, with what they have picked on the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase, Wordable
from rules_core.sverdlovsk import grid
from rules_core.sverdlovsk.battle import gunnery, knowledge
from rules_core.sverdlovsk.battle.commands import Who
from rules_core.sverdlovsk.battle.state import Battle, Phase, Room, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Channel

Source: TypeAlias = Literal["engines", "shields", "weapons", "abilities", "spare"]


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The particulars of the next action. They lapse when their `moment` has passed."""

    moment: str = ""
    tab: Literal["engineering", "abilities", "manoeuvre", "attack", "crew"] | None = None
    member: Who | None = None
    target: int | None = None
    aim: Room | None = None
    room: Room | None = None
    source: Source | None = None
    to: Channel = "weapons"
    points: Annotated[int, Between(1, 100)] = 1


_NO_PLAN = Plan()


@dataclass(frozen=True, kw_only=True)
class Choices:
    audience: Literal["gm", "players"] = "gm"
    selected: int = 0
    selected_in: str = ""
    """The turn in which it was selected. A person's next turn selects that ship instead."""
    editing: int = 0
    """The ship whose overrides are open."""
    plan: Plan = _NO_PLAN


class Board:
    """Every view is made from `battle`, which has no secrets left in it for the players."""

    def __init__(self, battle: Battle, rules: Rules, choices: Choices) -> None:
        self.rules, self.choices = rules, choices
        self.secret = choices.audience == "players"
        self.battle = knowledge.as_seen_by(battle, battle.players, rules) if self.secret else battle
        turn = battle.turn
        self.turn = f"{battle.round}/{turn.ship}" if turn else ""
        self.moment = f"{self.turn}/{turn.phase}" if turn else ""
        self.plan = choices.plan if choices.plan.moment == self.moment else _NO_PLAN

    def shows(self, vessel: Vessel) -> bool:
        """Whether its hull, shields and energy may be shown."""
        return not self.secret or vessel.known_to(self.battle.players)

    def commands(self, vessel: Vessel) -> bool:
        """Whether this reader may give it orders."""
        return not self.secret or vessel.team == self.battle.players

    @property
    def in_hand(self) -> bool:
        """The acting ship waits for this reader."""
        battle = self.battle
        return bool(battle.turn and not battle.acting.automatic and self.commands(battle.acting))

    @property
    def tab(self) -> Phase | Literal["crew"]:
        return self.plan.tab or self.battle.current.phase

    @cached_property
    def selected(self) -> Vessel | None:
        """The chosen ship, or else the one whose turn it is, or else the players' first."""
        battle, choices = self.battle, self.choices
        lapsed = self.in_hand and choices.selected_in != self.turn
        chosen = choices.editing or (0 if lapsed else choices.selected)
        if 1 <= chosen <= len(battle.vessels):
            return battle.vessel(chosen)
        if self.in_hand:
            return battle.acting
        return min(battle.vessels, key=lambda each: each.team != battle.players, default=None)

    @cached_property
    def target(self) -> Vessel | None:
        """The chosen enemy, or else the nearest that suits the phase."""
        if not self.in_hand:
            return None
        battle = self.battle
        enemies = battle.enemies(battle.acting)
        suited = [each for each in enemies if each.number == self.plan.target]
        if not suited and self.tab == "attack":
            suited = [target for _, target in gunnery.bearing(battle, self.rules)]
        elif not suited and self.tab == "engineering":
            suited = [each for each in enemies if not each.known_to(battle.acting.team)]
        return min(suited or enemies, key=self.distance_to, default=None)

    def distance_to(self, other: Vessel) -> int:
        return grid.distance(self.battle.acting.cell, other.cell, self.rules.house_rules.diagonals)

    def class_name(self, vessel: Vessel) -> Wordable:
        ship_class = self.rules.ship_class.get(vessel.ship.ship_class)
        return ship_class.name if ship_class else vessel.ship.ship_class


def word(name: str, /, **args: Wordable) -> Phrase:
    return Phrase(f"battle_page.{name}", **args)


def listed(items: Sequence[Wordable]) -> Phrase:
    return word("listed", items=items)


def team_name(team: str) -> Phrase:
    return Phrase(f"battle.team_{team}")


def choice(id_: object, name: Wordable, why_not: Phrase | None = None) -> dict[str, object]:
    return {"id": id_, "name": name, "why_not": why_not}
