"""Packs at the edge of what loads, and a walk through everything that reads the rules."""

import json
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import rules_core.tools.frame.kinds as kinds
from rules_core.common.packs import open_pack
from rules_core.common.shapes import shape_of
from rules_core.common.wording import Refusal
from rules_core.dice.sources import SeededDice
from rules_core.games import ruleset_type
from rules_core.roll_odds import find_odds
from rules_core.rolling import make_roll
from rules_core.tools.request import Request
from site_tests.driver import Driver, Refused, call

SAMPLES = Path(__file__).parents[2] / "saves"
ROLLS = {"kosmos": ("d8*+1", "d4-2 vs 6", "d8* vs d6"), "sverdlovsk": ("d20+3 vs 15",)}


def pack(game, key="test", **sections):
    return {"pack": {"id": key, "game": game, "format": 1}, **sections}


def changes(game):
    """Each entry removed, each kind emptied, and each number at each of its bounds."""
    rules = ruleset_type(game)
    for field in shape_of(rules.constants.shape).fields:
        for value in (field.shape.bounds.low, field.shape.bounds.high):
            yield {"constants": {field.name: value}}
    for kind, section in rules.kinds().items():
        yield {"remove": {kind: list(rules.core(kind))}}
        yield from ({"remove": {kind: [key]}} for key in rules.core(kind))
        fields = shape_of(section.shape).fields
        numbers = [f for f in fields if f.shape.sort == "integer" and f.name not in ("low", "high")]
        for end, size in (("low", -1000), ("high", 1000)):
            pushed = {field.name: getattr(field.shape.bounds, end) for field in numbers}
            bodies = {
                key: pushed | _pushed_effects(body, size) for key, body in rules.core(kind).items()
            }
            if any(bodies.values()):
                yield {kind: bodies}


def _pushed_effects(body, size):
    return {"effects": [e | {"add": size} for e in body["effects"]]} if "effects" in body else {}


def made_to_load(game, change):
    """The change as a pack that also removes whatever it breaks; None if that does not help."""
    document = pack(game, **json.loads(json.dumps(change)))
    for _ in range(5):
        try:
            ruleset_type(game)([open_pack(document)])
        except Refusal as refusal:
            for fault in refusal.details:
                kind, key, *_ = [*fault.args["cause"].args["path"].split("."), ""]
                if not key or kind in document:
                    return None
                document.setdefault("remove", {}).setdefault(kind, []).append(key)
        else:
            return document
    return None


def refused_or_answered(action, *args, **more):
    """A refusal with a reason is an answer. A Python exception behind the bridge is not."""
    try:
        return action(*args, **more)
    except Refused as refused:
        if refused.key in ("bridge.fault", "saves.inconsistent"):
            raise
    return None


def use_everything(document):
    game, texts = document["pack"]["game"], (json.dumps(document),)
    request = Request("test", packs=texts)
    rules = request.rules_of(game)
    for draw in import_module(f"rules_core.{game}.tables").TABLES.values():
        draw(rules)
    for expression in ROLLS[game]:
        make_roll(expression, SeededDice(1), game=game, rules_of=request.rules_of)
        with suppress(Refusal):
            find_odds(expression, game=game, rules_of=request.rules_of)
    call("house_rules", {"game": game, "built_in": texts})
    for kind in kinds.KINDS:
        if kinds.game_of(kind) == game and (sample := SAMPLES / f"{kind}.1.json").exists():
            _use_tool(kind, document, sample)


def _use_tool(kind, document, sample):
    tool = refused_or_answered(Driver, kind, packs=[document])
    if tool is None:
        return
    saved = json.loads(sample.read_text("utf-8")) | {"packs": [document], "log": []}
    if refused_or_answered(tool.load, json.dumps(saved)) is None:
        return
    refused_or_answered(tool.post)
    if "trial" in vars(kinds.tool_for(kind)):
        refused_or_answered(tool.request, "simulate", runs=1)
