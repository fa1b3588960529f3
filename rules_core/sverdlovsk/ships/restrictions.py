"""Each rule of making a crew or fitting a ship, as a function that says how it is broken."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rules_core.common.entries import Entry
from rules_core.common.problems import Finding, Findings, Problem
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, Crew, Member
from rules_core.sverdlovsk.entries import ModuleKind
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import Channel, Ship

word = Area("sverdlovsk_fitting")
REQUIRED: tuple[ModuleKind, ...] = ("bridge", "core", "engines")
_ADVISED: tuple[ModuleKind, ...] = ("generator", "weapon")
_LIMITED: tuple[Channel, ...] = ("engines", "weapons")


def called(member: Member, place: int, rules: Rules) -> Wordable:
    if role := rules.role.get(member.role):
        return member.name or word("nameless", role=role.name, number=place + 1)
    return member.name or Phrase("battle.nameless", number=place + 1)


def crew_problems(crew: Crew, rules: Rules) -> list[Problem]:
    checks = (_attributes, _professions, _roles)
    return _problems([found for check in checks for found in check(crew, rules)], rules)


def hull_problems(ship: Ship, rules: Rules) -> list[Problem]:
    """All that is wrong with a ship, apart from the cosmonauts' own sheets."""
    if ship.ship_class not in rules.ship_class:
        return _problems(list(_listed(ship.ship_class, rules.ship_class, "classes")), rules)
    checks = (_entries, _capacity, _required, _sizes, _placement, _berths, _energy, _abilities)
    return _problems([found for check in checks for found in check(ship, rules)], rules)


def ship_problems(ship: Ship, rules: Rules) -> list[Problem]:
    return [*hull_problems(ship, rules), *crew_problems(ship.crew, rules)]


def misfits(ship: Ship, rules: Rules) -> Iterator[Phrase]:
    """Why modules cannot be where they are."""
    if ship.ship_class in rules.ship_class:
        yield from (said for check in (_sizes, _placement) for _, _, said in check(ship, rules))


def _problems(findings: list[Finding], rules: Rules) -> list[Problem]:
    return [Problem(grade, said, rules.link(rule)) for grade, rule, said in dict.fromkeys(findings)]


def _listed(key: str, entries: Mapping[str, Entry], rule: str) -> Findings:
    if key not in entries:
        yield "error", rule, word("unknown", id=key[:80])
    elif entries[key].origin == "homebrew":
        yield "approval", rule, word("homebrew", name=entries[key].name)


def _attributes(crew: Crew, rules: Rules) -> Findings:
    constants = rules.constants
    for place, member in enumerate(crew.members):
        allowed, usual = constants.attribute_points + member.trained, constants.attribute_limit
        limit = max(usual, min(usual + member.trained, constants.veteran_limit))
        who, used = called(member, place, rules), member.points_spent
        if used > allowed:
            yield "error", "attributes", word("overspent", who=who, used=used, allowed=allowed)
        elif used < min(allowed, limit * len(ATTRIBUTES)):
            yield "warning", "attributes", word("unspent", who=who, used=used, allowed=allowed)
        for attribute in ATTRIBUTES:
            if (score := member.score(attribute)) > limit:
                name = rules.attribute[attribute].name
                said = word("too_high", who=who, attribute=name, used=score, allowed=limit)
                yield "error", "attributes", said


def _professions(crew: Crew, rules: Rules) -> Findings:
    for place, member in enumerate(crew.members):
        if member.profession:
            yield from _listed(member.profession, rules.profession, "professions")
        elif rules.profession:
            yield "warning", "professions", word("no_profession", who=called(member, place, rules))


def _roles(crew: Crew, rules: Rules) -> Findings:
    for member in crew.members:
        if member.role:
            yield from _listed(member.role, rules.role, "roles")
    if empty := [role.name for role in rules.role.values() if not crew.in_role(role.id)]:
        yield "warning", "stand_ins", word("empty_roles", roles=empty)


def _entries(ship: Ship, rules: Rules) -> Findings:
    yield from _listed(ship.ship_class, rules.ship_class, "classes")
    for fitting in ship.modules:
        yield from _listed(fitting.module, rules.module, "modules")
    for ability in ship.abilities:
        yield from _listed(ability, rules.ability, "ability_list")


def _capacity(ship: Ship, rules: Rules) -> Findings:
    allowed = rules.ship_class[ship.ship_class].capacity
    for room, count in Counter(each.compartment for each in ship.modules).items():
        if room > allowed:
            yield "error", "capacity", word("outside", number=room, allowed=allowed)
        elif count > 1:
            yield "error", "capacity", word("doubled", number=room, used=count)


def _required(ship: Ship, rules: Rules) -> Findings:
    for kind in (*REQUIRED, *_ADVISED):
        if not systems.installed(ship, rules, kind):
            yield "error" if kind in REQUIRED else "warning", "required_modules", word(f"no_{kind}")


def _sizes(ship: Ship, rules: Rules) -> Findings:
    allowed = rules.ship_class[ship.ship_class].size
    for part in systems.installed(ship, rules):
        if part.module.size > allowed:
            said = word("too_large", name=part.module.name, used=part.module.size, allowed=allowed)
            yield "error", "module_size", said


def _placement(ship: Ship, rules: Rules) -> Findings:
    plan = systems.plan(ship, rules)
    for part in systems.installed(ship, rules):
        walls, name, number = plan[part.compartment - 1].sides, part.module.name, part.compartment
        if part.module.kind == "engines" and "stern" not in walls:
            yield "error", "placement", word("not_astern", name=name, number=number)
        elif part.module.weapon and not walls:
            yield "error", "placement", word("no_outer_wall", name=name, number=number)
        elif part.module.weapon and part.side not in walls:
            sides = [word(side) for side in walls]
            yield "error", "placement", word("wrong_side", name=name, number=number, sides=sides)


def _berths(ship: Ship, rules: Rules) -> Findings:
    used, allowed = len(ship.crew.members), rules.ship_class[ship.ship_class].berths
    if used > allowed:
        yield "error", "berths", word("crowded", used=used, allowed=allowed)


def _energy(ship: Ship, rules: Rules) -> Findings:
    energy, yields = ship.energy, systems.parameters(ship, rules)
    if energy.total > yields.output:
        yield "error", "energy", word("overdrawn", used=energy.total, allowed=yields.output)
    elif energy.total < yields.output:
        yield "warning", "energy", word("idle_energy", used=energy.total, allowed=yields.output)
    allowed = rules.constants.energy_limit
    for channel in _LIMITED:
        if (used := energy.to(channel)) > allowed:
            said = word("past_limit", channel=word(f"to_{channel}"), used=used, allowed=allowed)
            yield "warning", "energy_limit", said
    per_point = rules.constants.energy_shields
    if energy.shields and (energy.shields - 1) * per_point >= yields.recharge:
        said = word("past_recharge", used=energy.shields, allowed=yields.recharge)
        yield "warning", "energy_worth", said


def _abilities(ship: Ship, rules: Rules) -> Findings:
    used, allowed = len(ship.abilities), rules.ship_class[ship.ship_class].abilities
    if used > allowed:
        yield "error", "berths", word("too_many_abilities", used=used, allowed=allowed)
    energy = ship.energy.abilities
    for ability in (rules.ability[key] for key in ship.abilities if key in rules.ability):
        if ability.cost > energy:
            said = word("unpowered", name=ability.name, used=ability.cost, allowed=energy)
            yield "warning", "abilities", said
