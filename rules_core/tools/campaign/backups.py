"""A backup is too large for one request, so `app/campaign/backups/` asks only about its parts."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rules_core.common.games import GAMES, load_rules, ruleset_type
from rules_core.common.saves import kind_of, read_part, upgraded
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.tools.campaign.pack_list import PackList, Stored, stored
from rules_core.tools.campaign.saves import file_name, uploaded
from rules_core.tools.frame.opening import tool_for
from rules_core.tools.frame.request import Request
from rules_core.tools.registry import KINDS, name_of


def answer(request: Request) -> object:
    return request.operation(OPERATIONS)(request)


def document(request: Request) -> Mapping[str, object]:
    """A small file that is not plain JSON, or not a backup."""
    found = uploaded(request.body)
    return {key.strip().lower(): value for key, value in found.items()} | {"kind": kind_of(found)}


def file_names(request: Request) -> list[str]:
    body = request.body
    stem = f"{body['title'][:40] or 'greywing'}-{body['day']}"
    parts = [f"-{n + 1}" for n in range(body["count"])] if body["count"] > 1 else [""]
    return [file_name(stem + part, "backup.json") for part in parts]


def titles(request: Request) -> list[Wordable]:
    """A backup of format 1 does not say what its saves are called."""
    return [_title(save, request) for save in request.body["saves"]]


def _title(save: Mapping[str, Any], request: Request) -> Wordable:
    kind = save["kind"]
    if kind not in KINDS:
        return Phrase("frame.damaged_mark")
    tool = tool_for(kind)
    try:
        state = read_part(tool.state, upgraded(save, tool.migrations).get("state"))
        return tool(load_rules(tool.ruleset.game), request.lang).title(state) or name_of(kind)
    except (Refusal, LookupError):
        return name_of(kind)


def stored_packs(request: Request) -> list[Stored]:
    found = []
    for each in request.body["packs"]:
        if each["document"] is None:
            raise Refusal("saves.inconsistent")
        pack = stored(each["document"])
        ruleset_type(pack.game)
        found.append(replace(pack, active=each.get("active") is not False))
    return found


def load_together(request: Request) -> bool:
    return not any(map(PackList.of(request).faults, GAMES))


OPERATIONS: dict[str, Callable[[Request], object]] = {
    "document": document,
    "file_names": file_names,
    "titles": titles,
    "stored_packs": stored_packs,
    "load_together": load_together,
}
