"""The book's adventures, a game master's own, and their scenes in the trackers."""

import re
import tomllib
from html import unescape

import pytest

from macros.publish.files import PROJECT
from rules_core.book.kosmos.adventures.chapter import own_adventures, sections
from rules_core.book.kosmos.adventures.setups import ODDS
from rules_core.common.packs import open_pack
from rules_core.common.resources import read_document
from rules_core.common.sampling import margin_of_error
from rules_core.common.wording import Refusal, say
from rules_core.kosmos.rules import Rules
from rules_core.rolls.roll_odds import find_odds
from site_tests.bench import adventure_odds
from site_tests.driver import Driver, Refused
from site_tests.rules.tools.campaign.campaign import pack

RULES = Rules()
ADVENTURES = list(RULES.adventure.values())
SETUPS = {f"{each.id}.{setup.id}": setup for each in ADVENTURES for setup in each.setups}


def told(key, lang="en", rules=RULES):
    return " ".join(part.html for part in sections(rules.adventure[key], rules, lang, "", True))


def with_pack(**contents):
    return Rules([open_pack(pack("kosmos", **contents))])


def example(lang="en"):
    page = (PROJECT / f"docs/{lang}/kosmos/adventures/writing.md").read_text("utf-8")
    return tomllib.loads(re.search(r"```toml\n(.*?)```", page, flags=re.DOTALL)[1])


def open_scene(address, setup=None, packs=(), campaign=None, **slots):
    tracker = (setup or SETUPS[address]).tracker.replace("_", "-")
    tool = Driver(f"kosmos-{tracker}", packs=packs, campaign=campaign)
    slots = {name: fill(tool) for name, fill in slots.items()}
    for step in tool.request("ask", question="scene", args={"scene": address, **slots})["steps"]:
        command = step["command"] | dict.fromkeys(step["slot"], slots.get(step["id"]))
        tool.do(command.pop("do"), **command)
    return tool


def test_between_them_they_use_every_part_of_the_rules():
    scenes = [scene for each in ADVENTURES for scene in each.scenes]
    checks, setups = [check for scene in scenes for check in scene.checks], SETUPS.values()
    procedures = {"check", "haggling", "healing", "vacuum", "boarding", "long_tasks"}
    assert {check.procedure for check in checks} >= procedures
    assert any(check.against for check in checks)
    assert any(scene.token for scene in scenes) and any(scene.jumps for scene in scenes)
    assert {(each.tracker, each.ambush) for each in setups} >= {
        (tracker, ambush) for tracker in ("fight", "ship_fight") for ambush in (True, False)
    }
    assert {each.runs for each in setups} == {"nobody", "crew", "foes"}


@pytest.mark.parametrize("adventure", ADVENTURES, ids=lambda each: each.id)
def test_an_adventure_is_whole(adventure):
    assert list(adventure.faults(RULES)) == []
    assert all(len({clue.scene for clue in each.clues}) >= 3 for each in adventure.secrets)
    assert all(check.failure for scene in adventure.scenes for check in scene.checks)
    assert len(adventure.endings) >= 3 and all(each.reward for each in adventure.endings)
    for lang in ("en", "ru"):
        html = told(adventure.id, lang)
        prose = re.sub(r"<details.*?</details>|<[^>]+>", " ", html)
        assert len(prose.split()) > 1500 and "{" not in prose
    assert not re.search("[а-я]", told(adventure.id))


def test_a_checks_chance_is_that_of_its_die():
    shown = re.findall(r'data-roll="([^"]+)"[^>]*>[^<]*</button> [^<]*, ([\d.]+)%', told("seed"))
    assert len(shown) > 10
    for roll, percent in shown:
        assert find_odds(unescape(roll), game="kosmos").success * 100 == pytest.approx(
            float(percent), abs=0.1
        )


@pytest.mark.parametrize("address", SETUPS)
def test_a_scene_opens_ready_to_play(address):
    setup, tool = SETUPS[address], open_scene(address)
    state = tool.save["state"]
    if setup.tracker == "voyage":
        assert len(state["tasks"]) == (setup.id != "set_out")
        return
    fight = state.get("people", state)
    assert (fight["first"], bool(fight["ambusher"])) == (setup.first, setup.ambush)
    assert (fight["goal"], fight["factors"]) == (setup.goal, list(setup.circumstances))
    tool.do("flow", step="start")


def test_the_campaigns_own_people_and_ship_take_part():
    campaign = {}
    open_scene("seed.set_out", campaign=campaign)
    people = [id for id, each in campaign.items() if each["kind"] == "kosmos-character"]
    (ship,) = campaign.keys() - people
    fight = open_scene(
        "seed.stalker", campaign=campaign, party=lambda tool: [*map(tool.pick, people[:3])]
    )
    assert [each["sheet"]["id"] for each in fight.whole()["combatants"]] == [*people[:3], ""]
    duel = open_scene("seed.raider", campaign=campaign, ship=lambda tool: tool.pick(ship))
    assert duel.whole()["vessels"][0]["ship"]["id"] == ship


def test_a_scene_that_is_not_there_is_refused():
    with pytest.raises(Refused, match="stalker"):
        open_scene("seed.stalkr", SETUPS["seed.stalker"])
    with pytest.raises(Refused):
        open_scene("seed.raider", SETUPS["seed.stalker"])


@pytest.mark.parametrize("address", adventure_odds.fights(RULES))
def test_the_stored_odds_still_hold(address):
    """If this fails, run `python -m site_tests.bench.adventure_odds`."""
    adventure, setup = address.split(".")
    stored, fresh = read_document(ODDS)[adventure][setup], adventure_odds.counts(address, RULES, 40)
    for key in ("won", "fall", "death"):
        margins = (margin_of_error(each[key], each["runs"]) for each in (stored, fresh))
        assert abs(stored[key] / stored["runs"] - fresh[key] / fresh["runs"]) <= sum(margins)


def test_numbers_follow_a_pack_and_odds_that_it_may_have_spoilt_are_hidden():
    changed = told("seed", rules=with_pack(expense={"bribe": {"money": 77}}))
    assert "a bribe of 77" in changed and "simulations" not in changed
    assert "simulations" in told("seed", rules=with_pack(foe={"goat": {"name": "Goat"}}))


def test_a_pack_may_remove_what_an_adventure_mentions():
    rules = with_pack(remove={"foe": ["hull_stalker"], "ship": "all", "expense": "all"})
    assert "Hull stalker" in told("seed", rules=rules)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_guides_adventure_is_told_and_played(lang):
    document = example(lang)
    document["adventure"]["goat"]["scenes"][0]["text"] = '<img src=x> "quoted"'
    rules = Rules([open_pack(document)])
    html = own_adventures(rules, lang, ())
    assert "vs 6" in html and "#scene=goat.owners" in html and " 4." in html
    assert "<img" not in html and own_adventures(rules, lang, ["goat"]) == ""
    tool = open_scene("goat.owners", rules.adventure["goat"].setups[0], [document])
    assert len(tool.save["state"]["combatants"]) == len(rules.hero) + 2


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"truth": "{fea}"}, "fee"),
        ({"secrets": [{"name": "A", "clues": [{"scene": "peir", "text": "B"}]}]}, "pier"),
        ({"places": [{"id": "a", "name": "A", "x": 12}]}, "off the map"),
        ({"scenes": [{"id": "a", "name": "A", "setups": [{"id": "b", "name": "B"}]}]}, "foes"),
    ],
)
def test_a_slip_in_an_adventure_is_named(slip, cause):
    document = example()
    document["adventure"]["goat"] |= slip
    with pytest.raises(Refusal) as refused:
        Rules([open_pack(document)])
    assert cause in say(refused.value.details[0], "en")
