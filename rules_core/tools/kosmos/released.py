"""Questions that only programs ask, to write results to their own copies of saves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.saves import read_part
from rules_core.common.schema import encode
from rules_core.common.wording import Refusal, Wordable
from rules_core.kosmos.aboard import syncing
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import roster
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.state import Fight
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ship_fight import boarding
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.kosmos.ships.ship import Ship


@dataclass
class NewSave:
    kind: str
    format: int
    state: object


@dataclass
class FightOnFoot:
    save: NewSave
    title: Wordable


def fight_on_foot(scene: Engagement, ship: str) -> FightOnFoot | None:
    """The save that the crew of `ship` would start; None if nobody resists."""
    fight = boarding.fight_on_foot(scene, ship)
    if not any(each.side != fight.first and boarding.resists(each) for each in fight.combatants):
        return None
    armed = (
        replace(each, sheet=Fighter(each, scene.rules).as_played, defences=(), ruled_skills=())
        for each in fight.combatants
    )
    state = encode(replace(fight, combatants=tuple(armed)))
    return FightOnFoot(NewSave("kosmos-fight", 1, state), fight.title)


def carried_from_fight(state: Fight, args: Mapping[str, Any], rules: Rules) -> object:
    """The save `args["id"]`, a character or a ship, with what this fight did to its people."""
    ours = [c for c in state.combatants if c.source and c.source.id == args.get("id")]
    if not ours or not ours[0].source:
        raise Refusal("fight_refusals.nobody")
    if ours[0].source.kind == "kosmos-character":
        saved = read_part(Character, args.get("state"))
        return encode(roster.carried_back(saved, ours[0].sheet, rules))
    ship, crew = read_part(Ship, args.get("state")), []
    for member in ship.crew:
        same = next((c for c in ours if c.sheet.name == member.character.name), None)
        if same:
            ours.remove(same)
            after = roster.carried_back(member.character, same.sheet, rules)
        crew.append(replace(member, character=after) if same else member)
    if ours:
        raise Refusal("fight_refusals.not_aboard", name=[c.name for c in ours])
    return encode(replace(ship, crew=tuple(crew)))


def carried_from_ships(fleet: Fleet, args: Mapping[str, Any]) -> object:
    """The save `args["id"]`, a ship or a character, with the results of play."""
    for craft in fleet.crafts.values():
        if craft.source and craft.source == args.get("id"):
            return encode(syncing.written(craft, read_part(Ship, args.get("state"))))
    for hand in fleet.fighters.values():
        if hand.source and hand.source.id == args.get("id"):
            saved = read_part(Character, args.get("state"))
            return encode(syncing.written_to_character(saved, hand.sheet, fleet.rules))
    raise Refusal("aboard.nobody")
