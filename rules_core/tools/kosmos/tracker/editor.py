"""The game master's dialogs: all that can be changed about a person, or about the scene."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, is_dataclass, replace
from typing import TypeVar, get_args

from rules_core.common.entries import Entry
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Area, Lang, Phrase, Wordable, say
from rules_core.kosmos.checks import UNTRAINED
from rules_core.kosmos.fight import commands, legal, morale, overrides, roster
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.harm import Scar
from rules_core.kosmos.fight.scene import Scene, side_name
from rules_core.kosmos.fight.state import SIDES
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.catalogue import name_of
from rules_core.kosmos.people.character import State
from rules_core.kosmos.people.entries import Edge, Flaw, Gear
from rules_core.kosmos.rules import Rules
from rules_core.tools.controls.actions import Action, Choice, Command, Field, Pick, field_of
from rules_core.tools.kosmos.tracker import conduct, deeds
from rules_core.tools.kosmos.tracker.deeds import Wielding

caption = Area("fight_page")

T = TypeVar("T")
# The fight works these out for each roll, so nobody ticks them.
_WORKED_OUT = {
    *("attacking", "defending", "foe_without_gun", "called_shot", "ambush"),
    *("shaking_off", "toughness", "dying", "first_aid", "healing"),
}
_FIGHT_SKILLS = (*roster.QUICK_SKILLS, "medicine", sheet.ALL_SKILLS)


@dataclass
class Explained:
    name: Wordable
    effects: Wordable
    card: str


@dataclass
class Factor:
    id: str
    on: bool
    minor: bool
    about: Explained
    toggle: Action


@dataclass
class SkillRow:
    die: Field
    specialty: bool
    toggle: Action


@dataclass
class PersonEditor:
    wielding: Wielding
    factors: Sequence[Factor]
    deeds: Sequence[Action]
    numbers: Sequence[Field]
    state: Field
    flags: Sequence[Field]
    name: Field
    place: Field
    """The side; aboard a ship, the compartment or station."""
    skills: Sequence[SkillRow]
    injuries: Sequence[Field]
    more_injuries: Sequence[Action]
    traits: Sequence[Explained]
    record: str
    keep: Action | None
    remove: Action
    tactic: Field | None = None


@dataclass
class SceneEditor:
    factors: Sequence[Factor]
    note: Action
    round: Field | None
    turn: Field | None
    conduct: Sequence[Field] = ()


def side_choices() -> list[Choice]:
    return [Choice(side, side_name(side)) for side in SIDES]


def barred(part: T, scene: Scene) -> T:
    """While play waits for a decision, only tokens and notes are still open."""
    if not scene.pending:
        return part
    if isinstance(part, Action | Field):
        if part.id not in ("tokens", "note") and not isinstance(part.command, Pick):
            part.why_not = legal.interrupt(scene)
    elif isinstance(part, list) or is_dataclass(part):
        for each in part if isinstance(part, list) else getattr(part, "__dict__", {}).values():
            barred(each, scene)
    return part


def of_scene(scene: Scene) -> SceneEditor:
    note = Action("note", caption("write_note"), commands.Note(""), slot=("text",))
    shown = SceneEditor(_factors(scene, None), note, None, None)
    if scene.phase == "fighting":
        shown.conduct = conduct.settings(scene)
        now = commands.SetTurn(scene.round, scene.turn)
        shown.round = field_of(now, "round", caption("round"), "number", low=1)
        shown.turn = field_of(now, "turn", caption("turn"), "segments", choices=side_choices())
    return barred(shown, scene)


def of_person(scene: Scene, fighter: Fighter, lang: Lang, place: Field) -> PersonEditor:
    rules, who, record = scene.rules, fighter.id, fighter.sheet.id
    traits: list[Edge | Flaw | Gear] = [
        *sheet.edges(fighter.as_played, rules),
        *sheet.flaws(fighter.sheet, rules),
    ]
    traits += (gear for _, gear in sheet.at_hand(fighter.sheet, rules))
    numbers = [
        number_field(commands.SetNumber(who, key, n), Phrase(f"fight.number_{key}"), key, low, high)
        for key, (n, low, high) in overrides.numbers(fighter).items()
    ]
    states = [Choice(each, Phrase(f"fight.state_{each}")) for each in get_args(State)]
    state, name = (
        commands.SetState(who, fighter.state),
        commands.Rename(who, fighter.sheet.name if record else say(fighter.name, lang)),
    )
    shown = PersonEditor(
        deeds.wielding(fighter),
        _factors(scene, fighter),
        _deeds(scene, fighter),
        numbers,
        field_of(state, "state", caption("state"), "select", choices=states),
        _flags(scene, fighter),
        field_of(name, "name", caption("field_name"), "text"),
        place,
        _skills(fighter),
        _injuries(fighter),
        [
            Action(e.id, e.name, commands.SetInjury(who, e.id, "temporary"))
            for e in rules.injury.values()
        ],
        [explained(rules, each.name, each.effects, each) for each in traits],
        record,
        None if record or fighter.kept else keeping(who),
        Action("remove", caption("remove"), commands.Remove(who)),
        conduct.tactic_field(who, morale.tactic_of(scene, fighter), rules.tactic),
    )
    return barred(shown, scene)


def keeping(who: str) -> Action:
    return Action("keep", caption("keep"), commands.Keep(who))


def number_field(command: Command, name: Wordable, key: str, low: int, high: int) -> Field:
    return field_of(command, "value", name, "number", id=key, low=low, high=high)


def explained(
    rules: Rules, name: Wordable, effects: Iterable[Effect], entry: Entry | None
) -> Explained:
    lines = [rules.describe_effect(effect) for effect in effects]
    return Explained(name, caption("plain", text=lines) if lines else "", rules.card_of(entry))


def _flags(scene: Scene, fighter: Fighter) -> list[Field]:
    fighting: list[commands.Flag] = ["shocked", "surprised", "acted", "player"]
    resting: list[commands.Flag] = ["treated", "player"]
    found = []
    for flag in fighting if scene.phase == "fighting" else resting:
        command = commands.SetFlag(fighter.id, flag, getattr(fighter, flag))
        found.append(field_of(command, "value", Phrase(f"fight.flag_{flag}"), "check", id=flag))
        if flag in ("shocked", "surprised") and not command.value:
            found[-1].why_not = legal.present(fighter)
    return found


def _factors(scene: Scene, holder: Fighter | None) -> list[Factor]:
    """Circumstances, places that give a bonus, and the conditions that matter to these people."""
    rules, holding, found = scene.rules, (holder or scene).factors, []
    effects = {each.id: each.effects for each in rules.circumstance.values()}
    effects |= {each.id: each.effects for each in rules.compartment.values() if each.effects}
    conditions = (
        condition
        for fighter in ([holder] if holder else scene.fighters.values())
        for skill in sheet.skills(fighter.sheet, rules)
        for condition in sheet.conditions_for(fighter.sheet, skill, rules)
        if condition not in _WORKED_OUT
    )
    for key in dict.fromkeys((*effects, *conditions, *holding)):
        name, on = roster.factor_name(key, rules), key in holding
        about = explained(rules, name, effects.get(key, ()), rules.circumstance.get(key))
        minor = not any(effect.to in _FIGHT_SKILLS for effect in effects.get(key, ()))
        toggle = Action(
            key, about.name, commands.SetFactor(key, not on, holder.id if holder else "")
        )
        found.append(Factor(key, on, minor, about, toggle))
    return found


def _deeds(scene: Scene, fighter: Fighter) -> list[Action]:
    found = []
    if fighter.state == "up":
        found.append(deeds.deed(scene, fighter, "return" if fighter.withdrawn else "withdraw"))
    elif fighter.state == "unconscious":
        found.append(deeds.deed(scene, fighter, "wake"))
    elif fighter.state == "dying":
        found.append(deeds.deed(scene, fighter, "thaw" if fighter.in_cryopod else "freeze"))
    if fighter.slipping:
        found.append(deeds.token_on_death(scene, fighter))
    if fighter.player or fighter.tokens:
        spend = commands.SpendToken(fighter.id, "narration")
        why_not = legal.token_on_narration(scene, fighter)
        found.append(Action("token-narration", caption("token_narration"), spend, why_not))
    check = commands.Vacuum(who=fighter.id)
    return [*found, Action("vacuum", caption("vacuum"), check, legal.vacuum(fighter))]


def _skills(fighter: Fighter) -> list[SkillRow]:
    rules, rows = fighter.rules, []
    sizes = sorted({*rules.constants.skill_dice, *fighter.as_played.skills.values()})
    dice = [Choice(None, UNTRAINED.phrase(rules)), *die_choices(sizes)]
    for skill in sheet.skills(fighter.sheet, rules).values():
        die = fighter.die(skill.id)
        now = commands.SetSkill(fighter.id, skill.id, die.sides or None, die.specialty)
        sides = field_of(now, "sides", skill.name, "select", id=skill.id, choices=dice)
        label, toggled = (
            caption("specialty_of", skill=skill.name),
            replace(now, specialty=not die.specialty),
        )
        rows.append(SkillRow(sides, die.specialty, Action("specialty", label, toggled)))
    return rows


def die_choices(sizes: Iterable[int]) -> list[Choice]:
    return [Choice(sides, Phrase("frame.die", sides=sides)) for sides in sizes]


def _injuries(fighter: Fighter) -> list[Field]:
    scars, found = [Choice(each, caption(f"scar_{each}")) for each in get_args(Scar)], []
    for hurt in fighter.injuries:
        now = commands.SetInjury(
            fighter.id, hurt.injury, "lasting" if hurt.lasting else "temporary"
        )
        name = name_of(fighter.rules.injury, hurt.injury)
        found.append(field_of(now, "scar", name, "select", choices=scars))
    return found
