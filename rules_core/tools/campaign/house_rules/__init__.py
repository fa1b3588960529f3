"""Chooses a game's house rules, and shows what each reading does to the odds."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from importlib import import_module
from typing import Annotated, Any

from rules_core.common.entries import Switch
from rules_core.common.games import GAMES, load_rules
from rules_core.common.measures import Measure
from rules_core.common.packs import HOUSE_RULES, PACK_FORMAT
from rules_core.common.resources import read_document
from rules_core.common.schema import decode, encode
from rules_core.common.wording import Labels, Phrase, Refusal, Text, in_both_languages, labels
from rules_core.tools.campaign.pack_list import Changed, PackList, Stored, opened, stored
from rules_core.tools.controls.actions import Choice
from rules_core.tools.frame.request import Request


@dataclass
class Preset:
    id: str
    name: Text
    text: Text
    chosen: bool


@dataclass
class ReadingView:
    id: str
    name: Text
    text: Text
    ruling: bool
    from_pack: bool
    figure: Phrase | None
    share: float


@dataclass
class SwitchView:
    id: str
    name: Text
    text: Text
    link: str
    chosen: str
    measure: Phrase | None
    readings: Sequence[ReadingView]


@dataclass
class View:
    words: Annotated[Labels, "frame", "house_rules"]
    games: Sequence[Choice]
    game: str
    presets: Sequence[Preset] = ()
    switches: Sequence[SwitchView] = ()
    changed: bool = False
    broken: bool = False


def answer(request: Request) -> View | Changed:
    """The view; or, given `choose`, `preset` or `reset`, the reader's new list of packs."""
    body, campaign = request.body, PackList.of(request)
    game = str(body.get("game", GAMES[0]))
    if choices := _choices(body, campaign, game):
        return Changed(_choose(campaign, game, choices).own)
    words = {**labels("frame", request.lang), **labels("house_rules", request.lang)}
    games = [Choice(each, Phrase(f"games.{each}")) for each in GAMES]
    if campaign.faults(game):
        return View(words, games, game, broken=True)
    rules: Any = campaign.rules(game)
    chosen, inherited = asdict(rules.house_rules), _inherited(campaign, game)
    presets = [_preset(key, _readings_of(key, game) == chosen) for key in _presets()]
    switches = [_switch(rules, key, reading, inherited[key]) for key, reading in chosen.items()]
    return View(words, games, game, presets, switches, changed=chosen != inherited)


def _preset(key: str, chosen: bool) -> Preset:
    preset = _presets()[key]
    return Preset(key, decode(Text, preset["name"]), decode(Text, preset["text"]), chosen)


def _presets() -> Mapping[str, Any]:
    return read_document("tools/campaign/house_rules/presets")


def _rulings(game: str) -> dict[str, str]:
    return dict(load_rules(game).core("house_rules"))


def _readings_of(preset: str, game: str) -> dict[str, str]:
    if preset not in _presets():
        raise Refusal("bridge.malformed")
    return {**_rulings(game), **_presets()[preset].get(game, {})}


def _choices(body: Mapping[str, Any], campaign: PackList, game: str) -> Mapping[str, str]:
    if body.get("reset"):
        return _inherited(campaign, game)
    if "preset" in body:
        return _readings_of(body["preset"], game)
    return dict(body.get("choose", {}))


def _set_by(campaign: PackList, game: str) -> dict[str, str]:
    settings = (opened(each.text).section("house_rules") for each in _in_order(campaign, game))
    return {key: str(value).strip().lower() for each in settings for key, value in each.items()}


def _in_order(campaign: PackList, game: str) -> list[Stored]:
    return sorted(campaign.active(game), key=lambda each: each.id == HOUSE_RULES)


def _inherited(campaign: PackList, game: str) -> dict[str, str]:
    """The readings in force if the reader chooses nothing."""
    return _rulings(game) | _set_by(campaign.without(game, HOUSE_RULES), game)


def _choose(campaign: PackList, game: str, choices: Mapping[str, str]) -> PackList:
    """The pack stays even when it is empty, so that saves which hold it follow."""
    name = in_both_languages(Phrase("house_rules.pack_name"))
    header = {"id": HOUSE_RULES, "game": game, "format": PACK_FORMAT, "name": encode(name)}
    current = [
        opened(each.text).document for each in campaign.active(game) if each.id == HOUSE_RULES
    ]
    document = current[0] if current else {"pack": header}
    bare = campaign.put(stored({**document, "house_rules": {}}))
    others = _rulings(game) | _set_by(bare, game)
    wanted = {**_set_by(campaign, game), **choices}
    own = {key: reading for key, reading in wanted.items() if others.get(key) != reading}
    after = campaign.put(stored({**document, "house_rules": own}))
    after.rules(game)
    return after


def _switch(rules: Any, key: str, chosen: str, inherited: str) -> SwitchView:
    switch: Switch = rules.switch.get(key) or load_rules(rules.game).switch[key]
    ruling = rules.core("house_rules")[key]
    measures = {each.id: _measure(rules, key, each.id) for each in switch.readings}
    most = max((measure.size for measure in measures.values() if measure), default=0)
    readings = [
        ReadingView(
            each.id,
            each.name,
            rules.describe(each),
            ruling=each.id == ruling,
            from_pack=each.id == inherited != ruling,
            figure=measure.figure if (measure := measures[each.id]) else None,
            share=measure.size / (1 if measure.is_chance else most) if measure and most else 0,
        )
        for each in switch.readings
    ]
    what = measure.what if (measure := measures[chosen]) else None
    link = f"{rules.game}/{switch.page}"
    return SwitchView(key, switch.name, rules.describe(switch), link, chosen, what, readings)


@lru_cache(maxsize=64)
def _measure(rules: Any, switch: str, reading: str) -> Measure | None:
    measures = import_module(f"rules_core.{rules.game}.switch_odds").MEASURES
    measure: Measure | None = measures[switch](rules.with_reading(switch, reading))
    return measure
