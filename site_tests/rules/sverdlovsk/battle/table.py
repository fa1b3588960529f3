"""A gaming table for scripted battles, with ships whose numbers no tuning will change."""

from dataclasses import replace
from functools import cache

import pytest

from rules_core.common.wording import Refusal, Text, say
from rules_core.dice.sources import ScriptedDice
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.state import Battle
from rules_core.sverdlovsk.crews.crew import Crew, Member
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Energy, Fitting, Ship
from site_tests.rules.dice.house import house_pack

BLUE, RED = 1, 2
CAPTAIN, PILOT, ENGINEER, GUNNER = range(4)
BOW_GUN, BRIDGE, PORT_GUN, CORE, GENERATOR, ENGINES, SICK_BAY = range(1, 8)


def effects(**amounts):
    return [{"to": stat, "add": amount} for stat, amount in amounts.items()]


def module(kind, **amounts):
    return {"name": kind, "kind": kind, "effects": effects(**amounts)}


def gun(**traits):
    return {**module("weapon"), "weapon": {"dice": 1, "die": 10, "range": 4, **traits}}


# Compartments lie in one row, so the walk between two is the difference of their numbers.
_HULL = {"name": "Hulk", "hull": 20, "size": 3, "berths": 9, "abilities": 3, "manoeuvrability": 0}
_HULL["compartments"] = [{"x": 0, "y": 2 * n} for n in range(7)]
_CONTENT = {
    "ship_class": {"hulk": _HULL, "skiff": {**_HULL, "manoeuvrability": 2}},
    "module": {
        "t_gun": gun(),
        "t_accurate": gun(modifier=3),
        "t_mortar": gun(minimum_range=5, range=9),
        "t_piercing": gun(pierce=3),
        "t_draining": gun(drain=4),
        "t_slow": gun(reload=1),
        "t_bridge": module("bridge"),
        "t_core": module("core", output=4),
        "t_generator": module("generator", shields=6, recharge=2),
        "t_engines": module("engines"),
        "t_sick_bay": module("support", heal=1),
    },
    "ability": {"t_salvo": {"name": "Salvo", "cost": 2, "effects": effects(damage=5)}},
    "order": {"t_brace": {"name": "Brace", "effects": effects(armour=2)}},
    "stunt": {"t_weave": {"name": "Weave", "effects": effects(defence=2, points=-1, turns=1)}},
    "boost": {
        "t_heat": {"name": "Heat", "difficulty": 12, "system": "core", "effects": effects(attack=1)}
    },
    "hack": {"t_blind": {"name": "Blind", "difficulty": 14, "effects": effects(attack=-4)}},
    "table": {
        "critical": {
            "die": 5,
            "rows": [
                {"low": face, "high": face, "name": "Row", **row}
                for face, row in enumerate(
                    [
                        {},
                        {"threat": 1},
                        {"wounds": True},
                        {"spreads": True},
                        {"effects": effects(attack=-3)},
                    ],
                    1,
                )
            ],
        }
    },
}
CLEAN, FIRE, SPLINTERS, SPREADS, SHAKEN = range(1, 6)


@cache
def rules_with(**house_rules):
    return Rules([house_pack("sverdlovsk", house_rules=house_rules, **_CONTENT)])


def ship(name, *, weapon="t_gun", ship_class="hulk", crew=None, **energy):
    """Every score is 0 and no energy is allocated, unless a test says otherwise."""
    kinds = ("bridge", "gun", "core", "generator", "engines", "sick_bay")
    others = [Fitting(compartment=n, module=f"t_{kind}") for n, kind in enumerate(kinds, 2)]
    others[1] = replace(others[1], side="port")
    roles = ("captain", "pilot", "engineer", "gunner")
    members = [Member(role=role, **(crew or {}).get(role, {})) for role in roles]
    return Ship(
        name=Text(name, name),
        ship_class=ship_class,
        modules=(Fitting(compartment=BOW_GUN, module=weapon, side="bow"), *others),
        energy=Energy(**energy),
        abilities=("t_salvo",),
        crew=Crew(members=tuple(members)),
    )


class Table:
    """Blue at (0, 0) faces red, `gap` cells up the map, and by default acts first."""

    def __init__(self, blue=None, red=None, *, gap=3, initiative=(15, 5), **house_rules):
        self.rules, self.battle, self.log = rules_with(**house_rules), Battle(), []
        self.do(do.AddShip(blue or ship("Blue"), "blue", x=0, y=0, heading=0))
        self.do(do.AddShip(red or ship("Red"), "red", x=0, y=-gap, heading=4))
        if initiative:
            self.do(do.Start(), *initiative)

    @property
    def blue(self):
        return self.battle.vessel(BLUE)

    @property
    def red(self):
        return self.battle.vessel(RED)

    @property
    def turn(self):
        return self.battle.turn

    def do(self, command, *faces):
        """The command must use exactly these dice."""
        dice = ScriptedDice(faces)
        self.battle, self.events = apply(self.battle, command, dice, self.rules)
        dice.finish()
        self.log += self.events
        return self

    def refuses(self, command):
        with pytest.raises(Refusal) as caught:
            self.do(command)
        assert "{" not in caught.value.say("ru") + caught.value.say("en")
        return caught.value.phrase.key.removeprefix("battle_refusals.")

    def sit_out(self, *then):
        """Blue and red each just roll a 10, and blue leads the next round."""
        if self.turn.ship == BLUE:
            self.do(do.EndTurn(), *([] if self.turn.flown else [10]))
        return self.do(do.EndTurn(), 10, *then, 15, 5)

    def damage(self, number, compartment, threat=1):
        return self.do(do.Override(number, "threat", threat, compartment))

    def shoot(self, attack, *later, **how):
        """Blue fires, and red rolls a defence of 10; `later` is damage and resolution."""
        self.do(do.Fire(BOW_GUN, RED, **how), 10, attack, *later[: 2 * (attack >= 19)])
        return self.sit_out(*later[2 * (attack >= 19) :])

    def said(self, lang="en"):
        return [say(event.text, lang) for event in self.events]
