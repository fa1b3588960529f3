"""Working copies change freely, leave the saved state alone, and never remember a stale roll."""

from dataclasses import FrozenInstanceError, replace

import pytest

from rules_core.common.wording import Text
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.ship_fight import engine
from rules_core.kosmos.ship_fight.commands import AddDuel
from rules_core.kosmos.ship_fight.state import Engagement, ShipFight
from rules_core.kosmos.ships.ship import Hit
from site_tests.rules.kosmos.fight.table import RULES

DUEL, _ = engine.apply(ShipFight(), AddDuel("pirate_raider"), ScriptedDice(()), RULES)


def opened(fight):
    return Engagement(fight, ScriptedDice(()), RULES)


def worked_out(scene):
    craft = scene.craft("s1")
    rollers = (*craft.hands, craft.ai)
    rolls = [each.attempt(skill) for each in rollers for skill in RULES.skill]
    return rolls, [(each.armour(), each.has_gun) for each in rollers], craft.strength


def test_the_saved_state_stays_frozen():
    scene = opened(DUEL)
    scene["c1"].acted = True
    assert scene.frozen().people.combatants[0].acted and not DUEL.people.combatants[0].acted
    with pytest.raises(FrozenInstanceError):
        DUEL.people.combatants[0].acted = True


@pytest.mark.parametrize(
    ("whose", "change"),
    [
        ("person", {"weapon": ""}),
        ("person", {"bonus": 2}),
        ("person", {"wounds": 1}),
        ("person", {"name": Text("Other", "Другой")}),
        ("person", {"factors": tuple(RULES.circumstance)}),
        ("ship", {"systems": ()}),
        ("ship", {"ai_name": "Other"}),
        ("ship", {"damage": tuple(map(Hit, RULES.ship_damage))}),
    ],
)
def test_after_a_change_everything_is_as_if_worked_out_afresh(whose, change):
    scene = opened(DUEL)
    before, craft = worked_out(scene), scene.craft("s1")
    if whose == "ship":
        craft.ship = replace(craft.ship, **change)
    else:
        for hand in craft.hands:
            vars(hand).update(change)
    assert before != worked_out(scene) == worked_out(opened(scene.frozen()))
