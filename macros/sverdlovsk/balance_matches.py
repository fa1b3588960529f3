"""The battles behind the book's balance tables. Each has a seed of its own."""

import hashlib
import json
from dataclasses import fields, replace
from functools import cache
from itertools import combinations_with_replacement, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.battle.commands import Assign, Command, Modify
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.scenario import LEVELS
from rules_core.sverdlovsk.battle.setup import deploy, line_up
from rules_core.sverdlovsk.battle.simulation import Outcome, play_out
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.entries import Module
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.settings import PortConstants
from rules_core.sverdlovsk.ships.ship import Ship

RESULTS = Path(__file__).with_name("balance.json")
BATTLES = 200
FEWER = 100
"""For the captain's levels, the optional rules and the scenarios with objectives."""
OPTIONAL = {"long_shots": "bands", "initiative": "first_strike", "leadership": "authority"}
FLEET = ("lastochka", "derzky", "malakhit", "uralmash", "kamenny_poyas")
_NO_BEARING_ON_PLAY = {"name", "text", "origin", "hints", "rule", "term", "switch", "attribute"}
_NO_BEARING_ON_PLAY |= {"career", "price", "pay", "income", "repair_discount", "mission"}
_NO_BEARING_ON_PLAY |= {each.name for each in fields(PortConstants)}


class Trial(NamedTuple):
    """A ready ship with one weapon on every mount, against `foes` ready ships of one sort."""

    carrier: str
    foe: str
    foes: int = 1


_LIGHTER = {"nimble": Trial("derzky", "lastochka", 2), "heavy": Trial("malakhit", "malakhit")}
_HEAVIEST = {"nimble": Trial("uralmash", "lastochka", 5), "heavy": Trial("uralmash", "uralmash")}


def trials(module: Module, rules: Rules) -> dict[str, Trial]:
    return _LIGHTER if module.size <= rules.ship_class["destroyer"].size else _HEAVIEST


def rearmed(ship: Ship, weapon: str, rules: Rules) -> Ship:
    modules = (
        replace(m, module=weapon) if rules.module[m.module].weapon else m for m in ship.modules
    )
    return replace(ship, modules=tuple(modules))


def matches(rules: Rules) -> dict[str, Battle]:
    """Every set-up that is measured, by its key in the results. Blue is the row's side."""
    ready = {key: each.ship for key, each in rules.ready_ship.items()}
    found = {
        f"ship/{smaller}/{bigger}": line_up([ready[smaller]], [ready[bigger]], rules)
        for smaller, bigger in combinations_with_replacement(FLEET, 2)
    }
    for smaller, bigger in pairwise(FLEET):
        found[f"pair/{smaller}/{bigger}"] = line_up([ready[smaller]] * 2, [ready[bigger]], rules)
    for module in (each for each in rules.module.values() if each.weapon):
        for kind, (carrier, foe, count) in trials(module, rules).items():
            blue, red = [rearmed(ready[carrier], module.id, rules)], [ready[foe]] * count
            found[f"weapon/{module.id}/{kind}"] = line_up(blue, red, rules)
    found |= _by_level(ready, rules) | _by_optional_rule(ready, rules)
    return found | {f"scenario/{key}": deploy(key, rules) for key in rules.scenario}


def _arranged(blue: list[Ship], red: list[Ship], rules: Rules, *commands: Command) -> Battle:
    battle = line_up(blue, red, rules)
    for command in commands:
        battle, _ = apply(battle, command, SeededDice(0), rules)
    return battle


def _by_level(ready: dict[str, Ship], rules: Rules) -> dict[str, Battle]:
    found = {}
    for lower, upper in reversed([*pairwise(LEVELS)]):
        levels = Assign(1, level=upper), Assign(2, level=lower)
        for key in FLEET:
            found[f"level/{upper}/{key}"] = _arranged([ready[key]], [ready[key]], rules, *levels)
    cadets = Assign(2, level="cadet"), Assign(3, level="cadet")
    for smaller, bigger in pairwise(FLEET):
        found[f"cadets/{bigger}"] = _arranged([ready[bigger]], [ready[smaller]] * 2, rules, *cadets)
    return found


def _by_optional_rule(ready: dict[str, Ship], rules: Rules) -> dict[str, Battle]:
    """Ships alike but in one thing, which blue has and the rule should make count."""
    ship = ready["lastochka"]
    gunners = tuple(
        replace(m, role="gunner", attentiveness=m.authority, authority=m.attentiveness)
        if m.role == "captain"
        else m
        for m in ship.crew.members
    )
    leaderless = replace(ship, crew=replace(ship.crew, members=gunners))
    long, short = (rearmed(ready["uralmash"], gun, rules) for gun in ("railgun", "plasma_gun"))
    setups = {
        "long_shots": _arranged([long], [short], rules),
        "initiative": _arranged([ship], [ship], rules, Modify(1, "initiative", 100, 1000)),
        "leadership": _arranged([ship], [leaderless], rules),
    }
    return {f"rule/{key}/{state}": setups[key] for key in OPTIONAL for state in ("off", "on")}


@cache
def _with_optional(rules: Rules, switch: str) -> Rules:
    return rules.with_reading(switch, OPTIONAL[switch])


def play(key: str, number: int, battle: Battle, rules: Rules) -> Outcome:
    """A rule is tried on and off with the same dice."""
    if key.startswith("rule/"):
        key, _, state = key.rpartition("/")
        rules = _with_optional(rules, key.removeprefix("rule/")) if state == "on" else rules
    return play_out(battle, SeededDice(f"{key}/{number}"), rules)


def ending(outcome: Outcome) -> list[int]:
    """Enough of one battle to notice when the engine or the captain plays differently."""
    return [outcome.rounds, *(each.hull for each in outcome.battle.vessels)]


def measure(key: str, battle: Battle, rules: Rules) -> dict[str, Any]:
    battles = (
        FEWER if battle.objectives or key.startswith(("level/", "cadets/", "rule/")) else BATTLES
    )
    outcomes = [play(key, number, battle, rules) for number in range(battles)]
    return {
        "blue": sum(each.winner == "blue" for each in outcomes),
        "red": sum(each.winner == "red" for each in outcomes),
        "rounds": sum(each.rounds for each in outcomes),
        "first": ending(outcomes[0]),
        **({"battles": battles} if battles != BATTLES else {}),
    }


def fingerprint(rules: Rules) -> str:
    """Of every number that play depends on, and none of the words."""

    def bare(data: Any) -> Any:
        if isinstance(data, dict):
            return {k: bare(v) for k, v in data.items() if k not in _NO_BEARING_ON_PLAY}
        return [bare(each) for each in data] if isinstance(data, list) else data

    sections = bare({name: rules.merged(name) for name in rules.sections()})
    return hashlib.sha256(
        json.dumps([sections, _LIGHTER, _HEAVIEST], sort_keys=True).encode()
    ).hexdigest()
