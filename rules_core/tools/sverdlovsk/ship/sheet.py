"""A fitted ship for the page, and for a forum."""

from collections.abc import Iterator

from rules_core.book.sverdlovsk.tables import cells
from rules_core.common.forum import Bold, Post, Row
from rules_core.common.wording import Wordable
from rules_core.sverdlovsk.battle.formulas import out_of_range
from rules_core.sverdlovsk.grid import Cell, Pose, arc_cells, distance
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import restrictions, systems, yields
from rules_core.sverdlovsk.ships.ship import CHANNELS, Channel, Fitting, Ship
from rules_core.tools.controls.figures import listed
from rules_core.tools.controls.notes import rule_note
from rules_core.tools.sverdlovsk.crew import roster
from rules_core.tools.sverdlovsk.crew.roster import word
from rules_core.tools.sverdlovsk.deck import deck_view
from rules_core.tools.sverdlovsk.ship import performance
from rules_core.tools.sverdlovsk.ship.catalogue import part_of

# The picture of the arcs shows this many cells each way, at least and at most.
_NEAREST_EDGE, _FARTHEST_EDGE = 4, 14


def view(ship: Ship, target: Ship, rules: Rules) -> dict[str, object]:
    guns = yields.shots(ship, target, rules)[0]
    reach = max((gun.weapon.range + gun.range_bonus for gun in guns), default=0)
    return {
        "name": ship.name,
        "ship_class": part_of(rules.ship_class, ship.ship_class, rules),
        "deck": deck_view(ship, rules),
        "modules": [_fitting(ship, each, rules) for each in ship.modules],
        "missing": list(_missing(ship, rules)),
        "guns": [_gun(gun, ship, rules) for gun in guns],
        "edge": min(max(reach + 1, _NEAREST_EDGE), _FARTHEST_EDGE),
        "energy": [_channel(ship, channel, rules) for channel in CHANNELS],
        "energy_rule": rule_note("energy", rules),
        "abilities": [part_of(rules.ability, key, rules) for key in ship.abilities],
        "crew": roster.view(ship, rules),
        "budgets": _budgets(ship, rules),
        "parameters": listed(performance.parameters(ship, rules)),
        "in_battle": listed(performance.in_battle(ship, target, rules)),
        "extras": listed(performance.extras(ship, rules)),
        "target": word("against", name=target.name or "—"),
    }


def post(ship: Ship, rules: Rules) -> Post:
    def module(fitting: Fitting) -> Row:
        part = part_of(rules.module, fitting.module, rules)
        facts = [*([restrictions.word(fitting.side)] if fitting.side else []), *part.facts]
        line = word("module_line", number=fitting.compartment, name=part.name)
        return Row(line, word("aside", items=facts) if facts else "")

    def scores(pairs: list[tuple[Wordable, Wordable]]) -> list[Wordable]:
        return [word("score", name=name, score=score) for name, score in pairs]

    ship_class = part_of(rules.ship_class, ship.ship_class, rules).name
    energy = [(restrictions.word(f"to_{each}"), ship.energy.to(each)) for each in CHANNELS]
    abilities = [part_of(rules.ability, key, rules).name for key in ship.abilities]
    return [
        Row(Bold(ship.name), word("aside", items=ship_class))
        if ship.name
        else Row(Bold(ship_class)),
        Row(scores([(each.label, each.shown) for each in performance.parameters(ship, rules)])),
        Row(Bold(word("energy")), word("aside", items=scores([*energy]))),
        Row(Bold(word("abilities")), word("aside", items=abilities or "—")),
        Row(),
        Row(Bold(word("modules"))),
        *map(module, ship.modules),
        Row(),
        Row(Bold(word("crew"))),
        *roster.rows(ship.crew, rules),
    ]


def _fitting(ship: Ship, fitting: Fitting, rules: Rules) -> dict[str, object]:
    plan, module = systems.plan(ship, rules), rules.module.get(fitting.module)
    aimed = module and module.weapon and fitting.compartment <= len(plan)
    sides = plan[fitting.compartment - 1].sides if aimed else ()
    return {
        "compartment": fitting.compartment,
        "part": part_of(rules.module, fitting.module, rules),
        "kind": module.kind if module else "",
        "side": fitting.side,
        "sides": [{"id": side, "name": restrictions.word(side)} for side in sides],
    }


def _missing(ship: Ship, rules: Rules) -> Iterator[dict[str, object]]:
    """Each module that no ship flies without, and a free compartment that suits it."""
    rooms = enumerate(systems.plan(ship, rules), 1)
    free = {number: room.sides for number, room in rooms if not ship.fitting(number)}
    for kind in restrictions.REQUIRED:
        if free and not systems.installed(ship, rules, kind):
            astern = [number for number in free if kind == "engines" and "stern" in free[number]]
            room = astern[-1] if astern else min(free, key=lambda number: len(free[number]))
            del free[room]
            yield {"kind": kind, "name": word(f"add_{kind}"), "compartment": room}


def _gun(gun: yields.Shot, ship: Ship, rules: Rules) -> dict[str, object]:
    name, side = gun.part.module.name, gun.part.side
    reach = cells.weapon_range(gun.weapon, gun.range_bonus)
    aim = restrictions.word(side) if side else "—"
    return {
        "compartment": gun.part.compartment,
        "cells": _covered(gun, rules),
        "about": word("gun", side=aim, range=reach, chance=gun.chance, damage=round(gun.damage, 1)),
        "check": roster.check(name, ship.name or word("ship"), gun.roll, rules),
    }


def _covered(gun: yields.Shot, rules: Rules) -> list[Cell]:
    if gun.part.side is None:
        return []
    ship, diagonals = Pose(0, 0, 0), rules.house_rules.diagonals
    reach = min(gun.weapon.range + gun.range_bonus, _FARTHEST_EDGE)
    return [
        cell
        for cell in arc_cells(ship, gun.part.side, reach, diagonals)
        if not out_of_range(gun.weapon, distance(ship.cell, cell, diagonals), gun.range_bonus)
    ]


def _channel(ship: Ship, channel: Channel, rules: Rules) -> dict[str, object]:
    if channel == "shields":
        gives = word("restores", n=yields.shield_recovery(ship, rules))
    elif channel == "abilities":
        gives = cells.word("pays_for_abilities")
    else:
        roll = "manoeuvre" if channel == "engines" else "attack"
        advantages = systems.energy_advantages(ship.energy, channel, rules)
        gives = cells.word(f"{roll}_advantages", n=advantages)
    name = restrictions.word(f"to_{channel}")
    return {"id": channel, "name": name, "points": ship.energy.to(channel), "gives": gives}


def _budgets(ship: Ship, rules: Rules) -> dict[str, dict[str, int]]:
    hull = rules.ship_class.get(ship.ship_class)
    pairs = {
        "modules": (len(ship.modules), hull.capacity if hull else 0),
        "energy": (ship.energy.total, systems.parameters(ship, rules).output),
        "abilities": (len(ship.abilities), hull.abilities if hull else 0),
        "crew": (len(ship.crew.members), hull.berths if hull else 0),
    }
    return {name: {"used": used, "allowed": allowed} for name, (used, allowed) in pairs.items()}
