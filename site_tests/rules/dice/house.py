"""Packs for tests of house rules."""

from rules_core.common.packs import open_pack


def house_pack(game, **sections):
    return open_pack({"pack": {"id": "house", "game": game, "format": 1}, **sections})
