"""Runs a voyage's command, and then everything after it that needs nobody's decision."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

from rules_core.common.events import Event
from rules_core.common.wording import Lang, Phrase, Refusal
from rules_core.dice.sources import Dice
from rules_core.kosmos.aboard import commands as aboard
from rules_core.kosmos.aboard import course, upkeep
from rules_core.kosmos.fight import actions, engine
from rules_core.kosmos.fight.commands import Remove
from rules_core.kosmos.fight.overrides import overrule
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.voyage import commands, deals, in_sector, jobs, travel, work
from rules_core.kosmos.voyage.commands import Command
from rules_core.kosmos.voyage.state import DayOfWork, Journey, Voyage
from rules_core.kosmos.world.commands import Flying

Handler = Callable[[Any, Any], object]


def apply(
    voyage: Voyage, command: Command, dice: Dice, rules: Rules, lang: Lang = "en"
) -> tuple[Voyage, list[Event]]:
    journey = Journey(voyage, dice, rules)
    journey.lang = lang
    sector = command.saved if isinstance(command, commands.SetSector) else None
    if sector and sector.ship and not journey.crafts:
        _set_out(journey, aboard.AddShip(saved=sector.ship))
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
    passing = journey.passing
    if journey.agenda:
        work.roll_next(journey)
    elif passing is None:
        return False
    elif not work.go_on(journey, passing) and passing.flight:
        travel.arrive(journey, passing.flight)
    return True


def _needs_decision(journey: Journey, pending: Pending) -> bool:
    """Several days stop only for a day that would be wasted."""
    in_passing = journey.passing and isinstance(journey.purpose, DayOfWork)
    if in_passing and actions.verdict(journey, pending).success:
        return False
    return engine.ON_FOOT.needs_decision(journey, pending)


def _set_sector(journey: Journey, command: commands.SetSector) -> None:
    sector = command.saved
    if sector and not sector.systems:
        raise Refusal("sector_page.not_made")
    journey.enter(sector and replace(sector, ship=None))
    if sector:
        journey.report("voyage.enters_sector", sector=sector.name or Phrase("sector.nameless"))
    else:
        journey.report("voyage.leaves_sector")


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
    commands.SetSector: _set_sector,
    commands.FaceEvent: in_sector.face,
    **dict.fromkeys(get_args(Flying), in_sector.fly),
}
_SETTLERS: dict[type, Callable[[Any, Pending, Any], None]] = {
    aboard.Repair: _settle_repair,
    commands.Deal: deals.settle,
    commands.FaceEvent: in_sector.settle,
    DayOfWork: work.settle,
}
COURSE = engine.Course(_HANDLERS, course.settling(_SETTLERS), _needs_decision, _advance)
