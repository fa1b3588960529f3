"""For programs that keep their own copies of saves: `sync` and `carry_back`. No page uses it."""

from collections import Counter
from dataclasses import replace
from typing import Any, TypeVar

from rules_core.kosmos.aboard import manning
from rules_core.kosmos.aboard.commands import Sync
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import roster
from rules_core.kosmos.fight.commands import Remove
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship import CrewMember, Ship

T = TypeVar("T")
_SHIP_S = ("supplies", "money", "cargo", "damage", "systems", "bought")
_PERSON_S = ("wounds", "shocked", "state", "injuries", "tokens", "gear", "experience")
_ADDED_UP = {"supplies": 1000, "money": 10**9, "experience": 1000}


def _merged(name: str, base: Any, ours: Any, theirs: Any) -> Any:
    """Both changes to a stock or a list count; of anything else, the one made here."""
    if ours in (base, theirs):
        return theirs
    if name in _ADDED_UP:
        return max(0, min(_ADDED_UP[name], theirs + ours - base))
    if isinstance(ours, tuple) and theirs != base:
        lost, gained = Counter(base) - Counter(ours), Counter(ours) - Counter(base)
        return (*(Counter(theirs) - lost).elements(), *gained.elements())
    return ours


def _merge(names: tuple[str, ...], base: T, ours: T, theirs: Any) -> Any:
    versions = {name: [getattr(each, name) for each in (base, ours, theirs)] for name in names}
    return replace(theirs, **{name: _merged(name, *values) for name, values in versions.items()})


def _take(crew: list[CrewMember], name: str) -> CrewMember | None:
    """People are matched by name, and namesakes in their order."""
    place = next((n for n, member in enumerate(crew) if member.character.name == name), None)
    return None if place is None else crew.pop(place)


def _counted(character: Character, rules: Rules) -> Character:
    return replace(character, tokens=sheet.tokens(character, rules))


def sync(fleet: Fleet, command: Sync) -> None:
    craft, saved, rules = fleet.craft(command.ship), manning.bare(command.saved), fleet.rules
    base = craft.as_saved or saved
    craft.ship = replace(_merge(_SHIP_S, base, craft.ship, saved), crew=craft.ship.crew)
    before, now = list(base.crew), list(saved.crew)
    for hand in list(craft.hands):
        was, member = _take(before, hand.sheet.name), _take(now, hand.sheet.name)
        hand.put_at(hand.station if hand.station in craft.stations else hand.compartment)
        if member:
            old, theirs = (_counted(each.character, rules) for each in (was or member, member))
            hand.sheet = _merge(_PERSON_S, old, hand.sheet, theirs)
        elif was:
            manning.remove(fleet, Remove(hand.id))
    for member in now:
        if not _take(before, member.character.name):
            manning.embark(fleet, craft, member)
    craft.as_saved = written(craft, saved)
    fleet.report("aboard.synced", ship=craft.name)


def written(craft: Craft, saved: Ship) -> Ship:
    """The saved ship with the results of play. After a `Sync` this loses nothing."""
    crew, hands = list(saved.crew), list(craft.hands)
    for place, member in enumerate(crew):
        if hand := next((h for h in hands if h.sheet.name == member.character.name), None):
            hands.remove(hand)
            results = {name: getattr(hand.sheet, name) for name in _PERSON_S}
            crew[place] = replace(member, character=replace(member.character, **results))
    return replace(saved, crew=tuple(crew), **{name: getattr(craft.ship, name) for name in _SHIP_S})


def written_to_character(saved: Character, after: Character, rules: Rules) -> Character:
    """What a fight carries back, and also the gear and experience gained on a voyage."""
    owned = Counter(each.gear for each in saved.gear)
    gained = []
    for each in after.gear:
        owned[each.gear] -= 1
        if owned[each.gear] < 0:
            gained.append(each)
    carried = roster.carried_back(saved, after, rules)
    experience = max(saved.experience, after.experience)
    return replace(carried, gear=(*carried.gear, *gained), experience=experience)
