"""Rolls a line of notation by the rules of a game, or of none.

A game's code is imported only when that game is rolled, to keep a first roll quick.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeAlias

from rules_core.common.games import load_rules
from rules_core.common.modifiers import Line
from rules_core.common.packs import Pack
from rules_core.common.wording import Refusal
from rules_core.dice.chains import Outcome
from rules_core.dice.expression import Notation, Sum, spell_dice
from rules_core.dice.notation import Mistake, Parser, explained, parse
from rules_core.dice.record import Die, Kind, Roll, Throw
from rules_core.dice.sources import Dice, ScriptedDice, SeededDice, SystemDice, read_faces
from rules_core.dice.throwing import throw

RulesOf: TypeAlias = Callable[[str], Any]
"""Gives a game's rules by its id, such as `Request.rules_of`: notation may imply the game."""
Judgement: TypeAlias = tuple[Outcome | None, int | None, Literal["success", "failure"] | None]


def make_roll(
    text: str,
    dice: Dice,
    *,
    game: str | None = None,
    rules_of: RulesOf = load_rules,
    lines: Sequence[Line] = (),
) -> Roll:
    """One's own dice are thrown first. `lines` name the parts of the modifier in `text`."""
    notation = parse(text)
    rules = settle_game(notation, game, rules_of)
    own = _throw(notation.own, tuple(lines), dice, rules)
    opponent = _throw(notation.opponent, (), dice, rules) if notation.opponent else None
    return _judged(own, opponent, notation.target, notation.label, (), rules)


def roll_given(
    text: str,
    game: str | None,
    faces: Iterable[int] | str | None,
    seed: int | str | None,
    packs: Sequence[Pack],
) -> Roll:
    """With exactly the faces given, or from a seed, or else at random."""
    if faces is None:
        dice = SystemDice() if seed is None else SeededDice(seed)
        return make_roll(text, dice, game=game, rules_of=under(packs))
    if seed is not None:
        raise Refusal("roll.dice_and_seed")
    scripted = ScriptedDice(read_faces(faces) if isinstance(faces, str) else faces)
    roll = make_roll(text, scripted, game=game, rules_of=under(packs))
    scripted.finish()
    return roll


def under(packs: Sequence[Pack]) -> RulesOf:
    return partial(load_rules, packs=packs) if packs else load_rules


def rejudge(
    roll: Roll,
    *,
    modifier: int | None = None,
    target: int | None = None,
    rules_of: RulesOf = load_rules,
) -> Roll:
    """The same dice with another modifier in all, or another target; None leaves one as it is."""
    if roll.opponent and target is not None:
        raise Refusal("roll.opposed_has_no_target")
    own, *discarded = (
        each if modifier is None else replace(each, modifier=modifier)
        for each in (roll.own, *roll.discarded)
    )
    against = roll.against if target is None else target
    rules = rules_of(roll.game) if roll.game else None
    return _judged(own, roll.opponent, against, roll.label, tuple(discarded), rules)


def can_reroll(roll: Roll) -> bool:
    """A token buys a reroll of a skill check and of nothing else."""
    return roll.game == "kosmos" and roll.own.kind == "skill"


def reroll(roll: Roll, dice: Dice, *, rules_of: RulesOf = load_rules) -> Roll:
    """Throws one's own dice again and keeps the better throw; the opponent's stands."""
    if not can_reroll(roll):
        raise Refusal("roll.not_a_check")
    from rules_core.kosmos.checks import merit

    old, rules = roll.own, rules_of("kosmos")
    notation = Parser(old.expression).line()
    new = _throw(notation.own, old.lines, dice, rules)
    opposed = roll.opponent is not None
    kept, lost = sorted(
        (old, new), key=lambda each: merit(each.total, each.critical_failure, opposed), reverse=True
    )
    return _judged(kept, roll.opponent, roll.against, roll.label, (*roll.discarded, lost), rules)


def settle_game(notation: Notation, game: str | None, rules_of: RulesOf) -> Any:
    """The rules that govern the notation, if any, which also mark the dice that explode."""
    specialties = [pool for pool in notation.pools if pool.specialty]
    if not (game or specialties):
        return None
    rules = rules_of(game or "kosmos")
    if rules.game != "kosmos":
        if specialties:
            raise explained(Mistake("notation.specialty_game", specialties[0].place), notation.text)
        return rules
    sides = filter(None, (notation.own, notation.opponent))
    skill_dice = [side.lone_pool() for side in sides if kind_of(side, rules) == "skill"]
    for pool in notation.pools:
        if pool.specialty and pool not in skill_dice:
            names = tuple(f"d{each}*" for each in rules.constants.skill_dice)
            raise explained(
                Mistake("notation.specialty_sides", pool.place, dice=names), notation.text
            )
        if pool.sides == 1:
            raise explained(Mistake("notation.endless_in_game", pool.place), notation.text)
        # A skill die explodes as part of its check, and is spelt without the mark.
        pool.explodes = pool not in skill_dice
    return rules


def kind_of(side: Sum, rules: Any) -> Kind:
    pool = rules and side.lone_pool()
    if not pool or pool.keep > 1:
        return "plain"
    if rules.game == "kosmos":
        known = (
            pool.sides in rules.constants.skill_dice or pool.sides == rules.constants.untrained_die
        )
        return "skill" if known and pool.count == 1 else "plain"
    from rules_core.sverdlovsk.checks import SIDES

    return "d20" if pool.sides == SIDES and not pool.explodes else "plain"


def usual_target(kind: Kind, rules: Any) -> int | None:
    return rules.constants.difficulty if kind == "skill" else None


def spell_line(own: str, against: str | int | None) -> str:
    return own if against is None else f"{own} vs {against}"


def _throw(side: Sum, lines: tuple[Line, ...], dice: Dice, rules: Any) -> Throw:
    if rules is None:
        return throw(side, dice, lines)
    kind, pool = kind_of(side, rules), side.lone_pool()
    if kind != "skill" or pool is None:
        thrown = throw(side, dice, lines)
        return thrown if kind == "plain" else replace(thrown, kind=kind)
    from rules_core.kosmos.checks import SkillDie, roll_check

    check = roll_check(SkillDie(pool.sides, pool.specialty), 0, dice, rules)
    skill_counts = sum(check.skill) == check.total
    faces = [Die(check.sides, check.skill, skill_counts)]
    if check.wild:
        faces.append(Die(rules.constants.wild_die, check.wild, not skill_counts, wild=True))
    notation = spell_dice(side)
    return Throw(notation, tuple(faces), check.total, side.modifier, lines, kind, check.critical)


def _judged(
    own: Throw,
    opponent: Throw | None,
    against: int | None,
    label: str | None,
    discarded: tuple[Throw, ...],
    rules: Any,
) -> Roll:
    game = rules.game if rules else None
    total = own.total
    if opponent:
        against = opponent.total
    elif against is None:
        against = usual_target(own.kind, rules)
    expression = spell_line(own.expression, opponent.expression if opponent else against)

    judgement: Judgement
    if own.kind == "d20":
        judgement = _judge_d20(own, against, rules)
    elif against is None:
        judgement = None, None, None
    elif "skill" in (own.kind, opponent and opponent.kind):
        judgement = _judge_skill(own, opponent, total - against, rules)
    elif opponent and total == against:
        judgement = "tie", None, None
    else:
        judgement = "success" if total >= against else "failure", None, None
    return Roll(expression, game, total, against, *judgement, label, own, opponent, discarded)


def _judge_skill(own: Throw, opponent: Throw | None, margin: int, rules: Any) -> Judgement:
    from rules_core.kosmos.checks import judge_margin, oppose_margin

    if opponent:
        verdict = oppose_margin(margin, own.specialty, opponent.specialty, rules)
    else:
        verdict = judge_margin(margin, own.critical_failure, rules)
    return verdict.outcome, verdict.raises, "failure" if own.critical_failure else None


def _judge_d20(own: Throw, against: int | None, rules: Any) -> Judgement:
    """An opponent's total is a target like any other, so meeting it is enough."""
    from rules_core.sverdlovsk.checks import judge_total

    verdict = judge_total(own.natural, own.total, against, rules)
    return (
        None if against is None else "success" if verdict.success else "failure",
        None,
        "success" if verdict.critical else "failure" if verdict.fumble else None,
    )
