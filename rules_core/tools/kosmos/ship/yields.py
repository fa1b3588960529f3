"""What a fit yields, as figures that can be set against another fit's."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from rules_core.common.modifiers import total
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import performance, ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_restrictions import with_known_hull
from rules_core.tools.controls.figures import (
    Comparison,
    Difference,
    Figure,
    changes,
    comparison,
    fraction,
)
from rules_core.tools.kosmos.parts import check_label

Check: TypeAlias = tuple[str, tuple[str, ...]]
"""A skill and the conditions under which it is rolled."""


def _figure(
    key: str,
    value: float,
    style: Literal["plain", "percent"] = "plain",
    better: Literal[-1, 0, 1] = 1,
    text: "Wordable | None" = None,
) -> Figure:
    return Figure(key, Phrase(f"kosmos_ship.{key}"), value, style, better, text)


def frame_figures(ship: Ship, rules: Rules) -> list[Figure]:
    hull, ai = ship_sheet.hull(ship, rules), ship_sheet.ai_die(ship, rules)
    return [
        _figure("strength", ship_sheet.strength(ship, rules)),
        _figure("hold", ship_sheet.hold_size(ship, rules)),
        _figure("weapon_slots", ship_sheet.weapon_slots(ship, rules)),
        _figure("stations", len(ship_sheet.stations(ship, rules))),
        _figure("ai_die", ai, text=SkillDie(ai).phrase(rules)),
        _figure("jump_cost", ship_sheet.jump_cost(ship, rules), better=-1),
        _figure("cabins", hull.cabins),
        _figure("cryopods", ship_sheet.cryopods(ship, rules)),
    ]


def fight_figures(ship: Ship, rules: Rules) -> list[Figure]:
    shots = performance.possible_shots(ship, rules)
    return [
        _figure("to_hit", max((shot.chance for shot in shots), default=0.0), "percent"),
        _figure("damage_a_turn", sum(shot.damage for shot in performance.volley(shots))),
        _figure("to_be_hit", performance.dodge(ship, rules)[1], "percent", better=-1),
    ]


def checks_changed(ships: Sequence[Ship], rules: Rules) -> list[Check]:
    """Every check to which the hull or a system other than a weapon adds, on any of these ships."""
    found = {
        (offer.effect.to, offer.effect.when)
        for ship in ships
        for offer in ship_sheet.offers(ship, rules)
        if offer.effect.to in rules.skill or offer.effect.to == sheet.ALL_SKILLS
    }
    return sorted(found, key=lambda check: (check[0] != "piloting", check))


def bonus_figures(ship: Ship, checks: Sequence[Check], rules: Rules) -> Iterator[Figure]:
    offers = ship_sheet.offers(ship, rules)
    for skill, when in checks:
        name = name_of(rules.skill if skill in rules.skill else rules.stat, skill)
        bonus = total(sheet.tally_skill(offers, skill, when, rules))
        yield Figure("_".join((skill, *when)), check_label(name, when, rules), bonus, "signed")


def _all_figures(ship: Ship, checks: Sequence[Check], rules: Rules) -> list[Figure]:
    weapons = len(ship_sheet.systems(ship, rules, "weapon"))
    slots = fraction(weapons, ship_sheet.weapon_slots(ship, rules))
    return [
        *(
            _figure("weapon_slots", each.value, text=slots) if each.id == "weapon_slots" else each
            for each in frame_figures(ship, rules)
        ),
        *fight_figures(ship, rules),
        *bonus_figures(ship, checks, rules),
    ]


def what_changes(before: Ship, after: Ship, rules: Rules) -> list[Difference]:
    checks = checks_changed([before, after], rules)
    return changes(_all_figures(before, checks, rules), _all_figures(after, checks, rules))


def compared(ship: Ship, ours: Rules, rival: Ship, theirs: Rules) -> Comparison:
    rival = with_known_hull(rival, theirs)
    checks = list(dict.fromkeys([*checks_changed([rival], theirs), *checks_changed([ship], ours)]))

    def column(each: Ship, rules: Rules) -> list[Figure]:
        aboard = Phrase("kosmos_ship.aboard")
        return [
            _figure("hull", 0, text=ship_sheet.hull(each, rules).name),
            *_all_figures(each, checks, rules),
            _figure("crew", len(each.crew), better=0),
            _figure("supplies", each.supplies),
            _figure("money", each.money),
            *(
                Figure(f"system {key}", name_of(rules.upgrade, key), 1, better=0, text=aboard)
                for key in each.systems
            ),
        ]

    differs = rival.name and rival.name != ship.name
    their_name = rival.name if differs else Phrase("kosmos_ship.other_fit")
    return comparison(
        their_name, column(rival, theirs), Phrase("kosmos_ship.this_fit"), column(ship, ours)
    )
