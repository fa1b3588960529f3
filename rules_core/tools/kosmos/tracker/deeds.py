"""What a person does without a roll."""

from dataclasses import dataclass

from rules_core.common.wording import Area
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Deed, Do, SpendToken, Wield
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.tools.controls.actions import (
    Action,
    Field,
    field_of,
)
from rules_core.tools.kosmos.tracker import people

caption = Area("fight_page")


@dataclass
class Wielding:
    weapon: Field
    holds_back: Field | None
    """None if the weapon can only stun."""


def deed(scene: Scene, fighter: Fighter, what: Deed) -> Action:
    label = caption("lose_action" if what == "pass" and fighter.shocked else f"deed_{what}")
    why_not = legal.interrupt(scene) or legal.deed(scene, fighter, what)
    return Action(what, label, Do(fighter.id, what), why_not)


def token_on_death(scene: Scene, fighter: Fighter) -> Action:
    label = caption(f"token_{scene.rules.house_rules.death_token}", tokens=fighter.tokens)
    why_not = legal.token_on_death(scene, fighter)
    return Action("token-death", label, SpendToken(fighter.id, "death"), why_not)


def wielding(fighter: Fighter) -> Wielding:
    held, weapons = str(people.weapon_in_hand(fighter).id), people.weapon_choices(fighter)
    weapon = field_of(
        Wield(fighter.id, held), "weapon", caption("weapon"), "select", choices=weapons
    )
    wield = Wield(fighter.id, held, fighter.holds_back)
    holds_back = field_of(wield, "holds_back", caption("holds_back"), "check")
    return Wielding(weapon, None if fighter.only_stuns else holds_back)
