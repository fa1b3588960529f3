"""The kinds of save. The tool of `kosmos-ship` is `Tool` in `rules_core.tools.kosmos_ship`."""

from importlib import import_module
from typing import Any

from rules_core.common.wording import Phrase, Refusal
from rules_core.tools.frame.tool import SavedTool

KINDS = (
    "kosmos-character",
    "kosmos-ship",
    "kosmos-fight",
    "kosmos-ship-fight",
    "kosmos-voyage",
    "sverdlovsk-crew",
    "sverdlovsk-ship",
    "sverdlovsk-battle",
)


def tool_for(kind: str) -> type[SavedTool[Any, Any]]:
    if kind not in KINDS:
        raise Refusal("saves.unknown_kind", kind=kind[:60])
    tool: type[SavedTool[Any, Any]] = import_module(f"rules_core.tools.{_plain(kind)}").Tool
    return tool


def name_of(kind: str) -> Phrase:
    return Phrase(f"save_kinds.{_plain(kind)}")


def game_of(kind: str) -> str:
    return kind.partition("-")[0]


def full_name_of(kind: str) -> Phrase:
    return Phrase("save_kinds.of_game", kind=name_of(kind), game=Phrase(f"games.{game_of(kind)}"))


def page_of(kind: str) -> str:
    return kind.replace("-", "/tools/", 1) + "/"


def _plain(kind: str) -> str:
    return kind.replace("-", "_")
