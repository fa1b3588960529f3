"""The tables of ships, their damage and their running costs."""

from collections.abc import Iterable

from rules_core.book.kosmos.tables.conduct import goal_cell, stated
from rules_core.book.kosmos.tables.parts import (
    Cell,
    amount,
    entry_row,
    head_count,
    linked,
    listing,
    word,
)
from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.common.modifiers import total
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos import facts
from rules_core.kosmos.fight.conduct import own_or_first
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.ready import ReadyShip
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Station, job_die


def compartments(rules: Rules) -> Listing:
    rows = (
        Row(
            room.id,
            (cell(room.name), cell(rules.describe(room), *facts.effects(room.effects, rules))),
            origin=room.origin,
            entry=room,
        )
        for room in rules.compartment.values()
    )
    return listing("compartments", "compartment inside", rows)


def _stations(stations: Iterable[Station]) -> Cell:
    return tuple(
        Item(
            word(
                "with_options",
                item=s.name,
                options=[Phrase(f"kosmos_facts.{a}") for a in s.actions],
            )
        )
        for s in stations
    )


def hulls(rules: Rules) -> Listing:
    rows = (
        entry_row(
            hull,
            rules,
            cell(hull.model) if hull.model else (),
            *(cell(number) for number in (hull.strength, hull.hold, hull.weapon_slots)),
            _stations(hull.stations),
            cell(Item(roll=f"d{hull.ai_die}", provisos=("no_tokens",))),
            cell(*facts.effects(hull.effects, rules)),
            cell(hull.cabins),
            amount(hull.cryopods),
            cell(word("seats", count=hull.flyer_seats)) if hull.flyer_seats else (),
            amount(hull.price),
        )
        for hull in rules.hull.values()
    )
    columns = (
        "hull model strength hold weapon_slots stations ai handling cabins cryopods flyer price"
    )
    return listing("hulls", columns, rows, "cards")


def upgrades(category: str, rules: Rules) -> Listing:
    rows = (
        entry_row(each, rules, cell(*facts.upgrade_facts(each, rules)), amount(each.price))
        for each in rules.upgrade.values()
        if each.category == category
    )
    return listing(f"{category}_upgrades", "upgrade effect price", rows)


def ship_damage(rules: Rules) -> Listing:
    rows = (
        entry_row(
            row,
            rules,
            cell(
                word(
                    "aimed_at",
                    place=rules.compartment[row.compartment].name,
                    penalty=-row.aim_penalty(rules),
                )
            ),
            cell(*facts.damage_facts(row, rules)),
        )
        for row in sorted(rules.ship_damage.values(), key=lambda row: row.low)
    )
    return listing("ship_damage", "damage place effect", rows, dice=rules.constants.table_roll)


def ships(side: str, rules: Rules) -> Listing:
    rows = (_ship_row(ready, rules) for ready in rules.ship.values() if ready.side == side)
    columns = (
        "name threat hull strength hold supplies money weapon_slots systems crew rolls tactic goal"
    )
    return listing(f"{side}_ships", columns, rows, "cards")


def _ship_row(ready: ReadyShip, rules: Rules) -> Row:
    ship = ready.ship(rules)
    guns = ship_sheet.systems(ship, rules, "weapon")
    strength = ship_sheet.strength(ship, rules)
    tactic = own_or_first(rules.ship_tactic, ready.tactic) if ready.side == "enemy" else None
    return entry_row(
        ready,
        rules,
        cell(word(f"threat_{ready.threat}")) if ready.side == "enemy" else (),
        cell(linked(ship_sheet.hull(ship, rules), "ship")),
        cell(strength),
        cell(word("of", part=ship_sheet.hold_used(ship), whole=ship_sheet.hold_size(ship, rules))),
        cell(ship.supplies),
        cell(ship.money),
        cell(word("of", part=len(guns), whole=ship_sheet.weapon_slots(ship, rules))),
        cell(*(linked(system, "ship") for system in ship_sheet.systems(ship, rules))),
        head_count((posting.who for posting in ready.crew), rules),
        _ship_rolls(ship, ready.name, rules, any(each.who in rules.hero for each in ready.crew)),
        stated(tactic, facts.ship_tactic_facts(tactic, rules, strength)) if tactic else (),
        goal_cell(ready.goal, rules),
    )


def _ship_rolls(ship: Ship, name: Wordable, rules: Rules, of_heroes: bool) -> Cell:
    """The first station flies; the last one fires the best weapon, and so on up the list."""
    manned = [member.character for member in ship.crew if member.station]
    manned = manned or [ship_sheet.ai(ship, rules) or Character()]

    def roll(title: Wordable, who: Character, skill: str, when: str, weapon: str = "") -> Item:
        offers = ship_sheet.offers(ship, rules, weapon=weapon)
        lines = sheet.skill_lines(who, skill, rules, sheet.Situation(holding={when}, offers=offers))
        notation = sheet.skill_die(who, skill, rules).notation(rules, total(lines))
        label = word("whose", name=name, skill=title)
        return Item(
            title, notation, label, provisos=("opposed",) if of_heroes else ("opposed", "no_tokens")
        )

    guns = sorted(
        ship_sheet.systems(ship, rules, "weapon"),
        key=lambda gun: -total(ship_sheet.lines(ship, "shooting", rules, weapon=gun.id)),
    )
    return (
        roll(word("dodge"), manned[0], "piloting", "defending"),
        roll(word("chase"), manned[0], "piloting", "speed"),
        *(
            roll(gun.name, manned[-1 - place % len(manned)], "shooting", "attacking", gun.id)
            for place, gun in enumerate(guns)
        ),
    )


def expenses(rules: Rules) -> Listing:
    rows = (
        entry_row(each, rules, amount(each.money), amount(each.supplies))
        for each in rules.expense.values()
    )
    return listing("expenses", "what money supplies", rows)


def jobs(rules: Rules) -> Listing:
    rows = (
        entry_row(job, rules, cell(job.pay), amount(job.jumps), amount(job.cargo), cell(job.catch))
        for job in sorted(rules.job.values(), key=lambda row: row.low)
    )
    return listing("jobs", "job pay jumps cargo catch", rows, dice=f"d{job_die(rules.job)}")


def tasks(rules: Rules) -> Listing:
    rows = (
        entry_row(
            task,
            rules,
            cell(rules.skill[task.skill].name if task.skill else "—"),
            cell(task.difficulty),
            amount(task.supplies),
            cell(linked(rules.upgrade[task.workstation], "ship") if task.workstation else "—"),
        )
        for task in rules.task.values()
    )
    return listing("tasks", "task skill difficulty supplies workstation", rows)
