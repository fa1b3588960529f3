"""What a blow does, what the wound past the limit leaves behind, and how it all heals."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, TypeAlias

from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase
from rules_core.kosmos.checks import Verdict
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules

Scar: TypeAlias = Literal["none", "temporary", "lasting"]


@dataclass(frozen=True)
class Harm:
    shock: bool = False
    wounds: int = 0


UNHARMED = Harm()
_harm = lru_cache(Harm)


def harm(margin: int, armour: int, rules: Rules) -> Harm:
    """What the winner of a Combat check by `margin` does to a loser who has `armour`."""
    reading = rules.house_rules.armour
    if armour and reading != "flat_bonus":
        margin -= armour
        if margin <= 0 and reading == "cuts_margin":
            return UNHARMED
    return _harm(True, max(0, margin) // rules.constants.raise_step)


def armour_bonus(armour: int, rules: Rules) -> int:
    """What armour adds to its wearer's Combat: nothing, but for one house rule."""
    return armour if rules.house_rules.armour == "flat_bonus" else 0


def armour_lines(armour: int, rules: Rules) -> tuple[Line, ...]:
    bonus = armour_bonus(armour, rules)
    return (Line(Phrase("fight.armour"), bonus, rules.link("armour")),) if bonus else ()


def scar(toughness: Verdict) -> Scar:
    """What the toughness check makes of an injury."""
    if not toughness.success:
        return "lasting"
    return "none" if toughness.raises else "temporary"


def wounds_healed(medicine: Verdict, extra: int = 0) -> int:
    """One for the success and one for each raise. `extra` is the medic's `wounds_healed`."""
    return max(0, 1 + medicine.raises + extra) if medicine.success else 0


def mended(character: Character, healed: int) -> Character:
    """With that many wounds fewer. Temporary injuries go with the last of them."""
    wounds = max(0, character.wounds - healed)
    injuries = tuple(hurt for hurt in character.injuries if wounds or hurt.lasting)
    return replace(character, wounds=wounds, injuries=injuries)
