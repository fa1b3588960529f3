"""A battle that has been set up, written as a pack with one scenario."""

import dataclasses
import zlib
from typing import Any

from rules_core.common.packs import PACK_FORMAT
from rules_core.common.schema import encode
from rules_core.common.wording import Text, require
from rules_core.sverdlovsk.battle import setup
from rules_core.sverdlovsk.battle.scenario import Deployment, Scenario
from rules_core.sverdlovsk.battle.state import Battle, Vessel
from rules_core.sverdlovsk.crews.crew import Recruit
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import ReadyShip


def as_pack(battle: Battle, name: Text, text: Text, rules: Rules) -> dict[str, Any]:
    """A ship that is not one of the ready ones goes along as a ready ship of the pack's own."""
    setup.require_setup(battle)
    require(setup.why_not_start(battle))
    # Two groups' scenarios may meet in one campaign, so the id comes from what is in it.
    key = f"scenario_{zlib.crc32(repr(encode(battle)).encode()):08x}"
    fleet = {_fit(each): each.id for each in rules.ready_ship.values()}
    own: dict[str, Any] = {}
    ships = []
    for vessel in battle.vessels:
        ready = _ready(vessel, f"{key}_{vessel.number}")
        if fleet.setdefault(_fit(ready), ready.id) == ready.id:
            own[ready.id] = _written(ready)
        ships.append(_deployment(vessel, fleet[_fit(ready)]))
    objectives = tuple(each.objective for each in battle.objectives)
    scenario = Scenario(
        id=key,
        name=name,
        text=text,
        ships=tuple(ships),
        terrain=battle.terrain,
        objectives=objectives,
    )
    header = {"id": key, "game": rules.game, "format": PACK_FORMAT, "name": _written(name)}
    return {
        "pack": header,
        "scenario": {key: _written(scenario)},
        **({"ready_ship": own} if own else {}),
    }


def _ready(vessel: Vessel, key: str) -> ReadyShip:
    ship, sheet = vessel.ship, [each.name for each in dataclasses.fields(Recruit)]
    crew = (Recruit(**{name: getattr(each, name) for name in sheet}) for each in ship.crew.members)
    return ReadyShip(
        id=key,
        name=vessel.name,
        ship_class=ship.ship_class,
        modules=ship.modules,
        energy=vessel.energy,
        abilities=ship.abilities,
        crew=tuple(crew),
    )


def _fit(ready: ReadyShip) -> object:
    return ready.ship_class, ready.modules, ready.energy, ready.abilities, ready.crew


def _deployment(vessel: Vessel, ready: str) -> Deployment:
    return Deployment(
        ship=ready,
        name=vessel.name,
        team=vessel.team,
        automatic=vessel.automatic,
        level=vessel.level,
        x=vessel.x,
        y=vessel.y,
        heading=vessel.heading,
        cue=vessel.cue,
        derelict=vessel.derelict,
    )


def _written(value: Any) -> Any:
    """As a person would write it: with no id, and nothing that goes without saying."""
    if isinstance(value, tuple):
        return [*map(_written, value)]
    if isinstance(value, Text):
        return value.en if value.en == value.ru else encode(value)
    if not dataclasses.is_dataclass(value):
        return value
    given = (
        f
        for f in dataclasses.fields(value)
        if f.name != "id" and getattr(value, f.name) != f.default
    )
    return {each.name: _written(getattr(value, each.name)) for each in given}
