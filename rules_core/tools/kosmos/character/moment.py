"""What the player can say about the moment of a roll. None of it is saved."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules_core.common.entries import Entry
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.tools.controls.actions import Action, Choice, Field, Pick, field_of
from rules_core.tools.controls.notes import Tick
from rules_core.tools.controls.picker import marks, shortlist
from rules_core.tools.kosmos.character import rolls
from rules_core.tools.kosmos.character.rolls import Moment, change

_WORKED_OUT = ("wounded", "bare_handed")
caption = Area("kosmos_sheet")


@dataclass
class Ticks:
    ticks: Sequence[Tick]
    more: bool


@dataclass
class MomentCard:
    weapons: Sequence[Tick]
    gun: Field | None
    help: Tick
    helper: Action
    ship: Tick
    using: Ticks
    conditions: Ticks
    place: Ticks
    circumstances: Ticks
    clear: Action


def card(character: Character, moment: Moment, skills: Iterable[str], rules: Rules) -> MomentCard:
    def ticks(group: str, entries: Mapping[str, Entry], chosen: Collection[str]) -> Ticks:
        shown = []
        for each in shortlist(entries, chosen):
            toggle, mark = rolls.toggle(moment, group, each.id), next(iter(marks(each)), "")
            shown.append(Tick(each.id, each.name, toggle, on=each.id in chosen, note=mark))
        return Ticks(shown, len(shown) < len(entries))

    ship = rolls.ship_of(moment, rules)
    places = {key: room for key, room in rules.compartment.items() if room.effects}
    boarding = Tick("ship", caption("choose_ship"), change(), slot=("options", "scene", "ship"))
    if ship:
        aboard = {room.compartment for room in ship_sheet.hull(ship, rules).rooms}
        places = {key: room for key, room in places.items() if key in aboard}
        label = caption("aboard", name=ship.name or name_of(rules.hull, ship.hull))
        boarding = Tick("ship", label, change(ship=None), on=True)
    weapons: dict[str, Wordable] = {g.id: g.name for _, g in sheet.weapons(character, rules)}
    held = rolls.weapon_in_hand(character, moment, rules)
    one_use = {gear.id: gear for _, gear in sheet.at_hand(character, rules) if gear.one_use}
    guns = [Choice(gun.id, gun.name) for gun in rolls.guns(moment, rules)]
    manned, helper = (
        change(gun=rolls.gun_manned(moment, rules)),
        moment.helper and moment.helper.name,
    )
    helping = Phrase("kosmos.help_from", name=helper) if helper else caption("help")
    return MomentCard(
        weapons=[
            Tick(f"hold-{key}", name, change(weapon=key), on=key == held)
            for key, name in ({**weapons, "": caption("bare_hands")} if weapons else {}).items()
        ],
        gun=field_of(manned, "scene.gun", caption("gun"), "select", choices=guns) if guns else None,
        help=Tick("help", helping, change(helped=not moment.helped, helper=None), on=moment.helped),
        helper=Action(
            "helper",
            caption("choose_helper"),
            change(helped=True),
            slot=("options", "scene", "helper"),
        ),
        ship=boarding,
        using=ticks("using", one_use, moment.using),
        conditions=ticks(
            "conditions", _conditions(character, moment, skills, rules), moment.conditions
        ),
        place=ticks("place", places, [moment.place]),
        circumstances=ticks("circumstances", rules.circumstance, moment.circumstances),
        clear=Action("clear-scene", caption("reset_scene"), Pick({"scene": None})),
    )


def _conditions(
    character: Character, moment: Moment, skills: Iterable[str], rules: Rules
) -> Mapping[str, Entry]:
    """Only those that would change one of this character's checks in this moment."""
    keys = [key for skill in skills for key in sheet.conditions_for(character, skill, rules)]
    around = [rules.circumstance.get(key) for key in moment.circumstances]
    effects = [
        e for each in (*around, rules.compartment.get(moment.place)) if each for e in each.effects
    ]
    if ship := rolls.ship_of(moment, rules):
        offers = ship_sheet.offers(ship, rules, weapon=rolls.gun_manned(moment, rules))
        effects += [offer.effect for offer in offers]
    keys += [key for effect in effects for key in effect.when]
    keys += [*(["dying"] if character.state == "dying" else []), *moment.conditions]
    known = rules.condition
    return {key: known[key] for key in keys if key in known and key not in _WORKED_OUT}
