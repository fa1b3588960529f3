"""The game master's last word. Each change is an ordinary command, and the log owns up to it."""

from dataclasses import replace

from rules_core.common.schema import unknown
from rules_core.common.wording import Phrase, Refusal, Text, Wordable, require
from rules_core.kosmos.fight import actions, commands, falling, legal
from rules_core.kosmos.fight.fighter import Fighter, with_skill
from rules_core.kosmos.fight.scene import MOST_TOKENS, Scene, side_name
from rules_core.kosmos.fight.state import RuledSkill
from rules_core.kosmos.people import sheet

_MOST = 50
Settable = tuple[int, int, int]
"""A value, its lowest and its highest."""


def numbers(fighter: Fighter) -> dict[commands.Number, Settable]:
    c, track = fighter.rules.constants, fighter.track
    found: dict[commands.Number, Settable] = {
        "wounds": (fighter.wounds, 0, max(fighter.wounds, fighter.wound_limit)),
        "tokens": (fighter.tokens, 0, MOST_TOKENS),
        "bonus": (fighter.bonus, -_MOST, _MOST),
        "armour": (fighter.armour(), 0, _MOST),
        "wound_limit": (fighter.wound_limit, 0, _MOST),
    }
    if fighter.state == "dying":
        found["successes"] = (track.successes, 0, c.successes_to_stabilise)
        found["failures"] = (track.failures, 0, c.failures_to_die)
        if fighter.rules.house_rules.medic == "own_track":
            found["medic_successes"] = (track.medic_successes, 0, c.successes_to_stabilise)
            found["medic_failures"] = (track.medic_failures, 0, c.failures_to_die)
    return found


def overrule(scene: Scene, name: Text, what: Wordable, old: Wordable, new: Wordable) -> None:
    scene.report("fight.number_set", "override", name=name, what=what, old=old, new=new)


def overrule_within(scene: Scene, name: Text, what: Phrase, now: Settable, new: int) -> None:
    old, low, high = now
    if not low <= new <= high:
        raise Refusal("fight_refusals.out_of_range", what=what, low=low, high=high)
    overrule(scene, name, what, old, new)


def set_number(scene: Scene, command: commands.SetNumber) -> None:
    fighter, number, value = scene[command.who], command.number, command.value
    what, settable = Phrase(f"fight.number_{number}"), numbers(fighter)
    if number not in settable:
        raise Refusal("fight_refusals.not_dying", name=fighter.name)
    overrule_within(scene, fighter.name, what, settable[number], value)
    if number == "armour":
        fighter.extra_armour = value - fighter.stat("armour")
    elif number == "wound_limit":
        own = scene.rules.constants.wound_limit + fighter.stat("wound_limit")
        fighter.extra_wound_limit, fighter.wounds = value - own, min(fighter.wounds, value)
    elif hasattr(fighter.track, number):
        fighter.track = replace(fighter.track, **{number: value})
        falling.meet_fate(scene, fighter)
    else:
        setattr(fighter, number, value)


def set_flag(scene: Scene, command: commands.SetFlag) -> None:
    fighter, flag = scene[command.who], command.flag
    if command.value and flag in ("shocked", "surprised"):
        require(legal.present(fighter))
    if flag in ("acted", "surprised"):
        require(legal.in_fight(scene))
    setattr(fighter, flag, command.value)
    if fighter.side == scene.turn and flag == "surprised":
        fighter.acted = command.value
    elif flag == "acted" and not command.value:
        fighter.surprised = fighter.surprised and fighter.side != scene.turn
    key = "fight.flag_set" if command.value else "fight.flag_cleared"
    scene.report(key, "override", name=fighter.name, what=Phrase(f"fight.flag_{flag}"))


def set_state(scene: Scene, command: commands.SetState) -> None:
    fighter = scene[command.who]
    falling.put(fighter, command.state)
    scene.report("fight.state_set", "override", name=fighter.name, state=state_name(fighter))


def state_name(fighter: Fighter) -> Phrase:
    broken = fighter.mechanical and fighter.state in ("unconscious", "dead")
    return Phrase(f"fight.state_{'machine_' if broken else ''}{fighter.state}")


def set_side(scene: Scene, command: commands.SetSide) -> None:
    fighter = scene[command.who]
    fighter.side = command.side
    scene.report("fight.side_set", "override", name=fighter.name, side=side_name(command.side))


def set_skill(scene: Scene, command: commands.SetSkill) -> None:
    """For this scene only: a record keeps its own skills."""
    fighter, skill, rules = scene[command.who], command.skill, scene.rules
    actions.require_skill(fighter, skill)
    character, old = fighter.sheet, fighter.die(skill).phrase(rules)
    ruled = RuledSkill(skill, command.sides, command.specialty)
    if character.id:
        others = (each for each in fighter.ruled_skills if each.skill != skill)
        fighter.ruled_skills = (*others, ruled)
    fighter.sheet = character if character.id else with_skill(character, ruled)
    what, new = sheet.skills(character, rules)[skill].name, fighter.die(skill).phrase(rules)
    overrule(scene, fighter.name, what, old, new)


def set_injury(scene: Scene, command: commands.SetInjury) -> None:
    fighter, known = scene[command.who], scene.rules.injury.get(command.injury)
    if not known and command.scar != "none":
        require(unknown("packs.unknown_id", command.injury, scene.rules.injury))
    falling.set_scar(fighter, command.injury, command.scar)
    injury = known.name if known else command.injury
    scene.report(f"fight.injury_set_{command.scar}", "override", name=fighter.name, injury=injury)


def set_turn(scene: Scene, command: commands.SetTurn) -> None:
    require(legal.in_fight(scene))
    if command.turn != scene.turn:
        for fighter in scene.fighters.values():
            fighter.surprised = fighter.surprised and fighter.side != scene.turn
            fighter.acted, fighter.tried_shaking_off = fighter.surprised, False
    scene.round, scene.turn = command.round, command.turn
    scene.report("fight.turn_set", "override", round=scene.round, side=side_name(scene.turn))
