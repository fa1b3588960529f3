"""The page as a whole: the gauges, the open tab, the ledger, and whatever it waits for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from rules_core.common.forum import Block, Bold, Post, Row, Spoiler
from rules_core.common.wording import Area, Lang, Phrase, Wordable
from rules_core.kosmos.aboard.commands import AddReadyShip
from rules_core.kosmos.fight import legal
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.voyage import in_sector, travel
from rules_core.kosmos.voyage.commands import PassDays, SetDay, Signal, Travel
from rules_core.kosmos.voyage.engine import COURSE
from rules_core.kosmos.voyage.state import Booking, Journey
from rules_core.tools.controls.actions import (
    Action,
    Choice,
    Field,
    Pick,
    field_of,
)
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.sector import helm
from rules_core.tools.kosmos.tracker import course, decisions, editor
from rules_core.tools.kosmos.tracker.cards import Card, FromSave
from rules_core.tools.kosmos.tracker.forms import Form, Options
from rules_core.tools.kosmos.voyage import charted, market, routine, workshop

word = Area("aboard_page")
phrase = Area("voyage_page")

Tab = (
    routine.TravelTab
    | charted.EventTab
    | market.TradeTab
    | market.JobsTab
    | workshop.WorkTab
    | routine.ShipTab
)
_TABS: dict[str, Callable[[Journey, Options, Lang], Tab]] = {
    "travel": routine.travel_tab,
    "trade": market.trade_tab,
    "jobs": market.jobs_tab,
    "work": workshop.work_tab,
    "ship": routine.ship_tab,
}
_LINES_SHOWN = 8
_LINES_POSTED = 10


@dataclass
class Gauges:
    supplies: int
    money: int
    low: bool
    range: Wordable
    buys: Phrase
    hold: Phrase
    shares: Mapping[str, int]


@dataclass
class Distress:
    text: Phrase | None
    actions: Sequence[Action]


@dataclass
class Movement:
    change: Wordable
    up: bool
    left: int


@dataclass
class LedgerLine:
    day: int
    reason: Wordable
    supplies: Movement
    money: Movement


@dataclass
class UnderWay:
    ship: ships.ShipCard
    day: Field
    next_day: Action
    gauges: Gauges
    distress: Distress | None
    tabs: Field
    tab: Tab | None
    ledger: Sequence[LedgerLine]
    whole_ledger: Field | None
    ship_editor: ships.ShipEditor | None


@dataclass
class View(course.TrackerView):
    ready: Sequence[Card] = ()
    saved: FromSave | None = None
    under_way: UnderWay | None = None
    choose_sector: Action = field(default_factory=charted.choose_sector)


def view(journey: Journey, options: Options, lang: Lang) -> View:
    rules, title = journey.rules, _held_title(journey)
    shared = vars(people.tracker_view(journey, COURSE, options, lang, headline(journey), title))
    if journey.crafts:
        return View(**shared, under_way=_under_way(journey, options, lang))
    own = (each for each in rules.ship.values() if each.side == "crew")
    ready = [ships.ready(rules, each, "ready", AddReadyShip(each.id)) for each in own]
    return View(**shared, ready=ready, saved=ships.from_save("crew"))


def _under_way(journey: Journey, options: Options, lang: Lang) -> UnderWay:
    craft, whole = journey.own, bool(options.get("whole_ledger"))
    tab = options["tab"] if options.get("tab") in tuple(_TABS) else "travel"
    tabs = [Choice(each, phrase(f"tab_{each}")) for each in _TABS]
    show_all = field_of(
        Pick({"whole_ledger": whole}), "whole_ledger", phrase("whole_ledger"), "check"
    )
    editing = options.get("editing") == craft.id
    shown = UnderWay(
        ships.card(journey, craft, lang, ()),
        field_of(SetDay(journey.day), "day", word("field_day"), "number", low=1),
        Action("next_day", phrase("next_day"), PassDays(), legal.next_day(journey)),
        _gauges(journey),
        _distress(journey),
        field_of(Pick({"tab": tab}), "tab", phrase("sections"), "segments", choices=tabs),
        None if journey.pending else _TABS[tab](journey, options, lang),
        _ledger(journey, whole=whole),
        show_all if len(journey.ledger) > _LINES_SHOWN else None,
        ships.editor(craft, ("supplies", "money", "strength")) if editing else None,
    )
    return editor.barred(shown, journey)


def headline(journey: Journey) -> Phrase:
    where = phrase("in_port" if journey.in_port else "in_space")
    name = in_sector.flight(journey).chart.here.called if journey.sector else journey.place
    place = phrase("named_place", place=name, where=where) if name else where
    return phrase("headline", day=journey.day, place=place)


def _gauges(journey: Journey) -> Gauges:
    ship, rules = journey.own.ship, journey.rules
    size, used = ship_sheet.hold_size(ship, rules), ship_sheet.hold_used(ship)
    jump = travel.cost(journey, Travel())
    jumps = ship.supplies // jump if jump else None
    return Gauges(
        ship.supplies,
        ship.money,
        jumps == 0,
        "" if jumps is None else phrase("range", jumps=jumps),
        phrase("buys", count=ship.money * market.rate(journey)),
        phrase("hold", used=used, size=size),
        {"supplies": ship.supplies, "cargo": used - ship.supplies, "free": max(0, size - used)},
    )


def _distress(journey: Journey) -> Distress | None:
    """What a ship that cannot move is told, and what it can do about it."""
    if journey.sector:
        stranded = helm.stranded(in_sector.flight(journey))
        return Distress(stranded.text, [stranded.call]) if stranded else None
    cause = travel.why_not_move(journey)
    if journey.in_port or not (cause or journey.beacon):
        return None
    if not journey.beacon:
        light = Action("beacon", phrase("signal_beacon"), Signal("beacon"))
        return Distress(cause, [light])
    tows = [each for each in journey.rules.expense.values() if each.service == "rescue"]
    buttons = [market.tow(Form("rescue", {}), journey, each) for each in tows]
    return Distress(phrase("beacon_lit"), buttons)


def _held_title(journey: Journey) -> Wordable:
    if journey.purpose is None or journey.pending is None:
        return ""
    what = phrase(f"held_{journey.purpose.do}")
    return word("held", what=what, difficulty=journey.pending.difficulty)


def _moved(change: int, left: int) -> Movement:
    return Movement(Phrase("rerolls.signed", amount=change) if change else "", change > 0, left)


def _ledger(journey: Journey, *, whole: bool) -> list[LedgerLine]:
    """The newest line first, each with the balance after it."""
    ship, shown = journey.own.ship, []
    supplies, money = ship.supplies, ship.money
    for line in journey.ledger[::-1][: None if whole else _LINES_SHOWN]:
        moved = _moved(line.supplies, supplies), _moved(line.money, money)
        shown.append(LedgerLine(line.day, line.reason, *moved))
        supplies, money = supplies - line.supplies, money - line.money
    return shown


def _posted(line: Booking) -> Row:
    changes = [
        phrase(f"{k}_by", change=n) for k in ("supplies", "money") if (n := getattr(line, k))
    ]
    return Row(phrase("post_line", day=line.day, reason=line.reason, changes=changes))


def post(journey: Journey) -> Post:
    if not journey.crafts:
        return [Row(Phrase("voyage.no_ship"))]
    ship = journey.own.ship
    size, used = ship_sheet.hold_size(ship, journey.rules), ship_sheet.hold_used(ship)
    stock = [word("supplies", count=ship.supplies), phrase("money_held", count=ship.money)]
    blocks: list[Block] = [Row(Bold(headline(journey))), *decisions.post(journey)]
    if journey.beacon:
        blocks.append(Row(phrase("beacon_lit")))
    blocks += ships.post(journey.own, [*stock, phrase("hold", used=used, size=size)])
    under_way = [
        *(Row(Bold(job.name), "—", market.terms(job.pay, job.jumps)) for job in journey.contracts),
        *(Row(Bold(job.name), "—", job.terms) for job in market.jobs_in_hand(journey)),
        *(Row(Bold(task.name), "—", workshop.progress(task)) for task in journey.tasks),
    ]
    blocks += [Row(), *under_way] if under_way else []
    return [*blocks, Spoiler([_posted(line) for line in journey.ledger[-_LINES_POSTED:]])]
