"""Exploding dice. A chain is the faces that one die showed: (6, 6, 1) is a d6 worth 13."""

from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.dice.sources import Dice

MOST_SIDES = 1000

Chain: TypeAlias = tuple[Annotated[int, Between(1, MOST_SIDES)], ...]
Outcome: TypeAlias = Literal["success", "failure", "tie"]


def explode(sides: int, dice: Dice) -> Chain:
    """Rolls again and adds for as long as the die shows its top face."""
    face = dice.roll(sides)
    if face < sides:
        return (face,)
    chain = [face]
    while chain[-1] == sides > 1:
        chain.append(dice.roll(sides))
    return tuple(chain)


def spell_chain(chain: Chain) -> str:
    return "+".join(map(str, chain))


def spell_modifier(modifier: int) -> str:
    """As it follows a die in notation: "+2", "-2" or nothing."""
    return f"{modifier:+}" if modifier else ""
