"""A fight on the table, played with scripted dice."""

from dataclasses import replace

from rules_core.common.wording import say
from rules_core.dice.sources import ScriptedDice
from rules_core.kosmos.fight import engine, roster
from rules_core.kosmos.fight.commands import Flow
from rules_core.kosmos.people.character import Character, Possession
from rules_core.kosmos.rules import Rules
from site_tests.rules.dice.house import house_pack

RULES = Rules()


def house(**switches):
    return Rules([house_pack("kosmos", house_rules=switches)])


def person(name, *gear, tokens=0, **fields):
    """A d12 in the skills of a fight, so that scripted faces up to 11 never explode."""
    skills = dict.fromkeys(("combat", "endurance", "athletics", "attention"), 12)
    owned = tuple(each if isinstance(each, Possession) else Possession(each) for each in gear)
    skills |= fields.pop("skills", {})
    return Character(name=name, skills=skills, gear=owned, tokens=tokens, **fields)


class Table:
    """Everyone's id is their name."""

    def __init__(self, crew, foes, rules=RULES, start=True, **options):
        fight = roster.set_up(crew, foes, rules, **options)
        named = tuple(replace(each, id=each.sheet.name) for each in fight.combatants)
        self.fight, self.rules, self.log = replace(fight, combatants=named), rules, []
        if start:
            self.do(Flow("start"))

    def do(self, command, *faces):
        dice = ScriptedDice(faces)
        self.fight, self.events = engine.apply(self.fight, command, dice, self.rules)
        dice.finish()
        self.log += self.events
        return self

    def __getitem__(self, name):
        return next(each for each in self.fight.combatants if each.id == name)

    def sheet(self, name):
        return self[name].sheet

    def hurt(self, name):
        return self.sheet(name).shocked, self.sheet(name).wounds

    @property
    def totals(self):
        return [roll.check.total for roll in self.fight.pending.rolls]

    @property
    def story(self):
        return " ".join(say(event.text, "en") for event in self.events)
