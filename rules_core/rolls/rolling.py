"""Rolls a line of notation by the rules of a game, or of none.

A game's code is imported only when that game is rolled, to keep a first roll quick.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from rules_core.common.games import load_rules
from rules_core.common.modifiers import Line
from rules_core.common.packs import Pack
from rules_core.common.wording import Phrase, Refusal
from rules_core.dice.chains import Outcome
from rules_core.dice.expression import Notation, Sum, spell_dice, spell_line
from rules_core.dice.notation import Mistake, Parser, explained, parse_line
from rules_core.dice.record import Die, Kind, Roll, Throw
from rules_core.dice.sources import Dice, ScriptedDice, SeededDice, SystemDice, read_faces
from rules_core.dice.throwing import throw

if TYPE_CHECKING:
    from rules_core.rolls.several import Rolls

RulesOf: TypeAlias = Callable[[str], Any]
"""Gives a game's rules by its id, such as `Request.rules_of`: notation may imply the game."""
Judgement: TypeAlias = tuple[Outcome | None, int | None, Literal["success", "failure"] | None]
Proviso: TypeAlias = Literal["opposed", "no_criticals", "fumble_delays", "no_tokens"]
"""What the rule that a die comes from says about it, and its notation does not.

`opposed`: a skill check whose opponent rolls separately, so it has no usual difficulty.
`no_criticals`: a d20 whose total stands. `fumble_delays`: a fumble still costs the ship its place.
`no_tokens`: not a player's roll, so it neither takes tokens nor earns them.
"""


def skill_provisos(skill: str) -> tuple[Proviso, ...]:
    """Combat is only ever rolled against another's Combat."""
    return ("opposed",) if skill == "combat" else ()


def make_rolls(
    text: str,
    dice: Dice,
    *,
    game: str | None = None,
    rules_of: RulesOf = load_rules,
    lines: Sequence[Line] = (),
    provisos: Collection[Proviso] = (),
) -> list[Roll]:
    """One's own dice are thrown first. `lines` name the parts of the modifier in `text`."""
    rolls = []
    for notation in parse_line(text):
        rules = settle_game(notation, game, rules_of)
        named = (*lines, *settle_advantages(notation, rules))
        for _ in range(notation.times):
            own = _throw(notation.own, named, dice, rules)
            opponent = _throw(notation.opponent, (), dice, rules) if notation.opponent else None
            rolls.append(
                _judged(own, opponent, notation.target, notation.label, (), rules, provisos)
            )
    return rolls


def make_roll(
    text: str,
    dice: Dice,
    *,
    game: str | None = None,
    rules_of: RulesOf = load_rules,
    lines: Sequence[Line] = (),
) -> Roll:
    """As `make_rolls`, where there is room for only one."""
    roll, *others = make_rolls(text, dice, game=game, rules_of=rules_of, lines=lines)
    if others:
        raise Refusal("notation.one_at_a_time")
    return roll


def roll_given(
    text: str,
    game: str | None,
    faces: Iterable[int] | str | None,
    seed: int | str | None,
    packs: Sequence[Pack],
) -> "Roll | Rolls":
    """With exactly the faces given, or from a seed, or else at random."""
    dice: Dice
    if faces is None:
        dice = SystemDice() if seed is None else SeededDice(seed)
    elif seed is None:
        dice = ScriptedDice(read_faces(faces) if isinstance(faces, str) else faces)
    else:
        raise Refusal("roll.dice_and_seed")
    rolls = make_rolls(text, dice, game=game, rules_of=under(packs))
    if isinstance(dice, ScriptedDice):
        dice.finish()
    if len(rolls) == 1:
        return rolls[0]
    from rules_core.rolls.several import Rolls

    return Rolls(tuple(rolls))


def under(packs: Sequence[Pack]) -> RulesOf:
    return partial(load_rules, packs=packs) if packs else load_rules


def rejudge(
    roll: Roll,
    *,
    modifier: int | None = None,
    target: int | None = None,
    rules_of: RulesOf = load_rules,
    provisos: Collection[Proviso] = (),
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
    return _judged(own, roll.opponent, against, roll.label, tuple(discarded), rules, provisos)


def can_reroll(roll: Roll) -> bool:
    """A token buys a reroll of a skill check and of nothing else."""
    return roll.game == "kosmos" and roll.own.kind == "skill"


def reroll(
    roll: Roll, dice: Dice, *, rules_of: RulesOf = load_rules, provisos: Collection[Proviso] = ()
) -> Roll:
    """Throws one's own dice again and keeps the better throw; the opponent's stands."""
    if not can_reroll(roll):
        raise Refusal("roll.not_a_check")
    from rules_core.kosmos.checks import merit

    old, rules = roll.own, rules_of("kosmos")
    notation = Parser(old.expression).line()
    new = _throw(notation.own, old.lines, dice, rules)
    opposed = roll.opponent is not None or "opposed" in provisos
    kept, lost = sorted(
        (old, new), key=lambda each: merit(each.total, each.critical_failure, opposed), reverse=True
    )
    return _judged(
        kept, roll.opponent, roll.against, roll.label, (*roll.discarded, lost), rules, provisos
    )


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


def settle_advantages(notation: Notation, rules: Any) -> tuple[Line, ...]:
    """Puts advantages that were said in words into the dice, and names what they add."""
    count, pool = notation.advantages, notation.own.lone_pool()
    if not count:
        return ()
    if not (pool and pool.count == 1 and kind_of(notation.own, rules) == "d20"):
        mistake = Mistake("notation.advantages_game", notation.advantages_at)
        raise explained(mistake, notation.text, suggest=rules is None)
    from rules_core.sverdlovsk.checks import advantage_bonus, dice_thrown

    pool.count, pool.highest = dice_thrown(count, rules), count > 0
    bonus = advantage_bonus(count, rules)
    notation.own.modifier += bonus
    source = Phrase("roll.advantages" if count > 0 else "roll.disadvantages", count=abs(count))
    return (Line(source, bonus, rules.link("advantages")),) if bonus else ()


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
    provisos: Collection[Proviso],
) -> Roll:
    game = rules.game if rules else None
    total = own.total
    if opponent:
        against = opponent.total
    elif against is None and "opposed" not in provisos:
        against = usual_target(own.kind, rules)
    expression = spell_line(own.expression, opponent.expression if opponent else against)

    judgement: Judgement
    if own.kind == "d20" and "no_criticals" not in provisos:
        judgement = _judge_d20(own, against, rules)
    elif against is None:
        judgement = None, None, None
    elif own.kind == "skill" and "opposed" in provisos and not opponent:
        judgement = _judge_answered(own, total - against, rules)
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


def _judge_answered(own: Throw, margin: int, rules: Any) -> Judgement:
    """Against a total that the opponent rolled elsewhere. A tie is left for the table to settle."""
    from rules_core.kosmos.checks import oppose_margin

    verdict = oppose_margin(margin, False, False, rules)
    return verdict.outcome, verdict.raises, None


def _judge_d20(own: Throw, against: int | None, rules: Any) -> Judgement:
    """An opponent's total is a target like any other, so meeting it is enough."""
    from rules_core.sverdlovsk.checks import judge_total

    verdict = judge_total(own.natural, own.total, against, rules)
    return (
        None if against is None else "success" if verdict.success else "failure",
        None,
        "success" if verdict.critical else "failure" if verdict.fumble else None,
    )
