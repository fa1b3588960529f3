"""Links survive a chat: they are short, plain, and readable for ever."""

import hashlib
import json
from pathlib import Path
from random import Random

import pytest

from rules_core.common.games import load_rules
from rules_core.common.links import pack_link, unpack_link
from rules_core.common.resources import read_document
from rules_core.common.schema import encode
from rules_core.common.wording import Refusal
from site_tests.driver import Driver, Refused, call

ADDRESS = "https://example.github.io/greywing/ru/sverdlovsk/tools/battle/#save"
SAVES = Path(__file__).parents[2] / "saves"
FROZEN = json.loads((SAVES / "links" / "frozen.json").read_text("utf-8"))
RELEASED = (SAVES.parent / "released/written/links.txt").read_text("utf-8").split()[0]


def link_of(tool, **how):
    return ADDRESS + call("saves", {"op": "write_link", "save": tool.save, **how})


def four_against_four(seed):
    tool, rules = Driver("kosmos-fight", "ru", seed=str(seed)), load_rules("kosmos")
    for kind, side in (("hero", "crew"), ("foe", "foes")):
        for entry in Random(seed).sample(list(getattr(rules, kind)), 4):
            tool.do("add_ready", kind=kind, entry=entry, side=side)
    tool.send("start")
    return tool


def four_ships(seed):
    tool = Driver("sverdlovsk-battle", "ru", seed=str(seed))
    ships = Random(seed).sample(tool.ask("shipyard")["ships"], 4)
    for ready, team in zip(ships, ("blue", "red") * 2, strict=True):
        tool.do("add_ship", ship=ready["ship"], team=team, automatic=True)
    tool.do("start")
    for _ in range(4):
        tool.do("auto")
    return tool


def test_the_links_that_people_post_are_short_and_plain():
    sheet, links = Driver("kosmos-character"), []
    for hero in load_rules("kosmos").hero.values():
        sheet.save["state"] = encode(hero.character("ru")) | {"id": "5f2c9a7be01d4c38"}
        links.append((link_of(sheet), 800))
    links.append((link_of(four_against_four(1), seat="players"), 1800))
    links.append((link_of(four_ships(1), seat="players"), 3800))
    for link, most in links:
        after = link.partition("#")[2]
        assert len(link) <= most and after.isascii() and after.isalnum()


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda each: each["opens_to"]["kind"])
def test_a_link_once_written_opens_for_ever(frozen):
    assert unpack_link(frozen["link"]) == frozen["opens_to"]
    assert call("saves", {"op": "read_link", "fragment": frozen["link"]})["title"]


@pytest.mark.parametrize(("number", "digest"), [(2, "ada351bd7653b98f"), (3, "82384c8237795414")])
def test_a_dictionary_never_changes(number, digest):
    text = "".join(read_document(f"common/link_dictionaries/{number}")["pieces"])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("link", [ADDRESS + FROZEN[0]["link"], RELEASED], ids=["new", "released"])
def test_what_a_chat_does_to_a_link_does_no_harm(link):
    page, _, code = link.replace("#save=", "#save").partition("#save")
    broken = "\r\n> ".join(code[at : at + 70] for at in range(0, len(code), 70))
    for mangled in (f"%3D{code}", f"={code}.", f"{code}).", broken, f"{code}%20see you"):
        assert unpack_link(f"Here: {page}#save{mangled}") == unpack_link(code)


def test_a_cut_link_says_how_much_is_missing():
    with pytest.raises(Refused, match="cut short: 30 characters are missing"):
        call("saves", {"op": "read_link", "fragment": FROZEN[0]["link"][:-30]})


def test_a_changed_character_is_always_noticed():
    link, chance = FROZEN[0]["link"], Random(1)
    for place in range(len(link)):
        other = chance.choice("2Ab9z".replace(link[place], ""))
        with pytest.raises(Refusal):
            unpack_link(link[:place] + other + link[place + 1 :])


def test_any_text_comes_back_at_any_length():
    chance = Random(2)
    for size in range(80):
        document = {"name": "".join(chance.choices('aЯё«é\x80\\"🚀中\n', k=size))}
        assert unpack_link(pack_link(json.dumps(document, ensure_ascii=False))) == document


def test_a_portrait_can_stay_behind():
    sheet = Driver("kosmos-character")
    sheet.save["state"]["avatar"] = "data:image/png;base64,AAAA"
    assert unpack_link(link_of(sheet, portraits=False))["state"]["avatar"] == ""
    assert unpack_link(link_of(sheet, portraits=True))["state"]["avatar"]


def test_a_link_asks_for_one_roll_of_the_reader_s_own_character():
    code = Driver("kosmos-character").ask("draft_call", check="repair", difficulty=6)["code"]
    assert code.isalnum() and len(code) < 80
    reader = Driver("kosmos-character")
    reader.save["state"] |= {"name": "Vera", "skills": {"repair": 8}}
    called = reader.ask("called", code=code)
    assert (called["asked"], called["check"]["expression"]) == ("Repair, difficulty 6", "d8 vs 6")
    assert called["caption"] == "Vera: d8 (37.5%)"
    with pytest.raises(Refused, match="Juggling"):
        reader.ask("called", code=pack_link('{"check": "juggling", "difficulty": 4}'))


@pytest.mark.parametrize("check", ["repair", "analysis"])
def test_each_of_a_crew_may_answer_a_link(check):
    crew = Driver("sverdlovsk-crew")
    code = crew.ask("draft_call", check=check, difficulty=12)["code"]
    crew.save["state"]["members"] = [{"name": "Oleg", "analysis": 3}, {"name": "Ira"}]
    rolls = crew.ask("called", code=code)["rolls"]
    assert [each["name"] for each in rolls] == ["Oleg: +3 (60%)", "Ira: +0 (45%)"]
    assert rolls[0]["expression"].endswith("d20+3 vs 12")
