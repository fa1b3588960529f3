"""Ships in the campaign's records, for the scenes that hold several: a battle and a port."""

from collections.abc import Iterable

from rules_core.common.records import Record, Records, looked_up
from rules_core.sverdlovsk.crews.crew import Crew
from rules_core.sverdlovsk.ships.ship import Ship

KEEPS = {"sverdlovsk-ship": Ship, "sverdlovsk-crew": Crew}


def records_of(ships: Iterable[Ship], before: Records) -> Records:
    """Two ships may name one crew. Its record is then taken from the ship that changed it."""
    found: dict[str, Record] = {}
    for ship in ships:
        bare, crew = ship.parted()
        for id, record in {ship.id: bare, **crew}.items():
            if id not in found or record != before.get(id):
                found[id] = record
    return found


_last_whole: dict[str, Ship] = {}


def whole_ship(records: Records, id: str) -> Ship:
    """The same object for as long as it is unchanged, since a battle keeps its sums by that."""
    whole = looked_up(records, id, Ship).joined(records)
    if whole != _last_whole.get(id):
        _last_whole[id] = whole
    return _last_whole[id]
