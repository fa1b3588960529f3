"""The tabs for getting about, and for looking after the ship and its crew."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rules_core.common.wording import Area, Lang
from rules_core.kosmos.fight import legal
from rules_core.kosmos.voyage import travel
from rules_core.kosmos.voyage.commands import MOST_DAYS, PassDays, Signal, Travel
from rules_core.kosmos.voyage.state import Journey
from rules_core.tools.controls.actions import Action, Choice, Field
from rules_core.tools.kosmos.aboard import people, ships
from rules_core.tools.kosmos.tracker.forms import Form, Options, ShownForm, rating, with_die
from rules_core.tools.kosmos.tracker.next_action import NextAction
from rules_core.tools.kosmos.voyage import charted

caption = Area("fight_page")
phrase = Area("voyage_page")


@dataclass
class TravelTab:
    form: ShownForm
    signals: Sequence[Action]
    routes: charted.Routes | None
    id: Literal["travel"] = "travel"


@dataclass
class ShipTab:
    repair: ShownForm | None
    care: Sequence[Field] = ()
    in_person: NextAction | None = None
    id: Literal["ship"] = "ship"


def travel_tab(journey: Journey, options: Options, lang: Lang) -> TravelTab | charted.EventTab:
    if event := charted.event_tab(journey, options):
        return event
    form, week = Form("go", options), journey.rules.constants.flight_days
    offered = ("wait", "flight") if journey.sector else ("jump", "flight", "wait")
    ways = [Choice(each, phrase(f"way_{each}")) for each in offered]
    way = form.choose("way", ways, look="segments")
    days = None if way == "jump" else form.number("days", week, int(way == "wait"), MOST_DAYS)
    pause = bool(days and journey.tasks) and form.tick("pause", True, phrase("pause"))
    if way == "wait" and days:
        form.why_not = legal.next_day(journey)
        form.notes.append(phrase("days_hint"))
        shown = form.view(phrase("wait", days=days), PassDays(days, pause=pause), keep="way")
    else:
        destination = form.text("destination")
        to_port = journey.in_port if journey.sector else form.tick("to_port", True)
        command = Travel(days, destination, to_port, pause)
        form.tried(travel.check, journey, command)
        cost = travel.cost(journey, command)
        left = journey.own.ship.supplies - cost
        form.figure(phrase("figure_cost"), phrase("number", n=cost))
        form.figure(phrase("figure_left"), phrase("number", n=left), "good" if left > 0 else "bad")
        if not left and not command.to_port:
            form.notes.append(phrase("will_be_stranded"))
        if days and journey.tasks:
            form.notes.append(phrase("days_hint"))
        shown = form.view(phrase(f"go_{way}"), command, keep="way")
    if journey.sector:
        return TravelTab(shown, (), charted.routes(journey))
    signals = [Signal("undock")] if journey.in_port else [Signal("dock"), Signal("beacon")]
    buttons = [
        Action(e.what, phrase(f"signal_{e.what}"), e, travel.why_not_signal(journey, e.what))
        for e in signals
    ]
    return TravelTab(shown, buttons, None)


def ship_tab(journey: Journey, options: Options, lang: Lang) -> ShipTab:
    craft, repair = journey.own, None
    able = [hand for hand in craft.hands if hand.standing]
    if craft.ship.damage and able:
        form = Form("repair", options)
        attempts = {hand.id: hand.attempt("repair", ("ship_repair",)) for hand in able}
        choices = [Choice(h.id, with_die(journey, h, attempts[h.id])) for h in able]
        who = form.choose("who", choices, max(attempts, key=lambda key: rating(attempts[key])))
        repair = replace(ships.repair_form(form, journey, journey[who]), title=phrase("repairs"))
    active = [hand for hand in craft.hands if hand.standing or hand.slipping]
    if not active:
        return ShipTab(repair)
    care = Form("care", options)
    medic = max(active, key=lambda hand: (hand.standing, hand.die("medicine").sides))
    hand = journey[care.choose("who", [Choice(h.id, h.name) for h in active], medic.id)]
    modes = people.modes(journey, hand) if hand.standing and not hand.shocked else []
    mode = care.choose("action", [Choice(m, caption(f"mode_{m}")) for m in modes], look="segments")
    return ShipTab(repair, care.fields, people.own_action(journey, hand.id, mode, options))
