"""The small pieces that the fight's views are made of."""

from dataclasses import dataclass

from rules_core.common.wording import Phrase, Wordable
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Command, Deed, Do, SpendToken
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.people import sheet


@dataclass(frozen=True)
class Choice:
    id: object
    name: Wordable
    why_not: Phrase | None = None


@dataclass(frozen=True)
class Button:
    """Sends its command as it is."""

    id: str
    label: Wordable
    command: Command
    why_not: Phrase | None = None


def caption(key: str, /, **args: Wordable) -> Phrase:
    return Phrase(f"fight_page.{key}", **args)


def deed_button(scene: Scene, fighter: Fighter, deed: Deed) -> Button:
    label = caption("lose_action" if deed == "pass" and fighter.shocked else f"deed_{deed}")
    why_not = legal.interrupt(scene) or legal.deed(scene, fighter, deed)
    return Button(deed, label, Do(fighter.id, deed), why_not)


def death_token_button(scene: Scene, fighter: Fighter) -> Button:
    label = caption(f"token_{scene.rules.house_rules.death_token}", tokens=fighter.tokens)
    why_not = legal.token_on_death(scene, fighter)
    return Button("token-death", label, SpendToken(fighter.id, "death"), why_not)


def weapon_choices(fighter: Fighter) -> list[Choice]:
    owned = {gear.id: gear.name for _, gear in sheet.weapons(fighter.sheet, fighter.rules)}
    return [*(Choice(*each) for each in owned.items()), Choice("", caption("bare_hands"))]


def weapon_in_hand(fighter: Fighter) -> Choice:
    choices = weapon_choices(fighter)
    return next((each for each in choices if each.id == fighter.weapon), choices[-1])


def wielding(fighter: Fighter) -> dict[str, object]:
    return {
        "who": fighter.id,
        "weapon": weapon_in_hand(fighter).id,
        "weapons": weapon_choices(fighter),
        "holds_back": fighter.holds_back,
        "only_stuns": fighter.only_stuns,
    }
