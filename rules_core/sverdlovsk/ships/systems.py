"""What a ship's class and modules yield, whole or damaged.

`threat` maps a compartment's number to its threat level. Unknown ids yield nothing.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TypeAlias

from rules_core.common.modifiers import Effect, Line, Offer, tally, total
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.crews.crew import Member
from rules_core.sverdlovsk.entries import Module, ModuleKind
from rules_core.sverdlovsk.grid import Side
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.deck import Plan
from rules_core.sverdlovsk.ships.ship import Channel, Energy, Ship

Threat: TypeAlias = Mapping[int, int]
UNDAMAGED: Threat = MappingProxyType({})
DEGRADING: tuple[ModuleKind, ...] = ("core", "engines", "generator", "weapon")


@dataclass(frozen=True)
class Installed:
    compartment: int
    module: Module
    side: Side | None


@dataclass(frozen=True)
class Parameters:
    hull: int
    shields: int
    recharge: int
    output: int
    manoeuvrability: int


def plan(ship: Ship, rules: Rules) -> Plan:
    ship_class = rules.ship_class.get(ship.ship_class)
    return ship_class.compartments if ship_class else ()


def installed(ship: Ship, rules: Rules, kind: ModuleKind | None = None) -> tuple[Installed, ...]:
    """The modules that count, bow to stern: known ones, one to a compartment of the plan."""
    capacity = len(plan(ship, rules))
    found: dict[int, Installed] = {}
    for each in ship.modules:
        if each.module in rules.module and each.compartment <= capacity:
            here = Installed(each.compartment, rules.module[each.module], each.side)
            found.setdefault(each.compartment, here)
    return tuple(found[n] for n in sorted(found) if kind in (None, found[n].module.kind))


def works(part: Installed, rules: Rules, threat: Threat) -> bool:
    """Whether the module does anything at all. One that works may still be degraded."""
    if not threat.get(part.compartment):
        return True
    return rules.house_rules.damaged_modules == "degrade" and part.module.kind in DEGRADING


def has_working(ship: Ship, rules: Rules, kind: ModuleKind, threat: Threat = UNDAMAGED) -> bool:
    return any(works(part, rules, threat) for part in installed(ship, rules, kind))


def personal_offers(member: Member, rules: Rules) -> tuple[Offer, ...]:
    """What the profession adds to this cosmonaut's own rolls and shots."""
    profession = rules.profession.get(member.profession)
    if profession is None:
        return ()
    link = rules.link("professions")
    return tuple(Offer(profession.name, effect, link) for effect in profession.effects)


def offers(ship: Ship, rules: Rules, threat: Threat = UNDAMAGED) -> tuple[Offer, ...]:
    """Every standing effect on the ship. Threat in weapons is in `weapon_threat` instead."""
    return tuple(_offers(ship, rules, threat))


def lines(ship: Ship, rules: Rules, stat: str, threat: Threat = UNDAMAGED) -> tuple[Line, ...]:
    return tally(offers(ship, rules, threat), stat)


def parameters(ship: Ship, rules: Rules, threat: Threat = UNDAMAGED) -> Parameters:
    standing = offers(ship, rules, threat)

    def value(stat: str) -> int:
        return total(tally(standing, stat))

    return Parameters(
        hull=max(1, value("hull")),
        shields=max(0, value("shields")),
        recharge=max(0, value("recharge")),
        output=max(0, value("output")),
        manoeuvrability=value("manoeuvrability"),
    )


def weapon_threat(ship: Ship, rules: Rules, compartment: int, threat: Threat) -> int:
    """The disadvantages that threat puts on a shot from the weapon in this compartment."""
    reading = rules.house_rules.damaged_modules
    if reading == "degrade":
        levels = threat.get(compartment, 0)
    elif reading == "device_off":
        levels = sum(threat.get(gun.compartment, 0) for gun in installed(ship, rules, "weapon"))
    else:
        levels = 0
    return levels * rules.constants.threat_disadvantages


def energy_advantages(energy: Energy, channel: Channel, rules: Rules) -> int:
    """The advantages that engines give the manoeuvre roll, or weapons each attack."""
    constants = rules.constants
    return min(energy.to(channel), constants.energy_limit) * constants.energy_advantages


def shield_recovery(energy: Energy, recharge: int, rules: Rules) -> int:
    """The shield points that a round's energy buys from generators with this recharge."""
    return max(0, min(energy.shields * rules.constants.energy_shields, recharge))


def stations(ship: Ship, rules: Rules) -> tuple[int, ...]:
    """Each member's compartment at the start of a battle. Those of one role spread out."""
    seated: dict[str, int] = {}
    places = []
    for member in ship.crew.members:
        role = rules.role.get(member.role)
        posts = installed(ship, rules, role.station if role else "bridge")
        order = seated[member.role] = seated.get(member.role, -1) + 1
        places.append(posts[order % len(posts)].compartment if posts else 1)
    return tuple(places)


def _offers(ship: Ship, rules: Rules, threat: Threat) -> Iterator[Offer]:
    if ship_class := rules.ship_class.get(ship.ship_class):
        link = rules.link("classes")
        yield Offer(ship_class.name, Effect("hull", ship_class.hull), link)
        yield Offer(ship_class.name, Effect("manoeuvrability", ship_class.manoeuvrability), link)
    link = rules.link("modules")
    for part in installed(ship, rules):
        working = works(part, rules, threat)
        for effect in part.module.effects:
            # A dead module still weighs and draws power, and plating stays bolted on.
            if working or effect.add < 0 or effect.to == "hull":
                yield Offer(part.module.name, effect, link)
        if level := threat.get(part.compartment, 0):
            yield from _threat_offers(part.module, level, rules)


def _threat_offers(module: Module, level: int, rules: Rules) -> Iterator[Offer]:
    constants = rules.constants
    penalties = {
        "core": ("output", constants.threat_output),
        "generator": ("recharge", constants.threat_recharge),
        "engines": ("manoeuvre_advantage", constants.threat_disadvantages),
    }
    if module.kind in penalties and rules.house_rules.damaged_modules != "all_off":
        stat, per_level = penalties[module.kind]
        source = Phrase("sverdlovsk_data.threat_in", module=module.name, level=level)
        yield Offer(source, Effect(stat, -per_level * level), rules.link("threat_effects"))
