"""The sheet at the table: its rolls, its counters and the scene that the player sets."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from rules_core.common.entries import Entry
from rules_core.common.wording import Phrase
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet
from rules_core.tools.controls.notes import rule_note
from rules_core.tools.controls.picker import marks, shortlist
from rules_core.tools.kosmos.character import rolls
from rules_core.tools.kosmos.character.rolls import Scene
from rules_core.tools.kosmos.character.steps import shown_skills

_STATES = ("up", "unconscious", "dying", "dead")
_WORKED_OUT = ("wounded", "bare_handed")


def view(character: Character, scene: Scene, rules: Rules) -> dict[str, object]:
    constants, skills = rules.constants, sheet.skills(character, rules)
    shown = [key for key in shown_skills(character, rules, *scene.skills) if key in skills]
    limit = sheet.wound_limit(character, rules)
    shake_off = rolls.prepare(character, "endurance", rules, rolls.when(scene, "shaking_off"))
    return {
        "skills": [_skill(skills[key], character, scene, rules) for key in shown],
        "more_skills": len(shown) < len(skills),
        "odds_hint": Phrase("kosmos_sheet.odds_hint", difficulty=constants.difficulty),
        "tokens": sheet.tokens(character, rules),
        "wounds": character.wounds,
        "wound_limit": limit,
        "wound_boxes": [
            Phrase("kosmos.wounds", count=count)
            for count in range(1, min(100, max(limit, character.wounds)) + 1)
        ],
        "armour": sheet.stat(character, "armour", rules, scene.conditions),
        "shocked": character.shocked,
        "shake_off": rolls.view(
            shake_off, Phrase("kosmos_sheet.shake_off"), rules, constants.shock_difficulty
        ),
        "buy_off": Phrase("kosmos_sheet.buy_off", n=constants.shock_cost),
        "state": character.state,
        "states": [{"id": key, "name": Phrase(f"kosmos_sheet.state_{key}")} for key in _STATES],
        "injury_dice": constants.table_roll,
        "rules": {key: rule_note(key, rules) for key in ("shock", "wounds", "injuries", "tokens")},
        "scene": _scene(character, scene, shown, rules),
    }


def _skill(skill: Entry, character: Character, scene: Scene, rules: Rules) -> dict[str, object]:
    roll = rolls.prepare(character, skill.id, rules, scene)
    label = Phrase("kosmos_sheet.named", name=character.name, what=skill.name)
    # Paper outlasts the scene and the wounds, so it gets the check without them.
    rested = replace(character, wounds=0)
    same = scene == rolls.ORDINARY and not character.wounds
    plain = roll if same else rolls.prepare(rested, skill.id, rules)
    return {
        **rolls.view(roll, label if character.name else skill.name, rules),
        "id": skill.id,
        "name": skill.name,
        "tags": marks(skill),
        "paper": {**rolls.view(plain, "", rules), "own_die": roll.die.phrase(rules)},
    }


def _scene(
    character: Character, scene: Scene, skills: Iterable[str], rules: Rules
) -> dict[str, object]:
    ship = rolls.ship_of(scene, rules)
    places = {key: room for key, room in rules.compartment.items() if room.effects}
    if ship:
        aboard = {room.compartment for room in ship_sheet.hull(ship, rules).rooms}
        places = {key: room for key, room in places.items() if key in aboard}
    weapons = {gear.id: gear.name for _, gear in sheet.weapons(character, rules)}
    one_use = {gear.id: gear for _, gear in sheet.at_hand(character, rules) if gear.one_use}
    guns = rolls.guns(scene, rules)
    helper = scene.helper and scene.helper.name
    return {
        "weapon": rolls.weapon_in_hand(character, scene, rules),
        "weapons": [
            {"id": key, "name": name}
            for key, name in {**weapons, "": Phrase("kosmos_sheet.bare_hands")}.items()
        ],
        "gun": rolls.gun_manned(scene, rules),
        "guns": [{"id": gun.id, "name": gun.name} for gun in guns],
        "helped": scene.helped,
        "help": Phrase("kosmos.help_from", name=helper) if helper else Phrase("kosmos_sheet.help"),
        "ship": Phrase("kosmos_sheet.aboard", name=ship.name or name_of(rules.hull, ship.hull))
        if ship
        else "",
        "using": _ticks(one_use, scene.using),
        "conditions": _ticks(_conditions(character, scene, skills, rules), scene.conditions),
        "place": _ticks(places, [scene.place]),
        "circumstances": _ticks(rules.circumstance, scene.circumstances),
    }


def _conditions(
    character: Character, scene: Scene, skills: Iterable[str], rules: Rules
) -> Mapping[str, Entry]:
    """Only those that would change one of this character's checks in this scene."""
    keys = [key for skill in skills for key in sheet.conditions_for(character, skill, rules)]
    around = [rules.circumstance.get(key) for key in scene.circumstances]
    effects = [
        e for each in (*around, rules.compartment.get(scene.place)) if each for e in each.effects
    ]
    if ship := rolls.ship_of(scene, rules):
        offers = ship_sheet.offers(ship, rules, weapon=rolls.gun_manned(scene, rules))
        effects += [offer.effect for offer in offers]
    keys += [key for effect in effects for key in effect.when]
    keys += [*(["dying"] if character.state == "dying" else []), *scene.conditions]
    known = rules.condition
    return {key: known[key] for key in keys if key in known and key not in _WORKED_OUT}


def _ticks(entries: Mapping[str, Entry], chosen: Collection[str]) -> dict[str, object]:
    shown = shortlist(entries, chosen)
    return {
        "ticks": [
            {"id": each.id, "name": each.name, "tags": marks(each), "on": each.id in chosen}
            for each in shown
        ],
        "more": len(shown) < len(entries),
    }
