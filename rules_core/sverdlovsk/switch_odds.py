"""For each house rule, one exact figure for an ordinary situation that it changes."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from rules_core.common.measures import Measure
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.battle.formulas import expected_damage, range_penalty
from rules_core.sverdlovsk.battle.hands import has_action
from rules_core.sverdlovsk.battle.setup import deploy, line_up
from rules_core.sverdlovsk.battle.state import Job
from rules_core.sverdlovsk.checks import check_chances
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.grid import distance
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems

_MODIFIER, _USUAL, _HARD, _RANGE, _COUNT = 3, 15, 25, 5, 2
_FAR, _GUN = 11, Weapon(dice=2, die=6, range=_RANGE)
_JOBS: tuple[Job, ...] = ("run", "repair", "reroute", "scan")


def _what(switch: str, against: int = _USUAL) -> Phrase:
    numbers = {"modifier": _MODIFIER, "against": against, "range": _RANGE, "count": _COUNT}
    return Phrase(f"house_rules.of_{switch}", cells=_FAR, **numbers)


def _diagonals(rules: Rules) -> Measure:
    cells = product(range(-_RANGE, _RANGE + 1), repeat=2)
    away = (distance((0, 0), (x, y), rules.house_rules.diagonals) for x, y in cells)
    return Measure(_what("diagonals"), sum(0 < each <= _RANGE for each in away))


def _advantage(rules: Rules) -> Measure:
    chance = check_chances(_MODIFIER, _COUNT, _USUAL, rules).success
    return Measure(_what("advantage"), chance, is_chance=True)


def _critical(rules: Rules) -> Measure:
    chance = check_chances(_MODIFIER, 0, _HARD, rules).critical
    return Measure(_what("critical", _HARD), chance, is_chance=True)


def _damaged_modules(rules: Rules) -> Measure | None:
    for ship in (each.ship for each in rules.ready_ship.values()):
        guns = systems.installed(ship, rules, "weapon")[:2]
        if len(guns) == 2:
            threat = {guns[0].compartment: _COUNT}
            penalties = (
                systems.weapon_threat(ship, rules, gun.compartment, threat)
                for gun in guns
                if systems.works(gun, rules, threat)
            )
            hits = sum(check_chances(_MODIFIER, -n, _USUAL, rules).success for n in penalties)
            return Measure(_what("damaged_modules"), hits)
    return None


def _engineer_actions(rules: Rules) -> Measure | None:
    for ship in (each.ship for each in rules.ready_ship.values()):
        if engineers := ship.crew.in_role("engineer"):
            alone = replace(ship, crew=replace(ship.crew, members=engineers[:1]))
            vessel = line_up([alone], [], rules).vessels[0]
            for job in _JOBS:
                if has_action(vessel, 0, rules, job):
                    hand = vessel.crew[0]
                    vessel = replace(vessel, crew=(replace(hand, spent=(*hand.spent, job)),))
            return Measure(_what("engineer_actions"), len(vessel.crew[0].spent))
    return None


def _long_shots(rules: Rules) -> Measure:
    far = range_penalty(_GUN, _FAR, rules)
    chance = 0.0 if far is None else check_chances(_MODIFIER, -far, _USUAL, rules).success
    return Measure(_what("long_shots"), chance, is_chance=True)


def _initiative(rules: Rules) -> Measure:
    first = rules.constants.first_strike_advantages * (
        rules.house_rules.initiative == "first_strike"
    )
    return Measure(
        _what("initiative"), check_chances(_MODIFIER, first, _USUAL, rules).success, is_chance=True
    )


def _leadership(rules: Rules) -> Measure:
    lead = _MODIFIER * (rules.house_rules.leadership == "authority")
    chances = check_chances(_MODIFIER + lead, 0, _USUAL, rules)
    return Measure(_what("leadership"), expected_damage(_GUN, chances, rules, lead))


def _battlefield(rules: Rules) -> Measure:
    battles = [deploy(key, rules) for key in rules.scenario]
    cells = sum(len({c for patch in each.terrain for c in patch.cells}) for each in battles)
    return Measure(_what("battlefield"), cells + sum(len(each.objectives) for each in battles))


MEASURES: dict[str, Callable[[Rules], Measure | None]] = {
    "diagonals": _diagonals,
    "advantage": _advantage,
    "critical": _critical,
    "damaged_modules": _damaged_modules,
    "engineer_actions": _engineer_actions,
    "career": lambda _: None,
    "long_shots": _long_shots,
    "initiative": _initiative,
    "leadership": _leadership,
    "battlefield": _battlefield,
}
