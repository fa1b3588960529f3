"""How a fit does in a fight, against a yardstick: a middling die with no bonuses."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rules_core.common.modifiers import Line, total
from rules_core.kosmos.check_odds import margins, opposed_chances
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Station, Upgrade


@dataclass(frozen=True)
class Operator:
    """Someone's check at a station, the ship's bonuses included."""

    who: Character
    station: Station
    die: SkillDie
    lines: tuple[Line, ...]

    @property
    def modifier(self) -> int:
        return total(self.lines)


@dataclass(frozen=True)
class Shot:
    weapon: Upgrade
    gunner: Operator
    chance: float
    damage: float
    """On average, misses included."""


def yardstick(rules: Rules) -> SkillDie:
    ladder = rules.constants.skill_dice
    return SkillDie(ladder[len(ladder) // 2])


def hands(
    ship: Ship, skill: str, rules: Rules, holding: Collection[str] = (), weapon: str = ""
) -> Iterator[Operator]:
    """One for each working station that can do this. The AI stands in at an empty one."""
    for station in ship_sheet.working_stations(ship, rules):
        posted = [each.character for each in ship.crew if each.station == station.id]
        who = next((each for each in posted if each.state == "up"), ship_sheet.ai(ship, rules))
        if who and skill in station.actions:
            offers = ship_sheet.offers(ship, rules, weapon=weapon, place=station.compartment)
            situation = sheet.Situation(holding=holding, offers=offers)
            lines = sheet.skill_lines(who, skill, rules, situation)
            yield Operator(who, station, sheet.skill_die(who, skill, rules), lines)


def dodge(ship: Ship, rules: Rules) -> tuple[Operator | None, float]:
    """The best pilot at a station, and the chance that the yardstick's shot hits all the same."""
    pilots = [
        (operator, _hit(yardstick(rules), 0, operator.die, operator.modifier, rules))
        for operator in hands(ship, "piloting", rules, ("defending",))
    ]
    return min(pilots, key=lambda pair: pair[1]) if pilots else (None, 1.0)


def shots(ship: Ship, weapon: Upgrade, rules: Rules) -> list[Shot]:
    """This weapon in the hands of each possible gunner."""
    found = []
    for operator in hands(ship, "shooting", rules, ("attacking",), weapon.id):
        chance = _hit(operator.die, operator.modifier, yardstick(rules), 0, rules)
        damage = chance * (1 + weapon.extra_damage)
        if rules.house_rules.ship_raises == "extra_damage":
            damage += _raises(operator.die, operator.modifier, rules)
        found.append(Shot(weapon, operator, chance, damage))
    return found


def possible_shots(ship: Ship, rules: Rules) -> list[Shot]:
    weapons = ship_sheet.working(ship, rules, "weapon")
    return [shot for weapon in weapons for shot in shots(ship, weapon, rules)]


def volley(possible: Collection[Shot]) -> list[Shot]:
    """A turn of shooting: the heaviest shot first, each station and each weapon once."""
    fired: list[Shot] = []
    for shot in sorted(possible, key=lambda each: -each.damage):
        if all(shot.weapon != f.weapon and shot.gunner.station != f.gunner.station for f in fired):
            fired.append(shot)
    return fired


@lru_cache(maxsize=256)
def _hit(die: SkillDie, modifier: int, pilot: SkillDie, dodging: int, rules: Rules) -> float:
    return opposed_chances(die, modifier, pilot, dodging, rules).success


@lru_cache(maxsize=256)
def _raises(die: SkillDie, modifier: int, rules: Rules) -> float:
    every = margins(die, modifier, yardstick(rules), 0, rules)
    step = rules.constants.raise_step
    return sum(chance * (margin // step) for margin, chance in every.items() if margin > 0)
