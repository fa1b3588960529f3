"""A combatant while a command runs: changed in place, and able to say what it would roll."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase
from rules_core.kosmos.checks import SkillDie
from rules_core.kosmos.fight.state import Combatant, RuledSkill
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import Advance, Character, Hurt, State
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.working import WorkingCopy

Holding = tuple[str, ...]


class Fighter(WorkingCopy, Combatant):
    """Keeps apart the fields of its sheet that a fight keeps changing.

    What it works out is kept with the sheet that it came from, under all else that went into it.
    """

    _sheet: Character

    def __init__(self, combatant: Combatant, rules: Rules, shared_factors: Holding = ()) -> None:
        vars(self).update(vars(combatant))
        self.rules, self.shared_factors = rules, shared_factors
        self.sheet = combatant.sheet

    @property
    def sheet(self) -> Character:
        base = self._sheet
        now = (self.wounds, self.shocked, self.injuries, self.state, self.tokens)
        if now != (base.wounds, base.shocked, base.injuries, base.state, base.tokens):
            self._sheet = replace(
                base,
                wounds=self.wounds,
                shocked=self.shocked,
                injuries=self.injuries,
                state=self.state,
                tokens=self.tokens,
            )
        return self._sheet

    @sheet.setter
    def sheet(self, character: Character) -> None:
        self._sheet = character
        self._known: dict[object, Any] = {}
        self.wounds: int = character.wounds
        self.shocked: bool = character.shocked
        self.injuries: tuple[Hurt, ...] = character.injuries
        self.state: State = character.state
        self.tokens: int = sheet.tokens(character, self.rules)

    @property
    def as_played(self) -> Character:
        """The sheet with what holds in this scene alone."""
        played = reduce(with_skill, self.ruled_skills, self.sheet)
        if not self.defences:
            return played
        edges = (*played.edges, *(edge.id for edge in self.defences))
        return replace(played, edges=edges, custom_edges=(*played.custom_edges, *self.defences))

    def saved(self) -> Combatant:
        return self.frozen_as(Combatant)

    @property
    def standing(self) -> bool:
        return self.state == "up" and not self.withdrawn

    @property
    def slipping(self) -> bool:
        """Dying, with nothing to stop the count."""
        return self.state == "dying" and not self.in_cryopod

    @property
    def mechanical(self) -> bool:
        if "mechanical" not in self._known:
            edges = sheet.edges(self._sheet, self.rules)
            self._known["mechanical"] = any(edge.mechanical for edge in edges)
        return bool(self._known["mechanical"])

    @property
    def has_gun(self) -> bool:
        return self._in_hand()[0]

    @property
    def only_stuns(self) -> bool:
        return self._in_hand()[1]

    @property
    def nonlethal(self) -> bool:
        return self.holds_back or self._in_hand()[1]

    def _in_hand(self) -> tuple[bool, bool]:
        found: tuple[bool, bool] | None = self._known.get(("in hand", self.weapon))
        if found is None:
            held = [p for p in sheet.weapons(self._sheet, self.rules) if p[1].id == self.weapon]
            ranged = any(gear.weapon == "ranged" for _, gear in held)
            stuns = bool(held) and all(sheet.is_nonlethal(*pair) for pair in held)
            found = self._known["in hand", self.weapon] = ranged, stuns
        return found

    @property
    def wound_limit(self) -> int:
        own = self.rules.constants.wound_limit + self.stat("wound_limit")
        return max(0, own + self.extra_wound_limit)

    def armour(self, holding: Holding = ()) -> int:
        return max(0, self.stat("armour", holding) + self.extra_armour)

    def stat(self, name: str, holding: Holding = ()) -> int:
        key = (name, holding, self.wounds > 0, self.injuries, self.factors, self.shared_factors)
        value: int | None = self._known.get(key)
        if value is None:
            every = (*holding, *self.every_factor, *(("wounded",) if self.wounds else ()))
            value = self._known[key] = sheet.stat(self.sheet, name, self.rules, every)
        return value

    @property
    def every_factor(self) -> Holding:
        return self.factors + self.shared_factors

    def die(self, skill: str) -> SkillDie:
        die: SkillDie | None = self._known.get(("die", skill))
        if die is None:
            die = self._known["die", skill] = sheet.skill_die(self.as_played, skill, self.rules)
        return die

    def attempt(
        self,
        skill: str,
        holding: Holding = (),
        *,
        helper: "Fighter | None" = None,
        using: Holding = (),
        extra: Sequence[Line] = (),
    ) -> Attempt:
        """The check as it stands now. `holding` are the conditions that the procedure sets."""
        if helper or using or extra:
            return self._attempt(skill, holding, helper, using, extra)
        key = (skill, holding, self._bearing())
        attempt: Attempt | None = self._known.get(key)
        if attempt is None or attempt.name is not self.name:
            attempt = self._known[key] = self._attempt(skill, holding, None, (), ())
        return attempt

    def _bearing(self) -> tuple[object, ...]:
        """All that bears on a roll besides the sheet."""
        factors = self.factors + self.shared_factors
        return self.wounds, self.injuries, self.weapon, self.bonus, factors

    def _attempt(
        self,
        skill: str,
        holding: Holding,
        helper: "Fighter | None",
        using: Holding,
        extra: Sequence[Line],
    ) -> Attempt:
        rules, factors = self.rules, self.every_factor
        situation = sheet.Situation(
            holding=(*holding, *factors),
            weapon=self.weapon,
            using=using,
            # The help's line goes unnamed: the log has just said who helps.
            helper=replace(helper.as_played, name="") if helper else None,
            place=next((each for each in factors if each in rules.compartment), ""),
            circumstances=factors,
        )
        lines = (*sheet.skill_lines(self.as_played, skill, rules, situation), *extra)
        known = sheet.skills(self._sheet, rules).get(skill)
        name = known.name if known else skill
        return Attempt(self.name, name, self.die(skill), (*lines, *by_game_master(self.bonus)))


def with_skill(character: Character, ruled: RuledSkill) -> Character:
    skill = ruled.skill
    skills = {key: sides for key, sides in character.skills.items() if key != skill}
    others = (a for a in character.advances if a.target != skill or a.kind in ("edge", "flaw"))
    special = [Advance("specialty", skill)] if ruled.specialty and ruled.sides else []
    return replace(
        character,
        skills={**skills, skill: ruled.sides} if ruled.sides else skills,
        specialty="" if character.specialty == skill else character.specialty,
        advances=(*others, *special),
    )


def by_game_master(amount: int) -> tuple[Line, ...]:
    return (Line(Phrase("rerolls.game_master"), amount),) if amount else ()
