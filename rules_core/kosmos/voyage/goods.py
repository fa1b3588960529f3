"""What can be bought or made: its name, its price in the book, and what getting it does."""

from dataclasses import replace

from rules_core.common.entries import known
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.kosmos.aboard import upkeep
from rules_core.kosmos.aboard.craft import Shipmate
from rules_core.kosmos.fight import falling
from rules_core.kosmos.fight.harm import mended
from rules_core.kosmos.people.character import Possession
from rules_core.kosmos.ships import ship_sheet, trade
from rules_core.kosmos.ships.ship_entries import Expense
from rules_core.kosmos.voyage import in_sector
from rules_core.kosmos.voyage.commands import Goods
from rules_core.kosmos.voyage.state import Journey
from rules_core.kosmos.world import flight
from rules_core.kosmos.world.chart import Chart


def name(journey: Journey, goods: Goods) -> Wordable:
    rules, item = journey.rules, goods.item
    match goods.kind:
        case "supplies":
            return Phrase("voyage.so_many_supplies", count=goods.count)
        case "expense":
            one = known(rules.expense, item).name
            return Phrase("voyage.several", name=one, count=goods.count) if goods.count > 1 else one
        case "gear":
            return known(rules.gear, item).name
        case "upgrade":
            return known(rules.upgrade, item).name
        case "job" if journey.sector:
            return in_sector.job(journey, item).called
        case "job":
            return known(rules.job, item).name
    return Phrase("voyage.something")


def price(journey: Journey, goods: Goods, *, selling: bool = False) -> int:
    """Supplies sell for what a sector's cheapest market asks, or they would be a gold mine."""
    rules, item = journey.rules, goods.item
    match goods.kind:
        case "supplies" if journey.sector and selling:
            rates = (flight.supplies_per_money(each, rules) for each in journey.sector.systems)
            return goods.count // max(rates)
        case "supplies" if journey.sector:
            return flight.money_for(goods.count, Chart(journey.sector).here, rules)
        case "supplies":
            return trade.supplies_price(goods.count, rules)
        case "expense":
            return known(rules.expense, item).money * goods.count
        case "gear":
            return known(rules.gear, item).price
        case "upgrade":
            return known(rules.upgrade, item).price
        case "job" if journey.sector:
            return in_sector.job(journey, item).pay
        case "job":
            return known(rules.job, item).pay
    return 0


def receive(journey: Journey, goods: Goods) -> None:
    craft, rules = journey.own, journey.rules
    match goods.kind:
        case "supplies":
            craft.ship = trade.stock(craft.ship, goods.count, rules)
        case "expense":
            _serve(journey, known(rules.expense, goods.item), goods)
        case "gear":
            _equip(journey, _recipient(journey, goods), goods)
        case "upgrade":
            _install(journey, goods.item)
        case "cure":
            _cure(journey, _recipient(journey, goods))


def _recipient(journey: Journey, goods: Goods) -> Shipmate:
    hand = journey[goods.who]
    journey.require_shipmate(hand, hand.id)
    if hand.state == "dead":
        raise Refusal("fight_refusals.past_healing", name=hand.name)
    return hand


def _equip(journey: Journey, hand: Shipmate, goods: Goods) -> None:
    gear = known(journey.rules.gear, goods.item)
    kinds = {option.id: option for option in gear.options}
    # A program that keeps no records and names no kind gets the bare item.
    usual = kinds if hand.sheet.id else ()
    chosen = dict.fromkeys([*(known(kinds, each).id for each in goods.options), *usual])
    owned = Possession(gear.id, tuple(chosen)[: gear.choose])
    hand.sheet = replace(hand.sheet, gear=(*hand.sheet.gear, owned))
    journey.report("voyage.gets_gear", "good", name=hand.name, gear=gear.name)


def _install(journey: Journey, item: str) -> None:
    craft, rules = journey.own, journey.rules
    ship, system = craft.ship, known(rules.upgrade, item)
    if item in ship.systems:
        raise Refusal("voyage.already_installed", system=system.name)
    slots = ship_sheet.weapon_slots(ship, rules)
    if system.category == "weapon" and len(ship_sheet.systems(ship, rules, "weapon")) >= slots:
        raise Refusal("voyage.no_slot", slots=slots)
    craft.ship = replace(ship, systems=(*ship.systems, item), bought=(*ship.bought, item))
    journey.report("voyage.installed", "good", system=system.name)


def _cure(journey: Journey, hand: Shipmate) -> None:
    hurt = next((each for each in hand.injuries if each.lasting), None)
    if hurt is None:
        raise Refusal("voyage.no_injury", name=hand.name)
    falling.set_scar(hand, hurt.injury, "none")
    known = journey.rules.injury.get(hurt.injury)
    journey.report("voyage.cured", "good", name=hand.name, injury=known.name if known else "?")


def _serve(journey: Journey, expense: Expense, goods: Goods) -> None:
    craft = journey.own
    craft.ship = trade.spend(craft.ship, supplies=expense.supplies * goods.count)
    match expense.service:
        case "repair":
            if craft.out:
                raise Refusal("voyage.needs_rebuilding")
            gone = [upkeep.strike_off(craft, upkeep.worst_hit(craft)) for _ in range(goods.count)]
            journey.report("voyage.yard_repairs", "good", damage=gone)
        case "rebuild":
            if not craft.ship.damage:
                raise Refusal("kosmos.nothing_to_repair")
            craft.ship = replace(craft.ship, damage=())
            journey.report("voyage.rebuilt", "good", ship=craft.name)
        case "rescue":
            journey.in_port, journey.beacon, journey.place = True, False, ""
            journey.report("voyage.towed", "good", ship=craft.name)
        case "surgery":
            _cure(journey, _recipient(journey, goods))
        case "clinic":
            hand = _recipient(journey, goods)
            if not hand.wounds and hand.state == "up":
                raise Refusal("fight_refusals.unhurt", name=hand.name)
            hand.sheet = mended(hand.sheet, hand.wounds)
            falling.put(hand, "up")
            journey.report("voyage.discharged", "good", name=hand.name)
