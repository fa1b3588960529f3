"""Packs at the edge of what loads, and a walk through everything that reads the rules."""

import json
from contextlib import suppress
from pathlib import Path
from typing import get_args

from rules_core.book.listing import tables_of
from rules_core.common.games import ruleset_type
from rules_core.common.packs import open_pack
from rules_core.common.schema import required_fields
from rules_core.common.shapes import entry_shape, shape_of
from rules_core.common.wording import Refusal
from rules_core.dice.sources import SeededDice
from rules_core.rolls.roll_odds import find_odds
from rules_core.rolls.rolling import make_roll
from rules_core.tools.frame.opening import tool_for
from rules_core.tools.frame.request import Request
from rules_core.tools.registry import KINDS, game_of
from site_tests.driver import Driver, Refused, call
from site_tests.rules.tools.campaign.campaign import pack

SAMPLES = Path(__file__).parents[3] / "saves"
_PICKERS = ("edge", "flaw", "gear", "upgrade", "hero", "class", "hull", "system", "ship")
ROLLS = {"kosmos": ("d8*+1", "d4-2 vs 6", "d8* vs d6"), "sverdlovsk": ("d20+3 vs 15",)}


def changes(game):
    """Each constant at its bounds, each entry removed, each field of a kind at its extremes."""
    rules = ruleset_type(game)
    for field in shape_of(rules.constants.shape).fields:
        for value in (field.shape.bounds.low, field.shape.bounds.high):
            yield {"constants": {field.name: value}}
    for kind, section in rules.kinds().items():
        yield {"remove": {kind: list(rules.core(kind))}}
        yield from ({"remove": {kind: [key]}} for key in rules.core(kind))
        for path, value in _extremes(entry_shape(section.shape)):
            bodies = {key: _set(body, path, value) for key, body in rules.core(kind).items()}
            if bodies != rules.core(kind):
                yield {kind: bodies}


def _extremes(shape, path=()):
    """For each field at any depth: its bounds, its first and last choice, or emptiness."""
    if shape.sort == "integer":
        yield from ((path, shape.bounds.low), (path, shape.bounds.high))
    elif shape.sort == "choice":
        yield from ((path, shape.options[0]), (path, shape.options[-1]))
    elif shape.sort == "flag":
        yield path, True
    elif shape.item:
        yield path, {} if shape.key else []
        yield from _extremes(shape.item, (*path, None))
    for field in shape.fields:
        yield from _extremes(field.shape, (*path, field.name))


def _set(data, path, value):
    """A step of None stands for every item."""
    if not path:
        return value
    step, *rest = path
    if step is None and isinstance(data, dict):
        return {key: _set(item, rest, value) for key, item in data.items()}
    if step is None:
        return [_set(item, rest, value) for item in data]
    return data if rest and step not in data else {**data, step: _set(data.get(step), rest, value)}


def made_to_load(game, change):
    """The change as a pack that also mends what it breaks; None if that does not help."""
    document = pack(game, **json.loads(json.dumps(change)))
    _keep_company(document)
    for _ in range(5):
        try:
            ruleset_type(game)([open_pack(document)])
        except Refusal as refusal:
            if not all(_mend(document, fault.args["cause"]) for fault in refusal.details):
                return None
        else:
            return document
    return None


def _keep_company(document):
    """Some constants load only together with others, or with tables written for them."""
    constants = document.get("constants", {})
    if ladder := constants.keys() & {"smallest_die", "largest_die"}:
        die = constants[ladder.pop()]
        constants |= {"smallest_die": 2, "largest_die": die} if die == 2 else {"largest_die": die}
    if "die_step" in constants and constants["die_step"] > 1:
        constants["largest_die"] = 4
    if constants.keys() & {"table_dice", "table_die"}:
        dice, die = constants.get("table_dice", 2), constants.get("table_die", 6)
        row = {"name": "Ouch", "low": dice, "high": dice * die}
        document["remove"] = {"injury": "all", "ship_damage": "all"}
        document["injury"] = {"ouch": row | {"place": "Foot"}}
        document["ship_damage"] = {"ouch": row | {"compartment": "hold"}}


def _mend(document, fault):
    """Empties the field at fault, or removes the entry if it cannot do without it."""
    kind, key, name, *_ = [*fault.args["path"].split("[")[0].split("."), "", ""]
    if not key:
        return False
    shape = shape_of(ruleset_type(document["pack"]["game"]).kinds()[kind].shape)
    field = next((each for each in shape.fields if each.name == name), None)
    removed = document.setdefault("remove", {}).setdefault(kind, [])
    if field and not field.required and field.default is not None and key not in removed:
        document.setdefault(kind, {}).setdefault(key, {})[name] = field.default
    else:
        document.get(kind, {}).pop(key, None)
        removed.append(key)
    return True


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
    for draw in tables_of(game).values():
        draw(rules)
    for expression in ROLLS[game]:
        # A pack may leave the d8 out of the skill dice, and then `d8*` is rightly refused.
        with suppress(Refusal):
            make_roll(expression, SeededDice(1), game=game, rules_of=request.rules_of)
            find_odds(expression, game=game, rules_of=request.rules_of)
    call("house_rules", {"game": game, "built_in": texts})
    for kind in KINDS:
        if game_of(kind) == game and (sample := SAMPLES / f"{kind}.1.json").exists():
            _use_tool(kind, document, sample)


def _use_tool(kind, document, sample):
    """A new save, then the frozen sample; each is sent every command that needs no details."""
    tool, tool_type = refused_or_answered(Driver, kind, packs=[document]), tool_for(kind)
    if tool is None:
        return
    refused_or_answered(tool.ask, "catalogue")
    for listed in _PICKERS:
        refused_or_answered(tool.ask, "parts", list=listed)
    commands = [each.do for each in get_args(tool_type.command) if not required_fields(each)]
    saved = json.loads(sample.read_text("utf-8")) | {"packs": [document], "log": []}
    for command in commands:
        refused_or_answered(tool.request, "do", command={"do": command})
    if refused_or_answered(tool.load, json.dumps(saved)) is None:
        return
    refused_or_answered(tool.post)
    for command in commands:
        refused_or_answered(tool.request, "do", command={"do": command})
    if "trial" in vars(tool_type):
        refused_or_answered(tool.request, "simulate", runs=1)
