"""What follows from a character's choices: dice, modifiers, load and experience."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect, Line, Offer, tally, total
from rules_core.common.wording import Phrase, Text
from rules_core.kosmos.checks import UNTRAINED, SkillDie
from rules_core.kosmos.people import catalogue
from rules_core.kosmos.people.character import Character, Possession
from rules_core.kosmos.people.entries import Edge, Flaw, Gear, Skill
from rules_core.kosmos.rules import Rules

E = TypeVar("E", bound=Entry)
ALL_SKILLS = "all_skills"
UNAIDED = frozenset({"defending", "shaking_off", "toughness", "dying"})


@dataclass(frozen=True, kw_only=True)
class Situation:
    holding: Collection[str] = ()
    """Ids of the conditions that hold. `wounded` and `bare_handed` are worked out."""
    weapon: str = ""
    """The id of the weapon in hand."""
    using: Collection[str] = ()
    """Ids of the one-use gear spent on this check."""
    helper: Character | None = None
    place: str = ""
    """The id of a compartment. Aboard a known ship, pass `ship_sheet.offers` instead."""
    circumstances: Collection[str] = ()
    offers: tuple[Offer, ...] = ()


ORDINARY = Situation()


def _known(ids: Iterable[str], entries: Mapping[str, E]) -> tuple[E, ...]:
    return tuple(entries[each] for each in dict.fromkeys(ids) if each in entries)


def skills(character: Character, rules: Rules) -> Mapping[str, Skill]:
    """Every skill that the character could roll, learned or not."""
    return catalogue.with_custom(rules.skill, character.custom_skills)


def edges(character: Character, rules: Rules) -> tuple[Edge, ...]:
    ids = (*character.edges, character.unique_edge, *character.advanced("edge"))
    return _known(ids, catalogue.edges(character, rules))


def flaws(character: Character, rules: Rules) -> tuple[Flaw, ...]:
    ids = (flaw for flaw in character.flaws if flaw not in character.advanced("flaw"))
    return _known(ids, catalogue.flaws(character, rules))


def belongings(character: Character, rules: Rules) -> tuple[tuple[Possession, Gear], ...]:
    gear = catalogue.gear(character, rules)
    return tuple((owned, gear[owned.gear]) for owned in character.gear if owned.gear in gear)


def at_hand(character: Character, rules: Rules) -> tuple[tuple[Possession, Gear], ...]:
    everything = belongings(character, rules)
    return tuple(pair for pair in everything if pair[0].count and pair[0].kept != "cabin")


def weapons(character: Character, rules: Rules) -> tuple[tuple[Possession, Gear], ...]:
    """The weapons at hand, the one with the greatest sure bonus first."""

    def strength(pair: tuple[Possession, Gear]) -> tuple[int, int]:
        combat = [effect for effect in pair[1].effects if effect.to == "combat"]
        return sum(e.add for e in combat if not e.when), sum(e.add for e in combat)

    armed = [pair for pair in at_hand(character, rules) if pair[1].weapon]
    return tuple(sorted(armed, key=strength, reverse=True))


def is_nonlethal(owned: Possession, gear: Gear) -> bool:
    return gear.nonlethal or any(o.nonlethal for o in gear.options if o.id in owned.options)


def skill_die(character: Character, skill: str, rules: Rules) -> SkillDie:
    constants = rules.constants
    sides = character.skills.get(skill, 0)
    for _ in range(character.advanced("skill").count(skill)):
        stepped = sides + constants.die_step if sides else constants.smallest_die
        sides = max(sides, min(stepped, constants.largest_die))
    if not sides:
        return UNTRAINED
    return SkillDie(sides, skill == character.specialty or skill in character.advanced("specialty"))


def skill_lines(
    character: Character, skill: str, rules: Rules, situation: Situation = ORDINARY
) -> tuple[Line, ...]:
    """Every modifier to a check but the untrained penalty, which comes with the die."""
    holding = _holding(character, rules, situation)
    offered, idle = _gear_offers(character, skill, rules, situation)
    offered += [*_own_offers(character, rules), *_scene_offers(rules, situation)]
    return (
        *_knack(character, skill, rules),
        *tally_skill(offered, skill, holding, rules),
        *idle,
        *_help(situation.helper, skill, holding, rules),
        *_wounds(character, holding, rules),
    )


def tally_skill(
    offers: Iterable[Offer], skill: str, holding: Collection[str], rules: Rules
) -> tuple[Line, ...]:
    """The lines for a skill under the group's stacking rule, counting effects on every skill."""
    aimed = (
        replace(offer, effect=replace(offer.effect, to=skill))
        if offer.effect.to == ALL_SKILLS
        else offer
        for offer in offers
    )
    stack_all = rules.house_rules.stacking == "everything"
    return tally(aimed, skill, holding=holding, conditions=rules.condition, stack_all=stack_all)


def conditions_for(character: Character, skill: str, rules: Rules) -> tuple[str, ...]:
    """The conditions that change this character's check, for a sheet to offer as ticks."""
    effects = [offer.effect for offer in _own_offers(character, rules)]
    effects += [effect for _, gear in at_hand(character, rules) for effect in gear.effects]
    named = (each for e in effects if e.to in (skill, ALL_SKILLS) for each in e.when)
    return tuple(each for each in dict.fromkeys(named) if each not in ("wounded", "bare_handed"))


def stat_lines(
    character: Character, target: str, rules: Rules, holding: Collection[str] = ()
) -> tuple[Line, ...]:
    """What changes a `stat`. Of several pieces of gear only the best counts, under any rules."""
    link = rules.link("gear")
    offered = [
        Offer(gear.name, effect, link, "gear")
        for _, gear in at_hand(character, rules)
        for effect in gear.effects
    ]
    offered += _own_offers(character, rules)
    return tally(offered, target, holding=holding, conditions=rules.condition)


def stat(character: Character, target: str, rules: Rules, holding: Collection[str] = ()) -> int:
    return total(stat_lines(character, target, rules, holding))


def wound_limit(character: Character, rules: Rules) -> int:
    """The most wounds that the character can bear; one more is a fall."""
    return max(0, rules.constants.wound_limit + stat(character, "wound_limit", rules))


def tokens(character: Character, rules: Rules) -> int:
    if character.tokens is not None:
        return character.tokens
    return max(0, rules.constants.starting_tokens + stat(character, "tokens", rules))


def weight(gear: Gear, rules: Rules) -> int:
    c = rules.constants
    return {"trifle": c.trifle_weight, "ordinary": c.ordinary_weight, "big": c.big_weight}[
        gear.size
    ]


def load(character: Character, rules: Rules) -> int:
    return sum(
        owned.count * weight(gear, rules)
        for owned, gear in at_hand(character, rules)
        if not _follows(owned, gear)
    )


def capacity(character: Character, rules: Rules) -> int:
    """What the character can carry, together with any drones that follow."""
    constants = rules.constants
    sides, _, penalty = skill_die(character, "athletics", rules).thrown(rules)
    own = sides - penalty
    drones = sum(o.count * g.carries for o, g in at_hand(character, rules) if _follows(o, g))
    return max(0, own + constants.capacity_bonus + stat(character, "capacity", rules)) + drones


def die_cost(sides: int, rules: Rules) -> int:
    """Skill points for this die at creation."""
    constants = rules.constants
    return constants.step_cost * sum(die <= sides for die in constants.skill_dice)


def points_spent(character: Character, rules: Rules) -> int:
    return sum(die_cost(sides, rules) for sides in character.skills.values())


def step_experience(new_sides: int, rules: Rules) -> int:
    c = rules.constants
    return c.high_step_experience if new_sides >= c.high_step_from else c.low_step_experience


def advance_costs(character: Character, rules: Rules) -> tuple[int, ...]:
    """The experience that each of the character's advances took, in their order."""
    c = rules.constants
    fixed = {"edge": c.edge_experience, "flaw": c.flaw_experience}
    fixed["specialty"] = c.specialty_experience
    costs = []
    for count, advance in enumerate(character.advances, 1):
        if advance.kind == "skill":
            by_then = replace(character, advances=character.advances[:count])
            costs.append(step_experience(skill_die(by_then, advance.target, rules).sides, rules))
        else:
            costs.append(fixed[advance.kind])
    return tuple(costs)


def _follows(owned: Possession, gear: Gear) -> bool:
    return owned.kept == "following" and gear.carries > 0


def _holding(character: Character, rules: Rules, situation: Situation) -> set[str]:
    holding = set(situation.holding)
    if situation.circumstances:
        for circumstance in _known(situation.circumstances, rules.circumstance):
            holding.update(circumstance.implies)
    if character.wounds:
        holding.add("wounded")
    if not any(g.weapon and g.id == situation.weapon for _, g in at_hand(character, rules)):
        holding.add("bare_handed")
    return holding


def _own_offers(character: Character, rules: Rules) -> list[Offer]:
    injuries = _known((hurt.injury for hurt in character.injuries), rules.injury)
    sources: list[tuple[Text, tuple[Effect, ...], str]] = [
        *((edge.name, edge.effects, "edges") for edge in edges(character, rules)),
        *((flaw.name, flaw.effects, "flaws") for flaw in flaws(character, rules)),
        *((injury.name, injury.effects, "injuries") for injury in injuries),
    ]
    return [Offer(name, e, rules.link(rule)) for name, effects, rule in sources for e in effects]


def _gear_offers(
    character: Character, skill: str, rules: Rules, situation: Situation
) -> tuple[list[Offer], list[Line]]:
    """The gear that is in play, and a line for each piece that could be but is not."""
    offered, idle, link = [], [], rules.link("gear")
    for gear in {gear.id: gear for _, gear in at_hand(character, rules)}.values():
        for effect in gear.effects:
            if effect.to not in (skill, ALL_SKILLS):
                continue
            if gear.weapon and skill == "combat" and gear.id != situation.weapon:
                idle.append(Line(gear.name, effect.add, link, Phrase("kosmos.not_in_hand")))
            elif gear.one_use and gear.id not in situation.using:
                idle.append(Line(gear.name, effect.add, link, Phrase("kosmos.not_used")))
            else:
                offered.append(Offer(gear.name, effect, link, "tool"))
    return offered, idle


def _scene_offers(rules: Rules, situation: Situation) -> Iterator[Offer]:
    if situation.place:
        for room in _known([situation.place], rules.compartment):
            yield from (Offer(room.name, e, rules.link("compartments")) for e in room.effects)
    if situation.circumstances:
        for each in _known(situation.circumstances, rules.circumstance):
            yield from (Offer(each.name, e, rules.link("circumstances")) for e in each.effects)
    yield from situation.offers


def _knack(character: Character, skill: str, rules: Rules) -> Iterator[Line]:
    if skill_die(character, skill, rules).sides:
        return
    if eased := min(rules.constants.untrained_penalty, stat(character, "untrained_eased", rules)):
        yield Line(rules.stat["untrained_eased"].name, eased, rules.link("edges"))


def _help(helper: Character | None, skill: str, holding: set[str], rules: Rules) -> Iterator[Line]:
    if helper is None:
        return
    why_not = None
    if skill == "endurance" or holding & UNAIDED:
        why_not = Phrase("kosmos.no_help_here")
    elif not skill_die(helper, skill, rules).sides:
        why_not = Phrase("kosmos.helper_untrained")
    source = Phrase("kosmos.help_from", name=helper.name) if helper.name else Phrase("kosmos.help")
    bonus = max(0, rules.constants.help_bonus + stat(helper, "help", rules))
    yield Line(source, bonus, rules.link("help"), why_not)


def _wounds(character: Character, holding: set[str], rules: Rules) -> Iterator[Line]:
    if not character.wounds:
        return
    each, link = rules.constants.wound_penalty, rules.link("wounds")
    source = Phrase("kosmos.wounds", count=character.wounds)
    if "dying" in holding:
        yield Line(source, -each * character.wounds, link, Phrase("kosmos.not_when_dying"))
        return
    yield Line(source, -each * character.wounds, link)
    if ignored := min(character.wounds, stat(character, "ignored_wounds", rules, holding)):
        yield Line(rules.stat["ignored_wounds"].name, each * ignored, rules.link("edges"))
