"""A mission: a scenario with a briefing, a choice, and somewhere to go whichever way it ends."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.schema import Between, Ref
from rules_core.common.wording import NO_TEXT, Area, Phrase, Text
from rules_core.sverdlovsk.battle.scenario import (
    MOST_OBJECTIVES,
    MOST_SHIPS,
    MOST_TERRAIN,
    Deployment,
    Objective,
    Patch,
    Scenario,
)
from rules_core.sverdlovsk.crews.crew import Deed, Key
from rules_core.sverdlovsk.settings import Price

word = Area("missions")
Ships: TypeAlias = Annotated[tuple[Deployment, ...], Between(0, MOST_SHIPS)]
Patches: TypeAlias = Annotated[tuple[Patch, ...], Between(0, MOST_TERRAIN)]


@dataclass(frozen=True, kw_only=True)
class Approach:
    """One answer to a mission's question. Its ships are numbered on from the mission's own."""

    id: Key
    name: Text
    text: Text = NO_TEXT
    bonus: Annotated[int, Between(-(10**6), 10**6)] = 0
    """Added to the pay for a win."""
    ships: Ships = ()
    terrain: Patches = ()
    objectives: Annotated[tuple[Objective, ...], Between(0, MOST_OBJECTIVES)] = ()


@dataclass(frozen=True, kw_only=True)
class Consequence:
    """What an earlier mission adds to this one."""

    after: Annotated[str, Ref("mission")]
    approach: Key = ""
    result: Literal["won", "lost"] | None = None
    """Either condition, left out, always holds."""
    text: Text
    ships: Ships = ()
    terrain: Patches = ()

    def follows(self, deed: Deed) -> bool:
        return (
            deed.mission == self.after
            and self.approach in ("", deed.approach)
            and self.result in (None, "won" if deed.won else "lost")
        )


@dataclass(frozen=True, kw_only=True)
class Ending:
    text: Text
    leads_to: Annotated[str, Ref("mission")] = ""
    """Left out, the story is over."""


@dataclass(frozen=True, kw_only=True)
class Mission(Scenario):
    """The players' own ship takes the place of the first of `ships`."""

    briefing: Text
    question: Text
    approaches: Annotated[tuple[Approach, ...], Between(1, 6)]
    consequences: Annotated[tuple[Consequence, ...], Between(0, 12)] = ()
    victory: Ending
    defeat: Ending
    """For a draw and a retreat as well."""
    consolation: Price = 0
    """The pay for anything but a win."""

    def approach(self, key: str) -> Approach | None:
        return next((each for each in self.approaches if each.id == key), None)

    def ending(self, won: bool) -> Ending:
        return self.victory if won else self.defeat

    def played(self, approach: Approach, consequences: Iterable[Consequence] = ()) -> "Mission":
        """With all that these add to its map."""
        parts: tuple[Mission | Approach | Consequence, ...] = (self, approach, *consequences)
        return replace(
            self,
            ships=tuple(ship for part in parts for ship in part.ships),
            terrain=tuple(patch for part in parts for patch in part.terrain),
            objectives=self.objectives + approach.objectives,
        )

    def faults(self, rules: Any) -> Iterator[Phrase]:
        own = self.ships[0]
        if own.team != "blue" or own.cue or own.derelict:
            yield word("first_ship")
        if len({each.id for each in self.approaches}) < len(self.approaches):
            yield word("same_approach")
        for each in self.consequences:
            earlier = rules.mission.get(each.after)
            if earlier and each.approach and not earlier.approach(each.approach):
                yield word("no_such_approach", mission=earlier.name, approach=each.approach)
        for approach in self.approaches:
            fullest = self.played(approach, self.consequences)
            found = [*Scenario.faults(self.played(approach), rules)]
            if len(fullest.ships) > MOST_SHIPS or len(fullest.objectives) > MOST_OBJECTIVES:
                found.append(word("too_full", ships=MOST_SHIPS, objectives=MOST_OBJECTIVES))
            for fault in found or Scenario.faults(fullest, rules):
                yield word("in_approach", approach=approach.name, fault=fault)


def mentioned(raw: object, field: str) -> set[str]:
    """Every id that a raw table gives for a field of this name, however deep."""
    if isinstance(raw, dict):
        own = {raw[field]} if isinstance(raw.get(field), str) else set()
        return own | mentioned([*raw.values()], field)
    return (
        {key for each in raw for key in mentioned(each, field)} if isinstance(raw, list) else set()
    )
