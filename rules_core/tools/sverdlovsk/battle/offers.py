"""One action as the page offers it: who would do it, how likely it is, or why not."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.wording import Phrase, Wordable
from rules_core.dice.lettering import lettered
from rules_core.sverdlovsk.battle import options
from rules_core.sverdlovsk.battle.commands import Action
from rules_core.sverdlovsk.battle.play import explain
from rules_core.tools.sverdlovsk.battle.board import Board, word


@dataclass(frozen=True)
class Offer:
    command: Action
    name: Wordable
    note: Wordable = ""
    why_not: Phrase | None = None
    who: Wordable = ""
    roll: Wordable = ""
    chance: Phrase | None = None
    damage: Phrase | None = None
    working: Sequence[Phrase] = ()


@dataclass(frozen=True)
class Group:
    id: str
    title: Phrase
    link: str
    offers: Sequence[Offer]
    fields: Sequence[object] = ()
    """Each sets one particular of the `Plan`."""


def offer(board: Board, command: Action, name: Wordable, note: Wordable = "") -> Offer:
    battle, rules = board.battle, board.rules
    option = options.consider(battle, command, rules)
    if option.why_not:
        return Offer(command, name, note, option.why_not)
    who = "" if option.member is None else battle.acting.member_name(option.member)
    forecast = options.forecast(battle, command, rules)
    if forecast is None:
        return Offer(command, name, note, who=who)
    roll: Wordable = lettered(forecast.notation, rules.game)
    if forecast.difficulty is not None:
        roll = word("roll_against", roll=roll, difficulty=forecast.difficulty)
    elif forecast.success is not None:
        roll = word("roll_against_manoeuvre", roll=roll)
    working = explain("advantages", forecast.advantages)
    damage = None
    if forecast.damage is not None:
        damage = word("mean_damage", damage=round(forecast.damage, 1))
        critical = word("critical_chance", chance=forecast.critical)
        working = [*explain("modifiers", forecast.modifiers), *working, critical]
    chance = None if forecast.success is None else word("percent", chance=forecast.success)
    return Offer(command, name, note, None, who, roll, chance, damage, working)


def group(
    board: Board, name: str, rule: str, offers: Sequence[Offer], *fields: object
) -> list[Group]:
    """Nothing, if there is nothing to offer."""
    return [Group(name, word(name), board.rules.link(rule), offers, fields)] if offers else []


def field(key: str, value: object, choices: Sequence[object]) -> dict[str, object]:
    return {"key": key, "label": word(f"field_{key}"), "value": value, "choices": choices}
