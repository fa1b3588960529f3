"""The missions' odds: what is measured, and the stored results."""

import hashlib
import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from macros.sverdlovsk import balance_matches
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.missions import launch, story
from rules_core.sverdlovsk.rules import Rules

RESULTS = Path(__file__).with_name("mission_odds.json")
BATTLES = 50
METHOD = (
    "The automatic captain flies every ship, the players' ready one as an officer, under the core"
    " rules. Each battle has a seed of its own. A consequence is tried alone, with the first"
    " approach. The margin printed is the far end of Wilson's 95% interval."
)


def matches(rules: Rules) -> dict[str, Battle]:
    """By `mission/approach`, and by `mission/place` for each consequence."""
    found = {}
    for mission in rules.mission.values():
        ship = story.ready_ship(mission, rules)
        for approach in mission.approaches:
            found[f"{mission.id}/{approach.id}"] = launch.laid_out(mission, approach, ship, rules)
        for place, each in enumerate(mission.consequences):
            first = mission.approaches[0]
            both = replace(
                first, ships=first.ships + each.ships, terrain=first.terrain + each.terrain
            )
            found[f"{mission.id}/{place}"] = launch.laid_out(mission, both, ship, rules)
    return found


def fingerprint(battle: Battle, rules: Rules) -> str:
    """Of a match's layout and of the numbers that play depends on, and none of the words."""
    ships = [
        (v.ship.modules, v.team, v.level, v.pose, v.cue, v.status, v.hull) for v in battle.vessels
    ]
    layout = repr((ships, battle.terrain, battle.objectives))
    return hashlib.sha256((layout + _numbers(rules)).encode()).hexdigest()[:16]


@cache
def _numbers(rules: Rules) -> str:
    return balance_matches.fingerprint(rules)


def first_ending(key: str, battle: Battle, rules: Rules) -> list[int]:
    return balance_matches.ending(balance_matches.play(key, 0, battle, rules))


@cache
def results() -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(RESULTS.read_text(encoding="utf-8"))
    return stored
