"""The tables of a sector, of the oracle and of captured ships."""

from rules_core.book.kosmos.tables.parts import Cell, amount, chance, entry_row, listing, word
from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.common.wording import Phrase
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import trade
from rules_core.kosmos.world import oracle
from rules_core.kosmos.world.entries import Outcome


def jobs(rules: Rules) -> Listing:
    rows = (
        entry_row(job, rules, amount(job.bonus), amount(job.cargo), cell(job.catch))
        for job in rules.sector_job.values()
    )
    return listing("sector_jobs", "job extra_pay cargo catch", rows)


def _outcome(outcome: Outcome) -> Cell:
    return cell(outcome.text, *outcome.changes())


def events(rules: Rules) -> Listing:
    """The die has a side for each."""
    rows = []
    for face, event in enumerate(rules.sector_event.values(), 1):
        skill = rules.skill[event.skill].name if event.skill in rules.skill else event.skill
        check = cell(Phrase("sector_page.check", skill=skill, difficulty=event.difficulty))
        cells = cell(event.name), check, _outcome(event.success), _outcome(event.failure)
        rows.append(Row(event.id, cells, rules.describe(event), event.origin, (face, face), event))
    return listing(
        "sector_events", "event event_check if_success if_failure", rows, dice=_die(rows)
    )


def _die(rows: list[Row]) -> str:
    return f"d{len(rows)}" if len(rows) > 1 else ""


def prompts(table: str, rules: Rules) -> Listing:
    rows = [
        Row(f"{table}_{face}", (cell(text),), origin="added", results=(face, face))
        for face, text in enumerate(oracle.prompts(table, rules), 1)
    ]
    return Listing(
        Phrase(f"oracle.prompt_{table}"), (word("prompt"),), tuple(rows), dice=_die(rows)
    )


def oracle_odds(rules: Rules) -> Listing:
    rows = []
    for likelihood, (die, modifier) in oracle.DICE.items():
        name = Phrase(f"oracle.likelihood_{likelihood}")
        thrown = cell(Item(roll=die.notation(rules, modifier), label=name))
        odds = map(chance, oracle.chances(likelihood, rules).values())
        rows.append(Row(likelihood, (cell(name), thrown, *odds), origin="added"))
    answers = (Phrase(f"oracle.answer_{each}") for each in oracle.ANSWERS)
    return Listing(Phrase("oracle.name"), (word("is_it_so"), word("die"), *answers), tuple(rows))


def prizes(rules: Rules) -> Listing:
    rows = (
        Row(
            each.id,
            (cell(each.name), cell(trade.prize_worth(each.ship(rules), 0, rules))),
            origin="added",
            entry=each,
        )
        for each in rules.ship.values()
        if each.side == "enemy"
    )
    return listing("prizes", "prize prize_worth", rows)
