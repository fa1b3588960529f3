"""Mending the ship and its people, and the game master's word on the ship's numbers."""

from dataclasses import replace

from rules_core.common.entries import known
from rules_core.common.modifiers import total
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.kosmos.aboard import commands, manning
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.aboard.fleet import Fleet
from rules_core.kosmos.fight import actions, falling, legal, overrides, recovery
from rules_core.kosmos.fight.commands import FirstAid, Heal
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ships import ship_combat, ship_sheet
from rules_core.kosmos.ships.ship import Hit, Ship


def hit_name(craft: Craft, hit: Hit) -> Phrase:
    return ship_sheet.describe_hit(hit, craft.ship, craft.rules)


def damage_count(craft: Craft) -> Phrase:
    return Phrase("aboard.damage_count", damage=len(craft.ship.damage), strength=craft.strength)


def worst_hit(craft: Craft) -> int:
    """The place of the damage most worth repairing: one that breaks or hinders something."""
    damage = craft.ship.damage
    return max(range(len(damage)), key=lambda place: damage[place] in craft.faults, default=0)


def _mended(craft: Craft, hit: int) -> Ship:
    return ship_combat.repaired(craft.ship, hit, craft.rules, craft.extra_strength)


def site(hand: Shipmate, hit: int) -> str:
    """Structural damage is repaired from anywhere."""
    row = hand.rules.ship_damage.get(hand.craft.ship.damage[hit].damage)
    return row.compartment if row and row.compartment in hand.craft.rooms else hand.compartment


def require_person(fleet: Fleet, hand: Shipmate) -> None:
    """Anything but piloting and shooting needs someone with hands, and their action."""
    if hand.is_ai:
        raise Refusal("aboard.ai_cannot")
    require(legal.act(fleet, hand))


def prepare_repair(fleet: Fleet, command: commands.Repair) -> Attempt:
    hand = fleet[command.who]
    require_person(fleet, hand)
    _mended(hand.craft, command.hit)
    place = site(hand, command.hit)
    require(manning.why_not_go(fleet, hand, place))
    return fleet.prepare(command, "repair", ("ship_repair",), place)


def repair(fleet: Fleet, command: commands.Repair) -> None:
    attempt, hand = prepare_repair(fleet, command), fleet[command.who]
    manning.go(fleet, hand, site(hand, command.hit))
    actions.commit(fleet, command)
    fleet.hold(command, hand.id, attempt, fleet.rules.constants.repair_difficulty)


def settle_repair(fleet: Fleet, pending: Pending, command: commands.Repair) -> None:
    hand, rolls, details = fleet[command.who], pending.rolls, actions.judged(fleet, pending)
    craft = hand.craft
    mended, cost = _mended(craft, command.hit), fleet.rules.constants.repair_supplies
    name, damage = hand.name, hit_name(craft, craft.ship.damage[command.hit])
    if actions.verdict(fleet, pending).success:
        craft.ship = mended
        fleet.report("aboard.repairs", "good", rolls, details, name=name, damage=damage, cost=cost)
    else:
        fleet.report("aboard.cannot_repair", "", rolls, details, name=name, damage=damage)


def best_room(craft: Craft, skill: str) -> str:
    return max(craft.rooms, key=lambda room: total(craft.lines(skill, (), room, "")))


def bedside(fleet: Fleet, patient: Shipmate) -> str:
    """In a fight the medic runs to the patient; afterwards both go where Medicine is easiest."""
    fighting = fleet.phase == "fighting"
    return patient.compartment if fighting else best_room(patient.craft, "medicine")


def treat(fleet: Fleet, command: FirstAid | Heal) -> None:
    medic, patient = fleet[command.who], fleet[command.target]
    require_person(fleet, medic)
    for shipmate in (patient.id, command.helper):
        fleet.require_shipmate(medic, shipmate)
    medic.errand = bedside(fleet, patient)
    require(manning.why_not_go(fleet, medic, medic.errand))
    manning.go(fleet, medic, medic.errand)
    if isinstance(command, Heal):
        recovery.heal(fleet, command)
    else:
        falling.first_aid(fleet, command)
    medic.errand = ""


def numbers(craft: Craft) -> dict[commands.ShipNumber, overrides.Settable]:
    return {
        "supplies": (craft.ship.supplies, 0, 1000),
        "money": (craft.ship.money, 0, 10**9),
        "strength": (craft.strength, 0, 100),
        "lead": (craft.lead, 0, craft.rules.constants.chase_lead - 1),
        "bonus": (craft.bonus, -50, 50),
    }


def set_number(fleet: Fleet, command: commands.SetShipNumber) -> None:
    craft, number, value = fleet.craft(command.ship), command.number, command.value
    what = Phrase(f"aboard.number_{number}")
    overrides.overrule_within(fleet, craft.name, what, numbers(craft)[number], value)
    if number == "supplies":
        craft.ship = replace(craft.ship, supplies=value)
    elif number == "money":
        craft.ship = replace(craft.ship, money=value)
    elif number == "strength":
        craft.extra_strength = value - craft.works.strength
    else:
        setattr(craft, number, value)
    if craft.lead:
        manning.part(fleet, craft)


def add_damage(fleet: Fleet, command: commands.AddDamage) -> None:
    """The damage alone: it spills no supplies and hurts nobody."""
    craft, rules, hit = fleet.craft(command.ship), fleet.rules, Hit()
    if command.row:
        row = known(rules.ship_damage, command.row)
        hit = ship_combat.take_hit(craft.ship, row, fleet.dice, rules).hits[0]
    craft.ship = replace(craft.ship, damage=(*craft.ship.damage, hit))
    fleet.report("aboard.damage_added", "override", ship=craft.name, damage=hit_name(craft, hit))


def strike_off(craft: Craft, hit: int) -> Phrase:
    damage = list(craft.ship.damage)
    if hit >= len(damage):
        raise Refusal("kosmos.nothing_to_repair")
    name = hit_name(craft, damage.pop(hit))
    craft.ship = replace(craft.ship, damage=tuple(damage))
    return name


def remove_damage(fleet: Fleet, command: commands.RemoveDamage) -> None:
    craft = fleet.craft(command.ship)
    damage = strike_off(craft, command.hit)
    fleet.report("aboard.damage_removed", "override", ship=craft.name, damage=damage)
