"""Runs a voyage's command, and then everything after it that needs nobody's decision."""

from collections.abc import Callable
from typing import Any

from rules_core.common.events import Event
from rules_core.common.wording import Phrase, Refusal
from rules_core.dice.sources import Dice
from rules_core.kosmos.aboard import commands as aboard
from rules_core.kosmos.aboard import course, upkeep
from rules_core.kosmos.fight import engine
from rules_core.kosmos.fight.commands import Remove
from rules_core.kosmos.fight.overrides import overrule
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.voyage import commands, deals, jobs, travel, work
from rules_core.kosmos.voyage.commands import Command
from rules_core.kosmos.voyage.state import DayOfWork, Journey, Voyage

Handler = Callable[[Any, Any], object]


def apply(voyage: Voyage, command: Command, dice: Dice, rules: Rules) -> tuple[Voyage, list[Event]]:
    journey = Journey(voyage, dice, rules)
    adding = isinstance(command, aboard.AddShip | aboard.AddReadyShip)
    if adding == bool(journey.crafts):
        raise Refusal("voyage.one_ship" if adding else "voyage.no_ship")
    if isinstance(command, Remove) and command.who in journey.crafts:
        raise Refusal("voyage.one_ship")
    was_stranded = not adding and travel.is_stranded(journey)
    engine.perform(journey, command, COURSE)
    if travel.is_stranded(journey) and not was_stranded:
        journey.report("voyage.runs_dry", "harm", ship=journey.own.name)
    return journey.frozen(), journey.events or []


def _advance(journey: Journey) -> bool:
    if not journey.agenda:
        return False
    work.roll_next(journey)
    return True


def _set_out(journey: Journey, command: aboard.AddShip | aboard.AddReadyShip) -> None:
    course.HANDLERS[type(command)](journey, command)
    journey.report("voyage.day", "round", day=journey.day)
    balance = journey.book(Phrase("voyage.opening_balance"))
    journey.report("voyage.sets_out", "", (), balance, ship=journey.own.name)


def _booked(kind: type, reason: Phrase) -> Handler:
    """A command shared with the ship fight, which here leaves a line in the ledger."""

    def handle(journey: Journey, command: object) -> None:
        course.HANDLERS[kind](journey, command)
        journey.book(reason)

    return handle


def _settle_repair(journey: Journey, pending: Pending, command: aboard.Repair) -> None:
    craft = journey.own
    before = craft.ship.damage
    upkeep.settle_repair(journey, pending, command)
    journey.book(Phrase("voyage.repair", damage=upkeep.hit_name(craft, before[command.hit])))


def _set_day(journey: Journey, command: commands.SetDay) -> None:
    overrule(journey, journey.own.name, Phrase("aboard_page.field_day"), journey.day, command.day)
    journey.day = command.day


_HANDLERS: dict[type, Handler] = {
    **course.HANDLERS,
    aboard.AddShip: _set_out,
    aboard.AddReadyShip: _set_out,
    aboard.Sync: _booked(aboard.Sync, Phrase("voyage.from_the_save")),
    aboard.SetShipNumber: _booked(aboard.SetShipNumber, Phrase("voyage.by_game_master")),
    commands.Travel: travel.travel,
    commands.Signal: travel.signal,
    commands.Deal: deals.strike,
    commands.Enter: deals.enter,
    commands.Load: deals.load,
    commands.Unload: deals.unload,
    commands.EndJob: jobs.end,
    commands.StartTask: work.start,
    commands.ChangeTask: work.change,
    commands.AbandonTask: work.abandon,
    commands.PassDays: work.wait,
    commands.SetDay: _set_day,
}
_SETTLERS: dict[type, Callable[[Any, Pending, Any], None]] = {
    aboard.Repair: _settle_repair,
    commands.Deal: deals.settle,
    DayOfWork: work.settle,
}
COURSE = engine.Course(
    _HANDLERS, course.settling(_SETTLERS), engine.ON_FOOT.needs_decision, _advance
)
