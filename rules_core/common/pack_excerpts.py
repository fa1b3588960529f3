"""As much of a table's packs as one scene needs. The rest may be next week's surprise."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules_core.common.packs import EVERY_ENTRY, PACK_FORMAT
from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import encode

_EVERYONE_KNOWS = ("rule", "term", "switch", "stat", "condition")


def excerpt(
    rules: Ruleset, state: object, tables: Mapping[str, Mapping[str, Any]] | None = None
) -> dict[str, Any] | None:
    """One pack, or None if the book alone will do.

    It has the constants, the house rules and all `common_knowledge`. Of what is `known_on_sight`
    it has the entries that `state` names, or that those name. `tables` take the place of whole
    kinds. No other kind is let in.
    """
    if not rules.packs:
        return None
    common = (*_EVERYONE_KNOWS, *rules.common_knowledge)
    named, kinds = rules.known_on_sight, rules.kinds()
    merged = {kind: rules.merged(kind) for kind in (*common, *named)}
    removed: dict[str, Any] = {kind: keys for kind in merged if (keys := _removed(rules, kind))}
    found = {kind: _changed(rules, kind, merged[kind]) for kind in common}
    wanted = set(strings_in([encode(state), found, tables]))
    if removed:
        # The book's other entries may name what is gone: those that were mended come along.
        wanted |= {key for kind in named for key in rules.core(kind) if rules.changed(kind, key)}
        removed |= {kind: EVERY_ENTRY for kind in kinds if kind not in merged}
    while more := set(strings_in([merged[k].get(key) for k in named for key in wanted])) - wanted:
        wanted |= more
    for kind in named:
        found[kind] = _changed(rules, kind, {k: e for k, e in merged[kind].items() if k in wanted})
    for name in (name for name in rules.sections() if name not in kinds):
        found[name] = _changed(rules, name, rules.merged(name))
    for kind, table in (tables or {}).items():
        found[kind], removed[kind] = dict(table), EVERY_ENTRY
    sections = {name: table for name, table in {**found, "remove": removed}.items() if table}
    header = {"id": "players", "game": rules.game, "format": PACK_FORMAT}
    return {"pack": header, **sections} if sections else None


def _removed(rules: Ruleset, kind: str) -> list[str]:
    gone = {key for pack in rules.packs for key in rules.removed_by(pack, kind)}
    return [key for key in rules.core(kind) if key in gone]


def _changed(rules: Ruleset, section: str, table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if rules.changed(section, key)}


def strings_in(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part.strip().lower()
    elif isinstance(part, Mapping):
        yield from strings_in([*part, *part.values()])
    elif isinstance(part, list):
        for each in part:
            yield from strings_in(each)
