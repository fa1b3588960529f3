"""The lists that a ship is fitted from, each entry with what it would change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.common.schema import decode
from rules_core.common.wording import Lang, Phrase, Refusal
from rules_core.kosmos import facts
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.ready import Hero, ReadyShip
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import fitting, postings
from rules_core.kosmos.ships.ship import Ship
from rules_core.kosmos.ships.ship_entries import Hull, Upgrade
from rules_core.kosmos.ships.ship_restrictions import fit_faults, with_known_hull
from rules_core.tools.controls.actions import Pick
from rules_core.tools.controls.picker import PageOfParts, Part, page_of_parts
from rules_core.tools.kosmos import parts
from rules_core.tools.kosmos.parts import CATEGORIES, entry_part, tagged
from rules_core.tools.kosmos.ship.yields import what_changes


def hull_part(hull: Hull, rules: Rules) -> Part:
    part = entry_part(hull, rules, facts.effects(hull.effects, rules))
    return tagged(part, hull.model) if hull.model else part


def page(saved: Ship, args: Mapping[str, Any], rules: Rules, lang: Lang) -> PageOfParts:
    """`args["list"]` says which. A system is tried as the pick of `args["member"]`, if given."""
    ship = with_known_hull(saved, rules)

    def tried(part: Part, command: fitting.Command) -> Part:
        known, after = fit_faults(ship, rules), fitting.apply(ship, command, rules)
        warnings = [fault for fault in fit_faults(after, rules) if fault not in known]
        changes = what_changes(ship, after, rules)
        return replace(part, changes=changes, warnings=warnings, command=command)

    def hull(each: Hull) -> Part:
        if each.id == saved.hull:
            return replace(hull_part(each, rules), why_not=Phrase("kosmos_ship.present_hull"))
        return tried(hull_part(each, rules), fitting.SetHull(each.id))

    def system(each: Upgrade) -> Part:
        price = Phrase("kosmos_ship.price", n=each.price)
        part = tagged(parts.upgrade_part(each.id, rules), price)
        spoken_for = (*ship.bought, *(member.character.upgrade for member in ship.crew))
        if each.id in ship.systems and (args.get("member") is None or each.id in spoken_for):
            return replace(part, why_not=Phrase("kosmos_ship.installed"))
        if args.get("member") is None:
            return tried(part, fitting.Install(each.id))
        return tried(part, decode(postings.Pick, {"place": args["member"], "id": each.id}))

    def ready(each: ReadyShip) -> Part:
        systems = [name_of(rules.upgrade, key) for key in each.systems]
        part = tagged(entry_part(each, rules, systems), name_of(rules.hull, each.hull))
        command = Pick({"rival": each.id}) if args["list"] == "rival" else fitting.Start(each.id)
        return replace(part, command=command)

    def hero(each: Hero) -> Part:
        return replace(
            parts.hero_part(each, rules),
            command=postings.Enlist(each.character(lang), newcomer=True),
        )

    match args.get("list"):
        case "hull":
            return page_of_parts(rules.hull.values(), args, hull)
        case "system":
            return page_of_parts(
                sorted(rules.upgrade.values(), key=lambda each: each.id in ship.systems),
                args,
                system,
                groups=CATEGORIES,
                group_of=lambda each: each.category,
                keywords=lambda each: parts.effect_keywords(each, rules),
            )
        case "ship" | "rival":
            return page_of_parts(rules.ship.values(), args, ready)
        case "hero":
            return page_of_parts(rules.hero.values(), args, hero)
    raise Refusal("bridge.malformed")
