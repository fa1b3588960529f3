"""Runs a command in a sector."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

from rules_core.common.events import Event
from rules_core.common.wording import Lang, Phrase, Refusal
from rules_core.dice.sources import Dice
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.kosmos.ships.ship import CrewMember, Ship
from rules_core.kosmos.world import commands, editing, making, oracle, revealing
from rules_core.kosmos.world.chart import Chart
from rules_core.kosmos.world.flight import Flight
from rules_core.kosmos.world.sector import Sector

Done = tuple[Sector, list[Event]]
Handler = Callable[[Sector, Any, Dice, Rules, Lang], Done]


def apply(
    sector: Sector, command: commands.Command, dice: Dice, rules: Rules, lang: Lang = "en"
) -> Done:
    return _HANDLERS[type(command)](sector, command, dice, rules, lang)


def _ship(given: Ship | None, rules: Rules, lang: Lang) -> Ship:
    ready = (each.ship(rules, lang) for each in rules.ship.values() if each.side == "crew")
    return given or next(ready, None) or ship_sheet.new_ship(rules)


def _make(sector: Sector, command: commands.Make, dice: Dice, rules: Rules, lang: Lang) -> Done:
    if sector.systems:
        raise Refusal("sector.made_already")
    made = making.make(command.seed.strip(), command.size, rules)
    made = replace(made, id=sector.id, ship=_ship(command.ship, rules, lang))
    start = Chart(made).here.called
    return made, [
        Event(Phrase("sector.heading", system=start), mark="round"),
        Event(Phrase("sector.begins", sector=made.name, text=made.text)),
    ]


def _set_ship(
    sector: Sector, command: commands.SetShip, dice: Dice, rules: Rules, lang: Lang
) -> Done:
    ship = _ship(command.ship, rules, lang)
    told = Event(Phrase("sector.ship_set", ship=ship.name or Phrase("sector.nameless")))
    return replace(sector, ship=ship), [told]


def _fly(sector: Sector, command: commands.Flying, dice: Dice, rules: Rules, lang: Lang) -> Done:
    if sector.ship is None:
        raise Refusal("voyage.no_ship")
    flight = Flight(sector, sector.ship, dice, rules, lang)
    flight.perform(command)
    crew = tuple(_rewarded(each, flight.experience) for each in flight.ship.crew)
    return replace(flight.sector, ship=replace(flight.ship, crew=crew)), flight.events


def _rewarded(member: CrewMember, experience: int) -> CrewMember:
    who = member.character
    if not experience or not who.in_party:
        return member
    return replace(member, character=replace(who, experience=who.experience + experience))


def _note(command: commands.Note, dice: Dice, rules: Rules) -> Event:
    if not command.text.strip():
        raise Refusal("oracle.nothing_written")
    return Event(Phrase("voyage.just", text=command.text.strip()))


def _edit(change: Callable[[Chart, Any, Rules], Done]) -> Handler:
    return lambda sector, command, dice, rules, lang: change(Chart(sector), command, rules)


def _log(tell: Callable[[Any, Dice, Rules], Event]) -> Handler:
    return lambda sector, command, dice, rules, lang: (sector, [tell(command, dice, rules)])


_HANDLERS: dict[type, Handler] = {
    commands.Make: _make,
    commands.SetShip: _set_ship,
    **dict.fromkeys(get_args(commands.Flying), _fly),
    commands.Reveal: _edit(revealing.reveal),
    commands.Discover: _edit(revealing.discover),
    commands.Write: _edit(editing.write),
    commands.Adjust: _edit(editing.adjust),
    commands.SetPort: _edit(editing.set_port),
    commands.Add: _edit(editing.add),
    commands.Erase: _edit(editing.erase),
    commands.PutShip: _edit(editing.put_ship),
    commands.AskOracle: _log(oracle.ask),
    commands.Prompt: _log(oracle.prompt),
    commands.Note: _log(_note),
}
