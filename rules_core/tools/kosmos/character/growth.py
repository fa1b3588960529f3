"""Advancement: the experience, what it could buy, and what it has bought."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules_core.common.entries import Entry
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.people import advancement, catalogue, sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Advance, Character
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Field, field_of
from rules_core.tools.controls.notes import Budget, RuleNote, about, rule_note
from rules_core.tools.kosmos.character.rolls import shown_skills

caption = Area("kosmos_character")


@dataclass
class Purchase(Action):
    affordable: bool = True


@dataclass
class GrowthRow:
    skill: str | None
    name: Wordable
    die: Wordable
    offers: Sequence[Purchase]


@dataclass
class Growth:
    experience: Field
    spent: Budget
    rule: RuleNote
    finish_job: Action
    skills: Sequence[GrowthRow]
    edge: Phrase
    flaws: Sequence[GrowthRow]
    history: Sequence[tuple[Phrase, Action]]


def view(character: Character, rules: Rules) -> Growth:
    constants, skills = rules.constants, sheet.skills(character, rules)
    costs = sheet.advance_costs(character, rules)
    left = character.experience - sum(costs)

    def offer(advance: Advance, key: str, cost: int, **args: Phrase) -> list[Purchase]:
        if advancement.obstacle(character, advance, rules):
            return []
        label, buy = (
            caption(f"buy_{key}", cost=cost, **args),
            advancement.TakeAdvance(**vars(advance)),
        )
        return [Purchase(f"buy-{advance.kind}", label, buy, affordable=cost <= left)]

    def skill_row(key: str) -> GrowthRow:
        step, die = Advance("skill", key), sheet.skill_die(character, key, rules)
        raised = sheet.skill_die(advancement.with_advance(character, step), key, rules)
        cost = sheet.step_experience(raised.sides, rules)
        offers = offer(Advance("specialty", key), "specialty", constants.specialty_experience)
        offers += offer(step, "step", cost, die=raised.phrase(rules))
        return GrowthRow(key, skills[key].name, die.phrase(rules) if die.sides else "—", offers)

    def flaw_row(flaw: Entry) -> GrowthRow:
        offers = offer(Advance("flaw", flaw.id), "flaw", constants.flaw_experience)
        return GrowthRow(None, flaw.name, "", offers)

    def bought(place: int) -> tuple[Phrase, Action]:
        text, drop = _bought(character, place, costs[place], rules), advancement.DropAdvance(place)
        return text, Action("take-back", about(caption("take_back"), text), drop)

    earned = advancement.SetExperience(character.experience)
    job = caption("finish_job", n=constants.experience_per_job)
    return Growth(
        experience=field_of(earned, "experience", caption("earned"), "number", low=0, high=1000),
        spent=Budget(sum(costs), character.experience),
        rule=rule_note("advancement", rules),
        finish_job=Action("finish-job", job, advancement.FinishJob()),
        skills=[skill_row(key) for key in shown_skills(character, rules) if key in skills],
        edge=caption("buy_edge", cost=constants.edge_experience),
        flaws=[flaw_row(flaw) for flaw in sheet.flaws(character, rules)],
        history=[bought(place) for place in range(len(costs))],
    )


def _bought(character: Character, place: int, cost: int, rules: Rules) -> Phrase:
    advance = character.advances[place]
    entries: Mapping[str, Entry] = sheet.skills(character, rules)
    if advance.kind in ("edge", "flaw"):
        entries = (catalogue.edges if advance.kind == "edge" else catalogue.flaws)(character, rules)
    then = replace(character, advances=character.advances[: place + 1])
    return Phrase(
        f"kosmos_character.bought_{advance.kind}",
        name=name_of(entries, advance.target),
        sides=sheet.skill_die(then, advance.target, rules).sides,
        cost=cost,
    )
