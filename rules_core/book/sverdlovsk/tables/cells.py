"""The pieces that the game's tables are built from."""

from collections.abc import Iterable

from rules_core.book.listing import Item, Row, cell
from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.sverdlovsk.entries import Weapon
from rules_core.sverdlovsk.rules import Rules

word = Area("sverdlovsk_tables")
NOTHING = cell("—")


def words(*names: str) -> tuple[Phrase, ...]:
    return tuple(map(word, names))


def signed(number: int) -> Phrase:
    return word("signed", n=number)


def chance(share: float) -> tuple[Item, ...]:
    return cell(word("chance", n=share))


def stat_name(stat: str, rules: Rules) -> Wordable:
    return rules.stat[stat].name if stat in rules.stat else stat


def entry_row(entry: Entry, rules: Rules, *cells: tuple[Item, ...]) -> Row:
    return Row(
        entry.id, (cell(entry.name), *cells), rules.describe(entry), entry.origin, entry=entry
    )


def effect_phrases(effects: Iterable[Effect], rules: Rules) -> list[Phrase]:
    """Advantages are counted in words: "+2" beside them would read as a modifier."""
    phrases = []
    for effect in effects:
        roll = effect.to.removesuffix("_advantage")
        if roll in ("attack", "manoeuvre", "engineering") and roll != effect.to and not effect.when:
            kind = "advantages" if effect.add > 0 else "disadvantages"
            phrases.append(word(f"{roll}_{kind}", n=abs(effect.add)))
        else:
            phrases.append(rules.describe_effect(effect))
    return phrases


def weapon_range(weapon: Weapon, bonus: int = 0) -> Wordable:
    reach = weapon.range + bonus
    return word("span", low=weapon.minimum_range, high=reach) if weapon.minimum_range else reach


def weapon_traits(weapon: Weapon) -> list[Phrase]:
    traits = {"pierce": weapon.pierce, "drain": weapon.drain, "reload": weapon.reload}
    return [word(trait, n=amount) for trait, amount in traits.items() if amount]
