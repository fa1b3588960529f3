"""Exact chances: of shock, wounds and backfire, of an injury, and of living through it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import fsum
from typing import TypeAlias

from rules_core.dice.distributions import Distribution
from rules_core.kosmos import check_odds
from rules_core.kosmos.checks import SkillDie, oppose_margin
from rules_core.kosmos.fight.dying import CLEAN_TRACK, Roller, Track, fate, marked
from rules_core.kosmos.fight.harm import Scar, armour_bonus, harm
from rules_core.kosmos.rules import Rules

Skill: TypeAlias = tuple[SkillDie, int]
"""A die and the sum of its modifiers."""
_ENDLESS = 1000  # Where a pack makes extra rolls free, this many stand for any number.


@dataclass(frozen=True)
class Stance:
    """One side of a Combat check. `modifier` has the weapon and the wounds, but no armour."""

    die: SkillDie
    modifier: int = 0
    armour: int = 0


@dataclass(frozen=True)
class Blow:
    """What may happen to one side: the chance of shock with each number of wounds, 0 included."""

    wounds: Distribution

    @property
    def shock(self) -> float:
        return self.at_least(0)

    def at_least(self, wounds: int) -> float:
        return min(1.0, fsum(chance for n, chance in self.wounds.items() if n >= wounds))


@dataclass(frozen=True)
class AttackChances:
    hit: Blow
    backfire: Blow

    @property
    def nothing(self) -> float:
        return max(0.0, 1 - self.hit.shock - self.backfire.shock)


def attack_chances(
    attacker: Stance, defender: Stance, rules: Rules, *, strikes_back: bool = True
) -> AttackChances:
    edge = attacker.modifier + armour_bonus(attacker.armour, rules)
    edge -= defender.modifier + armour_bonus(defender.armour, rules)
    specialties = (bool(attacker.die.thrown(rules)[1]), bool(defender.die.thrown(rules)[1]))
    won, lost = [], []
    for margin, chance in check_odds.margins(attacker.die, edge, defender.die, 0, rules).items():
        outcome = oppose_margin(margin, *specialties, rules).outcome
        if outcome == "success":
            won.append((margin, chance))
        elif outcome == "failure" and strikes_back:
            lost.append((-margin, chance))
    return AttackChances(_blow(won, defender.armour, rules), _blow(lost, attacker.armour, rules))


def unopposed_chances(attacker: Stance, armour: int, rules: Rules) -> AttackChances:
    """Against someone who is down and does not roll: the usual difficulty stands in."""
    edge = attacker.modifier + armour_bonus(attacker.armour, rules)
    edge -= rules.constants.difficulty + armour_bonus(armour, rules)
    critical = check_odds.critical_totals(attacker.die, edge, rules)
    won = [
        (margin, max(0.0, chance - critical.get(margin, 0.0)))
        for margin, chance in check_odds.totals(attacker.die, edge, rules).items()
        if margin >= 0
    ]
    return AttackChances(_blow(won, armour, rules), Blow({}))


def _blow(wins: Iterable[tuple[int, float]], armour: int, rules: Rules) -> Blow:
    wounds: Distribution = {}
    for margin, chance in wins:
        done = harm(margin, armour, rules)
        if done.shock:
            wounds[done.wounds] = wounds.get(done.wounds, 0.0) + chance
    return Blow(dict(sorted(wounds.items())))


def scar_chances(endurance: SkillDie, modifier: int, rules: Rules) -> dict[Scar, float]:
    """Of the toughness check. `modifier` includes the penalty for wounds."""
    difficulty = rules.constants.toughness_difficulty
    chances = check_odds.check_chances(endurance, modifier, difficulty, rules)
    return {
        "none": chances.with_raise,
        "temporary": chances.success - chances.with_raise,
        "lasting": chances.failure,
    }


def survival_chance(
    endurance: Skill,
    rules: Rules,
    *,
    medic: Skill | None = None,
    tokens: int = 0,
    track: Track = CLEAN_TRACK,
) -> float:
    """The chance to stabilise. Each round the patient rolls, then the medic if there is one.

    Tokens are kept until the last failure and then spent on escaping death, none on rerolls.
    """
    c = rules.constants
    own = _successes(endurance, rules)
    rolls: list[tuple[Roller, Distribution]] = [("patient", own)]
    if medic:
        rolls.append(("medic", _successes(medic, rules)))
    rescues = tokens // c.dying_roll_cost if c.dying_roll_cost else _ENDLESS

    @cache
    def rescued(gained: int) -> float:
        if rules.house_rules.death_token == "stabilises":
            return float(rescues > 0)
        return _reaches(c.successes_to_stabilise - gained, own, rescues)

    @cache
    def lives(now: Track, turn: int) -> float:
        ending = fate(now, rules)
        if ending != "dying":
            return 1.0 if ending == "stable" else rescued(now.successes)
        roller, chances = rolls[turn % len(rolls)]
        following = (turn + 1) % len(rolls)
        return fsum(
            chance * lives(marked(now, gained, roller, rules), following)
            for gained, chance in chances.items()
        )

    return min(1.0, lives(track, 0))


def _successes(skill: Skill, rules: Rules) -> Distribution:
    """More successes than a track can hold are counted as just enough."""
    c = rules.constants
    capped: Distribution = {}
    for gained, chance in check_odds.successes(*skill, c.dying_difficulty, rules).items():
        count = min(gained, c.successes_to_stabilise)
        capped[count] = capped.get(count, 0.0) + chance
    return capped


def _reaches(needed: int, chances: Distribution, rolls: int) -> float:
    """The chance that this many rolls bring `needed` successes between them."""
    short = {needed: 1.0}
    for _ in range(rolls):
        if fsum(short.values()) < 1e-15:
            break
        after: Distribution = {}
        for left, weight in short.items():
            for gained, chance in chances.items():
                if gained < left:
                    after[left - gained] = after.get(left - gained, 0.0) + weight * chance
        short = after
    return 1 - fsum(short.values())
