"""From a wound to a fall: the injury, the toughness check, and the fight for life."""

from rules_core.common.events import Mark
from rules_core.common.wording import Phrase, require
from rules_core.kosmos import rerolls
from rules_core.kosmos.checks import judge
from rules_core.kosmos.fight import actions, dying, legal
from rules_core.kosmos.fight.commands import FightForLife, FirstAid, Vacuum
from rules_core.kosmos.fight.dying import CLEAN_TRACK, Roller
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.harm import Harm, Scar, scar
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.people.character import Hurt, State
from rules_core.kosmos.people.entries import row_for
from rules_core.kosmos.rerolls import Attempt, HeldRoll
from rules_core.kosmos.ships import ship_sheet

DYING, FIRST_AID = ("dying",), ("first_aid",)


def suffer(scene: Scene, victim: Fighter, done: Harm, nonlethal: bool, aim: str = "") -> None:
    """A second shock adds nothing, and wounds past the one that fells are dropped."""
    if not (done.shock or done.wounds):
        return
    if victim.state == "dying":
        if done.wounds and not nonlethal:
            _count(scene, victim, 0, "patient", "fight.wounded_while_dying")
        return
    scene.bloodied = scene.bloodied or done.wounds > 0
    limit = victim.wound_limit
    falls = done.wounds > 0 and victim.wounds + done.wounds > limit
    victim.wounds = max(victim.wounds, min(limit, victim.wounds + done.wounds))
    if not falls:
        victim.shocked = victim.state == "up" and (done.shock or victim.shocked)
    elif victim.mechanical:
        put(victim, "unconscious" if nonlethal else "dead")
        scene.report("fight.shuts_down" if nonlethal else "fight.wrecked", "harm", name=victim.name)
    elif victim.state == "up" or not nonlethal:
        put(victim, "unconscious" if nonlethal else "dying")
        # Whoever falls on their own turn first rolls for their life on the next one.
        victim.acted = scene.phase == "fighting" and victim.side == scene.turn
        scene.report(
            "fight.knocked_out" if nonlethal else "fight.falls_dying", "harm", name=victim.name
        )
        _injure(scene, victim, aim)


def put(fighter: Fighter, state: State) -> None:
    fighter.state, fighter.track = state, CLEAN_TRACK
    fighter.shocked = fighter.surprised = fighter.withdrawn = False
    fighter.in_cryopod = fighter.stabilised = False


def _injure(scene: Scene, victim: Fighter, aim: str) -> None:
    rules, c = scene.rules, scene.rules.constants
    if not rules.injury:
        return
    if aim in rules.injury:
        injury, how = rules.injury[aim], Phrase("fight.injury_aimed")
    else:
        scene.dice.about(Phrase("fight.injury_dice", name=victim.name))
        faces = [scene.dice.roll(c.table_die) for _ in range(c.table_dice)]
        injury = row_for(rules.injury, sum(faces))
        how = Phrase("fight.injury_rolled", faces="+".join(map(str, faces)), total=sum(faces))
    scene.report(
        "fight.injured", "", (), (how,), name=victim.name, injury=injury.name, place=injury.place
    )
    attempt = victim.attempt("endurance", ("toughness",))
    difficulty = c.toughness_difficulty
    actions.hold_check(scene, "toughness", victim.id, attempt, difficulty, injury=injury.id)


def settle_toughness(scene: Scene, pending: Pending) -> None:
    victim, result = scene[pending.who], scar(actions.verdict(scene, pending))
    had = scar_of(victim, pending.injury)
    if result != "none" and had != "lasting":
        set_scar(victim, pending.injury, result)
    details = actions.judged(scene, pending)
    mark: Mark = "harm" if result == "lasting" else "good"
    scene.report(f"fight.toughness_{result}", mark, pending.rolls, details, name=victim.name)


def scar_of(fighter: Fighter, injury: str) -> Scar:
    for hurt in fighter.injuries:
        if hurt.injury == injury:
            return "lasting" if hurt.lasting else "temporary"
    return "none"


def set_scar(fighter: Fighter, injury: str, result: Scar) -> None:
    fighter.injuries = tuple(hurt for hurt in fighter.injuries if hurt.injury != injury)
    if result != "none":
        fighter.injuries += (Hurt(injury, lasting=result == "lasting"),)


def prepare_vacuum(scene: Scene, command: Vacuum) -> Attempt:
    require(legal.vacuum(scene[command.who]))
    return actions.prepare(scene, command, "endurance", ())


def vacuum(scene: Scene, command: Vacuum) -> None:
    attempt = prepare_vacuum(scene, command)
    actions.commit(scene, command, takes_action=False)
    difficulty = scene.rules.constants.vacuum_difficulty
    actions.hold_check(scene, "vacuum", command.who, attempt, difficulty)


def settle_vacuum(scene: Scene, pending: Pending) -> None:
    victim, details = scene[pending.who], actions.judged(scene, pending)
    if actions.verdict(scene, pending).success:
        scene.report("fight.endures_vacuum", "good", pending.rolls, details, name=victim.name)
    else:
        scene.report("fight.hurt_by_vacuum", "harm", pending.rolls, details, name=victim.name)
        suffer(scene, victim, Harm(wounds=1), nonlethal=False)


def prepare_fight_for_life(scene: Scene, command: FightForLife) -> Attempt:
    require(legal.fight_for_life(scene, scene[command.who]))
    return actions.prepare(scene, command, "endurance", DYING)


def fight_for_life(scene: Scene, command: FightForLife) -> None:
    attempt = prepare_fight_for_life(scene, command)
    actions.commit(scene, command)
    difficulty = scene.rules.constants.dying_difficulty
    actions.hold_check(scene, "dying", command.who, attempt, difficulty, target=command.who)


def prepare_first_aid(scene: Scene, command: FirstAid) -> Attempt:
    require(legal.first_aid(scene, scene[command.who], scene[command.target]))
    return actions.prepare(scene, command, "medicine", FIRST_AID)


def first_aid(scene: Scene, command: FirstAid) -> None:
    attempt = prepare_first_aid(scene, command)
    actions.commit(scene, command)
    scene[command.target].aided = True
    difficulty = scene.rules.constants.dying_difficulty
    actions.hold_check(scene, "first_aid", command.who, attempt, difficulty, target=command.target)


def settle_dying_roll(scene: Scene, pending: Pending) -> None:
    """The patient's own roll, or a medic's."""
    gained = dying.successes(actions.verdict(scene, pending))
    roller: Roller = "medic" if pending.kind == "first_aid" else "patient"
    key = f"fight.{roller}_{'succeeds' if gained else 'fails'}"
    details = actions.judged(scene, pending)
    _count(scene, scene[pending.target], gained, roller, key, pending.rolls, details)


def token_on_death(scene: Scene, fighter: Fighter) -> None:
    """An extra roll, on anyone's turn, in which only successes count."""
    require(legal.token_on_death(scene, fighter))
    rules, c = scene.rules, scene.rules.constants
    scene.pending = None
    fighter.tokens -= c.dying_roll_cost
    scene.report("fight.token_on_death", name=fighter.name, cost=c.dying_roll_cost)
    if rules.house_rules.death_token == "stabilises":
        _stabilise(scene, fighter)
        return
    attempt = fighter.attempt("endurance", DYING)
    roll = rerolls.throw(fighter.id, attempt, scene.dice, rules, for_tokens=False)
    gained = dying.successes(judge(roll.check, c.dying_difficulty, rules))
    key = "fight.patient_succeeds" if gained else "fight.token_wasted"
    details = actions.judged(scene, Pending("dying", "", (roll,), difficulty=c.dying_difficulty))
    _count(scene, fighter, gained, "token", key, (roll,), details)


def _count(
    scene: Scene,
    patient: Fighter,
    gained: int,
    roller: Roller,
    key: str,
    rolls: tuple[HeldRoll, ...] = (),
    details: tuple[Phrase, ...] = (),
) -> None:
    patient.track = dying.marked(patient.track, gained, roller, scene.rules)
    if scene.events is not None:
        medic, track = rolls[0].name if rolls else "", track_phrase(patient)
        mark: Mark = "good" if gained else "harm"
        scene.report(key, mark, rolls, details, name=patient.name, medic=medic, track=track)
    meet_fate(scene, patient)


def meet_fate(scene: Scene, patient: Fighter) -> None:
    """Nobody dies with a token unspent unless its owner says so."""
    fate = dying.fate(patient.track, scene.rules)
    if fate == "stable":
        _stabilise(scene, patient)
    elif fate == "dead":
        if legal.token_on_death(scene, patient):
            die(scene, patient)
        else:
            scene.pending = Pending("last_chance", patient.id)


def _stabilise(scene: Scene, patient: Fighter) -> None:
    put(patient, "unconscious")
    patient.stabilised = True
    scene.report("fight.stabilises", "good", name=patient.name)


def freeze(scene: Scene, patient: Fighter) -> None:
    """Where the ship is unknown, more pods than a starting ship's are the game master's gift."""
    rules, ship = scene.rules, ship_sheet.new_ship(scene.rules)
    patient.in_cryopod = True
    scene.report("fight.frozen", name=patient.name)
    if scene.cryopods(patient) is None and ship.hull in rules.hull:
        used, usual = scene.frozen_beside(patient), ship_sheet.cryopods(ship, rules)
        if used > usual:
            scene.report("fight.extra_cryopod", "override", used=used, usual=usual)


def die(scene: Scene, fighter: Fighter) -> None:
    put(fighter, "dead")
    scene.report("fight.dies", "harm", name=fighter.name)


def track_phrase(fighter: Fighter) -> Phrase:
    rules, track = fighter.rules, fighter.track
    key = "fight.two_tracks" if rules.house_rules.medic == "own_track" else "fight.track"
    needed, fatal = rules.constants.successes_to_stabilise, rules.constants.failures_to_die
    return Phrase(key, needed=needed, fatal=fatal, **vars(track))
