"""Every entry has a card, which follows the rules in force."""

import json

import pytest

from macros.publish.files import PROJECT
from rules_core.book.cards import cards_of
from rules_core.bridge import handle
from rules_core.common.games import GAMES, load_rules
from rules_core.common.wording import LANGUAGES, labels
from rules_core.tools.registry import TOOLS, game_of

PACK = {
    "pack": {"id": "frontier", "game": "kosmos", "format": 1},
    "gear": {
        "harpoon": {"name": {"en": "[b]Harpoon"}, "effects": [{"to": "combat", "add": 5}]},
        "pistol": {"price": 9},
    },
}


def ask(**body):
    request = {
        "tool": "compendium",
        "body": {"game": "kosmos", **body},
        "packs": [json.dumps(PACK)],
    }
    return json.loads(handle(json.dumps(request)))


def figures(game, key, lang="en"):
    card = next(each for each in cards_of(load_rules(game), lang) if each.id == f"{game}.{key}")
    return {figure.id: figure.number for figure in card.figures}


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_has_one_card_with_the_same_figures_in_both_languages(game):
    rules = load_rules(game)
    en, ru = (cards_of(rules, lang) for lang in LANGUAGES)
    kinds = rules.kinds().keys() - {"stat", "condition"}
    entries = [f"{game}.{kind}.{key}" for kind in kinds for key in getattr(rules, kind)]
    assert sorted(card.id for card in en if card.kind != "outcome") == sorted(entries)
    for one, other in zip(en, ru, strict=True):
        assert [(f.id, f.number) for f in one.figures] == [(f.id, f.number) for f in other.figures]


def test_figures_come_from_tables_effects_and_weapons():
    assert figures("kosmos", "gear.pistol") == {"price": 2, "weight": 1, "combat": 4}
    assert figures("kosmos", "circumstance.cover") == {}, "it counts only in defence"
    assert figures("sverdlovsk", "module.autocannon", "ru") == {
        "attack": 2,
        "damage": 7,
        "range": 3,
        "size": 1,
    }


def test_the_players_words_name_entries_and_pages_that_exist():
    for game in GAMES:
        ids = {card.id for card in cards_of(load_rules(game), "en")}
        keys = labels(f"{game}_also_called", "en")
        assert keys and {f"{game}.{key.replace('__', '.')}" for key in keys} <= ids
    for key in labels("page_also_called", "en"):
        page = PROJECT / "docs/en" / key.replace("__", "/").replace("_", "-")
        assert page.is_dir() or page.with_suffix(".md").is_file()


def test_a_pack_adds_and_changes_cards_and_its_text_stays_text_in_a_post():
    cards = {card["id"]: card for card in ask(op="cards")["ok"]}
    assert cards["kosmos.gear.harpoon"]["origin"] == "homebrew"
    assert cards["kosmos.gear.pistol"]["figures"][0]["number"] == 9
    post = ask(op="post", card="kosmos.gear.harpoon")["ok"]
    assert post.startswith(
        "[b]［b］Harpoon[/b] (Gear, Of Space and People)\n[b]Effect:[/b] Combat +5"
    )
    assert "kosmos.gear.harpoon" in ask(op="post", card="kosmos.gear.harpon")["error"]["message"]


def offered(tool, state, entry):
    body = {"op": "ask", "question": "addition", "state": state, "args": {"entry": entry}}
    return json.loads(handle(json.dumps({"tool": tool, "body": body})))


def answer(tool, **body):
    return json.loads(handle(json.dumps({"tool": tool, "body": body})))["ok"]


@pytest.mark.parametrize("tool", [name for name, each in TOOLS.items() if each.takes])
def test_a_tool_takes_every_entry_of_its_kinds_or_says_why_not(tool):
    rules, blank = load_rules(game_of(tool)), answer(tool, op="new")["state"]
    for kind in TOOLS[tool].takes:
        offers = [offered(tool, blank, f"{kind}.{key}")["ok"] for key in getattr(rules, kind)]
        actions = [each for offer in offers for each in offer["actions"] if not each["why_not"]]
        assert len(actions) >= len(offers) * 0.7
        for action in actions:
            assert answer(tool, op="do", state=blank, command=action["command"])["state"] != blank
    for wrong in ("rule.rolls", "packs.x", f"{kind}.nothing", ""):
        assert offered(tool, blank, wrong)["error"]["key"] == "adding.not_taken"


def test_modules_fill_the_free_compartments_and_replace_nothing():
    state = answer("sverdlovsk-ship", op="new")["state"]
    for _ in range(load_rules("sverdlovsk").ship_class["corvette"].capacity):
        (action,) = offered("sverdlovsk-ship", state, "module.laser")["ok"]["actions"]
        state = answer("sverdlovsk-ship", op="do", state=state, command=action["command"])["state"]
    (action,) = offered("sverdlovsk-ship", state, "module.laser")["ok"]["actions"]
    assert action["why_not"] == "The ship has no free compartment."
