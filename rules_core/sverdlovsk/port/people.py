"""Hiring cosmonauts, and spending their experience."""

from dataclasses import replace

from rules_core.common.entries import known
from rules_core.common.wording import Area, Refusal, in_both_languages
from rules_core.sverdlovsk.crews import crewing
from rules_core.sverdlovsk.crews.crew import Member
from rules_core.sverdlovsk.port import commands, prices
from rules_core.sverdlovsk.port.visit import Visit

word = Area("sverdlovsk_port")
_NAMES = 12


def hire(visit: Visit, command: commands.Hire) -> None:
    visit.require_settled()
    rules, members = visit.rules, visit.crew.members
    role = known(rules.role, command.role)
    if len(members) >= (berths := known(rules.ship_class, visit.ship.ship_class).berths):
        raise Refusal("sverdlovsk_port.no_berth", n=berths)
    names = [in_both_languages(word(f"recruit_{n}")) for n in range(1, _NAMES + 1)]
    free = [name for name in names if all(name != each.name for each in members)] or names
    visit.dice.about(word("a_recruit"))
    name = free[visit.dice.roll(len(free)) - 1]
    recruit = replace(crewing.random_member(role.id, visit.dice, rules), name=name)
    visit.crew = replace(visit.crew, members=(*members, recruit))
    visit.pay(rules.constants.hiring_price, word("hired", who=name, role=role.name))


def train(visit: Visit, command: commands.Train) -> None:
    rules, place = visit.rules, command.member
    score = visit.member(place).score(command.attribute) + 1
    if score > rules.constants.veteran_limit:
        raise Refusal("sverdlovsk_port.at_limit", limit=rules.constants.veteran_limit)
    member = _having_spent(visit, place, prices.training(score, rules))
    trained = replace(member, trained=member.trained + 1)
    visit.put(place, crewing.scored(trained, command.attribute, score))
    name = rules.attribute[command.attribute].name
    visit.tell(word("trained", who=visit.who(place), attribute=name, score=score))


def retrain(visit: Visit, command: commands.Retrain) -> None:
    place, profession = command.member, known(visit.rules.profession, command.profession)
    if visit.member(place).profession == profession.id:
        raise Refusal("sverdlovsk_port.same_profession")
    member = _having_spent(visit, place, visit.rules.constants.retraining_experience)
    visit.put(place, replace(member, profession=profession.id))
    visit.tell(word("retrained", who=visit.who(place), profession=profession.name))


def _having_spent(visit: Visit, place: int, experience: int) -> Member:
    member, who = visit.member(place), visit.who(place)
    if member.captive:
        raise Refusal("sverdlovsk_port.is_captive", who=who)
    if member.experience < experience:
        raise Refusal(
            "sverdlovsk_port.short_of_experience", needed=experience, there=member.experience
        )
    return replace(member, experience=member.experience - experience)
