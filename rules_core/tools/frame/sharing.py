"""What a link holds: never the seed of the dice, and for the players no secret either."""

import json
import os
from collections.abc import Mapping
from typing import Any, TypeAlias

from rules_core.common import links
from rules_core.common.games import GAMES, load_rules
from rules_core.common.packs import open_pack
from rules_core.common.saves import Save, kind_of, read_part, upgraded
from rules_core.common.schema import encode
from rules_core.tools.frame.opening import tool_for
from rules_core.tools.registry import game_of

Document: TypeAlias = Mapping[str, Any]

_MOST_EVENTS = 40
_ROOM = 1650
"""The log gets what the state leaves of this many characters. With an address, Discord takes it."""


def whole_link(document: Document, *, portraits: bool = True) -> str:
    dice = {key: value for key, value in document.get("dice", {}).items() if key != "seed"}
    shared = {**document, "dice": dice}
    return _packed(shared if portraits else _without_portraits(shared))


def players_link(document: Document) -> str:
    """The post beside it tells the round, so its own log is only as long as there is room for."""
    shared = for_players(document)
    log, kept = shared["log"], min(len(shared["log"]), _MOST_EVENTS)
    while len(link := _packed({**shared, "log": log[len(log) - kept :]})) > _ROOM and kept:
        kept = kept * 2 // 3
    return link


def for_players(document: Document) -> dict[str, Any]:
    """Built from nothing, so that whatever a save gains later stays out until it is let in."""
    kind = kind_of(document)
    tool_type = tool_for(kind)
    save: Save = read_part(Save, upgraded(document, tool_type.migrations))
    tool = tool_type(load_rules(tool_type.ruleset.game, [open_pack(each) for each in save.packs]))
    whole = read_part(tool_type.state, save.state)
    known = tool.as_players_know(whole)
    pack = tool.players_pack(known)
    return {
        "kind": kind,
        "format": save.format,
        "seat": "players",
        "state": _without_portraits(encode(known)),
        "log": encode(tool.as_players_heard(whole, save.log)[-_MOST_EVENTS:]),
        "packs": [pack] if pack else [],
    }


def from_link(fragment: str) -> Document:
    """The save, with dice that nobody has seen."""
    document = links.unpack_link(fragment)
    if isinstance(dice := document.setdefault("dice", {}), dict):
        dice["seed"] = os.urandom(12).hex()
    return document


def _packed(document: Document) -> str:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    game = game_of(str(document.get("kind")))
    return links.pack_link(text, game if game in GAMES else GAMES[0])


def _without_portraits(part: Any) -> Any:
    if isinstance(part, list):
        return [_without_portraits(each) for each in part]
    if not isinstance(part, dict):
        return part
    return {
        key: "" if key == "avatar" and isinstance(value, str) else _without_portraits(value)
        for key, value in part.items()
    }
