"""Both builders under any commands, and under a very long pack."""

import json
import random
import re

import pytest

from rules_core.kosmos.rules import Rules
from site_tests.driver import Driver, Refused, call
from site_tests.long_pack import long_pack
from site_tests.sweep import sampled

RULES = Rules()
TEXTS = ["", "Заря/2 <b>[i]", "  spaces  ", '🚀\n"{name}"', "CAPTAIN", "a" * 200]


def character_command(r):
    def one(kind):
        return r.choice([*getattr(RULES, kind), "custom_1", "custom_2"])

    place, trait = r.randrange(3), r.choice(["edge", "unique"])
    effects = [{"to": one("skill"), "add": r.randint(-3, 3), "when": [one("condition")]}]
    invention = r.choice(["skill", "edge", "unique", "advance", "flaw", "gear"])
    return r.choice(
        [
            ("write", {"field": r.choice(["name", "cabin", "notes"]), "text": r.choice(TEXTS)}),
            ("write", {"field": "character_class", "text": r.choice([*TEXTS, "doctor"])}),
            ("avatar", {"picture": "data:image/png;base64,AAAA"}),
            ("skill", {"skill": one("skill"), "sides": r.choice([0, 4, 8, 12])}),
            ("specialty", {"skill": one("skill")}),
            ("take", {"kind": trait, "id": one("edge")}),
            ("take", {"kind": "flaw", "id": one("flaw")}),
            ("drop", {"kind": trait, "id": one("edge")}),
            ("add_gear", {"id": one("gear")}),
            ("change_gear", {"place": place, "count": place, "kept": "cabin"}),
            ("gear_option", {"place": place, "option": r.choice(["fly", "stunner"])}),
            ("drop_gear", {"place": place}),
            ("invent", {"kind": invention, "name": r.choice(TEXTS), "effects": effects}),
            ("forget_skill", {"skill": one("skill")}),
            ("advance", {"kind": r.choice(["skill", "specialty"]), "target": one("skill")}),
            ("advance", {"kind": "edge", "target": one("edge")}),
            ("drop_advance", {"place": place}),
            ("tokens", {"by": r.randint(-3, 3)}),
            ("wounds", {"wounds": r.randrange(5)}),
            ("injure", {"total": r.randint(2, 12)}),
            ("state", {"state": r.choice(["up", "dying"])}),
        ]
    )


def ship_command(r):
    place, system = r.randrange(4), r.choice(list(RULES.upgrade))
    person = {"name": r.choice(TEXTS), "upgrade": system, "skills": {"piloting": 8}}
    return r.choice(
        [
            ("write", {"field": r.choice(["name", "ai_name", "notes"]), "text": r.choice(TEXTS)}),
            ("count", {"field": r.choice(["money", "supplies"]), "value": r.randrange(60)}),
            ("hull", {"id": r.choice(list(RULES.hull))}),
            ("install", {"id": system}),
            ("remove", {"id": system}),
            ("acquire", {"id": "stealth", "how": r.choice(["bought", "found", "picked"])}),
            ("enlist", {"character": person}),
            ("dismiss", {"place": place}),
            ("post", {"place": place, "station": r.choice(["main", "turret", "battery"])}),
            ("pick", {"place": place, "id": system}),
            ("load", {"name": r.choice(TEXTS), "size": place}),
            ("unload", {"place": place}),
        ]
    )


@pytest.mark.parametrize("seed", sampled(range(6), 3))
@pytest.mark.parametrize(
    ("kind", "start", "command"),
    [
        ("kosmos-character", {}, character_command),
        ("kosmos-ship", {"ship": "greywing"}, ship_command),
    ],
)
def test_any_save_round_trips_unchanged(kind, start, command, seed):
    r, tool = random.Random(seed), Driver(kind, lang=("en", "ru")[seed % 2])
    if seed % 3:
        tool.do("start", **start)
    for step in range(1, 31):
        action, fields = command(r)
        try:
            tool.do(action, **fields)
        except Refused as refusal:
            assert refusal.key.startswith(("kosmos", "packs.unknown_id", "schema.did_you_mean")), (
                refusal
            )
        if step % 10:
            continue
        friend = Driver(kind, lang=tool.lang)
        assert friend.load(tool.exported()) == tool.view
        assert json.loads(friend.exported()) == json.loads(tool.exported())
        fragment = call("saves", {"op": "write_link", "save": tool.save})
        brought = call("saves", {"op": "read_link", "fragment": fragment})["save"]
        assert brought | {"dice": friend.save["dice"]} == friend.save
        worded = json.dumps([tool.look(), tool.shown["problems"], tool.post()])
        worded = re.sub(r'"card": "[\w.]+"', "", worded)  # The id of a hover card is never shown.
        assert re.findall(r"\b(?:kosmos\w*|builder)\.\w+|\{(?!name\})\w+[:}]", worded) == []


@pytest.fixture(scope="module")
def pack():
    return long_pack(2000)


def test_a_long_pack_does_not_reach_the_page_whole(pack):
    for kind in ("kosmos-character", "kosmos-ship"):
        plain, crowded = (len(json.dumps(Driver(kind, packs=p).view)) for p in ([], [pack]))
        assert crowded < 2 * plain


@pytest.mark.parametrize(
    ("kind", "listing"),
    [
        *(("kosmos-character", each) for each in ("gear", "edge", "skills", "class", "upgrade")),
        ("kosmos-ship", "system"),
    ],
)
def test_a_long_list_is_searched_paged_and_marked(pack, kind, listing):
    tool = Driver(kind, packs=[pack])
    last = tool.ask("parts", list=listing, search="thing 24", page=99)
    assert last["count"] == "13–13 of 13"
    assert [(each["name"], "homebrew" in each["tags"]) for each in last["parts"]] == [
        ("Thing 249", True)
    ]


def test_what_is_chosen_from_a_long_list_is_shown(pack):
    tool = Driver("kosmos-character", packs=[pack])
    tool.do("start")
    tool.do("skill", skill="skill_200", sides=4)
    view = tool.look(scene={"circumstances": ["circumstance_200"]})
    assert "skill_200" in [each["id"] for each in view["play"]["skills"]]
    assert view["play"]["moment"]["circumstances"]["ticks"][-1]["on"]
