"""The roller's simple controls, and their translation to and from notation."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase
from rules_core.dice.chains import MOST_SIDES
from rules_core.dice.expression import Notation, Pool, Sum, spell, spell_term, with_modifier
from rules_core.dice.notation import MOST_DICE
from rules_core.kosmos.checks import SkillDie
from rules_core.rolls.rolling import spell_line
from rules_core.sverdlovsk import checks as d20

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
    return controls if to_notation(controls, rules) == typed else None


def fields(controls: Controls, rules: Any) -> list[dict[str, Any]]:
    """What to draw, in order. `name` is a field of `Controls`."""
    modifier, target = _field("number", "modifier", empty=0), _field("number", "target")
    if rules is None:
        keeping = [_field("flag", "lowest")] if controls.keep else []
        return [
            _dice("sides", sorted({*COMMON_DICE, controls.sides})),
            _field("number", "count", empty=1),
            modifier,
            _field("number", "keep", start=controls.count),
            {**target, "start": 10},
            _field("flag", "explodes"),
            *keeping,
        ]
    if rules.game != "kosmos":
        return [modifier, _field("number", "advantages", empty=0), {**target, "start": 10}]
    dice = (0, *rules.constants.skill_dice)
    own = [_dice("sides", dice), modifier]
    specialty = [_field("flag", "specialty")] if controls.sides else []
    if not controls.opposed:
        target["start"] = rules.constants.difficulty
        return [*own, target, *specialty, _field("flag", "opposed")]
    theirs = [_dice("their_sides", dice), _field("number", "their_modifier", empty=0)]
    if controls.their_sides:
        theirs.append(_field("flag", "their_specialty"))
    return [*own, *specialty, _field("flag", "opposed"), *theirs]


def _field(kind: str, name: str, *, empty: int | None = None, start: int = 0) -> dict[str, Any]:
    """An emptied number is `empty`; the buttons count from `start` when it has no value."""
    label = Phrase(f"roller.{name}")
    return {"kind": kind, "name": name, "label": label, "empty": empty, "start": start}


def _dice(name: str, sizes: Iterable[int]) -> dict[str, Any]:
    options = [
        {"sides": n, "label": Phrase("tray.die", sides=n) if n else Phrase("roller.untrained")}
        for n in sizes
    ]
    return {**_field("dice", name), "options": options}
