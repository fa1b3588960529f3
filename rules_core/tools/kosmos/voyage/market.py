"""The tabs for trade and for jobs, with what haggling is likely to do to a price."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Literal

from rules_core.common.wording import Area, Lang, Phrase, Wordable, say
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos import check_odds, facts
from rules_core.kosmos.checks import Verdict
from rules_core.kosmos.people.entries import Gear
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ships import trade
from rules_core.kosmos.ships.ship_entries import Expense
from rules_core.kosmos.voyage import deals, in_sector, travel
from rules_core.kosmos.voyage.commands import Deal, EndJob, Enter, Goods, Load, Signal, Unload
from rules_core.kosmos.voyage.state import Journey
from rules_core.tools.controls.actions import (
    Action,
    Choice,
)
from rules_core.tools.kosmos.aboard.ships import Removable
from rules_core.tools.kosmos.sector import helm
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm, rating, with_die

phrase = Area("voyage_page")

_WARES = ("supplies", "expense", "gear", "upgrade", "other")
_SKILLS = ("diplomacy", "logistics")


@dataclass
class TradeTab:
    deal: ShownForm
    entry: ShownForm
    loading: ShownForm
    prize: ShownForm | None
    cargo: Sequence[Removable]
    id: Literal["trade"] = "trade"


@dataclass
class JobOffer:
    form: ShownForm
    terms: Phrase
    catch: Wordable
    text: Wordable = ""


@dataclass
class JobTaken:
    name: Wordable
    terms: Phrase
    catch: Wordable
    due: bool
    deliver: Action
    drop: Action


@dataclass
class JobsTab:
    offers: Sequence[JobOffer]
    contracts: Sequence[JobTaken]
    look: Action | None
    id: Literal["jobs"] = "jobs"


def terms(pay: int, jumps: int, cargo: int = 0) -> list[Phrase]:
    load = [phrase("cargo_size", size=cargo)] if cargo else []
    return [phrase("pay", pay=pay), phrase("jumps", jumps=jumps), *load]


def rate(journey: Journey) -> int:
    """The supplies that a unit of money buys here."""
    usual = journey.rules.constants.supplies_per_money
    return in_sector.flight(journey).rate if journey.sector else usual


def tow(form: Form, journey: Journey, expense: Expense) -> Action:
    deal = Deal(goods=Goods("expense", expense.id))
    form.tried(deals.prepare, journey, deal)
    return Action(
        expense.id, phrase("priced", name=expense.name, price=expense.money), deal, form.why_not
    )


def recipient(form: Form, journey: Journey, *, patient: bool = False) -> str:
    alive = [hand for hand in journey.own.hands if hand.state != "dead"]
    worst = max(alive, key=lambda h: (any(e.lasting for e in h.injuries), h.wounds), default=None)
    default = worst.id if worst and patient else None
    return str(form.choose("recipient", [Choice(h.id, h.name) for h in alive], default))


def _kinds(form: Form, gear: Gear) -> tuple[str, ...]:
    """As many of its options as the gear comes with, such as a gun's type."""
    chosen: list[str] = []
    for number in range(min(gear.choose, len(gear.options))):
        left = [Choice(each.id, each.name) for each in gear.options if each.id not in chosen]
        chosen.append(form.choose(f"gear_kind_{number}", left, label=phrase("gear_kind")))
    return tuple(chosen)


def ware(form: Form, journey: Journey, kind: str, *, priced: bool, usual: str = "") -> Goods:
    """A piece of gear and who gets it, or an upgrade."""
    rules, installed = journey.rules, journey.own.ship.systems
    entries = rules.gear.values() if kind == "gear" else rules.upgrade.values()
    choices = [
        Choice(e.id, phrase("priced", name=e.name, price=e.price) if priced else e.name)
        for e in entries
        if kind == "gear" or e.id not in installed
    ]
    item = form.choose("item", choices, usual, resets=("price",))
    if kind == "gear":
        gear = rules.gear.get(item)
        options = _kinds(form, gear) if gear else ()
        return Goods("gear", item, who=recipient(form, journey), options=options)
    if item:
        form.notes.append(phrase("facts", facts=facts.upgrade_facts(rules.upgrade[item], rules)))
    return Goods("upgrade", item)


def _expense(form: Form, journey: Journey) -> Goods:
    rules = journey.rules
    choices = [
        Choice(e.id, phrase("priced", name=e.name, price=e.money) if e.money else e.name)
        for e in rules.expense.values()
    ]
    item = form.choose("item", choices, resets=("price", "count"))
    if not item:
        return Goods("expense")
    expense = rules.expense[item]
    if expense.service in ("clinic", "surgery"):
        return Goods("expense", item, who=recipient(form, journey, patient=True))
    if expense.service in ("rebuild", "rescue"):
        return Goods("expense", item)
    usual = len(journey.own.ship.damage) if expense.service == "repair" else 1
    count = form.number("count", usual, 1, 1000, resets=("price",))
    if expense.supplies:
        form.notes.append(phrase("takes_supplies", count=expense.supplies * count))
    return Goods("expense", item, count)


def _haggling(form: Form, journey: Journey, deal: Deal) -> Deal:
    """Adds the haggler, and says what may come of it."""
    able = [hand for hand in journey.own.hands if hand.standing]
    attempts = {(h.id, s): h.attempt(s, ("haggling",)) for h in able for s in _SKILLS}
    skills = {h.id: max(_SKILLS, key=lambda s: rating(attempts[h.id, s])) for h in able}
    able.sort(key=lambda hand: -rating(attempts[hand.id, skills[hand.id]]))
    choices = [Choice(h.id, with_die(journey, h, attempts[h.id, skills[h.id]])) for h in able]
    if deals.asked(journey, deal):
        nobody = Choice("", phrase("no_haggling"))
        if who := form.choose("haggler", [*choices, nobody], resets=("skill",)):
            form.folded = True
            named = [Choice(skill, attempts[who, skill].skill) for skill in _SKILLS]
            skill = form.choose("skill", named, skills[who])
            deal = replace(deal, skill=skill, **form.aid(journey, journey[who], skill))
    if attempt := form.tried(deals.prepare, journey, deal):
        _prospects(form, journey, deal, attempt)
    return deal


def _prospects(form: Form, journey: Journey, deal: Deal, attempt: Attempt) -> None:
    rules, asked, earns = journey.rules, deals.asked(journey, deal), deals.earns(deal)
    difficulty = rules.constants.haggle_difficulty
    form.check(journey, attempt, difficulty)
    prices = [
        (
            trade.haggled(
                asked, Verdict("success" if n else "failure", max(0, n - 1)), rules, selling=earns
            ),
            p,
        )
        for n, p in check_odds.successes(attempt.die, attempt.modifier, difficulty, rules).items()
    ]
    sign = 1 if earns else -1
    form.chance(phrase("chance_better"), fsum(p for n, p in prices if sign * (n - asked) > 0))
    form.chance(phrase("chance_worse"), fsum(p for n, p in prices if sign * (n - asked) < 0), "bad")
    form.figure(phrase("mean_price"), phrase("number", n=round(fsum(n * p for n, p in prices), 1)))
    if not earns and (short := fsum(p for n, p in prices if n > journey.own.ship.money)):
        form.notes.append(phrase("may_fall_through", chance=short))


def _deal_form(journey: Journey, options: Options) -> ShownForm:
    form, ship, rules = Form("deal", options), journey.own.ship, journey.rules
    kinds = [Choice(each, phrase(f"ware_{each}")) for each in _WARES]
    kind = form.choose("ware", kinds, look="segments", resets=("price", "count", "selling", "item"))
    selling = kind in ("supplies", "other") and bool(form.draft.get("selling"))
    reason = form.text("what") if kind == "other" else ""
    if kind == "supplies":
        affordable = min(trade.free_space(ship, rules), ship.money * rate(journey))
        usual = min(affordable, rules.constants.starting_supplies)
        wares = Goods("supplies", count=form.number("count", usual, 1, 1000, resets=("price",)))
    elif kind in ("gear", "upgrade"):
        wares = ware(form, journey, kind, priced=True)
    else:
        wares = _expense(form, journey) if kind == "expense" else Goods()
    usual_price = form.tried(deals.usual_price, journey, Deal(goods=wares, selling=selling))
    if usual_price is None:
        return form.view(phrase("buy"), Deal(goods=wares))
    price = form.number("price", usual_price or int(kind == "other"), 0, 10**6)
    if kind in ("supplies", "other"):
        form.tick("selling")
    deal = _haggling(form, journey, Deal(goods=wares, price=price, selling=selling, reason=reason))
    verb = "sell" if selling else "buy"
    return form.view(phrase(f"haggle_and_{verb}" if deal.who else verb), deal, keep="ware")


def _prize_form(journey: Journey, options: Options, lang: Lang) -> ShownForm | None:
    form, rules = Form("prize", options), journey.rules
    enemies = [Choice(each.id, each.name) for each in rules.ship.values() if each.side == "enemy"]
    if not (chosen := form.choose("prize", enemies, resets=("price",), label=phrase("prize_ship"))):
        return None
    ship = rules.ship[chosen].ship(rules, lang)
    worth = trade.prize_worth(ship, form.number("prize_damage", 0, 0, 1000, ("price",)), rules)
    price = form.number("price", worth, 0, 10**6)
    deal = _haggling(
        form, journey, Deal(goods=Goods(), price=price, selling=True, reason=ship.name[:200])
    )
    return form.view(phrase("haggle_and_sell" if deal.who else "sell"), deal, phrase("prize"))


def _entry_form(journey: Journey, options: Options) -> ShownForm:
    form = Form("entry", options)
    command = Enter(
        form.text("reason", phrase("reason_example")),
        form.number("supplies_change", 0, -1000, 1000),
        form.number("money_change", 0, -(10**6), 10**6),
    )
    form.tried(deals.enter, journey.rehearsal(ScriptedDice(())), command)
    return form.view(phrase("enter"), command, phrase("entry"))


def _cargo_form(journey: Journey, options: Options) -> ShownForm:
    form = Form("cargo", options)
    command = Load(form.text("name"), form.number("size", 1, 0, 1000))
    form.tried(deals.load, journey.rehearsal(ScriptedDice(())), command)
    return form.view(phrase("load"), command, phrase("cargo"))


def trade_tab(journey: Journey, options: Options, lang: Lang) -> TradeTab:
    cargo = [
        Removable(
            phrase("cargo_line", name=e.name, size=e.size),
            Action("unload", phrase("unload"), Unload(n)),
        )
        for n, e in enumerate(journey.own.ship.cargo)
    ]
    entry, loading = _entry_form(journey, options), _cargo_form(journey, options)
    return TradeTab(
        _deal_form(journey, options), entry, loading, _prize_form(journey, options, lang), cargo
    )


def jobs_in_hand(journey: Journey) -> Iterator[JobTaken]:
    """Those of the sector."""
    for job in journey.sector.jobs if journey.sector else ():
        if job.taken:
            flight = in_sector.flight(journey)
            about = phrase("facts", facts=helm.terms(flight.chart, job))
            due = job.to == flight.sector.at
            yield JobTaken(job.called, about, job.secret, due, *helm.job_steps(flight, job))


def _sector_offers(journey: Journey, options: Options) -> Iterator[JobOffer]:
    flight = in_sector.flight(journey)
    for place, job in enumerate(e for e in flight.offers() if not e.hidden):
        form = Form(f"job{place}", options, str(job.id))
        deal = _haggling(form, journey, Deal(goods=Goods("job", str(job.id))))
        shown = form.view(phrase("haggle_and_take" if deal.who else "take"), deal, job.called)
        about = phrase("facts", facts=helm.terms(flight.chart, job))
        yield JobOffer(shown, about, job.secret, job.text)


def jobs_tab(journey: Journey, options: Options, lang: Lang) -> JobsTab:
    for_gm = options.get("audience") != "players"
    rules, offers = journey.rules, []
    for place, job in enumerate(rules.job[each] for each in journey.offers if each in rules.job):
        form = Form(f"job{place}", options, job.id)
        pay = form.number("pay", job.pay, 0, 10**6)
        deal = Deal(goods=Goods("job", job.id), price=pay, reason=say(job.name, lang)[:200])
        deal = _haggling(form, journey, deal)
        shown = form.view(phrase("haggle_and_take" if deal.who else "take"), deal, job.name)
        about = phrase("facts", facts=terms(job.pay, job.jumps, job.cargo))
        offers.append(JobOffer(shown, about, job.catch if for_gm else ""))
    contracts = [
        JobTaken(
            job.name,
            phrase("facts", facts=terms(job.pay, job.jumps, job.cargo.size if job.cargo else 0)),
            job.catch if for_gm else "",
            not job.jumps,
            Action("deliver", phrase("deliver"), EndJob(place)),
            Action("drop", phrase("drop"), EndJob(place, delivered=False)),
        )
        for place, job in enumerate(journey.contracts)
    ]
    if journey.sector:
        in_hand = [*contracts, *jobs_in_hand(journey)]
        return JobsTab(list(_sector_offers(journey, options)), in_hand, None)
    why_not = travel.why_not_signal(journey, "jobs")
    return JobsTab(
        offers, contracts, Action("jobs", phrase("signal_jobs"), Signal("jobs"), why_not)
    )
