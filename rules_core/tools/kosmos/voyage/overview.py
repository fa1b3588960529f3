"""The page as a whole: the gauges, the open tab, the ledger, and whatever it waits for."""

from collections.abc import Mapping
from typing import Any

from rules_core.common.forum import Block, Bold, Post, Row, Spoiler
from rules_core.common.wording import Lang, Phrase, Wordable
from rules_core.kosmos.fight import legal
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.voyage import travel
from rules_core.kosmos.voyage.commands import PassDays, Signal, Travel
from rules_core.kosmos.voyage.engine import COURSE
from rules_core.kosmos.voyage.state import Booking, Journey
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.aboard.forms import Form, button, word
from rules_core.tools.kosmos.fight.controls import Choice
from rules_core.tools.kosmos.voyage import market, routine, workshop
from rules_core.tools.kosmos.voyage.market import phrase

_TABS = {
    "travel": routine.travel_tab,
    "trade": market.trade_tab,
    "jobs": market.jobs_tab,
    "work": workshop.work_tab,
    "ship": routine.ship_tab,
}
_LINES_SHOWN = 8
_LINES_POSTED = 10


def view(journey: Journey, options: Mapping[str, Any], lang: Lang) -> dict[str, object]:
    rules = journey.rules
    if not journey.crafts:
        own = [ships.ready(rules, each) for each in rules.ship.values() if each.side == "crew"]
        return {"ship": None, "ready": own, "editor": None}
    craft, editing = journey.own, str(options.get("editing", ""))
    tab = options["tab"] if options.get("tab") in tuple(_TABS) else "travel"
    editor: object = people.person_editor(journey, editing)
    if editing == craft.id:
        editor = ships.editor(journey, craft, ("supplies", "money", "strength"))
    waits = legal.interrupt(journey)
    next_day = button("next_day", phrase("next_day"), PassDays(), waits or legal.next_day(journey))
    return {
        "phase": journey.phase,
        "ship": ships.card(journey, craft, lang, ()),
        "day": journey.day,
        "headline": headline(journey),
        "next_day": next_day,
        "gauges": _gauges(journey),
        "distress": _distress(journey),
        "tab": tab,
        "tabs": [Choice(each, phrase(f"tab_{each}")) for each in _TABS],
        "desk": None,
        **({} if waits else _TABS[tab](journey, options, lang)),
        "ledger": _ledger(journey, whole=bool(options.get("whole_ledger"))),
        "more_ledger": len(journey.ledger) > _LINES_SHOWN,
        **people.waiting(journey, COURSE, _held_title(journey)),
        "editor": editor,
    }


def headline(journey: Journey) -> Phrase:
    where = phrase("in_port" if journey.in_port else "in_space")
    place = phrase("named_place", place=journey.place, where=where) if journey.place else where
    return phrase("headline", day=journey.day, place=place)


def _gauges(journey: Journey) -> dict[str, object]:
    ship, rules = journey.own.ship, journey.rules
    size, used = ship_sheet.hold_size(ship, rules), ship_sheet.hold_used(ship)
    jump = travel.cost(journey, Travel())
    jumps = ship.supplies // jump if jump else None
    return {
        "supplies": ship.supplies,
        "money": ship.money,
        "low": jumps == 0,
        "range": "" if jumps is None else phrase("range", jumps=jumps),
        "buys": phrase("buys", count=ship.money * rules.constants.supplies_per_money),
        "hold": phrase("hold", used=used, size=size),
        "shares": {
            "supplies": ship.supplies,
            "cargo": used - ship.supplies,
            "free": max(0, size - used),
        },
    }


def _distress(journey: Journey) -> object:
    """What a ship that cannot move is told, and what it can do about it."""
    cause = travel.why_not_move(journey)
    if journey.in_port or not (cause or journey.beacon):
        return None
    if not journey.beacon:
        light = button("beacon", phrase("signal_beacon"), Signal("beacon"))
        return {"text": cause, "buttons": [light]}
    tows = [each for each in journey.rules.expense.values() if each.service == "rescue"]
    buttons = [market.tow(Form("rescue", {}), journey, each) for each in tows]
    return {"text": phrase("beacon_lit"), "buttons": buttons}


def _held_title(journey: Journey) -> Wordable:
    if journey.purpose is None or journey.pending is None:
        return ""
    what = phrase(f"held_{journey.purpose.do}")
    return word("held", what=what, difficulty=journey.pending.difficulty)


def _signed(change: int) -> Wordable:
    return Phrase("rerolls.signed", amount=change) if change else ""


def _ledger(journey: Journey, *, whole: bool) -> list[object]:
    """The newest line first, each with the balance after it."""
    ship, shown = journey.own.ship, list[object]()
    supplies, money = ship.supplies, ship.money
    for line in journey.ledger[::-1][: None if whole else _LINES_SHOWN]:
        shown.append(
            {
                "day": line.day,
                "reason": line.reason,
                "supplies": {
                    "change": _signed(line.supplies),
                    "up": line.supplies > 0,
                    "left": supplies,
                },
                "money": {"change": _signed(line.money), "up": line.money > 0, "left": money},
            }
        )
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
    blocks: list[Block] = [Row(Bold(headline(journey))), *people.post_waiting(journey)]
    if journey.beacon:
        blocks.append(Row(phrase("beacon_lit")))
    blocks += ships.post(journey.own, [*stock, phrase("hold", used=used, size=size)])
    under_way = [
        *(Row(Bold(job.name), "—", market.terms(job.pay, job.jumps)) for job in journey.contracts),
        *(Row(Bold(task.name), "—", workshop.progress(task)) for task in journey.tasks),
    ]
    blocks += [Row(), *under_way] if under_way else []
    return [*blocks, Spoiler([_posted(line) for line in journey.ledger[-_LINES_POSTED:]])]
