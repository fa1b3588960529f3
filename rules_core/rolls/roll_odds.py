"""The exact odds of a line of notation, by the rules of a game or of none."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules_core.common.games import load_rules
from rules_core.dice.distributions import Distribution, at_least
from rules_core.dice.expression import Notation, Pool, Sum, spell, spell_line
from rules_core.dice.notation import parse
from rules_core.dice.planning import Plan, added, carry_out, negated, plan_sum, ready
from rules_core.dice.record import Fields, Kind
from rules_core.kosmos import check_odds
from rules_core.kosmos.checks import SkillDie
from rules_core.rolls.rolling import RulesOf, kind_of, settle_advantages, settle_game, usual_target
from rules_core.sverdlovsk.checks import chances_of_faces, naturals


@dataclass(frozen=True)
class Odds(Fields):
    """With no target and no opponent, a chance that needs one is None."""

    expression: str
    game: str | None
    label: str | None
    kind: Kind
    opposed: bool
    against: int | None
    """The target."""
    mean: float
    distribution: Mapping[int, float]
    """Each total, or in an opposed roll each margin, with its probability; in ascending order."""
    success: float | None = None
    tie: float | None = None
    failure: float | None = None
    with_raise: float | None = None
    """Success with one raise or more; 0 for a roll that has no raises."""
    critical_success: float | None = None
    critical_failure: float | None = None

    def to_json(self) -> dict[str, Any]:
        chances = {str(total): chance for total, chance in self.distribution.items()}
        return {**{key: self[key] for key in self.__dataclass_fields__}, "distribution": chances}


def find_odds(text: str, *, game: str | None = None, rules_of: RulesOf = load_rules) -> Odds:
    return odds_of(parse(text), game, rules_of)


def odds_of(notation: Notation, game: str | None, rules_of: RulesOf) -> Odds:
    rules = settle_game(notation, game, rules_of)
    settle_advantages(notation, rules)
    own, opponent = notation.own, notation.opponent
    kind = kind_of(own, rules)
    target = usual_target(kind, rules) if notation.target is None else notation.target
    plan = _plan(own, rules)
    if opponent:
        plan, target = added(plan, negated(_plan(opponent, rules))), None
    distribution, mean = carry_out(plan)

    chances: dict[str, float] = {}
    if kind == "d20":
        chances = _of_d20(notation, rules)
    elif opponent:
        chances = _of_margins(own, opponent, distribution, rules)
    elif die := _skill_die(own, rules):
        critical = check_odds.critical_totals(die, own.modifier, rules)
        chances = vars(check_odds.chances_of_totals(distribution, critical, target, rules))
    elif target is not None:
        chances = {"success": at_least(distribution, target)}
    if "success" in chances:
        never = dict.fromkeys(("tie", "with_raise", "critical_success", "critical_failure"), 0.0)
        failure = max(0.0, 1 - chances["success"] - chances.get("tie", 0.0))
        chances = {**never, **chances, "failure": failure}
    chances = {name: _tidy(chance) for name, chance in chances.items()}

    expression = spell_line(spell(own), spell(opponent) if opponent else target)
    game = rules.game if rules else None
    opposed = opponent is not None
    return Odds(
        expression, game, notation.label, kind, opposed, target, mean, distribution, **chances
    )


def _tidy(chance: float) -> float:
    """Without the noise of the last digits, so that 13/16 reads 0.8125; a rare chance stays."""
    return round(chance, 14) if chance > 1e-6 else chance


def _skill_die(side: Sum, rules: Any) -> SkillDie | None:
    pool = side.lone_pool()
    is_check = kind_of(side, rules) == "skill"
    return SkillDie(pool.sides, pool.specialty) if pool and is_check else None


def _plan(side: Sum, rules: Any) -> Plan:
    die = _skill_die(side, rules)
    return ready(check_odds.totals(die, side.modifier, rules)) if die else plan_sum(side)


def _of_margins(own: Sum, opponent: Sum, margins: Distribution, rules: Any) -> dict[str, float]:
    die, their_die = _skill_die(own, rules), _skill_die(opponent, rules)
    if not (die or their_die):
        return {"success": at_least(margins, 1), "tie": margins.get(0, 0.0)}
    return vars(check_odds.chances_of_margins(margins, die, their_die, rules))


def _of_d20(notation: Notation, rules: Any) -> dict[str, float]:
    pool: Pool = notation.pools[0]
    target = carry_out(plan_sum(notation.opponent)).chances if notation.opponent else None
    faces = naturals(pool.count, worst=not pool.highest)
    found = chances_of_faces(faces, notation.own.modifier, target or notation.target, rules)
    chances = {"critical_success": found.critical, "critical_failure": found.fumble}
    judged = target or notation.target is not None
    return {**chances, "success": found.success} if judged else chances
