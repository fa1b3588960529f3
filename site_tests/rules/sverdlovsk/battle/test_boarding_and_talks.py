from rules_core.sverdlovsk.battle import commands as do
from site_tests.rules.sverdlovsk.battle.table import (
    BLUE,
    BOW_GUN,
    CAPTAIN,
    CORE,
    GUNNER,
    RED,
    Table,
    ship,
)


def boarded():
    return Table(gap=1).do(do.Prepare(GUNNER)).sit_out().do(do.Board(RED)).sit_out()


def test_boarding_takes_a_turn_of_preparation():
    table = Table(gap=1)
    assert table.refuses(do.Board(RED)) == "not_prepared"
    assert table.do(do.Prepare(GUNNER)).refuses(do.Board(RED)) == "acted"


def test_boarding_needs_an_adjacent_cell_but_no_roll_and_shields_do_not_stop_it():
    table = Table(gap=2, diagonals="two").do(do.Prepare(GUNNER)).sit_out()
    assert table.refuses(do.Board(RED)) == "too_far"
    assert table.do(do.Place(RED, 1, -1, 4)).do(do.Board(RED)).blue.crew[GUNNER].aboard == RED


def test_a_boarder_is_no_use_at_home_until_back():
    table = boarded()
    assert table.refuses(do.Fire(BOW_GUN, RED, member=GUNNER)) == "away"
    assert table.do(do.Board(BLUE)).blue.crew[GUNNER].aboard is None


def test_sabotage_damages_the_named_module_at_resolution():
    table = boarded().do(do.Sabotage(CORE, GUNNER), 12)
    assert table.red.threat == {}
    assert table.sit_out().red.threat == {CORE: 1}


def test_failed_sabotage_wounds_and_then_captures():
    table = boarded().do(do.Sabotage(CORE, GUNNER), 11).sit_out()
    assert table.blue.crew[GUNNER].wounded
    table.do(do.Sabotage(CORE, GUNNER), 13).sit_out()
    assert table.refuses(do.Board(BLUE, GUNNER)) == "captive"


def test_a_ship_at_half_its_hull_can_be_talked_down_and_its_damage_helps():
    table = Table(ship("Blue", crew={"captain": {"authority": 3}}))
    table.do(do.Override(RED, "hull", 10)).damage(RED, CORE)
    assert table.do(do.Demand(RED), 14).red.leaving is None
    table.sit_out().do(do.Demand(RED), 15).do(do.EndTurn(), 10).do(do.EndTurn(), 10)
    assert (table.red.status, table.battle.winner) == ("surrendered", "blue")


def test_no_critical_makes_a_ship_surrender():
    assert Table().do(do.Override(RED, "hull", 1)).do(do.Demand(RED), 19).red.leaving is None


def test_a_sound_ship_does_not_listen_and_only_a_scan_tells_you_so_in_advance():
    table = Table().do(do.Override(RED, "hull", 11)).do(do.Demand(RED))
    assert (table.red.leaving, table.blue.crew[CAPTAIN].spent) == (None, ("other",))
    assert table.sit_out().do(do.Scan(RED)).refuses(do.Demand(RED)) == "too_sound"


def test_the_players_decide_for_themselves_whether_to_give_in():
    table = Table().do(do.Override(BLUE, "hull", 1)).do(do.EndTurn(), 10)
    assert table.do(do.Demand(BLUE), 20).blue.leaving is None
    assert "battle.players_decide" in [event.text.key for event in table.events]
