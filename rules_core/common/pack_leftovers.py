"""Homebrew that a save still uses after it was deleted from its pack. The save keeps it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from zlib import crc32

from rules_core.common.games import ruleset_type
from rules_core.common.pack_excerpts import strings_in
from rules_core.common.packs import PACK_FORMAT, Pack

_PREFIX = "leftover-"


def is_leftover(pack: Pack) -> bool:
    return bool(re.fullmatch(f"{_PREFIX}[0-9a-f]{{8}}", pack.id))


def leftovers(before: Sequence[Pack], now: Sequence[Pack], state: object) -> list[dict[str, Any]]:
    """A pack for each entry that `state` names, directly or through another, and `now` has lost.

    One each, so that those of several saves can meet in a scene.
    """
    if not before:
        return []
    ruleset = ruleset_type(before[0].game)
    old = ruleset(before, checked=False)
    lost = {
        (kind, key): body
        for kind in ruleset.kinds()
        if any(pack.section(kind) for pack in before)
        for key, body in old.merged(kind).items()
        if key not in ruleset.core(kind) and not any(key in pack.section(kind) for pack in now)
    }
    return [_as_pack(old.game, *place, lost[place]) for place in sorted(_named(state, lost))]


def _named(part: object, lost: Mapping[tuple[str, str], Any]) -> Iterator[tuple[str, str]]:
    words = set(strings_in(part))
    if found := [place for place in lost if place[1] in words]:
        yield from found
        others = {place: body for place, body in lost.items() if place not in found}
        yield from _named([lost[place] for place in found], others)


def _as_pack(game: str, kind: str, key: str, body: Mapping[str, Any]) -> dict[str, Any]:
    id = f"{_PREFIX}{crc32(f'{kind}.{key}'.encode()):08x}"
    header = {"id": id, "game": game, "format": PACK_FORMAT, "name": body.get("name", key)}
    return {"pack": header, kind: {key: body}}
