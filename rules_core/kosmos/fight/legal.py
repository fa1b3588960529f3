"""Why something cannot be done now. Each answer is None if it can."""

from rules_core.common.wording import Area, Phrase
from rules_core.kosmos.fight.commands import Deed
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import SIDES
from rules_core.kosmos.people import sheet

WhyNot = Phrase | None
_because = Area("fight_refusals")


def interrupt(scene: Scene) -> WhyNot:
    return _because("decide_first") if scene.pending else None


def start(scene: Scene) -> WhyNot:
    if scene.phase == "fighting":
        return _because("already_fighting")
    if not all(scene.standing(side) for side in SIDES):
        return _because("needs_two_sides")
    return None


def in_fight(scene: Scene) -> WhyNot:
    return None if scene.phase == "fighting" else _because("not_fighting")


def out_of_fight(scene: Scene) -> WhyNot:
    return _because("after_fight") if scene.phase == "fighting" else None


def next_day(scene: Scene) -> WhyNot:
    dying = next((f for f in scene.fighters.values() if f.slipping and f.player), None)
    return out_of_fight(scene) or (_because("cannot_wait", name=dying.name) if dying else None)


def present(fighter: Fighter) -> WhyNot:
    if fighter.state != "up":
        return _because("is_down", name=fighter.name)
    return _because("withdrawn", name=fighter.name) if fighter.withdrawn else None


def has_turn(scene: Scene, fighter: Fighter) -> WhyNot:
    """Outside a fight nobody counts turns."""
    if scene.phase != "fighting":
        return None
    if fighter.side != scene.turn:
        return _because("other_sides_turn", name=fighter.name)
    if fighter.acted:
        return _because("surprised" if fighter.surprised else "acted", name=fighter.name)
    return None


def act(scene: Scene, fighter: Fighter) -> WhyNot:
    shocked = _because("shocked", name=fighter.name) if fighter.shocked else None
    return present(fighter) or has_turn(scene, fighter) or shocked


def attack(scene: Scene, attacker: Fighter, target: Fighter) -> WhyNot:
    return in_fight(scene) or act(scene, attacker) or be_attacked(attacker, target)


def be_attacked(attacker: Fighter, target: Fighter) -> WhyNot:
    if target.side == attacker.side:
        return _because("ally", name=target.name)
    if target.state == "dead" or target.withdrawn or target.in_cryopod:
        return _because("out_of_reach", name=target.name)
    return None


def give_help(scene: Scene, helper: Fighter, fighter: Fighter, skill: str) -> WhyNot:
    if skill == "endurance":
        return _because("no_help_here")
    if helper is fighter or helper.side != fighter.side:
        return _because("not_an_ally", name=helper.name)
    if helper.mechanical:
        return _because("machine_helper", name=helper.name)
    if not helper.die(skill).sides:
        return _because("untrained_helper", name=helper.name)
    return act(scene, helper)


def use(fighter: Fighter, gear_id: str) -> WhyNot:
    at_hand = sheet.at_hand(fighter.sheet, fighter.rules)
    if any(gear.id == gear_id and gear.one_use for _, gear in at_hand):
        return None
    return _because("no_such_gear", name=fighter.name)


def _recover(scene: Scene, fighter: Fighter) -> WhyNot:
    calm = None if fighter.shocked else _because("not_shocked", name=fighter.name)
    return present(fighter) or calm or has_turn(scene, fighter)


def shake_off(scene: Scene, fighter: Fighter) -> WhyNot:
    tried = _because("tried_shaking_off", name=fighter.name) if fighter.tried_shaking_off else None
    return _recover(scene, fighter) or tried


def _pay(fighter: Fighter, cost: int) -> WhyNot:
    return Phrase("rerolls.no_tokens", name=fighter.name) if fighter.tokens < cost else None


def token_on_shock(scene: Scene, fighter: Fighter) -> WhyNot:
    return _recover(scene, fighter) or _pay(fighter, scene.rules.constants.shock_cost)


def token_on_death(scene: Scene, fighter: Fighter) -> WhyNot:
    return _slipping(fighter) or _pay(fighter, scene.rules.constants.dying_roll_cost)


def token_on_narration(scene: Scene, fighter: Fighter) -> WhyNot:
    return _pay(fighter, scene.rules.constants.narration_cost)


def _slipping(fighter: Fighter) -> WhyNot:
    if fighter.state != "dying":
        return _because("not_dying", name=fighter.name)
    return _because("in_cryopod", name=fighter.name) if fighter.in_cryopod else None


def fight_for_life(scene: Scene, fighter: Fighter) -> WhyNot:
    return _slipping(fighter) or has_turn(scene, fighter)


def first_aid(scene: Scene, medic: Fighter, patient: Fighter) -> WhyNot:
    aided = (
        _because("aided", name=patient.name)
        if patient.aided and scene.phase == "fighting"
        else None
    )
    return act(scene, medic) or _slipping(patient) or aided


def heal(scene: Scene, medic: Fighter, patient: Fighter) -> WhyNot:
    if why_not := (None if scene.time_to_heal else out_of_fight(scene)) or act(scene, medic):
        return why_not
    if patient.mechanical:
        return _because("machine_patient", name=patient.name)
    if patient.state in ("dying", "dead"):
        return _because("past_healing", name=patient.name)
    if not patient.wounds:
        return _because("unhurt", name=patient.name)
    return _because("treated", name=patient.name) if patient.treated else None


def vacuum(fighter: Fighter) -> WhyNot:
    if fighter.mechanical or fighter.state == "dead" or fighter.in_cryopod:
        return _because("needs_no_air", name=fighter.name)
    return None


def _no_cryopod(scene: Scene, patient: Fighter) -> WhyNot:
    pods = scene.cryopods(patient)
    if pods is None or scene.frozen_beside(patient) < pods:
        return None
    return _because("no_free_cryopod", count=pods)


def deed(scene: Scene, fighter: Fighter, what: Deed) -> WhyNot:
    match what:
        case "pass":
            return in_fight(scene) or present(fighter) or has_turn(scene, fighter)
        case "withdraw":
            return present(fighter)
        case "return":
            return None if fighter.withdrawn else _because("not_withdrawn", name=fighter.name)
        case "wake":
            if fighter.state != "unconscious":
                return _because("not_asleep", name=fighter.name)
            return (
                _because("stabilised", name=fighter.name)
                if fighter.stabilised
                else out_of_fight(scene)
            )
        case "freeze":
            return _slipping(fighter) or _no_cryopod(scene, fighter)
        case "thaw":
            return None if fighter.in_cryopod else _because("not_in_cryopod", name=fighter.name)
