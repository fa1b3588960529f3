"""The roller's simple controls, and their translation to and from notation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from rules_core.common.schema import Between
from rules_core.common.wording import Area, Phrase
from rules_core.dice.chains import MOST_SIDES
from rules_core.dice.expression import (
    Notation,
    Pool,
    Sum,
    spell,
    spell_line,
    spell_term,
    with_modifier,
)
from rules_core.dice.notation import MOST_DICE
from rules_core.kosmos.checks import SkillDie
from rules_core.sverdlovsk import checks as d20

caption = Area("roller")
COMMON_DICE = (4, 6, 8, 10, 12, 20, 100)
Sides = Annotated[int, Between(0, MOST_SIDES)]


@dataclass(frozen=True)
class Controls:
    """Each game shows those that it has. In `kosmos`, no sides means untrained."""

    count: int = 2
    sides: Sides = 6
    explodes: bool = False
    keep: int | None = None
    lowest: bool = False
    specialty: bool = False
    advantages: int = 0
    modifier: int = 0
    target: int | None = None
    opposed: bool = False
    their_sides: Sides = 6
    their_specialty: bool = False
    their_modifier: int = 0


@dataclass
class DieOption:
    sides: int
    label: Phrase


@dataclass
class Input:
    kind: Literal["number", "flag", "dice"]
    name: str
    """A field of `Controls`."""
    label: Phrase
    empty: int | None = None
    """What an emptied number becomes."""
    start: int = 0
    """Where the buttons count from when it has no value."""
    options: Sequence[DieOption] = ()


def opening(rules: Any) -> Controls:
    """What a game's controls show before anybody touches them."""
    if rules and rules.game == "kosmos":
        dice = rules.constants.skill_dice
        middle = dice[len(dice) // 2]
        target = rules.constants.difficulty
        return Controls(sides=middle, specialty=True, target=target, their_sides=middle)
    return Controls(modifier=3, target=12) if rules else Controls()


def bounded(controls: Controls) -> Controls:
    """A button pressed once too often stops at the end of its range."""
    count = min(max(controls.count, 1), MOST_DICE)
    keep = controls.keep if controls.keep and 0 < controls.keep < count else None
    return replace(controls, count=count, keep=keep)


def to_notation(controls: Controls, rules: Any) -> str:
    against: str | int | None = controls.target
    if rules is None:
        pool = Pool(controls.count, controls.sides, 0)
        pool.explodes, pool.highest = controls.explodes, not controls.lowest
        pool.keep = controls.keep or controls.count
        own = with_modifier(spell_term(pool), controls.modifier)
    elif rules.game == "kosmos":
        own = SkillDie(controls.sides, controls.specialty).notation(rules, controls.modifier)
        if controls.opposed:
            theirs = SkillDie(controls.their_sides, controls.their_specialty)
            against = theirs.notation(rules, controls.their_modifier)
    else:
        own = d20.notation(controls.modifier, controls.advantages, rules)
    return spell_line(own, against)


def from_notation(notation: Notation, rules: Any) -> Controls | None:
    """The controls that give this very roll, if there are any."""
    pool, opponent = notation.own.lone_pool(), notation.opponent or Sum([])
    if pool is None:
        return None
    controls = Controls(
        count=pool.count,
        sides=pool.sides,
        explodes=pool.explodes,
        keep=pool.keep if pool.keep < pool.count else None,
        lowest=not pool.highest,
        specialty=pool.specialty,
        advantages=(pool.count - 1) * (1 if pool.highest else -1),
        modifier=notation.own.modifier,
        target=notation.target,
    )
    if theirs := opponent.lone_pool():
        controls = replace(
            controls,
            opposed=True,
            their_sides=theirs.sides,
            their_specialty=theirs.specialty,
            their_modifier=opponent.modifier,
        )
    typed = spell_line(
        spell(notation.own), spell(opponent) if notation.opponent else notation.target
    )
    if to_notation(controls, rules) != typed:
        return None
    return replace(controls, advantages=controls.advantages + notation.advantages)


def fields(controls: Controls, rules: Any) -> list[Input]:
    """What to draw, in order."""
    modifier = Input("number", "modifier", caption("modifier"), empty=0)
    target = Input("number", "target", caption("target"), start=10)
    if rules is None:
        return [
            _dice("sides", caption("sides"), sorted({*COMMON_DICE, controls.sides})),
            Input("number", "count", caption("count"), empty=1),
            modifier,
            Input("number", "keep", caption("keep"), start=controls.count),
            target,
            Input("flag", "explodes", caption("explodes")),
            *([Input("flag", "lowest", caption("lowest"))] if controls.keep else []),
        ]
    if rules.game != "kosmos":
        return [modifier, Input("number", "advantages", caption("advantages"), empty=0), target]
    dice = (0, *rules.constants.skill_dice)
    own = [_dice("sides", caption("sides"), dice), modifier]
    flags = [Input("flag", "specialty", caption("specialty"))] if controls.sides else []
    flags.append(Input("flag", "opposed", caption("opposed")))
    if not controls.opposed:
        return [*own, replace(target, start=rules.constants.difficulty), *flags]
    theirs = [
        _dice("their_sides", caption("their_sides"), dice),
        Input("number", "their_modifier", caption("their_modifier"), empty=0),
    ]
    if controls.their_sides:
        theirs.append(Input("flag", "their_specialty", caption("their_specialty")))
    return [*own, *flags, *theirs]


def _dice(name: str, label: Phrase, sizes: Iterable[int]) -> Input:
    dice = [DieOption(n, Phrase("tray.die", sides=n) if n else caption("untrained")) for n in sizes]
    return Input("dice", name, label, options=dice)
