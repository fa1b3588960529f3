"""The tables that list entries."""

from collections.abc import Iterable, Mapping

from rules_core.book.listing import Item, Listing, Row, cell
from rules_core.book.sverdlovsk.tables.cells import (
    NOTHING,
    effect_phrases,
    entry_row,
    signed,
    stat_name,
    weapon_range,
    weapon_traits,
    word,
    words,
)
from rules_core.common.entries import Entry
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.entries import MODULE_KINDS, Boost, Hack, Mishap, ModuleKind, Tactic
from rules_core.sverdlovsk.rules import Rules


def classes(rules: Rules) -> Listing:
    rows = tuple(
        entry_row(
            each, rules, cell(each.capacity), cell(signed(each.manoeuvrability)), cell(each.hull)
        )
        for each in rules.ship_class.values()
    )
    stats = (stat_name("manoeuvrability", rules), stat_name("hull", rules))
    return Listing(word("classes"), (*words("class", "capacity"), *stats), rows)


def class_limits(rules: Rules) -> Listing:
    rows = tuple(
        Row(
            f"{each.id}-limits",
            (cell(each.name), cell(each.size), cell(each.berths), cell(each.abilities)),
            origin=each.origin,
            entry=each,
        )
        for each in rules.ship_class.values()
    )
    return Listing(word("limits"), words("class", "size_limit", "berths", "ability_slots"), rows)


def systems(rules: Rules) -> Listing:
    kinds = [kind for kind in MODULE_KINDS if kind not in ("weapon", "support")]
    return _modules("systems", kinds, rules)


def support(rules: Rules) -> Listing:
    return _modules("support", ["support"], rules)


def weapons(rules: Rules) -> Listing:
    rows = tuple(
        entry_row(
            each,
            rules,
            cell(each.size),
            cell(signed(each.weapon.modifier)),
            cell(Item(roll=each.weapon.notation, label=each.name)),
            cell(weapon_range(each.weapon)),
            cell(*weapon_traits(each.weapon), *effect_phrases(each.effects, rules)) or NOTHING,
        )
        for each in rules.module.values()
        if each.weapon
    )
    columns = words("weapon", "size", "attack", "damage", "range", "traits")
    return Listing(word("weapons"), columns, rows)


def abilities(rules: Rules) -> Listing:
    rows = tuple(
        entry_row(each, rules, cell(each.cost), _tactic(each, rules))
        for each in rules.ability.values()
    )
    return Listing(word("abilities"), words("ability", "cost", "effect"), rows)


def orders(rules: Rules) -> Listing:
    rows = tuple(entry_row(each, rules, _tactic(each, rules)) for each in rules.order.values())
    return Listing(word("orders"), words("order", "effect"), rows)


def stunts(rules: Rules) -> Listing:
    rows = tuple(entry_row(each, rules, _tactic(each, rules)) for each in rules.stunt.values())
    return Listing(word("stunts"), words("stunt", "effect"), rows)


def boosts(rules: Rules) -> Listing:
    return _rolled("boosts", rules.boost.values(), rules)


def hacks(rules: Rules) -> Listing:
    return _rolled("hacks", rules.hack.values(), rules)


def attributes(rules: Rules) -> Listing:
    return _explained("attributes", "attribute", rules.attribute, rules)


def stats(rules: Rules) -> Listing:
    return _explained("stats", "effect", rules.stat, rules)


def professions(rules: Rules) -> Listing:
    rows = tuple(
        entry_row(each, rules, cell(*effect_phrases(each.effects, rules)) or NOTHING)
        for each in rules.profession.values()
    )
    return Listing(word("professions"), words("profession", "effect"), rows)


def roles(rules: Rules) -> Listing:
    rows = tuple(
        entry_row(each, rules, cell(rules.attribute[each.attribute].name))
        for each in rules.role.values()
    )
    return Listing(word("roles"), words("role", "attribute"), rows)


def mishaps(name: str, rules: Rules) -> Listing:
    table = rules.table[name]
    rows = tuple(
        Row(
            f"{name}-{row.low}",
            (cell(row.name), cell(*_consequences(name, row, rules))),
            rules.describe(row),
            table.origin,
            (row.low, row.high),
        )
        for row in table.rows
    )
    return Listing(table.name, words("event", "effect"), rows, dice=f"d{table.die}")


def _consequences(table: str, row: Mishap, rules: Rules) -> list[Phrase]:
    found = []
    if row.threat:
        found.append(word("more_threat" if table == "critical" else "new_threat", n=row.threat))
    if row.spreads:
        found.append(word("spreads"))
    if row.wounds:
        found.append(word("wounds"))
    if row.effects:
        found.append(word("next_round", effects=effect_phrases(row.effects, rules)))
    return found or [word("nothing_more")]


def _modules(title: str, kinds: Iterable[ModuleKind], rules: Rules) -> Listing:
    rows = tuple(
        entry_row(
            each, rules, cell(each.size), cell(*effect_phrases(each.effects, rules)) or NOTHING
        )
        for kind in kinds
        for each in rules.module.values()
        if each.kind == kind
    )
    return Listing(word(title), words("module", "size", "effect"), rows)


def _tactic(tactic: Tactic, rules: Rules) -> tuple[Item, ...]:
    effects = effect_phrases(tactic.effects, rules)
    if effects and tactic.next_round:
        return cell(word("next_round", effects=effects))
    return cell(*effects) or NOTHING


def _rolled(title: str, jobs: Iterable[Boost | Hack], rules: Rules) -> Listing:
    rows = tuple(entry_row(job, rules, cell(job.difficulty), _tactic(job, rules)) for job in jobs)
    return Listing(word(title), words("job", "difficulty", "effect"), rows)


def _explained(title: str, column: str, entries: Mapping[str, Entry], rules: Rules) -> Listing:
    rows = tuple(
        Row(each.id, (cell(each.name), cell(rules.describe(each))), origin=each.origin, entry=each)
        for each in entries.values()
    )
    return Listing(word(title), words(column, "meaning"), rows)
