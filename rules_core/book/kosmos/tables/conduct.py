"""The tables of tactics and goals, and their lines on the cards of foes, ships and fights."""

from collections.abc import Sequence

from rules_core.book.kosmos.tables.parts import Cell, entry_row, linked, listing, word
from rules_core.book.listing import Listing, cell
from rules_core.common.entries import Entry
from rules_core.common.wording import Phrase
from rules_core.kosmos import facts
from rules_core.kosmos.rules import Rules


def stated(entry: Entry, told: Sequence[Phrase]) -> Cell:
    return cell(linked(entry, "foes"), *told)


def goal_cell(key: str, rules: Rules) -> Cell:
    goal = rules.goal.get(key)
    return stated(goal, facts.goal_facts(goal)) if goal else ()


def tactics(rules: Rules) -> Listing:
    rows = (entry_row(e, rules, cell(*facts.tactic_facts(e))) for e in rules.tactic.values())
    return listing("tactics", "tactic conduct", rows)


def ship_tactics(rules: Rules) -> Listing:
    rows = (
        entry_row(each, rules, cell(*facts.ship_tactic_facts(each, rules)))
        for each in rules.ship_tactic.values()
    )
    return listing("ship_tactics", "tactic conduct", rows)


def goals(rules: Rules) -> Listing:
    rows = (
        entry_row(each, rules, cell(word(f"arena_{each.arena}")), cell(*facts.goal_facts(each)))
        for each in rules.goal.values()
    )
    return listing("goals", "goal arena ending", rows)
