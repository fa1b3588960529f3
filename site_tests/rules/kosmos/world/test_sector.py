"""Making a sector, flying in it, and what the players may know of it."""

import json
import random
from dataclasses import replace

import pytest

from rules_core.common.packs import open_pack
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Refusal, Text, say
from rules_core.dice.sources import ScriptedDice, SeededDice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world import commands as do
from rules_core.kosmos.world import engine, making, oracle, tables
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.flight import Flight
from rules_core.kosmos.world.secrets import as_known
from rules_core.kosmos.world.sector import MOST_SYSTEMS, Job, Route, Sector, System, Thing
from site_tests.sweep import sampled

RULES = Rules()
SHIP = RULES.ship["greywing"].ship(RULES)
SIZES = (4, 5, 12, 12, 23, 50, MOST_SYSTEMS)
SEEDS = sampled([(str(seed), SIZES[seed % len(SIZES)]) for seed in range(350)], 14)


def named(name):
    return Text(name, name)


def small(**ship):
    """Home, a port 1 jump away, and a wild system 2 jumps past that. A job leads to the port."""
    return Sector(
        systems=(
            System(id=1, name=named("Home"), x=0, y=0, port=True, dues=1, bargain=1),
            System(id=2, name=named("Port"), x=20, y=0, port=True, dues=3),
            System(id=3, name=named("Wild"), x=60, y=0),
        ),
        routes=(Route(id=4, one=1, other=2), Route(id=5, one=2, other=3, jumps=2)),
        jobs=(Job(id=6, name=named("Bees"), at=1, to=2, pay=5, cargo=6, leads_to="honey"),),
        at=1,
        ship=replace(SHIP, **ship),
    )


def play(sector, *commands, faces=()):
    dice = ScriptedDice(faces)
    for command in commands:
        sector, _ = engine.apply(sector, command, dice, RULES)
    dice.finish()
    return sector


def stores(sector):
    return sector.ship.supplies, sector.ship.money


@pytest.mark.parametrize("case", SEEDS, ids=str)
def test_every_place_can_be_reached_and_every_job_done(case):
    seed, size = case
    sector = making.make(seed, size, RULES)
    assert decode(Sector, encode(sector)) == sector == making.make(seed, size, RULES)
    chart = Chart(sector)
    assert len({each.name for each in sector.systems}) == size
    assert chart.here.port and any(job.at == sector.at for job in sector.jobs)
    assert chart.courses(sector.at).keys() == {e.id for e in sector.systems if not e.hidden}
    for system in (each for each in sector.systems if not each.port):
        assert any(chart.systems[each].port for each in chart.routes[system.id])
    for job in sector.jobs:
        ship = replace(SHIP, supplies=0, money=100)
        flight = Flight(replace(sector, at=job.at), ship, SeededDice(seed), RULES)
        flight.perform(do.TakeJob(job.id))
        for stop in chart.courses(job.at)[job.to].stops:
            while not flight.why_not_restock(1):
                flight.perform(do.Restock())
            flight.perform(do.Jump(stop))
            if flight.sector.event:
                flight.perform(do.Resolve("failure"))
        flight.perform(do.FinishJob(job.id))
        assert flight.ship.cargo == ()


@pytest.mark.parametrize("seed", "abcde")
def test_a_sector_of_the_usual_size_does_not_repeat_itself(seed):
    sector = making.make(seed, 12, RULES)
    things = [each for each in sector.parts() if isinstance(each, Thing)]
    words = [w for each in things for w in (each.name, each.text, each.secret) if w]
    assert len(set(words)) == len(words) > 150
    assert all(each.en and each.ru for each in words)


def test_the_tables_name_only_what_the_game_has():
    assert {each.skill for each in RULES.sector_event.values()} <= RULES.skill.keys()
    assert {each.leads_to for each in RULES.sector_job.values()} <= {"", *RULES.sector_job}
    assert {e.workstation for e in tables.lines("workplace", RULES)} <= {"", *RULES.upgrade}


def test_a_pack_replaces_a_table_and_leaves_a_made_sector_alone():
    header = {"id": "ours", "game": "kosmos", "format": 1}
    stars = {"star": {"lines": [{"name": "Vega"}]}}
    rules = Rules(
        [open_pack({"pack": header, "sector_table": stars, "remove": {"sector_job": "all"}})]
    )
    theirs = making.make("1", 5, rules)
    assert ({each.name.en for each in theirs.systems}, theirs.jobs) == ({"Vega"}, ())
    made = replace(making.make("1", 5, RULES), ship=SHIP)
    taken, _ = engine.apply(made, do.TakeJob(made.jobs[0].id), ScriptedDice(()), rules)
    assert (taken.systems, taken.jobs[0].name) == (made.systems, made.jobs[0].name)


def test_a_job_is_carried_paid_for_and_leads_to_another():
    sector = play(small(), do.TakeJob(6))
    assert [each.size for each in sector.ship.cargo] == [6]
    with pytest.raises(Refusal, match="not yet"):
        play(sector, do.FinishJob(6))
    sector = play(sector, do.Jump(2), do.FinishJob(6), faces=[3])
    assert (stores(sector), sector.ship.cargo) == ((10 - 2, 17 - 3 + 5), ())
    assert {each.character.experience for each in sector.ship.crew} == {1}
    assert sector.jobs[-1].name == RULES.sector_job["honey"].name and sector.jobs[-1].at == 2


def test_an_event_holds_the_ship_up_and_dues_come_after_it():
    sector = play(small(), do.Jump(2), faces=[2])
    assert sector.event and stores(sector) == (8, 17)
    with pytest.raises(Refusal, match="First deal"):
        play(sector, do.Jump(1))
    sector = replace(sector, event=RULES.sector_event["leak"])
    assert stores(play(sector, do.Resolve("failure"))) == (6, 14)
    assert stores(play(sector, do.Resolve("success"))) == (8, 14)


def test_a_long_route_costs_and_rolls_for_each_jump():
    sector = play(replace(small(), at=2), do.Jump(3), faces=[6, 1])
    assert sector.event and stores(sector) == (6, 17)


def test_a_market_has_its_own_rate_and_unpaid_dues_come_out_of_the_hold():
    sector = play(small(money=2), do.Restock())
    assert stores(sector) == (13, 1)
    assert stores(play(sector, do.Jump(2), faces=[6])) == (13 - 2 - 4, 0)


@pytest.mark.parametrize(("money", "left", "jobs"), [(10, 4, 1), (5, 0, 0)])
def test_the_beacon_brings_a_tow_that_costs_the_jobs_of_those_who_cannot_pay(money, left, jobs):
    taken = play(small(supplies=3, money=money), do.TakeJob(6))
    with pytest.raises(Refusal, match="by itself"):
        play(taken, do.CallForHelp())
    sector = play(replace(taken, at=3), do.CallForHelp())
    assert (sector.at, stores(sector)) == (2, (6, left))
    assert len(sector.jobs) == len(sector.ship.cargo) == jobs


def test_deleting_a_system_leaves_nothing_that_points_at_it():
    sector = making.make("1", 12, RULES)
    for system in sector.systems[1:]:
        sector = play(sector, do.Erase(system.id))
        Chart(sector)
    assert (len(sector.systems), sector.routes, sector.jobs) == (1, (), ())


def test_a_sector_grows_to_its_limit_and_no_further():
    sector = making.make("1", MOST_SYSTEMS - 1, RULES)
    sector = play(sector, do.Add("system", sector.at))
    assert len({(each.x, each.y) for each in sector.systems}) == MOST_SYSTEMS
    with pytest.raises(Refusal, match=str(MOST_SYSTEMS)):
        play(sector, do.Add("system", sector.at))


def scrambled(seed):
    """Anything may be hidden or revealed, and each text says whose it is."""
    sector, chance = making.make(seed, 12, RULES), random.Random(seed)
    for part in sector.parts():
        part = replace(part, hidden=part.id != sector.at and chance.random() < 0.3)
        if isinstance(part, Thing):
            words = {key: named(f"<{key} {part.id}>") for key in ("name", "text", "secret")}
            part = replace(part, revealed=chance.random() < 0.3, **words)
        sector = sector.with_part(part)
    return replace(sector, seed="<seed>", event=RULES.sector_event["leak"])


@pytest.mark.parametrize("seed", [str(seed) for seed in range(25)])
def test_the_players_sector_has_all_that_they_know_and_nothing_else(seed):
    sector = scrambled(seed)
    known, uncharted = as_known(sector), {each.id for each in sector.systems if each.hidden}
    text, chart = json.dumps(encode(known)), Chart(known)
    for part in sector.parts():
        places = {getattr(part, key, 0) for key in ("at", "one", "other")}
        seen = not part.hidden and not places & uncharted
        assert (part.id in chart.parts) == seen
        if isinstance(part, Thing):
            assert (f"<name {part.id}>" in text) == (f"<text {part.id}>" in text) == seen
            assert (f"<secret {part.id}>" in text) == (seen and part.revealed)
    assert {each.faction for each in known.systems} <= {0, *chart.parts}
    assert "<seed>" not in text and sector.event.failure.text.en not in text
    assert as_known(known) == known


@pytest.mark.parametrize("seed", "123")
def test_revealing_tells_the_players_nothing_that_their_sector_lacks(seed):
    sector = scrambled(seed)
    for part in sector.parts():
        for secret in {False, isinstance(part, Thing)}:
            after, events = engine.apply(sector, do.Reveal(part.id, secret), None, RULES)
            known = json.dumps(encode(as_known(after)))
            told = " ".join(say(each.text, "en") for each in events if each.audience == "all")
            assert all(f"<{piece.split('>')[0]}>" in known for piece in told.split("<")[1:])


def test_a_lone_player_learns_the_catch_first_and_is_told_when_nothing_is_left():
    sector = replace(making.make("1", 12, RULES), ship=SHIP)
    job, told = sector.jobs[0], []
    sector = play(sector, do.TakeJob(job.id))
    for _ in range(7):
        sector, (event,) = engine.apply(sector, do.Discover("secret"), None, RULES)
        told.append(say(event.text, "en"))
    assert job.secret.en in told[0] and "nothing more" in told[-1]


@pytest.mark.parametrize(
    ("faces", "answer"),
    [
        ([1], "No, and…"),
        ([2], "No"),
        ([3], "No, but…"),
        ([4], "Yes, but…"),
        ([6, 1], "Yes"),
        ([6, 2], "Yes, and…"),
    ],
)
def test_the_oracle_reads_an_ordinary_check(faces, answer):
    event = oracle.ask(do.AskOracle("Is it locked?"), ScriptedDice(faces), RULES)
    assert say(event.text, "en") == f"Is it locked? — {answer}"


def test_the_oracle_s_chances_of_a_yes():
    odds = [list(oracle.chances(each, RULES).values()) for each in oracle.DICE]
    assert [sum(each) for each in odds] == pytest.approx([1] * 5)
    assert [sum(each[3:]) for each in odds] == pytest.approx([3 / 16, 1 / 3, 1 / 2, 3 / 4, 7 / 8])
