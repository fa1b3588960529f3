"""A skill check as the sheet offers it: in the scene that the player has set, with its odds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from rules_core.common.modifiers import Line, total
from rules_core.common.schema import decode
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.check_odds import Chances, check_chances
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.fight.harm import armour_bonus
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character, Few
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Upgrade

Ids: TypeAlias = Annotated[tuple[str, ...], Few]


@dataclass(frozen=True)
class Scene:
    """The page's unsaved `scene` option. Any of it may name something that is gone."""

    conditions: Ids = ()
    circumstances: Ids = ()
    using: Ids = ()
    skills: Ids = ()
    """Those found by a search, when there are too many to show them all."""
    weapon: str | None = None
    """None for the best at hand; empty for bare hands."""
    place: str = ""
    helped: bool = False
    helper: Character | None = None
    """Without one, help comes from someone who knows the skill and has no edge for helping."""
    ship: Ship | None = None
    gun: str = ""


ORDINARY = Scene()


@dataclass(frozen=True)
class Roll:
    die: SkillDie
    lines: tuple[Line, ...]
    """Without the untrained penalty, which comes with the die."""
    spends: tuple[str, ...]

    @property
    def modifier(self) -> int:
        return total(self.lines)


def read_scene(options: Mapping[str, Any]) -> Scene:
    return decode(Scene, options.get("scene", {}))


def weapon_in_hand(character: Character, scene: Scene, rules: Rules) -> str:
    held = [gear.id for _, gear in sheet.weapons(character, rules)]
    return scene.weapon if scene.weapon in ("", *held) else next(iter(held), "")


def ship_of(scene: Scene, rules: Rules) -> Ship | None:
    return scene.ship if scene.ship and scene.ship.hull in rules.hull else None


def guns(scene: Scene, rules: Rules) -> tuple[Upgrade, ...]:
    ship = ship_of(scene, rules)
    return ship_sheet.working(ship, rules, "weapon") if ship else ()


def gun_manned(scene: Scene, rules: Rules) -> str:
    ids = [gun.id for gun in guns(scene, rules)]
    return scene.gun if scene.gun in ids else next(iter(ids), "")


def prepare(character: Character, skill: str, rules: Rules, scene: Scene = ORDINARY) -> Roll:
    ship, gun = ship_of(scene, rules), gun_manned(scene, rules)
    anyone = Character(skills={skill: rules.constants.smallest_die})
    situation = sheet.Situation(
        holding=scene.conditions,
        weapon=weapon_in_hand(character, scene, rules),
        using=scene.using,
        helper=(scene.helper or anyone) if scene.helped else None,
        place="" if ship else scene.place,
        circumstances=scene.circumstances,
        offers=ship_sheet.offers(ship, rules, weapon=gun, place=scene.place) if ship else (),
    )
    lines = sheet.skill_lines(character, skill, rules, situation)
    if skill == "combat":
        armour = sheet.stat(character, "armour", rules, scene.conditions)
        if bonus := armour_bonus(armour, rules):
            lines += (Line(Phrase("kosmos_sheet.armour"), bonus, rules.link("armour")),)
    counted = [line.source for line in lines if line.why_not is None]
    at_hand = sheet.at_hand(character, rules)
    spends = {gear.id: None for _, gear in at_hand if gear.one_use and gear.name in counted}
    spent = tuple(key for key in spends if key in scene.using)
    return Roll(sheet.skill_die(character, skill, rules), lines, spent)


def when(scene: Scene, *conditions: str) -> Scene:
    return replace(scene, conditions=(*scene.conditions, *conditions))


@lru_cache(maxsize=1024)
def chances(die: SkillDie, modifier: int, difficulty: int | None, rules: Rules) -> Chances:
    return check_chances(die, modifier, difficulty, rules)


def percent(chance: float) -> Phrase:
    return Phrase("builder.percent", value=chance)


def view(
    roll: Roll, label: Wordable, rules: Rules, difficulty: int | None = None
) -> dict[str, object]:
    """What the tray needs to roll it, and what the sheet says about it."""
    lines = list(roll.lines)
    if penalty := roll.die.thrown(rules)[2]:
        lines.insert(0, Line(Phrase("kosmos.untrained"), -penalty, rules.link("untrained")))
    odds = chances(roll.die, roll.modifier, difficulty, rules)
    target = "" if difficulty is None else f" vs {difficulty}"
    return {
        "label": label,
        "expression": roll.die.notation(rules, roll.modifier) + target,
        "die": roll.die.phrase(rules, roll.modifier),
        "trained": bool(roll.die.sides),
        "specialty": roll.die.specialty,
        "lines": lines,
        "amounts": [Phrase("builder.signed", value=line.amount) for line in lines],
        "spends": roll.spends,
        "chance": odds.success,
        "success": percent(odds.success),
        "with_raise": percent(odds.with_raise),
        "critical": percent(odds.critical_failure),
    }
