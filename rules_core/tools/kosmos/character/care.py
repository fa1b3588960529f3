"""On the sheet: the fight for life, the cryopod, and today's healing. Only what applies now."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules_core.common.wording import Area, Phrase
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.people.upkeep import SetMark, SetRest, SetTrack
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Field, field_of
from rules_core.tools.controls.notes import Tick

caption = Area("kosmos_sheet")


@dataclass
class Care:
    counts: Sequence[Field]
    marks: Sequence[Tick]


def view(character: Character, rules: Rules) -> Care:
    def mark(name: Literal["in_cryopod", "stabilised", "treated"], label: Phrase) -> Tick:
        on = getattr(character, name)
        return Tick(name, label, SetMark(name, not on), on=on)

    if character.state == "dying":
        pod = mark("in_cryopod", Phrase("fight_page.tag_in_cryopod"))
        return Care(_track(character, rules), [pod])
    counts, marks = [], []
    if character.state == "unconscious":
        marks.append(mark("stabilised", caption("stabilised")))
    if character.state != "dead" and (character.wounds or character.treated):
        marks.append(mark("treated", Phrase("fight.flag_treated")))
    if character.state != "dead" and character.wounds:
        rest, most = SetRest(character.days_rested), rules.constants.rest_days - 1
        counts.append(field_of(rest, "days", caption("days_rested"), "number", low=0, high=most))
    return Care(counts, marks)


def _track(character: Character, rules: Rules) -> list[Field]:
    c, track = rules.constants, character.track
    counts = [SetTrack("successes", track.successes), SetTrack("failures", track.failures)]
    if rules.house_rules.medic == "own_track":
        counts.append(SetTrack("medic_successes", track.medic_successes))
        counts.append(SetTrack("medic_failures", track.medic_failures))
    return [
        field_of(
            each,
            "value",
            Phrase(f"fight.number_{each.count}"),
            "number",
            id=each.count,
            low=0,
            high=c.failures_to_die if "failures" in each.count else c.successes_to_stabilise,
        )
        for each in counts
    ]
