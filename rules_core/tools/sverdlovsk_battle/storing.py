"""Reading and writing a battle quickly. Most of it is its ships' fits, which never change."""

from typing import Any

from rules_core.common.saves import read_part
from rules_core.common.schema import encode
from rules_core.sverdlovsk.battle.copying import changed
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.ship import Ship

# The fits of the last battle that was read in full, each with the data that it was read from.
_fits: list[tuple[Ship, Any]] = []


def read(data: Any) -> Battle:
    vessels = data.get("vessels") if isinstance(data, dict) else None
    if not _has_the_known_fits(vessels):
        whole: Battle = read_part(Battle, data)
        _fits[:] = [(each.ship, encode(each.ship)) for each in whole.vessels]
        return whole
    # A battle checks no more of a fit than the size of its crew.
    hollow = [
        {**vessel, "ship": {"crew": {"members": [{}] * len(ship.crew.members)}}}
        for vessel, (ship, _) in zip(data["vessels"], _fits, strict=True)
    ]
    battle: Battle = read_part(Battle, {**data, "vessels": hollow})
    fitted = zip(battle.vessels, _fits, strict=True)
    return changed(battle, vessels=tuple(changed(each, ship=ship) for each, (ship, _) in fitted))


def write(battle: Battle) -> object:
    written = {id(ship): data for ship, data in _fits}
    vessels = [
        {
            **encode({**vars(each), "ship": None}),
            "ship": written.get(id(each.ship)) or encode(each.ship),
        }
        for each in battle.vessels
    ]
    return {**encode(changed(battle, vessels=())), "vessels": vessels}


def _has_the_known_fits(vessels: object) -> bool:
    return isinstance(vessels, list) and [
        isinstance(each, dict) and each.get("ship") for each in vessels
    ] == [data for _, data in _fits]
