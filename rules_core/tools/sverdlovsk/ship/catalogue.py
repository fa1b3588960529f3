"""Classes, modules, abilities and ready ships as parts, and what each would do to a fit."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.book.sverdlovsk.tables import cells
from rules_core.common.entries import Entry
from rules_core.common.schema import decode
from rules_core.common.wording import Area, Wordable
from rules_core.dice.sources import ScriptedDice
from rules_core.sverdlovsk.entries import MODULE_KINDS, Ability, Module, ShipClass, Weapon
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import refitting
from rules_core.sverdlovsk.ships.restrictions import hull_problems
from rules_core.sverdlovsk.ships.ship import ReadyShip, Ship
from rules_core.tools.controls.actions import Pick
from rules_core.tools.controls.figures import changes
from rules_core.tools.controls.notes import about
from rules_core.tools.controls.picker import PageOfParts, Part, marks, page_of_parts, unknown_part
from rules_core.tools.sverdlovsk.ship import performance

word = Area("sverdlovsk_builders")


def part_of(entries: Mapping[str, Entry], key: str, rules: Rules) -> Part:
    return part(entries[key], rules) if key in entries else unknown_part(key)


def part(entry: Entry, rules: Rules) -> Part:
    tags: list[Wordable] = []
    facts: list[Wordable] = []
    match entry:
        case ShipClass():
            limits = {"capacity": entry.capacity, "size_limit": entry.size}
            limits |= {"berths": entry.berths, "ability_slots": entry.abilities}
            facts += [_labelled(name, amount) for name, amount in limits.items()]
        case Module():
            tags.append(word("size", n=entry.size))
            facts += weapon_facts(entry.weapon) if entry.weapon else []
            facts += cells.effect_phrases(entry.effects, rules)
        case Ability():
            tags.append(word("cost", n=entry.cost))
            effects = cells.effect_phrases(entry.effects, rules)
            facts += [cells.word("next_round", effects=effects)] if entry.next_round else effects
        case ReadyShip():
            tags.append(rules.ship_class[entry.ship_class].name)
    tags += marks(entry)
    return Part(
        id=entry.id,
        name=entry.name,
        card=rules.card_of(entry),
        text=rules.describe(entry),
        tags=tags,
        facts=facts,
    )


def weapon_facts(weapon: Weapon) -> list[Wordable]:
    return [
        _labelled("attack", cells.signed(weapon.modifier)),
        _labelled("damage", word("dice", count=weapon.dice, sides=weapon.die)),
        _labelled("range", cells.weapon_range(weapon)),
        *cells.weapon_traits(weapon),
    ]


def offers(ship: Ship, target: Ship, args: Mapping[str, Any], rules: Rules) -> PageOfParts:
    """A page of `args["list"]`; a module is tried in `args["compartment"]`."""
    before, broken = performance.figures(ship, target, rules), hull_problems(ship, rules)

    def tried(entry: Entry, command: refitting.Command) -> Part:
        after = refitting.apply(ship, command, ScriptedDice(()), rules)
        new = [each for each in hull_problems(after, rules) if each not in broken]
        return replace(
            part(entry, rules),
            changes=changes(before, performance.figures(after, target, rules)),
            warnings=[each.message for each in new if each.severity == "error"],
            command=command,
        )

    match args.get("list"):
        case "class":
            classes = rules.ship_class.values()
            return page_of_parts(classes, args, lambda c: tried(c, refitting.SetClass(c.id)))
        case "ability":
            unused = [each for each in rules.ability.values() if each.id not in ship.abilities]
            return page_of_parts(unused, args, lambda a: tried(a, refitting.SetAbility(a.id, True)))
        case "module":
            room = decode(refitting.Clear, {"compartment": args.get("compartment")}).compartment
            return page_of_parts(
                rules.module.values(),
                args,
                lambda module: tried(module, refitting.Install(room, module.id)),
                groups={kind: word(f"kind_{kind}") for kind in MODULE_KINDS},
                group_of=lambda module: module.kind,
            )

    def ready(each: ReadyShip) -> Part:
        option = args.get("list")
        picked = option in ("rival", "target")
        command = Pick({str(option): each.id}) if picked else refitting.Ready(each.id)
        return replace(part(each, rules), command=command)

    return page_of_parts(rules.ready_ship.values(), args, ready)


def _labelled(name: str, value: Wordable) -> Wordable:
    return about(cells.word(name), value)
