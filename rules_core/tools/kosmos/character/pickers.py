"""The lists that a character picks from, each entry with what it would change."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase, Refusal
from rules_core.kosmos import facts
from rules_core.kosmos.people import advancement, character_commands, creation, sheet, upkeep
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.character_restrictions import errors
from rules_core.kosmos.people.entries import Edge, Flaw, Gear
from rules_core.kosmos.ready import Hero
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship_entries import Upgrade
from rules_core.tools.controls.figures import Figure, changes, fraction
from rules_core.tools.controls.picker import PageOfParts, Part, page_of_parts
from rules_core.tools.kosmos import parts
from rules_core.tools.kosmos.character import holdings, rolls, steps
from rules_core.tools.kosmos.parts import CATEGORIES, check_label, entry_part, tagged

E = TypeVar("E", bound=Entry)


def page(
    character: Character, moment: rolls.Moment, args: Mapping[str, Any], rules: Rules
) -> PageOfParts:
    """`args["list"]` says which."""

    def search(entries: Iterable[E], describe: Callable[[E], Part], **grouping: Any) -> PageOfParts:
        keywords = partial(parts.effect_keywords, rules=rules)
        return page_of_parts(entries, args, describe, keywords=keywords, **grouping)

    def upgrade(each: Upgrade) -> Part:
        part = tagged(parts.upgrade_part(each.id, rules), CATEGORIES[each.category])
        return replace(part, command=creation.SetUpgrade(each.id))

    def hero(each: Hero) -> Part:
        return replace(parts.hero_part(each, rules), command=character_commands.Start(each.id))

    def skill(each: Entry) -> Part:
        learn = creation.SetSkill(
            each.id, character.skills.get(each.id) or rules.constants.smallest_die
        )
        show = rolls.change(skills={each.id: True})
        return replace(entry_part(each, rules), command=learn if args["list"] == "learn" else show)

    def ticked(part: Part) -> Part:
        return replace(part, command=rolls.toggle(moment, args["list"], part.id))

    match args.get("list"):
        case "edge" | "unique" | "advance" | "flaw" as kind:
            return search(
                _traits(kind, character, rules), lambda each: _trait(kind, each, character, rules)
            )
        case "gear":
            groups = {key: Phrase(f"kosmos_character.group_{key}") for key in ("arms", "other")}
            return search(
                rules.gear.values(),
                lambda gear: _gear(gear, character, rules),
                groups=groups,
                group_of=lambda gear: "arms" if _is_for_fighting(gear) else "other",
            )
        case "upgrade":
            upgrades = rules.upgrade.values()
            return search(upgrades, upgrade, groups=CATEGORIES, group_of=lambda each: each.category)
        case "injury":
            injuries = rules.injury.values()
            return search(injuries, lambda e: _tried(e, character, upkeep.Injure(e.id), rules))
        case "hero":
            return search(rules.hero.values(), hero)
        case "class":
            return search(rules.character_class.values(), lambda job: steps.class_part(job, rules))
        case "skills" | "learn":
            return search(rules.skill.values(), skill)
        case "conditions":
            return search(rules.condition.values(), lambda each: ticked(entry_part(each, rules)))
        case "using":
            usable = {gear.id: gear for _, gear in sheet.at_hand(character, rules) if gear.one_use}
            return search(
                usable.values(), lambda gear: ticked(holdings.part(gear, character, rules))
            )
        case "circumstances" | "place" as kind:
            around: Mapping[str, Any] = rules.compartment if kind == "place" else rules.circumstance
            return search(
                around.values(),
                lambda each: ticked(entry_part(each, rules, facts.effects(each.effects, rules))),
            )
    raise Refusal("bridge.malformed")


def _is_for_fighting(gear: Gear) -> bool:
    return bool(gear.weapon) or any(effect.to == "armour" for effect in gear.effects)


def _traits(kind: str, character: Character, rules: Rules) -> list[Edge | Flaw]:
    """What suits comes first: unique edges for the game master's gift, else the class's."""
    if kind == "flaw":
        return [flaw for flaw in rules.flaw.values() if flaw.available == "anyone"]
    if kind == "unique":
        gifts = (edge for edge in rules.edge.values() if edge.available != "foe")
        return sorted(gifts, key=lambda edge: edge.available != "unique")
    suited = _suited(character, rules)
    edges = (edge for edge in rules.edge.values() if edge.available == "anyone")
    return sorted(edges, key=lambda edge: edge.id not in suited)


def _suited(character: Character, rules: Rules) -> tuple[str, ...]:
    job = rules.character_class.get(character.character_class)
    return job.edges if job else ()


def _trait(
    kind: Literal["edge", "unique", "advance", "flaw"],
    trait: Edge | Flaw,
    character: Character,
    rules: Rules,
) -> Part:
    edges = (*character.edges, character.unique_edge, *character.advanced("edge"))
    if trait.id in (character.flaws if kind == "flaw" else edges):
        part = holdings.part(trait, character, rules)
        return replace(part, why_not=Phrase("kosmos_building.already_has"))
    if kind == "advance":
        part = _tried(trait, character, advancement.TakeAdvance("edge", trait.id), rules)
    else:
        part = _tried(trait, character, creation.TakeTrait(kind, trait.id), rules)
    if isinstance(trait, Edge):
        part = replace(part, facts=[*part.facts, *facts.requirements(trait, rules)])
        if trait.id in _suited(character, rules):
            return tagged(part, Phrase("kosmos_character.suits"))
    return part


def _gear(gear: Gear, character: Character, rules: Rules) -> Part:
    part = _tried(gear, character, creation.AddGear(gear.id), rules)
    return replace(part, facts=facts.gear_facts(gear, rules))


def _tried(
    entry: Entry, before: Character, command: character_commands.Command, rules: Rules
) -> Part:
    known, after = errors(before, rules), holdings.after(before, command, rules)
    return replace(
        holdings.part(entry, before, rules),
        changes=changes(_figures(before, entry, rules), _figures(after, entry, rules)),
        warnings=[error for error in errors(after, rules) if error not in known],
        command=command,
    )


def _figures(character: Character, entry: Entry, rules: Rules) -> list[Figure]:
    """The chance of each check that the entry touches, and the numbers that it might."""
    figures, skills = [], sheet.skills(character, rules)
    effects: tuple[Effect, ...] = getattr(entry, "effects", ())
    for effect in effects:
        if effect.to not in skills:
            continue
        weapon = "" if "bare_handed" in effect.when else entry.id
        moment = rolls.Moment(conditions=effect.when, weapon=weapon, using=(entry.id,))
        roll = rolls.prepare(character, effect.to, rules, moment)
        chance = rolls.chances(roll.die, roll.modifier, None, rules).success
        label = check_label(skills[effect.to].name, effect.when, rules)
        figures.append(Figure(f"{effect.to}{effect.when}", label, chance, "percent"))
    load, capacity = sheet.load(character, rules), sheet.capacity(character, rules)
    return [
        *figures,
        Figure("armour", Phrase("kosmos_sheet.armour"), sheet.stat(character, "armour", rules)),
        Figure("tokens", Phrase("kosmos_sheet.tokens"), sheet.tokens(character, rules)),
        Figure("load", Phrase("kosmos_sheet.load"), load, better=0, text=fraction(load, capacity)),
    ]
