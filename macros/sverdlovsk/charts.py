"""Charts of the odds."""

from markupsafe import Markup

from macros.book import Book
from macros.general.charts import bar_chart, line_chart
from macros.sverdlovsk.drawing import word
from rules_core.book.sverdlovsk.tables import cells
from rules_core.book.sverdlovsk.tables.procedures import best_engineer
from rules_core.sverdlovsk.battle.formulas import Evasion, hit_chances, repair_difficulty


def hit_chart(book: Book) -> Markup:
    rules = book.rules()
    bars = {
        book.say(cells.signed(gap)): round(hit_chances(gap, 0, Evasion(0), rules).success, 2)
        for gap in range(-12, 13, 3)
    }
    return bar_chart(book, bars, word("hit_chart"), axis=word("hit_axis"))


def repair_chart(book: Book) -> Markup:
    rules, levels = book.rules(), range(1, 7)
    expert = best_engineer("repair", rules)
    order = book.entry("order.all_hands")
    helped = sum(each.add for each in order.effects if each.to == "engineering_advantage")
    workers = {
        book.say(word("with_order", order=order.name)): (expert, helped),
        book.say(cells.word("expert", n=cells.signed(expert))): (expert, 0),
        book.say(cells.word("novice", n=cells.signed(0))): (0, 0),
    }
    lines = {
        name: [hit_chances(*roll, repair_difficulty(n, rules), rules).success for n in levels]
        for name, roll in workers.items()
    }
    return line_chart(book, levels, lines, word("repair_chart"), axis=word("repair_axis"))
