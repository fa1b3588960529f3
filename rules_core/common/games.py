"""Finds a game's rules by its id, importing only the game that is asked for."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module

from rules_core.common.packs import Pack
from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import unknown
from rules_core.common.wording import Refusal

GAMES = ("kosmos", "sverdlovsk")


def ruleset_type(game: str) -> type[Ruleset]:
    if game not in GAMES:
        cause = unknown("packs.unknown_game", game, GAMES)
        raise Refusal("schema.one_of", cause=cause, options=GAMES)
    ruleset: type[Ruleset] = import_module(f"rules_core.{game}.rules").Rules
    return ruleset


def load_rules(game: str, packs: Sequence[Pack] = ()) -> Ruleset:
    """The game's rules under those of `packs` that are written for it."""
    for pack in packs:
        try:
            ruleset_type(pack.game)
        except Refusal as refusal:
            raise Refusal("packs.in_file", file=pack.file, cause=refusal.phrase) from None
    own = [pack for pack in packs if pack.game == game]
    return ruleset_type(game)(own) if own else _core_rules(game)


@cache
def _core_rules(game: str) -> Ruleset:
    return ruleset_type(game)()
