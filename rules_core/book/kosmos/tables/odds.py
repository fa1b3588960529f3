"""Tables of exact chances."""

from collections.abc import Callable, Iterable, Sequence

from rules_core.book.kosmos.tables.parts import Cell, chance, word
from rules_core.book.listing import Listing, Row, cell
from rules_core.common.modifiers import total
from rules_core.common.wording import Wordable
from rules_core.kosmos.check_odds import check_chances, opposed_chances
from rules_core.kosmos.checks import UNTRAINED, SkillDie
from rules_core.kosmos.fight.odds import Stance, attack_chances, scar_chances, survival_chance
from rules_core.kosmos.people import sheet
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.voyage.long_tasks import expected_days

_LADDER = ("easy", "usual", "hard", "very_hard", "heroic")
_LONGEST_WAIT = 999


def every_die(rules: Rules) -> list[SkillDie]:
    c = rules.constants
    special = [SkillDie(sides, True) for sides in c.skill_dice if sides >= c.specialty_die]
    return [UNTRAINED, *map(SkillDie, c.skill_dice), *special]


def difficulty_ladder(rules: Rules) -> dict[str, int]:
    """Half a raise apart, with a whole one before the last rung."""
    usual, step = rules.constants.difficulty, rules.constants.raise_step
    rungs = (usual - step // 2, usual, usual + step // 2, usual + step, usual + 2 * step)
    return dict(zip(_LADDER, (max(1, rung) for rung in rungs), strict=True))


def _by_die(
    title: Wordable,
    columns: Sequence[Wordable],
    cells: Callable[[SkillDie], Iterable[Cell]],
    rules: Rules,
) -> Listing:
    rows = tuple(
        Row(
            f"d{die.sides}{'s' * die.specialty}",
            (cell(die.phrase(rules)), *cells(die)),
        )
        for die in every_die(rules)
    )
    return Listing(title, (word("die"), *columns), rows)


def difficulties(rules: Rules) -> Listing:
    rows = tuple(
        Row(key, (cell(word(key)), cell(number), cell(word(f"{key}_example"))), origin="added")
        for key, number in difficulty_ladder(rules).items()
    )
    return Listing(word("difficulties"), (word("task"), word("difficulty"), word("such_as")), rows)


def success_odds(rules: Rules) -> Listing:
    rungs = list(difficulty_ladder(rules).values())

    def cells(die: SkillDie) -> Iterable[Cell]:
        return (chance(check_chances(die, 0, rung, rules).success) for rung in rungs)

    return _by_die(word("success_odds"), rungs, cells, rules)


def raise_odds(rules: Rules) -> Listing:
    def cells(die: SkillDie) -> Iterable[Cell]:
        odds = check_chances(die, 0, None, rules)
        return map(chance, (odds.success, odds.with_raise, odds.critical_failure))

    title = word("raise_odds", difficulty=rules.constants.difficulty)
    return _by_die(title, [word("success"), word("with_raise"), word("critical")], cells, rules)


def opposed_odds(rules: Rules) -> Listing:
    rivals = [SkillDie(sides) for sides in rules.constants.skill_dice]

    def cells(die: SkillDie) -> Iterable[Cell]:
        return (chance(opposed_chances(die, 0, rival, 0, rules).success) for rival in rivals)

    return _by_die(word("opposed_odds"), [rival.phrase(rules) for rival in rivals], cells, rules)


def attack_odds(rules: Rules) -> Listing:
    """Two fighters with the same middling die, one of them better armed."""
    c = rules.constants
    die = SkillDie(c.skill_dice[len(c.skill_dice) // 2])
    rows = []
    for lead in range(-6, 7, 2):
        odds = attack_chances(Stance(die, lead), Stance(die), rules)
        figures = (
            odds.hit.shock,
            odds.hit.at_least(1),
            odds.backfire.shock,
            odds.backfire.at_least(1),
        )
        rows.append(Row(f"lead{lead}", (cell(word("signed", n=lead)), *map(chance, figures))))
    columns = ("bonus_lead", "you_shock", "you_wound", "you_are_shocked", "you_are_wounded")
    return Listing(
        word("attack_odds", die=die.phrase(rules)), tuple(map(word, columns)), tuple(rows)
    )


def injury_odds(rules: Rules) -> Listing:
    penalty = -rules.constants.wound_limit * rules.constants.wound_penalty

    def cells(die: SkillDie) -> Iterable[Cell]:
        return map(chance, scar_chances(die, penalty, rules).values())

    columns = [word("no_injury"), word("temporary"), word("lasting")]
    return _by_die(word("injury_odds"), columns, cells, rules)


def survival_odds(rules: Rules) -> Listing:
    medics = [(UNTRAINED, 0)]
    columns = [word("alone"), word("with_token"), word("untrained_medic")]
    doctors = (hero for hero in rules.hero.values() if hero.specialty == "medicine")
    if doctor := next(doctors, None):
        character, situation = doctor.character(), sheet.Situation(holding={"first_aid"})
        bonus = total(sheet.skill_lines(character, "medicine", rules, situation))
        medics.append((sheet.skill_die(character, "medicine", rules), bonus))
        columns.append(word("named_medic", name=doctor.name))

    def cells(die: SkillDie) -> Iterable[Cell]:
        yield chance(survival_chance((die, 0), rules))
        yield chance(survival_chance((die, 0), rules, tokens=rules.constants.dying_roll_cost))
        yield from (chance(survival_chance((die, 0), rules, medic=medic)) for medic in medics)

    return _by_die(word("survival_odds"), columns, cells, rules)


def task_odds(rules: Rules) -> Listing:
    rungs, bonus = list(difficulty_ladder(rules).values())[1:], rules.constants.help_bonus

    def cells(die: SkillDie) -> Iterable[Cell]:
        for rung in rungs:
            days = expected_days(die, bonus, rung, rules)
            yield cell(round(days, 1) if days <= _LONGEST_WAIT else f">{_LONGEST_WAIT}")

    return _by_die(word("task_odds", bonus=bonus), rungs, cells, rules)
