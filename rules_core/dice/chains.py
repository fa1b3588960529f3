"""Exploding dice. A chain is the faces that one die showed: (6, 6, 1) is a d6 worth 13."""

from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase
from rules_core.dice.sources import Dice, ImpossibleFace

MOST_SIDES = 1000
MOST_EXPLOSIONS_IN_A_TOTAL = 20

Chain: TypeAlias = tuple[Annotated[int, Between(1, MOST_SIDES)], ...]
Outcome: TypeAlias = Literal["success", "failure", "tie"]


def explode(sides: int, dice: Dice) -> Chain:
    """Rolls again and adds for as long as the die shows its top face."""
    chain: Chain = ()
    try:
        while (face := dice.roll(sides)) == sides > 1:
            chain += (face,)
    except ImpossibleFace as given:
        return chain + _chain_worth(given, sides)
    return (*chain, face) if chain else (face,)


def _chain_worth(given: ImpossibleFace, sides: int) -> Chain:
    """Forums report an exploded die as one number: 11 on a d8 is 8 and 3."""
    explosions, last = divmod(given.total, sides)
    if not 0 < explosions <= MOST_EXPLOSIONS_IN_A_TOTAL:
        raise given
    if not last:
        raise given.listing([Phrase("given_dice.would_explode", total=given.total, sides=sides)])
    return (*[sides] * explosions, last)


def spell_chain(chain: Chain) -> str:
    return "+".join(map(str, chain))


def spell_modifier(modifier: int) -> str:
    """As it follows a die in notation: "+2", "-2" or nothing."""
    return f"{modifier:+}" if modifier else ""
