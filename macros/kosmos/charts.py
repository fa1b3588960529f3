"""Charts of the game's exact odds."""

from markupsafe import Markup

from macros.book import Book
from macros.general.charts import bar_chart, line_chart
from rules_core.common.wording import Phrase
from rules_core.kosmos.check_odds import check_chances, opposed_chances, totals
from rules_core.kosmos.checks import UNTRAINED, SkillDie

_SHOWN = range(1, 17)


def totals_chart(book: Book, sides: int) -> Markup:
    rules, die = book.rules(), SkillDie(sides)
    chances = totals(die, 0, rules)
    difficulty = rules.constants.difficulty
    return bar_chart(
        book,
        {total: chances.get(total, 0.0) for total in _SHOWN},
        Phrase("kosmos_figures.totals", die=die.phrase(rules), difficulty=difficulty),
        axis=Phrase("kosmos_figures.total"),
        highlight=[total for total in _SHOWN if total >= difficulty],
    )


def success_chart(book: Book) -> Markup:
    rules = book.rules()
    ladder = rules.constants.skill_dice
    middle = ladder[len(ladder) // 2]
    dice = (UNTRAINED, SkillDie(ladder[0]), SkillDie(middle), SkillDie(middle, True))
    difficulties = list(range(2, 15))
    lines = {
        book.say(die.phrase(rules)): [check_chances(die, 0, d, rules).success for d in difficulties]
        for die in (*dice, SkillDie(ladder[-1], True))
    }
    caption, axis = Phrase("kosmos_figures.success"), Phrase("kosmos_tables.difficulty")
    return line_chart(book, difficulties, lines, caption, axis=axis)


def shot_chart(book: Book) -> Markup:
    rules = book.rules()
    ladder = rules.constants.skill_dice
    pilot = SkillDie(ladder[len(ladder) // 2])
    leads = range(-6, 7, 2)
    lines = {
        book.say(die.phrase(rules)): [
            opposed_chances(die, n, pilot, 0, rules).success for n in leads
        ]
        for die in (SkillDie(ladder[0]), pilot, SkillDie(ladder[-1], True))
    }
    labels = [Phrase("kosmos_tables.signed", n=lead) for lead in leads]
    caption = Phrase("kosmos_figures.shots", die=pilot.phrase(rules))
    return line_chart(book, labels, lines, caption, axis=Phrase("kosmos_tables.bonus_lead"))
