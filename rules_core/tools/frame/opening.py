"""Takes a save from outside, whole or not at all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from rules_core.common.games import load_rules
from rules_core.common.packs import Pack, open_pack
from rules_core.common.problems import Problem
from rules_core.common.saves import Save, kind_of, read_part, upgraded
from rules_core.common.schema import encode
from rules_core.common.wording import Lang, Refusal, Wordable
from rules_core.tools.frame.tool import SavedTool
from rules_core.tools.registry import KINDS, TOOLS, name_of

Seat: TypeAlias = Literal["gm", "players"]


@dataclass(frozen=True)
class Opened:
    save: Save
    title: Wordable
    problems: Sequence[Problem]
    seat: Seat
    """The players' is a copy with the secrets taken out."""


def tool_for(kind: str) -> type[SavedTool[Any, Any]]:
    if kind not in KINDS:
        raise Refusal("saves.unknown_kind", kind=kind[:60])
    tool: type[SavedTool[Any, Any]] = TOOLS[kind].module().Tool
    return tool


def open_save(
    document: Mapping[str, Any], lang: Lang = "en", more_packs: Sequence[Pack] = ()
) -> Opened:
    """One of `more_packs` takes the place of the save's own pack with the same id."""
    kind = kind_of(document)
    tool_type = tool_for(kind)
    document = dict(document)
    seat: Seat = read_part(Seat, document.pop("seat", "gm"))
    save: Save = read_part(Save, upgraded(document, tool_type.migrations))
    state = read_part(tool_type.state, save.state)
    packs = {(p.game, p.id): p for p in [*(open_pack(each) for each in save.packs), *more_packs]}
    tool = tool_type(load_rules(tool_type.ruleset.game, list(packs.values())), lang)
    try:
        # Fields of the right type may still contradict each other; a trial view finds that out.
        tool.view(state)
        title, problems = tool.title(state), tool.problems(state)
    except Refusal:
        raise
    except (LookupError, ArithmeticError, ValueError, TypeError, AttributeError, StopIteration):
        raise Refusal("saves.inconsistent") from None
    save = replace(save, kind=kind, state=encode(state))
    return Opened(save, title or name_of(kind), problems, seat)
