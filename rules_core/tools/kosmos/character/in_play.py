"""The sheet at the table: its rolls, its counters and the moment that the player sets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_core.common.entries import Entry
from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos.people import character_commands, sheet, upkeep
from rules_core.kosmos.people.character import Character
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Field, field_of
from rules_core.tools.controls.notes import RuleNote, Tick, about, rule_note, why_refused
from rules_core.tools.controls.picker import marks
from rules_core.tools.kosmos.character import care, holdings, rolls
from rules_core.tools.kosmos.character.care import Care
from rules_core.tools.kosmos.character.moment import MomentCard, card
from rules_core.tools.kosmos.character.rolls import Moment, shown_skills

_STATES = ("up", "unconscious", "dying", "dead")
caption = Area("kosmos_sheet")


@dataclass
class SkillTile:
    id: str
    name: Wordable
    tags: Sequence[Wordable]
    die: Wordable
    trained: bool
    specialty: bool
    check: rolls.Check
    paper: rolls.Check


@dataclass
class Play:
    skills: Sequence[SkillTile]
    more_skills: bool
    odds_hint: Phrase
    tokens: int
    spend_token: Action
    gain_token: Action
    change_tokens: Action
    """For the tray, which knows what a reroll costs."""
    wounds: Sequence[Tick]
    armour: int
    shock: Tick
    shake_off: rolls.Check
    buy_off: Action
    state: Field
    care: Care
    non_player: Field
    injury_dice: str
    roll_injury: Action
    shock_rule: RuleNote
    injury_rule: RuleNote
    moment: MomentCard


def view(character: Character, moment: Moment, rules: Rules) -> Play:
    def paid(id: str, label: Phrase, command: character_commands.Command) -> Action:
        why_not = why_refused(lambda: holdings.after(character, command, rules))
        return Action(id, label, command, why_not)

    constants, skills = rules.constants, sheet.skills(character, rules)
    shown = [key for key in shown_skills(character, rules, *moment.skills) if key in skills]
    boxes = min(100, max(sheet.wound_limit(character, rules), character.wounds))
    shake_off = rolls.prepare(character, "endurance", rules, rolls.when(moment, "shaking_off"))
    states = [Choice(key, caption(f"state_{key}")) for key in _STATES]
    shocked, state = character.shocked, upkeep.SetState(character.state)
    theirs = upkeep.SetMark("non_player", character.non_player)
    return Play(
        skills=[_skill(skills[key], character, moment, rules) for key in shown],
        more_skills=len(shown) < len(skills),
        odds_hint=caption("odds_hint", difficulty=constants.difficulty),
        tokens=sheet.tokens(character, rules),
        spend_token=paid("token-minus", caption("spend_token"), upkeep.ChangeTokens(-1)),
        gain_token=Action("token-plus", caption("gain_token"), upkeep.ChangeTokens(1)),
        change_tokens=Action("tokens", caption("tokens"), upkeep.ChangeTokens(0), slot=("by",)),
        wounds=[_wound(count, character.wounds) for count in range(1, boxes + 1)],
        armour=sheet.stat(character, "armour", rules, moment.conditions),
        shock=Tick("shock", caption("shock"), upkeep.SetShock(not shocked), on=shocked),
        shake_off=rolls.check(shake_off, caption("shake_off"), rules, constants.shock_difficulty),
        buy_off=paid("buy-off", caption("buy_off", n=constants.shock_cost), upkeep.BuyOffShock()),
        state=field_of(state, "state", caption("state"), "select", choices=states),
        care=care.view(character, rules),
        non_player=field_of(theirs, "on", caption("non_player"), "check", id="non-player"),
        injury_dice=constants.table_roll,
        roll_injury=Action("roll-injury", caption("roll_injury"), upkeep.Injure(), slot=("total",)),
        shock_rule=rule_note("shock", rules),
        injury_rule=rule_note("injuries", rules),
        moment=card(character, moment, shown, rules),
    )


def _wound(count: int, wounds: int) -> Tick:
    """A tap on the last wound takes it off."""
    command = upkeep.SetWounds(count - 1 if count == wounds else count)
    return Tick(f"wound-{count}", Phrase("kosmos.wounds", count=count), command, on=count <= wounds)


def _skill(skill: Entry, character: Character, moment: Moment, rules: Rules) -> SkillTile:
    roll = rolls.prepare(character, skill.id, rules, moment)
    label = about(character.name, skill.name) if character.name else skill.name
    check = paper = rolls.check(roll, label, rules)
    # Paper outlasts the moment and the wounds, so it gets the check without them.
    if moment != rolls.ORDINARY or character.wounds:
        paper = rolls.check(rolls.prepare(replace(character, wounds=0), skill.id, rules), "", rules)
    die, trained, specialty = roll.die.phrase(rules), bool(roll.die.sides), roll.die.specialty
    return SkillTile(skill.id, skill.name, marks(skill), die, trained, specialty, check, paper)
