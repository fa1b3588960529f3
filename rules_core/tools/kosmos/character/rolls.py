"""A skill check as the sheet offers it: in the moment that the player has set, with its odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from rules_core.common.modifiers import Line, total
from rules_core.common.schema import decode
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.check_odds import Chances, check_chances
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.fight.harm import armour_lines
from rules_core.kosmos.people import sheet, upkeep
from rules_core.kosmos.people.character import Character, Few
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Upgrade
from rules_core.rolls.rolling import Proviso, skill_provisos
from rules_core.tools.controls.actions import Action, Command, Pick
from rules_core.tools.controls.figures import unwrapped
from rules_core.tools.controls.picker import shortlist

Ids: TypeAlias = Annotated[tuple[str, ...], Few]


@dataclass(frozen=True)
class Moment:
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


ORDINARY = Moment()


@dataclass
class Check:
    """What the tray needs to roll it, and what the sheet says about it."""

    label: Wordable
    expression: str
    die: Wordable
    lines: Sequence[Line]
    provisos: Sequence[Proviso]
    amounts: Sequence[Wordable]
    spending: Sequence[Action]
    """Done before the roll: one-use gear is used up, and unticked."""
    chance: float
    success: Wordable
    with_raise: Wordable
    critical: Wordable


@dataclass(frozen=True)
class Roll:
    die: SkillDie
    lines: tuple[Line, ...]
    """Without the untrained penalty, which comes with the die."""
    spends: tuple[str, ...]
    provisos: tuple[Proviso, ...] = ()

    @property
    def modifier(self) -> int:
        return total(self.lines)


def read_moment(options: Mapping[str, Any]) -> Moment:
    """The page ticks ids in a table, which a merge patch can add to; a list is as good."""
    given = options.get("scene", {})
    if isinstance(given, dict):
        whole = {key: unwrapped(given[key]) for key in ("helper", "ship") if key in given}
        given = {
            key: [*ids] if isinstance(ids, dict) else ids for key, ids in given.items()
        } | whole
    return decode(Moment, given)


def change(**changes: object) -> Pick:
    return Pick({"scene": changes})


def toggle(moment: Moment, group: str, key: str) -> Pick:
    if group == "place":
        return change(place=None if moment.place == key else key)
    return change(**{group: {key: None if key in getattr(moment, group) else True}})


def shown_skills(character: Character, rules: Rules, *more: str) -> list[str]:
    """Those that the rules do not know come last."""
    own = [skill.id for skill in character.custom_skills]
    learned = [
        *character.skills,
        *character.advanced("skill"),
        *filter(None, [character.specialty]),
    ]
    listed = shortlist(sheet.skills(character, rules), [*learned, *own, *more])
    return list(dict.fromkeys([*(skill.id for skill in listed), *learned]))


def weapon_in_hand(character: Character, moment: Moment, rules: Rules) -> str:
    held = [gear.id for _, gear in sheet.weapons(character, rules)]
    return moment.weapon if moment.weapon in ("", *held) else next(iter(held), "")


def ship_of(moment: Moment, rules: Rules) -> Ship | None:
    return moment.ship if moment.ship and moment.ship.hull in rules.hull else None


def guns(moment: Moment, rules: Rules) -> tuple[Upgrade, ...]:
    ship = ship_of(moment, rules)
    return ship_sheet.working(ship, rules, "weapon") if ship else ()


def gun_manned(moment: Moment, rules: Rules) -> str:
    ids = [gun.id for gun in guns(moment, rules)]
    return moment.gun if moment.gun in ids else next(iter(ids), "")


def prepare(character: Character, skill: str, rules: Rules, moment: Moment = ORDINARY) -> Roll:
    ship, gun = ship_of(moment, rules), gun_manned(moment, rules)
    anyone = Character(skills={skill: rules.constants.smallest_die})
    situation = sheet.Situation(
        holding=moment.conditions,
        weapon=weapon_in_hand(character, moment, rules),
        using=moment.using,
        helper=(moment.helper or anyone) if moment.helped else None,
        place="" if ship else moment.place,
        circumstances=moment.circumstances,
        offers=ship_sheet.offers(ship, rules, weapon=gun, place=moment.place) if ship else (),
    )
    lines = sheet.skill_lines(character, skill, rules, situation)
    if skill == "combat":
        lines += armour_lines(sheet.stat(character, "armour", rules, moment.conditions), rules)
    counted = [line.source for line in lines if line.why_not is None]
    at_hand = sheet.at_hand(character, rules)
    spends = {gear.id: None for _, gear in at_hand if gear.one_use and gear.name in counted}
    spent = tuple(key for key in spends if key in moment.using)
    provisos = ("opposed",) if gun and skill == "shooting" else skill_provisos(skill)
    return Roll(sheet.skill_die(character, skill, rules), lines, spent, provisos)


def when(moment: Moment, *conditions: str) -> Moment:
    return replace(moment, conditions=(*moment.conditions, *conditions))


@lru_cache(maxsize=1024)
def chances(die: SkillDie, modifier: int, difficulty: int | None, rules: Rules) -> Chances:
    return check_chances(die, modifier, difficulty, rules)


def percent(chance: float) -> Phrase:
    return Phrase("builder.percent", value=chance)


def check(roll: Roll, label: Wordable, rules: Rules, difficulty: int | None = None) -> Check:
    lines = list(roll.lines)
    if penalty := roll.die.thrown(rules)[2]:
        lines.insert(0, Line(Phrase("kosmos.untrained"), -penalty, rules.link("untrained")))
    odds = chances(roll.die, roll.modifier, difficulty, rules)
    target = "" if difficulty is None else f" vs {difficulty}"
    spending: list[Command] = [upkeep.UseUp(roll.spends), change(using=dict.fromkeys(roll.spends))]
    # An opposed check has no odds until its opponent is known.
    opposed = "opposed" in roll.provisos
    return Check(
        label=label,
        expression=roll.die.notation(rules, roll.modifier) + target,
        die=roll.die.phrase(rules, roll.modifier),
        lines=lines,
        provisos=roll.provisos,
        amounts=[Phrase("builder.signed", value=line.amount) for line in lines],
        spending=[Action(each.do, "", each) for each in spending if roll.spends],
        chance=0 if opposed else odds.success,
        success=Phrase("roll.opposed") if opposed else percent(odds.success),
        with_raise="—" if opposed else percent(odds.with_raise),
        critical=percent(odds.critical_failure),
    )
