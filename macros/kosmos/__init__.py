"""The macros of the pages of «Про космос и людей»."""

from functools import partial
from typing import Any

from markupsafe import Markup

from macros.book import Book
from macros.general import values
from macros.general.dice import die
from macros.general.provenance import mark
from macros.general.stories import tell
from macros.kosmos import adventures, charts, drawings, economy
from macros.kosmos.simulated import simulated_fights
from rules_core.book.kosmos.examples import AnotherStory, work_out
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.world.sector import MOST_SYSTEMS


def rule(book: Book, key: str) -> Markup:
    """A rule's own words, followed by its provenance mark."""
    described: Markup = values.macros(book)["describe"](f"rule.{key}")
    return Markup("{}{}").format(described, mark(book, f"rule.{key}"))


def skill_roll(book: Book, sides: int = 0, specialty: bool = False, label: Wordable = "") -> Markup:
    """A skill's die to click; without sides, the untrained one."""
    return die(book, SkillDie(sides, specialty).notation(book.rules()), label)


def days_die(book: Book) -> Markup:
    rules = book.rules()
    bang = "!" if rules.house_rules.task_days == "exploding" else ""
    return die(book, f"d{rules.constants.task_die}{bang}", Phrase("kosmos.days_roll"), game="")


def worked(book: Book, example: str) -> Markup:
    try:
        return tell(book, work_out(example, book.rules()))
    except (AnotherStory, Refusal, KeyError):
        if not book.packs:
            raise
        return tell(book, work_out(example, Rules()), without_packs=True)


def crew_size(book: Book, ship: str) -> int:
    return len(book.entry(f"ship.{ship}").crew)


def most_systems(book: Book) -> int:
    return MOST_SYSTEMS


def house_rules(book: Book) -> Markup:
    """A link to each switch, in the chapter that explains it."""
    link = Markup('- <a href="{}">{}</a>')
    return Markup("\n").join(
        link.format(book.text(book.url(f"kosmos/{switch.page}")), book.text(switch.name))
        for switch in book.rules().switch.values()
    )


def macros(book: Book) -> dict[str, Any]:
    own = (
        rule,
        skill_roll,
        days_die,
        worked,
        crew_size,
        most_systems,
        house_rules,
        simulated_fights,
    )
    drawn = (drawings.deck_plan, drawings.harm_ladder)
    plotted = (charts.totals_chart, charts.success_chart, charts.shot_chart)
    measured = (economy.simulated, economy.year_in_a_sector)
    told = (adventures.adventure, adventures.pack_adventures)
    every = (*own, *drawn, *plotted, *measured, *told)
    return {macro.__name__: partial(macro, book) for macro in every}
