"""The tables of chances."""

from rules_core.book.listing import Listing, Row, cell
from rules_core.book.sverdlovsk.tables.cells import chance, signed, word, words
from rules_core.dice.distributions import mean
from rules_core.sverdlovsk.battle.formulas import (
    Evasion,
    expected_damage,
    hit_chances,
    point_chances,
)
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.rules import Rules

_DIFFICULTIES = (10, 15, 20, 25)
_MODIFIERS = range(-2, 11, 2)
_PILOTS = (0, 5, 10, 15)


def check_odds(rules: Rules) -> Listing:
    rows = tuple(
        Row(
            f"modifier-{modifier}",
            (
                cell(signed(modifier)),
                *(chance(hit_chances(modifier, 0, each, rules).success) for each in _DIFFICULTIES),
            ),
        )
        for modifier in _MODIFIERS
    )
    return Listing(word("check_odds"), (word("modifier"), *_DIFFICULTIES), rows)


def weapon_odds(rules: Rules) -> Listing:
    rows = tuple(
        Row(
            each.id,
            (cell(each.name), *(cell(_per_shot(each.weapon, pilot, rules)) for pilot in _PILOTS)),
            origin=each.origin,
        )
        for each in rules.module.values()
        if each.weapon
    )
    return Listing(word("weapon_odds"), (word("weapon"), *map(signed, _PILOTS)), rows)


def point_odds(rules: Rules) -> Listing:
    rows = []
    for each in rules.ship_class.values():
        modifier = rules.constants.attribute_limit + each.manoeuvrability
        chances = point_chances(modifier, 0, rules)
        figures = (cell(signed(modifier)), cell(round(mean(chances), 1)), chance(chances.get(0, 0)))
        rows.append(Row(each.id, (cell(each.name), *figures), origin=each.origin))
    columns = words("class", "roll", "average", "no_points")
    return Listing(word("points_title"), columns, tuple(rows))


def _per_shot(weapon: Weapon, pilot: int, rules: Rules) -> float:
    modifier = rules.constants.attribute_limit + weapon.modifier
    chances = hit_chances(modifier, 0, Evasion(pilot), rules)
    return round(expected_damage(weapon, chances, rules), 1)
