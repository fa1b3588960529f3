"""The tables that spell out a rule for the numbers that come up in play."""

from dataclasses import replace

from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.book.sverdlovsk.tables.cells import chance, signed, word, words
from rules_core.common.entries import Origin
from rules_core.common.wording import Wordable
from rules_core.sverdlovsk.battle.formulas import (
    hit_chances,
    manoeuvre_points,
    repair_difficulty,
    reroute_difficulty,
)
from rules_core.sverdlovsk.crews.crew import Member
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.readiness import AtWork
from rules_core.sverdlovsk.ships.ship import Ship


def rolls(rules: Rules) -> Listing:
    constants = rules.constants

    def row(roll: str, against: Wordable, origin: Origin = "source") -> Row:
        name = Item(word(f"roll_{roll}"), link=rules.link(roll))
        cells = (cell(name), cell(word(f"adds_{roll}")), cell(against))
        return Row(f"roll-{roll}", cells, origin=origin)

    repair = word("per_threat", base=constants.repair_difficulty, step=constants.repair_step)
    reroute = word("per_point", base=constants.reroute_difficulty, step=constants.reroute_step)
    rows = (
        row("initiative", word("other_ships")),
        row("manoeuvre", word("sets_defence")),
        row("attack", word("target_defence")),
        row("repair", repair),
        row("reroute", reroute),
        row("boosting", word("by_table"), "added"),
        row("hacking", word("plus_security", base=word("by_table")), "added"),
        row("negotiation", constants.negotiation_difficulty, "added"),
        row("sabotage", word("plus_security", base=constants.sabotage_difficulty), "added"),
    )
    return Listing(word("rolls"), words("roll", "add", "difficulty"), rows)


def points(rules: Rules) -> Listing:
    step = rules.constants.point_step
    lows = range(step, 6 * step, step)
    spans = [word("span", low=low, high=low + step - 1) if step > 1 else low for low in lows]
    earned = [cell(manoeuvre_points(low, rules)) for low in (0, *lows)]
    row = Row("points", (cell(word("points")), *earned))
    return Listing(word("points_title"), (word("total"), word("below", n=step), *spans), (row,))


def energy(rules: Rules) -> Listing:
    constants = rules.constants
    worth = {
        "engines": word("manoeuvre_advantages", n=constants.energy_advantages),
        "shields": word("shield_points", n=constants.energy_shields),
        "weapons": word("attack_advantages", n=constants.energy_advantages),
        "abilities": word("pays_for_abilities"),
    }
    rows = tuple(
        Row(f"to-{channel}", (cell(word(f"to_{channel}")), cell(effect)), origin="added")
        for channel, effect in worth.items()
    )
    return Listing(word("energy_title"), words("sent_to", "effect"), rows)


def threat(rules: Rules) -> Listing:
    steps = {level: repair_difficulty(level, rules) for level in range(1, 6)}
    ladder = _ladder("threat", steps, "repair", rules)
    return replace(ladder, rows=tuple(replace(row, origin="added") for row in ladder.rows))


def reroute(rules: Rules) -> Listing:
    steps = {moved: reroute_difficulty(moved, rules) for moved in range(1, 4)}
    return _ladder("moved", steps, "reroute", rules)


def best_engineer(job: str, rules: Rules) -> int:
    """The modifier of an Engineer by profession with the highest Analysis allowed."""
    member = Member(profession="engineer", analysis=rules.constants.attribute_limit)
    return AtWork(Ship(), member, rules).engineering(job).modifier


def _ladder(name: str, difficulties: dict[int, int], job: str, rules: Rules) -> Listing:
    modifiers = (0, best_engineer(job, rules))
    rows = tuple(
        Row(
            f"{name}-{step}",
            (
                cell(step),
                cell(difficulty),
                *(chance(hit_chances(each, 0, difficulty, rules).success) for each in modifiers),
            ),
        )
        for step, difficulty in difficulties.items()
    )
    people = (word("novice", n=signed(modifiers[0])), word("expert", n=signed(modifiers[1])))
    columns = (*words(name, "difficulty"), *people)
    return Listing(word(f"{job}_title"), columns, rows, added_columns=people[1:])
