"""Import paths of earlier releases. Each still gives its module, from wherever that lives now."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "games": "common.games",
    "pack_schema": "book.pack_schema",
    "printed": "book.printed",
    "rolling": "rolls.rolling",
    "roll_odds": "rolls.roll_odds",
    "roll_wording": "rolls.roll_wording",
    "odds_wording": "rolls.odds_wording",
    "common.listing": "book.listing",
    "common.play": "common.events",
    "dice.mistakes": "dice.notation",
    "kosmos.character": "kosmos.people.character",
    "kosmos.entries": "kosmos.people.entries",
    "kosmos.sheet": "kosmos.people.sheet",
    "kosmos.ship": "kosmos.ships.ship",
    "kosmos.ship_sheet": "kosmos.ships.ship_sheet",
    "kosmos.tables": "book.kosmos.tables",
    "kosmos.fight.play": "kosmos.fight.engine",
    "kosmos.ship_fight.play": "kosmos.ship_fight.engine",
    "kosmos.voyage.play": "kosmos.voyage.engine",
    "sverdlovsk.battle.copying": "common.copying",
    "sverdlovsk.crew": "sverdlovsk.crews.crew",
    "sverdlovsk.scenario": "sverdlovsk.battle.scenario",
    "sverdlovsk.ship": "sverdlovsk.ships.ship",
    "sverdlovsk.systems": "sverdlovsk.ships.systems",
    "sverdlovsk.tables": "book.sverdlovsk.tables",
    "tools.request": "tools.frame.request",
    "tools.frame.trials": "tools.frame.simulation",
    "tools.kosmos_character": "tools.kosmos.character",
    "tools.kosmos_ship": "tools.kosmos.ship",
    "tools.kosmos_fight": "tools.kosmos.fight",
    "tools.kosmos_ship_fight": "tools.kosmos.ship_fight",
    "tools.kosmos_voyage": "tools.kosmos.voyage",
    "tools.sverdlovsk_crew": "tools.sverdlovsk.crew",
    "tools.sverdlovsk_ship": "tools.sverdlovsk.ship",
    "tools.sverdlovsk_battle": "tools.sverdlovsk.battle",
}
_HOMES = {f"rules_core.{old}": f"rules_core.{new}" for old, new in MOVED.items()}


class MovedModules:
    """An import hook, so that an old path costs a line above and no file."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _HOMES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_HOMES[module.__name__])
