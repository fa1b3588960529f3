import json
import re
from random import Random
from typing import get_args

import pytest

from rules_core.common.events import Event
from rules_core.common.games import load_rules
from rules_core.common.schema import decode, encode, field_shapes
from rules_core.common.wording import LANGUAGES, Refusal, say
from rules_core.dice.sources import SeededDice
from rules_core.sverdlovsk.battle import commands as do
from rules_core.sverdlovsk.battle import guide, options, stats, text_map
from rules_core.sverdlovsk.battle.captain import decide
from rules_core.sverdlovsk.battle.engine import apply
from rules_core.sverdlovsk.battle.scenario import TEAMS, Moment
from rules_core.sverdlovsk.battle.setup import deploy, line_up
from rules_core.sverdlovsk.battle.simulation import MOST_ROUNDS, play_out
from rules_core.sverdlovsk.battle.state import Battle, Status
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.settings import HouseRules
from site_tests.rules.dice.house import house_pack
from site_tests.rules.sverdlovsk.battle.random_play import any_legal, captain_beats_random_play
from site_tests.rules.sverdlovsk.battle.table import BLUE, CORE, ENGINES, RED, Table, ship

RULES = load_rules("sverdlovsk")
SHIPS = {key: each.ship for key, each in RULES.ready_ship.items()}


def any_ruling(battle, rules, chance):
    number, small = chance.randint(1, len(battle.vessels)), chance.randint(0, 4)
    return chance.choice(
        [
            do.Override(number, chance.choice(get_args(do.Quantity)), small, chance.randint(1, 9)),
            do.Modify(number, chance.choice(list(rules.stat)), chance.randint(-9, 9), 2),
            do.SetStatus(number, chance.choice(get_args(Status))),
            do.SetHand(number, small, chance.randint(1, 9), small > 2, small > 1),
            do.Place(number, small, chance.randint(0, 2), small),
            do.Assign(number, chance.choice(TEAMS)),
            do.AddFault(number),
            do.OverrideHit(0, small),
        ]
    )


def check_invariants(battle, rules):
    assert len(battle.occupied()) == sum(each.on_map for each in battle.vessels)
    for vessel in (each for each in battle.vessels if each.active):
        assert vessel.hull > 0
        assert 0 <= vessel.shields <= stats.most_shields(vessel, rules)
        assert vessel.energy.total <= stats.output(vessel, rules)
        assert all(len(set(hand.spent)) == len(hand.spent) for hand in vessel.crew)
    if battle.turn:
        assert battle.acting.active and battle.contested
        assert all(battle.vessel(shot.target).defence is None for shot in battle.shots)


def check_words(events):
    for event in events:
        for phrase in (event.text, *event.details):
            for lang in LANGUAGES:
                assert not re.search(r"[{}]|[a-z]\.[a-z]", say(phrase, lang))


def through_json(shape, value):
    return decode(shape, json.loads(json.dumps(encode(value))))


def play_at_random(seed):
    chance, dice = Random(seed), SeededDice(seed)
    switches = {name: chance.choice(get_args(s)) for name, s in field_shapes(HouseRules).items()}
    rules = Rules([house_pack("sverdlovsk", house_rules=switches)])
    fleets = [chance.sample(list(SHIPS.values()), chance.randint(1, 2)) for _ in range(2)]
    battle, events = apply(line_up(*fleets, rules), do.Start(), dice, rules)
    for step in range(120):
        if not battle.turn:
            break
        ruling = chance.random() < 0.1
        command = (any_ruling if ruling else any_legal)(battle, rules, chance)
        if step % 5 == 4:
            command, ruling = decide(battle, rules), False
        try:
            battle, events = apply(battle, through_json(do.Command, command), dice, rules)
        except Refusal:
            assert ruling
        check_invariants(battle, rules)
        check_words(events)
        if step % 10 == 0:
            assert through_json(Battle, battle) == battle
            assert through_json(tuple[Event, ...], events) == events
    return play_out(battle, dice, rules)


@pytest.mark.parametrize("seed", range(10))
def test_random_play_under_any_house_rules_keeps_the_invariants_and_can_be_finished(seed):
    assert play_at_random(seed).battle.stage == "over"


def test_a_battle_resumed_from_its_save_goes_on_exactly_as_it_would_have():
    battle, _ = apply(deploy("convoy", RULES), do.Start(), SeededDice(1), RULES)
    for step in range(12):
        battle, _ = apply(battle, do.Auto("command"), SeededDice(step), RULES)
    resumed = through_json(Battle, battle)
    assert play_out(resumed, SeededDice(2), RULES) == play_out(battle, SeededDice(2), RULES)


def test_a_battle_goes_on_without_the_pack_that_its_ships_came_from():
    battle = Table().damage(BLUE, CORE).do(do.Order("t_brace")).battle
    assert options.options(battle, RULES) and text_map.map_post(battle, RULES)
    outcome = play_out(battle, SeededDice(1), RULES)
    assert (outcome.winner, outcome.rounds) == (None, MOST_ROUNDS)
    assert outcome.battle.vessel(BLUE).ship == battle.vessel(BLUE).ship


def test_the_captain_beats_a_random_legal_player_in_nine_mirror_battles_of_ten():
    keys = ("lastochka", "derzky", "malakhit", "uralmash", "kamenny_poyas")
    wins = [captain_beats_random_play(key, seed, RULES) for key in keys for seed in range(4)]
    assert sum(wins) >= 0.9 * len(wins)


@pytest.mark.parametrize("seed", range(3))
def test_neither_a_side_s_colour_nor_its_end_of_the_map_helps_it(seed):
    hulls = []
    for teams in (("blue", "red"), ("red", "blue")):
        battle = Battle()
        for team in teams:
            battle, _ = apply(battle, do.AddShip(SHIPS["derzky"], team), SeededDice(0), RULES)
        ended = play_out(battle, SeededDice(seed), RULES).battle
        hulls.append([each.hull for each in ended.vessels])
    assert hulls[0] == hulls[1]


def test_the_captain_turns_to_bring_a_gun_to_bear_and_fires():
    table = Table().do(do.Place(BLUE, 0, 0, 4)).do(do.Manoeuvre(), 10)
    table.do(do.Auto("command"))
    assert decide(table.battle, table.rules).do == "fire"


def test_the_captain_sends_the_engineer_to_the_damage_and_repairs_it():
    blue = ship("Blue", crew={"engineer": {"analysis": 5}}, engines=2, weapons=2)
    table = Table(blue, gap=6).damage(BLUE, ENGINES).do(do.Auto("command")).sit_out()
    assert table.do(do.Auto("command"), 15).blue.threat == {}


def test_the_captain_uses_a_pack_s_ability_for_what_it_does():
    table = Table(ship("Blue", abilities=2)).do(do.Scan(RED))
    assert decide(table.battle, table.rules) == do.UseAbility("t_salvo")


def test_the_captain_of_an_unarmed_ship_runs_for_it():
    battle = line_up([SHIPS["shuttle"]], [SHIPS["shuttle"]], RULES)
    ended = play_out(battle, SeededDice(1), RULES).battle
    assert "withdrawn" in {each.status for each in ended.vessels}


def test_automatic_ships_play_on_until_it_is_a_person_s_turn():
    battle, dice = deploy("convoy", RULES), SeededDice(4)
    battle, _ = apply(battle, do.Start(), dice, RULES)
    while battle.turn and battle.round < 3:
        after, _ = apply(battle, do.Auto("person"), dice, RULES)
        assert not after.turn or after.round > battle.round or not after.acting.automatic
        battle = after


def test_the_guided_duel_has_a_hint_for_every_moment_of_the_first_round_and_both_endings():
    battle, dice, hints = deploy("first_duel", RULES), SeededDice(5), {}
    command = do.Start()
    while True:
        if hint := guide.hint(battle, RULES):
            hints.setdefault(guide.moment(battle), hint)
        if battle.stage == "over":
            break
        battle, _ = apply(battle, command, dice, RULES)
        learning = battle.turn and battle.round == 1 and not battle.acting.automatic
        command = do.NextPhase() if learning else do.Auto("command")
    assert len(set(get_args(Moment)) - set(hints)) == 1
    for each in RULES.scenario["first_duel"].hints:
        text = RULES.describe(each)
        assert text.en and text.ru and "{" not in text.en + text.ru


def test_a_pack_s_scenario_is_checked():
    ships = [{"ship": "shuttle", "team": "red", "x": 0, "y": 0, "heading": 0}] * 2
    with pytest.raises(Refusal, match=r"(?s)two sides.*same cell"):
        Rules([house_pack("sverdlovsk", scenario={"jam": {"name": "Jam", "ships": ships}})])
