"""The rules of both games. Standard library only, because the browser loads it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules_core.common.packs import Pack
    from rules_core.dice.record import Roll
    from rules_core.roll_odds import Odds

__all__ = ["odds", "roll"]


def roll(
    expression: str,
    *,
    game: str | None = None,
    dice: Iterable[int] | str | None = None,
    seed: int | str | None = None,
    packs: Sequence["Pack"] = (),
) -> "Roll":
    """Rolls dice notation, such as "4d6kh3" or "d8*+2 vs 6".

    `dice` are faces to use instead of random ones, and `seed` makes a roll repeatable.
    Unusable input raises `Refusal`, a ValueError that can `say` its cause in either language.
    """
    import rules_core.rolling as rolling

    return rolling.roll_given(expression, game, dice, seed, packs)


def odds(expression: str, *, game: str | None = None, packs: Sequence["Pack"] = ()) -> "Odds":
    """The exact odds of dice notation, or a `Refusal` if they would take too long to find."""
    from rules_core import roll_odds, rolling

    return roll_odds.find_odds(expression, game=game, rules_of=rolling.under(packs))
