"""For each house rule, one exact figure for an ordinary situation that it changes."""

from collections.abc import Callable
from math import fsum, isfinite

from rules_core.common.measures import Measure
from rules_core.common.modifiers import Effect, Offer, total
from rules_core.common.wording import NO_TEXT, Phrase
from rules_core.kosmos.check_odds import check_chances, margins
from rules_core.kosmos.checks import UNTRAINED, SkillDie, oppose_margin
from rules_core.kosmos.fight.odds import Stance, attack_chances, survival_chance
from rules_core.kosmos.people.sheet import tally_skill
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships.ship_combat import shot_damage
from rules_core.kosmos.ships.ship_entries import Upgrade
from rules_core.kosmos.voyage.long_tasks import expected_days

_FAIR, _GOOD = SkillDie(6, False), SkillDie(8, False)
_BONUS = 2


def _what(switch: str, die: SkillDie) -> Phrase:
    return Phrase(f"house_rules.of_{switch}", die=die.sides, bonus=_BONUS)


def _critical_failure(rules: Rules) -> Measure:
    chance = check_chances(SkillDie(_GOOD.sides, True), 0, None, rules).critical_failure
    return Measure(_what("critical_failure", _GOOD), chance, is_chance=True)


def _armour(rules: Rules) -> Measure:
    chances = attack_chances(Stance(_GOOD), Stance(_GOOD, armour=_BONUS), rules)
    # Shock alone cannot tell a cut margin from a bonus, which also turns losses into wins.
    harmed = chances.hit.shock + chances.backfire.shock
    return Measure(_what("armour", _GOOD), harmed and chances.hit.shock / harmed, is_chance=True)


def _death_token(rules: Rules) -> Measure:
    chance = survival_chance((_FAIR, 0), rules, tokens=rules.constants.dying_roll_cost)
    return Measure(_what("death_token", _FAIR), chance, is_chance=True)


def _medic(rules: Rules) -> Measure:
    chance = survival_chance((_FAIR, 0), rules, medic=(UNTRAINED, 0))
    return Measure(_what("medic", _FAIR), chance, is_chance=True)


def _stacking(rules: Rules) -> Measure:
    tools = [Offer("", Effect("repair", _BONUS), group="tool")] * 2
    bonus = total(tally_skill(tools, "repair", (), rules))
    chance = check_chances(_FAIR, bonus, None, rules).with_raise
    return Measure(_what("stacking", _FAIR), chance, is_chance=True)


def _ship_raises(rules: Rules) -> Measure:
    gun = Upgrade(id="gun", name=NO_TEXT, category="weapon")
    damage = fsum(
        chance * shot_damage(oppose_margin(margin, False, False, rules), gun, rules)
        for margin, chance in margins(_GOOD, 0, _GOOD, 0, rules).items()
    )
    return Measure(_what("ship_raises", _GOOD), damage)


def _task_days(rules: Rules) -> Measure | None:
    days = expected_days(_GOOD, 0, rules.constants.task_difficulty, rules)
    return Measure(_what("task_days", _GOOD), days) if isfinite(days) else None


MEASURES: dict[str, Callable[[Rules], Measure | None]] = {
    "critical_failure": _critical_failure,
    "armour": _armour,
    "death_token": _death_token,
    "medic": _medic,
    "stacking": _stacking,
    "ship_raises": _ship_raises,
    "task_days": _task_days,
}
