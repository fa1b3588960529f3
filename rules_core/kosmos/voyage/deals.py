"""Buying, selling and haggling, and the ledger's other lines."""

from dataclasses import replace

from rules_core.common.entries import known
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.aboard import upkeep
from rules_core.kosmos.fight import actions
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ships import trade
from rules_core.kosmos.ships.ship import Cargo
from rules_core.kosmos.voyage import goods, in_sector, jobs
from rules_core.kosmos.voyage.commands import Deal, Enter, Load, Unload
from rules_core.kosmos.voyage.state import Journey


def asked(journey: Journey, deal: Deal) -> int:
    return usual_price(journey, deal) if deal.price is None else deal.price


def usual_price(journey: Journey, deal: Deal) -> int:
    return goods.price(journey, deal.goods, selling=deal.selling)


def earns(deal: Deal) -> bool:
    return deal.selling or deal.goods.kind == "job"


def _what(journey: Journey, deal: Deal) -> Wordable:
    own = deal.reason.strip() if deal.goods.kind == "other" else ""
    return own or goods.name(journey, deal.goods)


def _require_market(journey: Journey, deal: Deal) -> None:
    kind = deal.goods.kind
    if deal.selling and kind not in ("other", "supplies"):
        raise Refusal("voyage.not_for_sale")
    expense = known(journey.rules.expense, deal.goods.item) if kind == "expense" else None
    if expense and expense.service == "rescue":
        if journey.sector:
            raise Refusal("voyage.sector_decides")
        if journey.in_port:
            raise Refusal("voyage.only_in_space")
    elif kind == "job" and journey.sector:
        return
    elif not journey.in_port and (expense.money if expense else kind != "other"):
        raise Refusal("voyage.only_in_port")


def prepare(journey: Journey, deal: Deal) -> Attempt | None:
    """The haggler's roll, if there is one. A haggler may hope to bring a price within reach."""
    _require_market(journey, deal)
    price = asked(journey, deal)
    lowest = min(price, journey.rules.constants.lowest_price)
    _close(journey.rehearsal(ScriptedDice(())), deal, lowest if deal.who else price)
    if not deal.who:
        return None
    if not price:
        raise Refusal("voyage.nothing_to_haggle")
    upkeep.require_person(journey, journey[deal.who])
    return journey.prepare(deal, deal.skill, ("haggling",))


def strike(journey: Journey, deal: Deal) -> None:
    attempt, price = prepare(journey, deal), asked(journey, deal)
    if deal.goods.kind != "other" and price != (usual := usual_price(journey, deal)):
        what = _what(journey, deal)
        journey.report("voyage.price_named", "override", what=what, usual=usual, price=price)
    if attempt is None:
        _close(journey, deal, price)
        return
    actions.commit(journey, deal)
    journey.hold(deal, deal.who, attempt, journey.rules.constants.haggle_difficulty)


def settle(journey: Journey, pending: Pending, deal: Deal) -> None:
    before, verdict = asked(journey, deal), actions.verdict(journey, pending)
    price = trade.haggled(before, verdict, journey.rules, selling=earns(deal))
    better = (price > before) == earns(deal)
    key = "holds" if price == before else "wins" if better else "loses"
    journey.report(
        f"voyage.haggler_{key}",
        "good" if key == "wins" else "",
        pending.rolls,
        actions.judged(journey, pending),
        name=journey[deal.who].name,
        before=before,
        price=price,
    )
    if not earns(deal) and price > (money := journey.own.ship.money):
        journey.report("voyage.falls_through", "harm", price=price, money=money)
    else:
        _close(journey, deal, price)


def _close(journey: Journey, deal: Deal, price: int) -> None:
    craft, wares, what = journey.own, deal.goods, _what(journey, deal)
    if wares.kind == "job" and journey.sector:
        in_sector.take_job(journey, wares.item, price)
        return
    if wares.kind == "job":
        jobs.take(journey, known(journey.rules.job, wares.item), price, deal.reason)
        journey.report("voyage.job_taken", job=what, pay=price)
        return
    if deal.selling:
        sold = trade.spend(craft.ship, supplies=wares.count if wares.kind == "supplies" else 0)
        craft.ship = replace(sold, money=sold.money + price)
    else:
        craft.ship = trade.spend(craft.ship, money=price)
        goods.receive(journey, wares)
    way = "sold" if deal.selling else "paid" if wares.kind == "expense" else "bought"
    reason = Phrase(f"voyage.{way}", what=what)
    key = "voyage.deal" if price else "voyage.free_deal"
    journey.report(key, "", (), journey.book(reason), reason=reason, price=price)


def enter(journey: Journey, command: Enter) -> None:
    craft, supplies, money = journey.own, command.supplies, command.money
    if not supplies and not money:
        raise Refusal("voyage.nothing_to_enter")
    ship = trade.spend(craft.ship, supplies=max(0, -supplies), money=max(0, -money))
    ship = trade.stock(ship, max(0, supplies), journey.rules)
    craft.ship = replace(ship, money=ship.money + max(0, money))
    reason = Phrase("voyage.just", text=command.reason.strip() or Phrase("voyage.no_reason"))
    changes = journey.book(reason)
    journey.report("voyage.entered", reason=reason, changes=changes)


def load(journey: Journey, command: Load) -> None:
    if not command.name.strip():
        raise Refusal("voyage.needs_name")
    jobs.load(journey, Cargo(command.name.strip(), command.size))
    journey.report("voyage.loaded", name=command.name.strip(), size=command.size)


def unload(journey: Journey, command: Unload) -> None:
    craft = journey.own
    cargo = list(craft.ship.cargo)
    if command.place >= len(cargo):
        raise Refusal("voyage.no_such_thing")
    journey.report("voyage.unloaded", name=cargo.pop(command.place).name)
    craft.ship = replace(craft.ship, cargo=tuple(cargo))
