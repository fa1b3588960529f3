"""The game master's dialogs: all that can be changed about a combatant, or about the scene."""

from collections.abc import Iterable
from typing import get_args

from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.checks import UNTRAINED
from rules_core.kosmos.fight import legal, overrides, roster
from rules_core.kosmos.fight.commands import Deed, SpendToken, Vacuum
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.harm import Scar
from rules_core.kosmos.fight.scene import Scene, side_name
from rules_core.kosmos.fight.state import SIDES
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import State
from rules_core.kosmos.people.entries import Edge, Flaw, Gear
from rules_core.tools.kosmos.fight.controls import (
    Button,
    Choice,
    caption,
    death_token_button,
    deed_button,
    wielding,
)

# The fight works these out for each roll, so nobody ticks them.
_WORKED_OUT = {
    *("attacking", "defending", "foe_without_gun", "called_shot", "ambush"),
    *("shaking_off", "toughness", "dying", "first_aid", "healing"),
}
_FIGHT_SKILLS = (*roster.QUICK_SKILLS, "medicine", sheet.ALL_SKILLS)


def view(scene: Scene, editing: str) -> dict[str, object] | None:
    sides = [Choice(side, side_name(side)) for side in SIDES]
    if editing == "scene":
        factors = _factors(scene, scene.fighters.values(), scene.factors)
        return {"factors": factors, "round": scene.round, "turn": scene.turn, "sides": sides}
    fighter = scene.fighters.get(editing)
    if fighter is None:
        return None
    rules = scene.rules
    flags = ["shocked", "surprised", "acted"] if scene.phase == "fighting" else ["treated"]
    traits: list[Edge | Flaw | Gear] = [
        *sheet.edges(fighter.sheet, rules),
        *sheet.flaws(fighter.sheet, rules),
    ]
    traits += (gear for _, gear in sheet.at_hand(fighter.sheet, rules))
    return {
        "id": fighter.id,
        "name": fighter.name,
        "side": fighter.side,
        "sides": sides,
        "state": fighter.state,
        "states": [Choice(each, Phrase(f"fight.state_{each}")) for each in get_args(State)],
        "wielding": wielding(fighter),
        "numbers": [
            {"id": key, "name": Phrase(f"fight.number_{key}"), "value": n, "min": low, "max": high}
            for key, (n, low, high) in overrides.numbers(fighter).items()
        ],
        "flags": [
            {"id": flag, "name": Phrase(f"fight.flag_{flag}"), "on": getattr(fighter, flag)}
            for flag in (*flags, "player")
        ],
        "factors": _factors(scene, [fighter], fighter.factors),
        "buttons": _buttons(scene, fighter),
        "skills": _skills(fighter),
        "dice": [Choice(None, UNTRAINED.phrase(rules)), *_dice(fighter)],
        "injuries": _injuries(fighter),
        "scars": [Choice(each, caption(f"scar_{each}")) for each in get_args(Scar)],
        "more_injuries": [
            Choice("", caption("choose")),
            *(Choice(row.id, row.name) for row in rules.injury.values()),
        ],
        "traits": [_explained(scene, each.name, each.effects) for each in traits],
    }


def _explained(scene: Scene, name: Wordable, effects: Iterable[Effect]) -> dict[str, object]:
    lines = [scene.rules.describe_effect(effect) for effect in effects]
    return {"name": name, "effects": caption("plain", text=lines) if lines else ""}


def _factors(scene: Scene, fighters: Iterable[Fighter], holding: tuple[str, ...]) -> list[object]:
    """Circumstances, places that give a bonus, and the conditions that matter to these people."""
    rules = scene.rules
    effects = {each.id: each.effects for each in rules.circumstance.values()}
    effects |= {each.id: each.effects for each in rules.compartment.values() if each.effects}
    conditions = (
        condition
        for fighter in fighters
        for skill in sheet.skills(fighter.sheet, rules)
        for condition in sheet.conditions_for(fighter.sheet, skill, rules)
        if condition not in _WORKED_OUT
    )
    return [
        {
            "id": each,
            "on": each in holding,
            "minor": not any(effect.to in _FIGHT_SKILLS for effect in effects.get(each, ())),
            **_explained(scene, roster.factor_name(each, rules), effects.get(each, ())),
        }
        for each in dict.fromkeys((*effects, *conditions, *holding))
    ]


def _buttons(scene: Scene, fighter: Fighter) -> list[Button]:
    deeds: list[Deed] = []
    if fighter.state == "up":
        deeds.append("return" if fighter.withdrawn else "withdraw")
    elif fighter.state != "dead":
        frozen: Deed = "thaw" if fighter.in_cryopod else "freeze"
        deeds.append("wake" if fighter.state == "unconscious" else frozen)
    buttons = [deed_button(scene, fighter, deed) for deed in deeds]
    if fighter.slipping:
        buttons.append(death_token_button(scene, fighter))
    if fighter.player or fighter.tokens:
        spend, why_not = (
            SpendToken(fighter.id, "narration"),
            legal.token_on_narration(scene, fighter),
        )
        buttons.append(Button("token-narration", caption("token_narration"), spend, why_not))
    check = Vacuum(who=fighter.id)
    return [*buttons, Button("vacuum", caption("vacuum"), check, legal.vacuum(fighter))]


def _skills(fighter: Fighter) -> list[object]:
    found: list[object] = []
    for skill in sheet.skills(fighter.sheet, fighter.rules).values():
        die = fighter.die(skill.id)
        found.append(
            {
                "id": skill.id,
                "name": skill.name,
                "sides": die.sides or None,
                "specialty": die.specialty,
                "specialty_label": caption("specialty_of", skill=skill.name),
            }
        )
    return found


def _dice(fighter: Fighter) -> list[Choice]:
    sizes = {*fighter.rules.constants.skill_dice, *fighter.sheet.skills.values()}
    return [Choice(sides, Phrase("frame.die", sides=sides)) for sides in sorted(sizes)]


def _injuries(fighter: Fighter) -> list[object]:
    known = fighter.rules.injury
    return [
        {
            "id": hurt.injury,
            "name": known[hurt.injury].name if hurt.injury in known else hurt.injury,
            "scar": "lasting" if hurt.lasting else "temporary",
        }
        for hurt in fighter.injuries
    ]
