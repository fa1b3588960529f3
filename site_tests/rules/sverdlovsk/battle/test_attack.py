import itertools

import pytest

from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle import options
from site_tests.rules.sverdlovsk.battle.table import (
    BLUE,
    BOW_GUN,
    BRIDGE,
    CAPTAIN,
    CLEAN,
    CORE,
    ENGINEER,
    ENGINES,
    FIRE,
    GENERATOR,
    GUNNER,
    PORT_GUN,
    RED,
    SHAKEN,
    SICK_BAY,
    SPLINTERS,
    SPREADS,
    Table,
    ship,
)

SHOT = do.Fire(BOW_GUN, RED)


def total_of_a_ten(table, shot=SHOT):
    return table.do(shot, 10, 10).battle.shots[-1].check.total


def test_an_attack_adds_attentiveness_the_weapon_and_energy_in_weapons():
    blue = ship("Blue", weapon="t_accurate", crew={"gunner": {"attentiveness": 2}}, weapons=1)
    assert total_of_a_ten(Table(blue)) == 10 + 2 + 3 + 2


def test_a_weapon_fires_only_to_its_own_side_and_a_boundary_is_on_both():
    assert Table().refuses(do.Fire(PORT_GUN, RED)) == "not_to_port"
    table = Table().do(do.Place(RED, -2, -2, 4)).do(SHOT, 10, 10).do(do.Fire(PORT_GUN, RED), 10)
    assert len(table.battle.shots) == 2


@pytest.mark.parametrize(("gap", "total"), [(4, 10), (5, 8), (40, 8)])
def test_beyond_range_is_one_disadvantage_at_any_distance(gap, total):
    assert total_of_a_ten(Table(gap=gap)) == total


def test_inside_the_minimum_range_counts_as_out_of_range():
    assert [total_of_a_ten(Table(ship("Blue", weapon="t_mortar"), gap=n)) for n in (4, 5)] == [
        8,
        10,
    ]


@pytest.mark.parametrize(("reading", "total"), [("one", 10), ("alternating", 10), ("two", 8)])
def test_range_is_counted_as_movement_is(reading, total):
    assert total_of_a_ten(Table(diagonals=reading).do(do.Place(RED, 3, -3, 4))) == total


def test_a_shot_waits_for_its_target_s_manoeuvre():
    table = Table().do(SHOT, 10, 12).do(do.EndTurn())
    assert (len(table.battle.shots), table.battle.hits) == (1, ())
    table.do(do.Manoeuvre(), 12, 7).do(do.Move(("forward",)))
    assert (table.battle.shots, table.battle.hits[0].damage) == ((), 7)


def test_a_shot_at_a_ship_that_has_manoeuvred_is_judged_at_once():
    table = Table(initiative=(5, 15)).do(do.Place(RED, -2, -2, 0)).do(do.EndTurn(), 12)
    assert table.do(SHOT, 10, 12, 7).battle.hits[0].damage == 7


def test_an_attack_equal_to_the_defence_hits_and_one_less_misses():
    assert Table().shoot(10, 4).red.shields == 2
    assert Table().shoot(9).red.shields == 6


def test_each_weapon_fires_once_and_each_hand_once():
    table = Table().do(do.Place(RED, -2, -2, 4)).do(SHOT, 10, 10)
    assert table.refuses(do.Fire(BOW_GUN, RED, member=CAPTAIN)) == "reloading"
    assert table.refuses(do.Fire(PORT_GUN, RED, member=GUNNER)) == "acted"


def test_a_slow_weapon_sits_out_a_round():
    table = Table(ship("Blue", weapon="t_slow")).shoot(2)
    assert table.refuses(SHOT) == "reloading"
    assert total_of_a_ten(table.sit_out()) == 10


def test_damage_waits_for_resolution_and_then_shields_take_it_first():
    table = Table().do(SHOT, 10, 12).do(do.EndTurn()).do(do.Manoeuvre(), 10, 9)
    assert (table.red.shields, table.red.hull) == (6, 20)
    table.do(do.EndTurn(), 15, 5)
    assert (table.red.shields, table.red.hull) == (0, 17)


@pytest.mark.parametrize(
    ("weapon", "roll", "left"),
    [("t_piercing", 5, (4, 17)), ("t_piercing", 2, (6, 18)), ("t_draining", 5, (0, 17))],
)
def test_pierce_passes_the_shields_and_drain_strips_them_first(weapon, roll, left):
    red = Table(ship("Blue", weapon=weapon)).shoot(12, roll).red
    assert (red.shields, red.hull) == left


def test_armour_from_an_order_given_after_the_shot_still_counts():
    table = Table().do(SHOT, 10, 12).do(do.EndTurn()).do(do.Order("t_brace"))
    table.do(do.EndTurn(), 10, 5, 15, 5)
    assert table.red.shields == 3


def test_a_doomed_ship_still_fires_and_two_can_disable_each_other():
    table = Table()
    for number, what in itertools.product((BLUE, RED), ("shields", "hull")):
        table.do(do.Override(number, what, 1))
    table.do(SHOT, 10, 12).do(do.EndTurn()).do(do.Fire(BOW_GUN, BLUE), 10, 9, 12, 9).do(
        do.EndTurn()
    )
    assert {table.blue.status, table.red.status} == {"disabled"}
    assert (table.battle.stage, table.battle.winner, table.red.hull) == ("over", None, 0)


def test_a_critical_doubles_the_dice_and_damages_a_random_module_through_the_shields():
    red = Table().shoot(19, 1, 2, CORE, CLEAN).red
    assert (red.shields, red.hull, red.threat) == (3, 20, {CORE: 1})


@pytest.mark.parametrize(
    ("reading", "face", "defence", "criticals"),
    [
        ("natural", 19, 40, [True]),
        ("natural", 18, 10, [False]),
        ("must_hit", 19, 40, []),
        ("must_hit", 19, 10, [True]),
        ("total", 16, 10, [True]),
    ],
)
def test_what_counts_as_a_critical_is_a_house_rule(reading, face, defence, criticals):
    table = Table(ship("Blue", weapon="t_accurate"), initiative=(5, 15), critical=reading)
    table.do(do.Place(RED, -2, -2, 0)).do(do.EndTurn(), 10).do(do.Override(RED, "defence", defence))
    table.do(SHOT, 10, face, *[1] * (len(criticals) + sum(criticals)))
    assert [hit.critical for hit in table.battle.hits] == criticals


def test_a_natural_one_misses_whatever_the_total_and_costs_the_ship_its_place():
    table = Table(ship("Blue", crew={"gunner": {"attentiveness": 20}})).do(SHOT, 10, 1)
    assert (table.battle.shots, table.battle.hits, table.blue.fumbled) == ((), (), True)


def test_the_critical_table_adds_threat_spreads_wounds_and_shakes():
    assert Table().shoot(20, 1, 1, CORE, FIRE).red.threat == {CORE: 2}
    assert Table().shoot(20, 1, 1, CORE, SPREADS, 2).red.threat == {CORE: 1, GENERATOR: 1}
    crew = Table().shoot(20, 1, 1, CORE, SPLINTERS).red.crew
    assert [n for n, hand in enumerate(crew) if hand.wounded] == [ENGINEER]
    table = Table().shoot(20, 1, 1, CORE, SHAKEN).do(do.EndTurn(), 10)
    assert options.forecast(table.battle, do.Fire(BOW_GUN, BLUE), table.rules).notation == "d20-3"


def test_a_wound_is_a_disadvantage_until_a_working_sick_bay_heals_it_in_a_later_round():
    table = Table().do(do.SetHand(BLUE, GUNNER, wounded=True)).sit_out()
    assert options.forecast(table.battle, SHOT, table.rules).notation == "d20-2"
    assert table.damage(BLUE, SICK_BAY).sit_out().blue.crew[GUNNER].wounded
    assert not table.damage(BLUE, SICK_BAY, 0).sit_out().blue.crew[GUNNER].wounded


def test_a_precise_shot_needs_a_scan_takes_two_disadvantages_and_damages_the_named_module():
    assert Table().refuses(do.Fire(BOW_GUN, RED, aim=ENGINES)) == "not_scanned"
    assert Table().do(do.Scan(RED)).shoot(13, aim=ENGINES).red.threat == {}
    assert Table().do(do.Scan(RED)).shoot(14, 1, aim=ENGINES).red.threat == {ENGINES: 1}
    assert Table().do(do.Scan(RED)).shoot(19, 1, 1, CLEAN, aim=BRIDGE).red.threat == {BRIDGE: 1}


def test_an_ability_needs_its_energy_and_the_captain_s_action_and_lasts_one_round():
    assert Table(ship("Blue", abilities=1)).refuses(do.UseAbility("t_salvo")) == "short_of_energy"
    table = Table(ship("Blue", abilities=2)).do(do.UseAbility("t_salvo"))
    assert table.blue.crew[CAPTAIN].spent
    assert table.shoot(12, 1).red.shields == 0
    assert table.shoot(12, 1).red.hull == 19


def test_a_ship_gets_one_order_a_round():
    table = Table().do(do.Order("t_brace"))
    assert table.refuses(do.Order("t_brace", member=GUNNER)) == "ordered"


def test_friends_and_wrecks_are_not_targets():
    table = Table().do(do.AddShip(ship("Wreck"), "red")).do(do.SetStatus(3, "disabled"))
    assert table.refuses(do.Fire(BOW_GUN, BLUE)) == "friend"
    assert table.refuses(do.Fire(BOW_GUN, 3)) == "out_of_battle"
    assert table.refuses(do.Fire(CORE, RED)) == "not_a_weapon"


def test_the_forecast_agrees_with_playing_out_every_pair_of_rolls():
    table = Table(ship("Blue", weapon="t_accurate"), ship("Red", engines=1))
    start, hits, damage = table.do(do.Manoeuvre(), 10).battle, 0, 0.0
    for attack, manoeuvre in itertools.product(range(1, 21), repeat=2):
        table.battle, critical = start, attack >= 19
        table.do(SHOT, attack, *[1, 10] * critical).do(do.EndTurn())
        plain = 1 < attack < 19 and attack + 3 >= manoeuvre + 2
        table.do(do.Manoeuvre(), manoeuvre, *[5 + manoeuvre % 2] * plain)
        hits += len(table.battle.hits)
        damage += 11 * critical + 5.5 * plain
    forecast = options.forecast(start, SHOT, table.rules)
    assert (forecast.success, forecast.damage) == pytest.approx((hits / 400, damage / 400))
