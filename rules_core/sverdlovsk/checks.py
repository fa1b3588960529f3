"""The d20 check: advantages, criticals and fumbles, and their exact chances."""

from dataclasses import dataclass
from math import fsum
from typing import TYPE_CHECKING, Annotated

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase
from rules_core.dice.chains import spell_modifier
from rules_core.dice.sources import Dice

if TYPE_CHECKING:
    from rules_core.sverdlovsk.rules import Rules

SIDES = 20
MOST_DICE = 100
"""However many advantages pile up, no more d20s than this are thrown."""


@dataclass(frozen=True)
class Check:
    """One rolled check, which can be judged later, once its target is known."""

    faces: Annotated[tuple[Annotated[int, Between(1, SIDES)], ...], Between(1, MOST_DICE)]
    modifier: int = 0
    advantages: int = 0
    """Net: disadvantages count as negative."""
    advantage_bonus: int = 0
    """What they add; nothing where a house rule gives extra dice instead."""

    @property
    def natural(self) -> int:
        return min(self.faces) if self.advantages < 0 else max(self.faces)

    @property
    def total(self) -> int:
        return self.natural + self.modifier + self.advantage_bonus

    def phrase(self) -> Phrase:
        """The arithmetic: "d20 (14), +3, 1 advantage +2 → 19"."""
        faces = ", ".join(map(str, self.faces))
        pick = "" if len(self.faces) == 1 else "_worst" if self.advantages < 0 else "_best"
        parts = [Phrase(f"checks.d20_throw{pick}", faces=faces)]
        if self.modifier:
            parts.append(Phrase("checks.modifier", amount=self.modifier))
        if self.advantage_bonus:
            key = "checks.advantages" if self.advantages > 0 else "checks.disadvantages"
            parts.append(Phrase(key, count=abs(self.advantages), amount=self.advantage_bonus))
        return Phrase("checks.sum", parts=tuple(parts), total=self.total)


@dataclass(frozen=True)
class Verdict:
    success: bool
    critical: bool = False
    fumble: bool = False

    def phrase(self) -> Phrase:
        """A few words to put in a sentence: "critical success"."""
        if self.fumble:
            return Phrase("checks.fumble")
        if self.critical:
            return Phrase("checks.critical_success")
        return Phrase("checks.success" if self.success else "checks.failure")


@dataclass(frozen=True)
class Chances:
    success: float
    """Criticals included."""
    critical: float
    fumble: float


def advantage_bonus(advantages: int, rules: "Rules") -> int:
    worth = {"step": rules.constants.advantage_step, "one": 1, "five": 5, "extra_dice": 0}
    return advantages * worth[rules.house_rules.advantage]


def dice_thrown(advantages: int, rules: "Rules") -> int:
    extra = abs(advantages) if rules.house_rules.advantage == "extra_dice" else 0
    return min(1 + extra, MOST_DICE)


def notation(modifier: int, advantages: int, rules: "Rules") -> str:
    """What to type to roll it: "d20+5", or "2d20kh1+3" where advantages are extra dice."""
    count = dice_thrown(advantages, rules)
    pool = f"{count}d{SIDES}k{'h' if advantages > 0 else 'l'}1" if count > 1 else f"d{SIDES}"
    return pool + spell_modifier(modifier + advantage_bonus(advantages, rules))


def roll_check(modifier: int, advantages: int, dice: Dice, rules: "Rules") -> Check:
    if not advantages:
        return Check((dice.roll(SIDES),), modifier)
    faces = tuple([dice.roll(SIDES) for _ in range(dice_thrown(advantages, rules))])
    return Check(faces, modifier, advantages, advantage_bonus(advantages, rules))


def is_fumble(check: Check, rules: "Rules") -> bool:
    """Known as soon as the die is thrown, whatever the target."""
    return judge(check, None, rules).fumble


def judge(check: Check, target: int | None, rules: "Rules") -> Verdict:
    """Meeting the target is enough. With no target, only a fumble fails."""
    return judge_total(check.natural, check.total, target, rules)


def judge_total(natural: int, total: int, target: int | None, rules: "Rules") -> Verdict:
    if natural <= rules.constants.fumble_on:
        return Verdict(False, fumble=True)
    reading = rules.house_rules.critical
    reached = target is None or total >= target
    high = (total if reading == "total" else natural) >= rules.constants.critical_from
    critical = high and (reached or reading != "must_hit")
    return Verdict(reached or critical, critical)


def naturals(count: int, *, worst: bool = False) -> dict[int, float]:
    """The chance of each face on the best, or the worst, of `count` d20s."""
    ranks = {face: SIDES + 1 - face if worst else face for face in range(1, SIDES + 1)}
    return {face: (n**count - (n - 1) ** count) / SIDES**count for face, n in ranks.items()}


def totals(modifier: int, advantages: int, rules: "Rules") -> dict[int, float]:
    bonus = modifier + advantage_bonus(advantages, rules)
    faces = naturals(dice_thrown(advantages, rules), worst=advantages < 0)
    return {face + bonus: chance for face, chance in faces.items()}


def check_chances(
    modifier: int, advantages: int, target: int | dict[int, float] | None, rules: "Rules"
) -> Chances:
    """Against a number, or against a target yet to be rolled, such as another check's `totals`."""
    faces = naturals(dice_thrown(advantages, rules), worst=advantages < 0)
    return chances_of_faces(faces, modifier + advantage_bonus(advantages, rules), target, rules)


def chances_of_faces(
    faces: dict[int, float], bonus: int, target: int | dict[int, float] | None, rules: "Rules"
) -> Chances:
    cases = []
    for face, chance in faces.items():
        total = face + bonus
        targets: list[tuple[int | None, float]]
        if isinstance(target, dict):
            met = fsum([weight for value, weight in target.items() if value <= total])
            targets = [(total, met), (total + 1, max(0.0, 1 - met))]
        else:
            targets = [(target, 1.0)]
        cases += [(judge_total(face, total, t, rules), chance * weight) for t, weight in targets]
    return Chances(
        min(1.0, fsum([chance for verdict, chance in cases if verdict.success])),
        fsum([chance for verdict, chance in cases if verdict.critical]),
        fsum([chance for verdict, chance in cases if verdict.fumble]),
    )
