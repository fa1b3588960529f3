"""The tabs for getting about, and for looking after the ship and its crew."""

from collections.abc import Mapping
from typing import Any

from rules_core.common.wording import Lang
from rules_core.kosmos.fight import legal
from rules_core.kosmos.voyage import travel
from rules_core.kosmos.voyage.commands import MOST_DAYS, PassDays, Signal, Travel
from rules_core.kosmos.voyage.state import Journey
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.aboard.forms import Form, button, rating, with_die
from rules_core.tools.kosmos.fight.controls import Choice, caption
from rules_core.tools.kosmos.voyage.market import phrase


def travel_tab(journey: Journey, options: Mapping[str, Any], lang: Lang) -> dict[str, object]:
    form, week = Form("go", options), journey.rules.constants.flight_days
    ways = [Choice(each, phrase(f"way_{each}")) for each in ("jump", "flight", "wait")]
    way = form.choose("way", ways, look="segments")
    days = None if way == "jump" else form.number("days", week, int(way == "wait"), MOST_DAYS)
    if way == "wait" and days:
        form.why_not = legal.next_day(journey)
        form.notes.append(phrase("days_hint"))
        shown = form.view(phrase("wait", days=days), PassDays(days))
    else:
        command = Travel(days, form.text("destination"), form.tick("to_port", True))
        form.tried(travel.check, journey, command)
        cost = travel.cost(journey, command)
        left = journey.own.ship.supplies - cost
        form.figure(phrase("figure_cost"), phrase("number", n=cost))
        form.figure(phrase("figure_left"), phrase("number", n=left), "good" if left > 0 else "bad")
        if not left and not command.to_port:
            form.notes.append(phrase("will_be_stranded"))
        if days and journey.tasks:
            form.notes.append(phrase("days_hint"))
        shown = form.view(phrase(f"go_{way}"), command)
    signals = [Signal("undock")] if journey.in_port else [Signal("dock"), Signal("beacon")]
    buttons = [
        button(e.what, phrase(f"signal_{e.what}"), e, travel.why_not_signal(journey, e.what))
        for e in signals
    ]
    return {"forms": [shown], "buttons": buttons}


def ship_tab(journey: Journey, options: Mapping[str, Any], lang: Lang) -> dict[str, object]:
    craft, forms = journey.own, []
    able = [hand for hand in craft.hands if hand.standing]
    if craft.ship.damage and able:
        form = Form("repair", options)
        attempts = {hand.id: hand.attempt("repair", ("ship_repair",)) for hand in able}
        choices = [Choice(h.id, with_die(journey, h, attempts[h.id])) for h in able]
        who = form.choose("who", choices, max(attempts, key=lambda key: rating(attempts[key])))
        forms.append(ships.repair_form(form, journey, journey[who]) | {"title": phrase("repairs")})
    active = [hand for hand in craft.hands if hand.standing or hand.slipping]
    if not active:
        return {"forms": forms, "care": None}
    care = Form("care", options)
    medic = max(active, key=lambda hand: (hand.standing, hand.die("medicine").sides))
    hand = journey[care.choose("who", [Choice(h.id, h.name) for h in active], medic.id)]
    modes = people.modes(journey, hand) if hand.standing and not hand.shocked else []
    mode = care.choose("action", [Choice(m, caption(f"mode_{m}")) for m in modes], look="segments")
    desk = people.panel(journey, hand.id, mode, options)
    return {"forms": forms, "care": care.view("", None), "desk": desk}
