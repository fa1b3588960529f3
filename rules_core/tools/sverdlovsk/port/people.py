"""The crew ashore: what each can learn, and who can be hired."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_core.common.schema import decode
from rules_core.common.wording import Area, Wordable
from rules_core.sverdlovsk.crews.crew import ATTRIBUTES, Attribute
from rules_core.sverdlovsk.port import commands, prices
from rules_core.sverdlovsk.ships.restrictions import called
from rules_core.tools.controls.actions import Action
from rules_core.tools.controls.notes import RuleNote, rule_note
from rules_core.tools.controls.picker import PageOfParts, Part, page_of_parts
from rules_core.tools.sverdlovsk import party
from rules_core.tools.sverdlovsk.crew import roster
from rules_core.tools.sverdlovsk.port.quay import Quay

caption = Area("port_page")


@dataclass
class Lesson:
    name: Wordable
    score: int
    train: Action
    price: Wordable


@dataclass
class Cosmonaut:
    name: Wordable
    role: str
    job: Wordable
    plight: Wordable
    experience: Wordable
    lessons: Sequence[Lesson]


@dataclass
class People:
    members: Sequence[Cosmonaut]
    hire: Sequence[Action]
    no_hiring: Wordable
    """Instead of `hire`, when nobody can be taken on whatever the money."""
    rule: RuleNote


def view(quay: Quay) -> People:
    roles = quay.rules.role.values()
    hire = [quay.offer(f"hire-{e.id}", e.name, commands.Hire(quay.place, e.id)) for e in roles]
    quote = quay.quote(commands.Hire(quay.place, "captain"))
    return People(
        [_cosmonaut(quay, place) for place in range(len(quay.crew.members))],
        hire if quote.visit else (),
        "" if quote.visit else quote.why_not or "",
        rule_note("training", quay.rules),
    )


def _cosmonaut(quay: Quay, place: int) -> Cosmonaut:
    member, rules = quay.crew.members[place], quay.rules
    job = party.name_in(rules.role, member.role), party.name_in(rules.profession, member.profession)
    return Cosmonaut(
        called(member, place, rules),
        member.role,
        caption("listed", items=[each for each in dict.fromkeys(job) if each]),
        caption("listed", items=party.plight(member)),
        party.word("experience", n=member.experience),
        [_lesson(quay, place, attribute) for attribute in ATTRIBUTES],
    )


def _lesson(quay: Quay, place: int, attribute: Attribute) -> Lesson:
    rules, score = quay.rules, quay.crew.members[place].score(attribute)
    name, price = rules.attribute[attribute].name, prices.training(score + 1, rules)
    label = caption("train", name=name, score=score + 1, n=price)
    train = quay.offer(f"train-{attribute}", label, commands.Train(quay.place, place, attribute))
    at_limit = score >= rules.constants.veteran_limit
    return Lesson(name, score, train, "" if at_limit else caption("in_experience", n=price))


def professions(quay: Quay, args: Mapping[str, Any]) -> PageOfParts:
    place, rules = decode(int, args["member"]), quay.rules
    price = caption("in_experience", n=rules.constants.retraining_experience)

    def offered(key: str) -> Part:
        command, part = commands.Retrain(quay.place, place, key), roster.profession_part(key, rules)
        why_not = quay.quote(command).why_not
        return replace(part, tags=[price, *part.tags], why_not=why_not, command=command)

    return page_of_parts(rules.profession.values(), args, lambda each: offered(each.id))
