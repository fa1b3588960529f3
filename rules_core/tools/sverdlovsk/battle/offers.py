"""One action as the page offers it: who would do it, how likely it is, or why not."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.dice.lettering import lettered
from rules_core.sverdlovsk.battle import commands, options
from rules_core.sverdlovsk.battle.play import working
from rules_core.tools.controls.actions import Action, Chance
from rules_core.tools.sverdlovsk.battle.board import Board

caption = Area("battle_page")


@dataclass
class CrewAction(Action):
    note: Wordable = ""
    who: Wordable = ""
    roll: Wordable = ""
    damage: Wordable = ""
    working: Sequence[Phrase] = ()
    gun: int = 0


def offer(
    board: Board, command: commands.Action, name: Wordable, note: Wordable = ""
) -> CrewAction:
    battle, rules = board.battle, board.rules
    option = options.consider(battle, command, rules)
    action = CrewAction(command.do, name, command, option.why_not, note=note)
    if isinstance(command, commands.Fire):
        action.gun = command.weapon
    if option.member is not None:
        action.who = battle.acting.member_name(option.member)
    if option.why_not or not (forecast := options.forecast(battle, command, rules, option.attempt)):
        return action
    roll = action.roll = lettered(forecast.notation, rules.game)
    if forecast.difficulty is not None:
        action.roll = caption("roll_against", roll=roll, difficulty=forecast.difficulty)
    elif forecast.success is not None:
        action.roll = caption("roll_against_manoeuvre", roll=roll)
    if forecast.success is not None:
        action.odds = [Chance("", caption("percent", chance=forecast.success))]
    if forecast.damage is not None:
        action.damage = caption("mean_damage", damage=round(forecast.damage, 1))
        critical = caption("critical_chance", chance=forecast.critical)
        action.working = [*working(forecast.modifiers, forecast.advantages), critical]
    return action
