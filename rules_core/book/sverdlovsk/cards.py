"""What the game's cards tell beyond its tables."""

from rules_core.book.cards import Extras, Measure
from rules_core.book.listing import Item
from rules_core.book.printed import printed_roll
from rules_core.book.sverdlovsk.tables import fleet
from rules_core.book.sverdlovsk.tables.cells import signed, stat_name, weapon_range, word
from rules_core.common.entries import Entry
from rules_core.common.wording import LANGUAGES, Phrase, Text
from rules_core.sverdlovsk.battle.scenario import Scenario
from rules_core.sverdlovsk.entries import Module, ShipClass, Table, Weapon
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import ReadyShip


def extras(entry: Entry, rules: Rules) -> Extras:
    match entry:
        case Module(weapon=Weapon() as weapon):
            return _weapon(weapon, rules)
        case ShipClass(manoeuvrability=bonus):
            name = stat_name("manoeuvrability", rules)
            return Extras(measures=[Measure(name, bonus, signed(bonus))])
        case ReadyShip():
            return _ship(entry, rules)
        case Scenario():
            ships = (rules.ready_ship[each.ship] for each in entry.ships)
            links = [
                Item(s.name, link=f"{rules.game}/compendium/#ready_ship-{s.id}") for s in ships
            ]
            return Extras([(Phrase("kinds.ready_ship"), links)])
        case Table():
            spans = ("–".join(map(str, dict.fromkeys((r.low, r.high)))) for r in entry.rows)
            return Extras([(at, [Item(r.name)]) for at, r in zip(spans, entry.rows, strict=True)])
    return Extras()


def _weapon(weapon: Weapon, rules: Rules) -> Extras:
    dice = Text(*(printed_roll(weapon.notation, rules.game, lang) for lang in LANGUAGES))
    damage = Phrase("cards.on_average", mean=weapon.mean_damage, dice=dice)
    measures = (
        Measure(word("attack"), weapon.modifier, signed(weapon.modifier)),
        Measure(word("damage"), weapon.mean_damage, damage),
        Measure(word("range"), weapon.range, weapon_range(weapon)),
    )
    return Extras(measures=measures)


def _ship(ready: ReadyShip, rules: Rules) -> Extras:
    parameters = systems.parameters(ready.ship, rules)
    measures = [Measure(stat_name(s, rules), getattr(parameters, s)) for s in fleet.STATS]
    guns = []
    for row in fleet.weapon_rows(ready, rules):
        (name,), (attack,), (damage,), (reach,) = row.cells
        dice = (
            Item(word("attack"), attack.roll, attack.label),
            Item(word("damage"), damage.roll, damage.label),
        )
        told = Item([word("named", name=word("range"), n=reach.text), row.note])
        guns.append((name.text, (*dice, told)))
    return Extras(guns, measures)
