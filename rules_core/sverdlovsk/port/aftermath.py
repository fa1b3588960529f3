"""Settling a battle's report: pay, spoils, the wounded, captives and experience."""

from dataclasses import replace
from itertools import zip_longest

from rules_core.common.modifiers import total
from rules_core.common.wording import Area, Refusal
from rules_core.sverdlovsk.port import prices
from rules_core.sverdlovsk.port.commands import Settle, Take
from rules_core.sverdlovsk.port.visit import Visit, moored
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, systems
from rules_core.sverdlovsk.ships.ship import Report, Spoil
from rules_core.sverdlovsk.ships.systems import Installed

word = Area("sverdlovsk_port")


def settle(visit: Visit, command: Settle) -> None:
    if not visit.ship.reports:
        raise Refusal("sverdlovsk_port.nothing_to_settle")
    report, rules = visit.ship.reports[0], visit.rules
    if len(command.takes) > len(report.spoils):
        raise Refusal("sverdlovsk_port.not_on_offer")
    visit.ship = replace(visit.ship, reports=visit.ship.reports[1:])
    visit.crew = visit.crew.remembering(report.deed)
    visit.receive(prices.pay(report, rules), word("pay_for", battle=report.title))
    if not visit.ship.lost:
        _use_the_base(visit)
    _reward_crew(visit, report)
    for spoil, take in zip_longest(report.spoils, command.takes):
        (_take_prize if spoil.prize else _strip_wreck)(visit, spoil, take or Take())


def salvageable(spoil: Spoil, rules: Rules) -> list[Installed]:
    """The dearest first."""
    if spoil.prize or spoil.recorded:
        return []
    whole = [
        p for p in systems.installed(spoil.ship, rules) if p.compartment not in spoil.ship.damaged
    ]
    return sorted(whole, key=lambda part: -prices.of_module(part.module.id, rules))


def _use_the_base(visit: Visit) -> None:
    """What the ship's own rigs and sick bay do on the way home."""
    ship, rules = visit.ship, visit.rules
    for module in prices.whole_modules(ship, rules):
        if module.income:
            visit.receive(module.income, word("income", module=module.name))
    if total(systems.lines(ship, rules, "heal", condition.threat(ship, rules))) > 0:
        for place, member in enumerate(visit.crew.members):
            if member.wounded and not member.captive:
                visit.put(place, replace(member, wounded=False))
                visit.tell(word("healed_aboard", who=visit.who(place)))


def _reward_crew(visit: Visit, report: Report) -> None:
    won, constants = report.result == "won", visit.rules.constants
    experience = constants.battle_experience + won * constants.win_experience
    for place, member in enumerate(visit.crew.members):
        visit.put(place, replace(member.seasoned(experience), captive=member.captive and not won))
        if member.captive and won:
            visit.tell(word("freed", who=visit.who(place)))
    visit.tell(word("experience_each", n=experience))


def _strip_wreck(visit: Visit, spoil: Spoil, take: Take) -> None:
    rules = visit.rules
    name = condition.called(spoil.ship, rules)
    modules = {part.compartment: part.module for part in salvageable(spoil, rules)}
    if take.buy or take.compartment not in (None, *modules):
        raise Refusal("sverdlovsk_port.not_on_offer")
    visit.receive(prices.scrap(spoil.ship, rules), word("scrap", ship=name))
    if take.compartment:
        visit.store(modules[take.compartment].id)
        visit.tell(word("salvaged", module=modules[take.compartment].name))


def _take_prize(visit: Visit, spoil: Spoil, take: Take) -> None:
    name = condition.called(spoil.ship, visit.rules)
    if take.compartment or (take.buy and spoil.recorded):
        raise Refusal("sverdlovsk_port.not_on_offer")
    if take.buy:
        visit.port = moored(visit.port, replace(spoil.ship, crew=visit.crew))
        visit.pay(prices.of_prize(spoil.ship, visit.rules), word("prize_bought", ship=name))
    else:
        visit.receive(prices.prize_money(spoil.ship, visit.rules), word("prize_money", ship=name))
