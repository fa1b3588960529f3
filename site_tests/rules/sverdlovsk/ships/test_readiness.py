"""The rolls that the builders and the book show are those that a battle makes."""

from dataclasses import replace

import pytest

from rules_core.dice.sources import ScriptedDice
from rules_core.sverdlovsk.battle import engine, evasion, gunnery, hands, setup, stats
from rules_core.sverdlovsk.battle.commands import Start
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.readiness import AtWork, StandingRoll, post
from site_tests.rules.dice.house import house_pack

SWAPPED = {
    "captain": {"attribute": "agility"},
    "pilot": {"attribute": "analysis"},
    "engineer": {"attribute": "attentiveness"},
    "gunner": {"attribute": "authority"},
}
ACE = {"name": "Ace", "effects": [{"to": "manoeuvrability", "add": 3}]}
HOMEBREW = Rules([house_pack("sverdlovsk", role=SWAPPED, profession={"all_round_ace": ACE})])


def fleet():
    for key, ready in Rules().ready_ship.items():
        yield pytest.param(ready.ship, Rules(), id=key)
        aces = tuple(replace(each, profession="all_round_ace") for each in ready.ship.crew.members)
        ship = replace(ready.ship, crew=replace(ready.ship.crew, members=aces))
        yield pytest.param(ship, HOMEBREW, id=f"{key}-homebrew")


def standing(attempt):
    return StandingRoll(attempt.modifier, attempt.net_advantages)


@pytest.mark.parametrize(("ship", "rules"), list(fleet()))
def test_a_sheet_s_rolls_are_the_battle_s(ship, rules):
    battle = setup.line_up([ship], [ship], rules)
    vessel = battle.vessel(1)
    for place, member in enumerate(ship.crew.members):
        at_work = AtWork(ship, member, rules)
        assert at_work.manoeuvre() == standing(evasion.manoeuvre_attempt(vessel, place, rules))
        for room, gun in stats.profile(vessel, rules).guns.items():
            assert at_work.attack(gun) == standing(gunnery.aim(vessel, room, place, rules))
        for role, stat, roll in [
            ("engineer", "repair", at_work.engineering("repair")),
            ("captain", "negotiation", at_work.negotiation()),
        ]:
            lines = hands.own_modifiers(vessel, place, rules.role[role].attribute, stat, rules)
            assert roll.modifier == hands.Attempt(modifiers=lines).modifier

    started, _ = engine.apply(battle, Start(), ScriptedDice([15, 5]), rules)
    assert started.vessel(1).initiative == 15 + post(ship, "captain", rules).initiative().modifier
