"""The rules of both games. Standard library only, because the browser loads it."""

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from rules_core.released import MovedModules

if TYPE_CHECKING:
    from rules_core.common.files import read_pack_file
    from rules_core.common.games import load_rules
    from rules_core.common.packs import Pack
    from rules_core.common.wording import Refusal
    from rules_core.dice.record import Roll
    from rules_core.dice.sources import ScriptedDice
    from rules_core.rolls.roll_odds import Odds
    from rules_core.rolls.several import Rolls
    from rules_core.tools.frame.tool import SavedTool

__all__ = [
    "Odds",
    "Pack",
    "Refusal",
    "Roll",
    "Rolls",
    "SavedTool",
    "ScriptedDice",
    "load_rules",
    "odds",
    "read_pack_file",
    "roll",
]

# Imported on first use: a reader's first roll waits for every import made here.
_HOMES = {
    "Odds": "rolls.roll_odds",
    "Pack": "common.packs",
    "Refusal": "common.wording",
    "Roll": "dice.record",
    "Rolls": "rolls.several",
    "SavedTool": "tools.frame.tool",
    "ScriptedDice": "dice.sources",
    "load_rules": "common.games",
    "read_pack_file": "common.files",
}

sys.meta_path.append(MovedModules())


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def roll(
    expression: str,
    *,
    game: str | None = None,
    dice: Iterable[int] | str | None = None,
    seed: int | str | None = None,
    packs: Sequence["Pack"] = (),
) -> "Roll | Rolls":
    """Rolls dice notation, such as "4d6kh3" or "d8*+2 vs 6".

    A line of several rolls, such as "3x d20" or "d20+3; 2d6", gives `Rolls`.
    `dice` are faces to use instead of random ones, and `seed` makes a roll repeatable.
    Unusable input raises `Refusal`, a ValueError that can `say` its cause in either language.
    """
    from rules_core.rolls import rolling

    return rolling.roll_given(expression, game, dice, seed, packs)


def odds(expression: str, *, game: str | None = None, packs: Sequence["Pack"] = ()) -> "Odds":
    """The exact odds of dice notation, or a `Refusal` if they would take too long to find."""
    from rules_core.rolls import roll_odds, rolling

    return roll_odds.find_odds(expression, game=game, rules_of=rolling.under(packs))
