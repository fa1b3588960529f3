"""Advancement: the experience, what it could buy, and what it has bought."""

from collections.abc import Mapping
from dataclasses import replace

from rules_core.common.entries import Entry
from rules_core.common.wording import Phrase
from rules_core.kosmos.people import advancement, catalogue, sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import Advance, Character
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.notes import rule_note
from rules_core.tools.kosmos.character.steps import shown_skills


def view(character: Character, rules: Rules) -> dict[str, object]:
    constants, skills = rules.constants, sheet.skills(character, rules)
    costs = sheet.advance_costs(character, rules)
    left = character.experience - sum(costs)

    def offer(advance: Advance, key: str, cost: int, **args: Phrase) -> dict[str, object] | None:
        if advancement.obstacle(character, advance, rules):
            return None
        label = Phrase(f"kosmos_character.{key}", cost=cost, **args)
        return {**vars(advance), "label": label, "affordable": cost <= left}

    def skill_row(key: str) -> dict[str, object]:
        step, die = Advance("skill", key), sheet.skill_die(character, key, rules)
        raised = sheet.skill_die(advancement.with_advance(character, step), key, rules)
        cost = sheet.step_experience(raised.sides, rules)
        offers = (
            offer(Advance("specialty", key), "buy_specialty", constants.specialty_experience),
            offer(step, "buy_step", cost, die=raised.phrase(rules)),
        )
        return {
            "id": key,
            "name": skills[key].name,
            "die": die.phrase(rules) if die.sides else "—",
            "offers": [each for each in offers if each],
        }

    return {
        "experience": character.experience,
        "spent": sum(costs),
        "left": Phrase("builder.plain", value=left),
        "rule": rule_note("advancement", rules),
        "job": Phrase("kosmos_character.finish_job", n=constants.experience_per_job),
        "skills": [skill_row(key) for key in shown_skills(character, rules) if key in skills],
        "edge": Phrase("kosmos_character.buy_edge", cost=constants.edge_experience),
        "flaws": [
            {
                "name": flaw.name,
                "offers": [offer(Advance("flaw", flaw.id), "buy_flaw", constants.flaw_experience)],
            }
            for flaw in sheet.flaws(character, rules)
        ],
        "history": [_bought(character, place, cost, rules) for place, cost in enumerate(costs)],
    }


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
