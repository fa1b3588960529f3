"""Bringing ships and people into play, and getting about on board."""

from dataclasses import replace
from itertools import count

from rules_core.common.entries import known
from rules_core.common.wording import NO_TEXT, Phrase, Refusal, Text, require
from rules_core.kosmos.aboard.commands import AddReadyShip, AddShip, Embark, Move
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.aboard.state import MOST_SHIPS, Vessel
from rules_core.kosmos.fight import legal, roster
from rules_core.kosmos.fight.commands import Keep, Remove
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.fight.state import Side, Source
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.ready import Foe, Hero
from rules_core.kosmos.ships.ship import CrewMember, Ship

OFF_DUTY = "quarters"


def bare(ship: Ship) -> Ship:
    """Without pictures and prose, which would otherwise travel with every command."""
    crew = (
        replace(member, character=roster.travelling_light(member.character)) for member in ship.crew
    )
    return replace(ship, notes="", crew=tuple(crew))


def launch(fleet: Fleet, ship: Ship, side: Side, name: Text = NO_TEXT) -> Craft:
    """The ship alone: its crew comes by `embark`."""
    if len(fleet.crafts) >= MOST_SHIPS:
        raise Refusal("aboard.too_many_ships", most=MOST_SHIPS)
    for craft in fleet.crafts.values():
        if ship.id and craft.ship.id == ship.id:
            raise Refusal("fight_refusals.already_here", name=craft.name)
    wanted = name or ship.name.strip() or Phrase("aboard.nameless")
    vessel = Vessel(
        id=next(f"s{n}" for n in count(1) if f"s{n}" not in fleet.crafts),
        name=roster.unused_name(wanted, {craft.name for craft in fleet.crafts.values()}),
        side=side,
        ship=replace(ship, crew=ship.crew_by_id(), notes=ship.notes if ship.id else ""),
    )
    craft = fleet.crafts[vessel.id] = Craft(vessel, fleet.rules)
    if fleet.phase == "fighting":
        fleet.report("aboard.arrives", ship=craft.name)
    return craft


def embark(fleet: Fleet, craft: Craft, member: CrewMember, name: Text = NO_TEXT) -> Shipmate:
    character = member.character
    player = craft.side == "crew" and not character.non_player
    joining = character if craft.side == "crew" else roster.as_foe(character)
    source = Source("kosmos-ship", craft.source) if craft.source else None
    joined = roster.join(fleet, joining, craft.side, player=player, name=name, source=source)
    hand = fleet.fighters[joined.id] = Shipmate(joined.saved(), craft, fleet.factors)
    station = craft.stations.get(member.station)
    if station and not craft.seated(station.id):
        hand.put_at(station.id)
    else:
        hand.put_at(station.compartment if station else member.compartment or OFF_DUTY)
    craft.hands.append(hand)
    return hand


def add_ship(fleet: Fleet, command: AddShip) -> Craft:
    """Whoever of its crew is already aboard another ship stays there."""
    source = command.source if command.side == "crew" else ""
    for craft in fleet.crafts.values():
        if source and craft.source == source:
            raise Refusal("fight_refusals.already_here", name=craft.name)
    craft = launch(fleet, command.saved, command.side)
    craft.source, craft.as_saved = source, bare(command.saved) if source else None
    for member in command.saved.crew:
        if here := roster.find(fleet, member.character):
            fleet.report("fight_refusals.already_here", name=here.name)
        else:
            embark(fleet, craft, member)
    return craft


def add_ready_ship(fleet: Fleet, command: AddReadyShip) -> Craft:
    rules = fleet.rules
    ready = known(rules.ship, command.entry)
    ship = ready.ship(rules)
    craft = launch(fleet, ship, command.side, ready.name)
    craft.tactic = ready.tactic
    for posting, member in zip(ready.crew, ship.crew, strict=True):
        person = rules.hero.get(posting.who) or rules.foe[posting.who]
        _embark_ready(fleet, craft, member, person)
    return craft


def _embark_ready(fleet: Fleet, craft: Craft, member: CrewMember, person: Hero | Foe) -> Shipmate:
    hand = embark(fleet, craft, member, person.name)
    hand.entry, hand.tactic = person.id, person.tactic if isinstance(person, Foe) else ""
    return hand


def add_person(fleet: Fleet, command: Embark) -> None:
    craft, rules = fleet.craft(command.ship), fleet.rules
    if command.sheet is None:
        person = rules.hero.get(command.entry) or known(rules.foe, command.entry)
        hand = _embark_ready(fleet, craft, CrewMember(person.character()), person)
    else:
        hand = _embark_saved(fleet, craft, command.sheet)
        if command.source and craft.side == "crew":
            hand.source = Source("kosmos-character", command.source)
    if fleet.phase != "fighting":
        fleet.report("aboard.embarks", name=hand.name, ship=craft.name)


def _embark_saved(fleet: Fleet, craft: Craft, character: Character) -> Shipmate:
    """A program that uses no ids updates a namesake. The pages always send a record."""
    for hand in () if character.id else craft.hands:
        if character.name and character.name in (hand.name.en, hand.name.ru) and not hand.sheet.id:
            hand.sheet = roster.travelling_light(character)
            return hand
    return embark(fleet, craft, CrewMember(character))


def keep(fleet: Fleet, command: Keep) -> None:
    """A person, or a ship with all aboard."""
    craft = fleet.crafts.get(command.who)
    if craft is None:
        roster.keep(fleet, command)
    elif craft.ship.id or craft.kept:
        raise Refusal("kosmos_records.already_kept", name=craft.name)
    else:
        craft.kept = True
        fleet.report("kosmos_records.kept", name=craft.name)


def remove(fleet: Fleet, command: Remove) -> None:
    """A person leaves the crew; a ship, with all aboard, leaves only the scene."""
    hand = fleet[command.who]
    craft = hand.craft
    if not hand.is_ai:
        roster.remove(fleet, command)
        craft.hands.remove(hand)
        stay = (each for each in craft.ship.crew if each.character.id != hand.sheet.id)
        craft.ship = replace(craft.ship, crew=tuple(stay))
        return
    del fleet.crafts[craft.id]
    for each in craft.hands:
        del fleet.fighters[each.id]
    part(fleet, craft)
    if fleet.ambusher == craft.id:
        fleet.ambusher = ""
    if fleet.phase != "setup":
        fleet.report("fight.removed", "override", name=craft.name)


def part(fleet: Fleet, craft: Craft) -> None:
    """Undoes every grapple that this ship is in."""
    for each in fleet.crafts.values():
        if craft.id in (each.id, each.holds):
            each.holds = ""
        if craft.id in (each.id, each.way_in):
            each.way_in = ""


def place_name(craft: Craft, place: str) -> Text:
    station = craft.stations.get(place)
    return station.name if station else craft.rules.compartment[place].name


def why_not_go(fleet: Fleet, hand: Shipmate, place: str) -> WhyNot:
    craft = hand.craft
    if place == (hand.station if place in craft.stations else hand.compartment):
        return None
    if place not in craft.stations and place not in craft.rooms:
        return Phrase("aboard.no_such_place")
    if other := craft.seated(place):
        return Phrase("aboard.seat_taken", name=other.name)
    moved = hand.moved and fleet.phase == "fighting"
    return Phrase("aboard.has_moved", name=hand.name) if moved else None


def go(fleet: Fleet, hand: Shipmate, place: str) -> None:
    """The move that an action needs. Outside a fight people come back to their posts."""
    if fleet.phase == "fighting" and place not in (hand.station, hand.compartment):
        hand.put_at(place)
        hand.moved = True
        fleet.report("aboard.moves", name=hand.name, place=place_name(hand.craft, place))


def why_not_move(fleet: Fleet, hand: Shipmate, place: str) -> WhyNot:
    """Acting does not use up the move, but surprise takes both."""
    fighting = fleet.phase == "fighting"
    waits = fighting and (hand.side != fleet.turn or hand.surprised)
    if why_not := legal.present(hand) or (legal.has_turn(fleet, hand) if waits else None):
        return why_not
    if place == (hand.station or hand.compartment):
        return Phrase("aboard.already_there", name=hand.name)
    return why_not_go(fleet, hand, place)


def move(fleet: Fleet, command: Move) -> None:
    hand, place, fighting = fleet[command.who], command.to, fleet.phase == "fighting"
    craft = hand.craft
    fleet.require_shipmate(hand, hand.id)
    if not command.ruled:
        require(why_not_move(fleet, hand, place))
        hand.moved = fighting
    elif place not in craft.stations and place not in craft.rooms:
        raise Refusal("aboard.no_such_place")
    hand.put_at(place)
    if fighting:
        key = "aboard.placed" if command.ruled else "aboard.moves"
        name = place_name(craft, place)
        fleet.report(key, "override" if command.ruled else "", name=hand.name, place=name)
