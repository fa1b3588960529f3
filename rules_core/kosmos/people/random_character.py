"""A legal character from the dice, and skills that suit a class."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from rules_core.common.wording import Lang, Phrase, say
from rules_core.dice.sources import Dice
from rules_core.kosmos.people import creation
from rules_core.kosmos.people.character import LONGEST_LIST, Character
from rules_core.kosmos.people.character_restrictions import edges_allowed, errors
from rules_core.kosmos.rules import Rules

T = TypeVar("T")
# A pack may hold thousands of entries that do not fit; the search gives up after this many.
_TRIES = 24
_THINGS = 4
_EVERYONE_NEEDS = ("combat", "endurance", "athletics", "attention")


def random_character(rules: Rules, dice: Dice, lang: Lang = "en") -> Character:
    names = say(Phrase("kosmos_building.call_signs"), lang).split(", ")
    job = next(_shuffled(rules.character_class, dice), "")
    character = Character(name=next(_shuffled(names, dice)), character_class=job)
    wanted = rules.character_class[job].skills if job else ()
    order = [*wanted[:1], *_shuffled(wanted[1:], dice), *islice(_shuffled(rules.skill, dice), 3)]
    character = _spend_points(character, order, rules)
    character = _take_gear(_take_traits(character, rules, dice), rules, dice)
    wants_upgrade = rules.constants.upgrades_per_character
    upgrade = next(_shuffled(rules.upgrade, dice), "") if wants_upgrade else ""
    return creation.set_upgrade(character, creation.SetUpgrade(upgrade), rules)


def with_suggested_skills(character: Character, rules: Rules) -> Character:
    """The skill points spent afresh, the class's chief skill first."""
    job = rules.character_class.get(character.character_class)
    return _spend_points(character, job.skills if job else (), rules)


def _spend_points(character: Character, first: Sequence[str], rules: Rules) -> Character:
    """In widening waves, so that the first skills end highest: d8, d6, d6, d4…"""
    constants = rules.constants
    ids = dict.fromkeys([*first, *_EVERYONE_NEEDS, *islice(rules.skill, LONGEST_LIST)])
    order = [key for key in ids if key in rules.skill][:LONGEST_LIST]
    ladder, steps = constants.skill_dice, dict.fromkeys(order, 0)
    points = constants.skill_points // (constants.step_cost or 1)
    waves = [order[:1], order[:3], order[:6], *[order] * len(ladder)]
    for skill in (each for wave in waves for each in wave):
        if points and steps[skill] < len(ladder):
            steps[skill] += 1
            points -= 1
    skills = {skill: ladder[count - 1] for skill, count in steps.items() if count}
    specialty = next((key for key, sides in skills.items() if sides >= constants.specialty_die), "")
    return replace(character, skills=skills, specialty=specialty)


def _take_traits(character: Character, rules: Rules, dice: Dice) -> Character:
    job = rules.character_class.get(character.character_class)
    open_edges = [edge.id for edge in rules.edge.values() if edge.available == "anyone"]
    open_flaws = [flaw.id for flaw in rules.flaw.values() if flaw.available == "anyone"]
    character = _take_legal(
        character,
        _shuffled(open_flaws, dice),
        lambda key, who: creation.take_trait(who, creation.TakeTrait("flaw", key), rules),
        lambda who: len(who.flaws) >= min(1, rules.constants.most_flaws),
        rules,
    )
    suited = islice(_shuffled(job.edges if job else (), dice), 1)
    return _take_legal(
        character,
        [*suited, *islice(_shuffled(open_edges, dice), _TRIES)],
        lambda key, who: creation.take_trait(who, creation.TakeTrait("edge", key), rules),
        lambda who: len(who.edges) >= edges_allowed(who, rules),
        rules,
    )


def _take_gear(character: Character, rules: Rules, dice: Dice) -> Character:
    job = rules.character_class.get(character.character_class)
    weapons = [gear.id for gear in rules.gear.values() if gear.weapon and gear.law != "banned"]
    useful = [
        gear.id
        for gear in rules.gear.values()
        if not gear.weapon
        and all(e.to in character.skills or e.to not in rules.skill for e in gear.effects)
    ]
    wanted = [job.kit] if job and job.kit else []
    wanted += [*islice(_shuffled(weapons, dice), 1), *islice(_shuffled(useful, dice), _TRIES)]

    def add(key: str, who: Character) -> Character:
        who, gear = creation.add_gear(who, creation.AddGear(key), rules), rules.gear[key]
        option = next(_shuffled([each.id for each in gear.options], dice), "")
        if gear.choose and option not in who.gear[-1].options:
            return creation.toggle_option(
                who, creation.ToggleOption(len(who.gear) - 1, option), rules
            )
        return who

    return _take_legal(
        character, dict.fromkeys(wanted), add, lambda who: len(who.gear) >= _THINGS, rules
    )


def _take_legal(
    character: Character,
    candidates: Iterable[str],
    add: Callable[[str, Character], Character],
    has_enough: Callable[[Character], bool],
    rules: Rules,
) -> Character:
    for key in islice(candidates, _TRIES):
        if has_enough(character):
            break
        tried = add(key, character)
        if not errors(tried, rules, "edges", "gear"):
            character = tried
    return character


def _shuffled(items: Iterable[T], dice: Dice) -> Iterator[T]:
    left = list(items)
    while left:
        yield left.pop(dice.roll(len(left)) - 1 if len(left) > 1 else 0)
