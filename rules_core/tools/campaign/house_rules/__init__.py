"""Chooses a game's house rules, and shows what each reading does to the odds."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from importlib import import_module
from typing import Any

from rules_core.common.entries import Switch
from rules_core.common.games import GAMES, load_rules
from rules_core.common.packs import HOUSE_RULES, PACK_FORMAT
from rules_core.common.resources import read_document
from rules_core.common.schema import decode, encode
from rules_core.common.wording import LANGUAGES, Phrase, Refusal, Text, labels, say
from rules_core.tools.campaign.pack_list import Shelf, Stored, opened, stored
from rules_core.tools.frame.request import Request


def answer(request: Request) -> object:
    """The view; or, given `choose`, `preset` or `reset`, the reader's new list of packs."""
    body, shelf = request.body, Shelf.of(request)
    game = str(body.get("game", GAMES[0]))
    if choices := _choices(body, shelf, game):
        return {"stored": _choose(shelf, game, choices).own}
    page = {
        "words": {**labels("frame", request.lang), **labels("house_rules", request.lang)},
        "games": [{"id": each, "name": Phrase(f"games.{each}")} for each in GAMES],
        "game": game,
    }
    if shelf.fault(game):
        return {**page, "broken": True}
    rules: Any = shelf.rules(game)
    chosen, inherited = asdict(rules.house_rules), _inherited(shelf, game)
    presets = [
        {
            "id": key,
            "name": decode(Text, preset["name"]),
            "text": decode(Text, preset["text"]),
            "chosen": _readings_of(key, game) == chosen,
        }
        for key, preset in _presets().items()
    ]
    switches = [_switch(rules, key, reading, inherited[key]) for key, reading in chosen.items()]
    return {**page, "presets": presets, "switches": switches, "changed": chosen != inherited}


def _presets() -> Mapping[str, Any]:
    return read_document("tools/campaign/house_rules/presets")


def _rulings(game: str) -> dict[str, str]:
    return dict(load_rules(game).core("house_rules"))


def _readings_of(preset: str, game: str) -> dict[str, str]:
    if preset not in _presets():
        raise Refusal("bridge.malformed")
    return {**_rulings(game), **_presets()[preset].get(game, {})}


def _choices(body: Mapping[str, Any], shelf: Shelf, game: str) -> Mapping[str, str]:
    if body.get("reset"):
        return _inherited(shelf, game)
    if "preset" in body:
        return _readings_of(body["preset"], game)
    return dict(body.get("choose", {}))


def _set_by(shelf: Shelf, game: str) -> dict[str, str]:
    settings = (opened(each.text).section("house_rules") for each in _in_order(shelf, game))
    return {key: str(value).strip().lower() for each in settings for key, value in each.items()}


def _in_order(shelf: Shelf, game: str) -> list[Stored]:
    return sorted(shelf.active(game), key=lambda each: each.id == HOUSE_RULES)


def _inherited(shelf: Shelf, game: str) -> dict[str, str]:
    """The readings in force if the reader chooses nothing."""
    return _rulings(game) | _set_by(shelf.without(game, HOUSE_RULES), game)


def _choose(shelf: Shelf, game: str, choices: Mapping[str, str]) -> Shelf:
    """The pack stays even when it is empty, so that saves which hold it follow."""
    name = Text(*(say(Phrase("house_rules.pack_name"), lang) for lang in LANGUAGES))
    header = {"id": HOUSE_RULES, "game": game, "format": PACK_FORMAT, "name": encode(name)}
    current = [opened(each.text).document for each in shelf.active(game) if each.id == HOUSE_RULES]
    document = current[0] if current else {"pack": header}
    bare = shelf.put(stored({**document, "house_rules": {}}))
    others = _rulings(game) | _set_by(bare, game)
    wanted = {**_set_by(shelf, game), **choices}
    own = {key: reading for key, reading in wanted.items() if others.get(key) != reading}
    after = shelf.put(stored({**document, "house_rules": own}))
    after.rules(game)
    return after


def _switch(rules: Any, key: str, chosen: str, inherited: str) -> object:
    switch: Switch = rules.switch.get(key) or load_rules(rules.game).switch[key]
    ruling = rules.core("house_rules")[key]
    measures = {each.id: _measure(rules, key, each.id) for each in switch.readings}
    most = max((measure.size for measure in measures.values() if measure), default=0)
    readings = [
        {
            "id": each.id,
            "name": each.name,
            "text": rules.describe(each),
            "ruling": each.id == ruling,
            "from_pack": each.id == inherited != ruling,
            "figure": (measure := measures[each.id]) and measure.figure,
            "share": measure.size / (1 if measure.is_chance else most) if measure and most else 0,
        }
        for each in switch.readings
    ]
    return {
        "id": key,
        "name": switch.name,
        "text": rules.describe(switch),
        "link": f"{rules.game}/{switch.page}",
        "chosen": chosen,
        "measure": measures[chosen] and measures[chosen].what,
        "readings": readings,
    }


@lru_cache(maxsize=64)
def _measure(rules: Any, switch: str, reading: str) -> Any:
    measures = import_module(f"rules_core.{rules.game}.switch_odds").MEASURES
    return measures[switch](rules.with_reading(switch, reading))
