"""The flow of a round: initiative, each ship's phases in turn, resolution, and the end."""

from collections.abc import Sequence
from itertools import groupby

from rules_core.common.copying import changed
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.battle import (
    actions,
    gunnery,
    hands,
    objectives,
    options,
    piloting,
    power,
    reinforcements,
    stats,
)
from rules_core.sverdlovsk.battle.commands import Manoeuvre, Withdraw
from rules_core.sverdlovsk.battle.ground import ground_of
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.resolution import resolve
from rules_core.sverdlovsk.battle.state import PHASES, Battle, Influence, Job, Phase, Turn, Vessel
from rules_core.sverdlovsk.checks import SIDES
from rules_core.sverdlovsk.rules import Rules

_ENGINEERS_JOBS: tuple[Job, ...] = ("reroute", "repair", "scan")


def begin_round(play: Play) -> None:
    play.battle = changed(play.battle, round=play.battle.round + 1)
    play.tell(Phrase("battle.round", round=play.battle.round), mark="round")
    reinforcements.bring_in(play)
    _feel_terrain(play)
    details: list[Phrase] = []
    vessels = [
        changed(each, initiative=_roll_initiative(play, each, details) if each.active else None)
        for each in play.battle.vessels
    ]

    def rank(vessel: Vessel) -> tuple[bool, int, int]:
        nimbleness = stats.value(vessel, "manoeuvrability", play.rules)
        return vessel.fumbled, -(vessel.initiative or 0), -nimbleness

    ranked = groupby(sorted((each for each in vessels if each.active), key=rank), rank)
    order = [each for _, tied in ranked for each in _break_tie(play, list(tied), details)]
    details += [Phrase("battle.goes_last", ship=each.name) for each in order if each.fumbled]
    play.tell(Phrase("battle.initiative", ships=tuple(each.name for each in order)), details)
    play.battle = changed(
        play.battle,
        vessels=tuple([changed(each, fumbled=False) for each in vessels]),
        order=tuple(each.number for each in order),
    )
    _begin_turn(play, order[0])


def _feel_terrain(play: Play) -> None:
    ground = ground_of(play.battle, play.rules)
    for number in (each.number for each in play.battle.vessels if each.active and ground.cells):
        for terrain in ground.felt_at(play.battle.vessel(number).cell):
            felt = Influence(
                source=f"terrain.{terrain.id}", name=terrain.name, effects=terrain.effects
            )
            play.put(play.battle.vessel(number).with_influence(felt))


def _roll_initiative(play: Play, vessel: Vessel, details: list[Phrase]) -> int:
    rules = play.rules
    captains = hands.in_role(vessel, "captain", hands.free_hands(vessel, rules))
    bonus = stats.value(vessel, "initiative", rules, captains[0] if captains else None)
    modifier = stats.value(vessel, "manoeuvrability", rules) + bonus
    face = _initiative_die(play, vessel)
    total = face + modifier
    details.append(
        Phrase("battle.initiative_roll", ship=vessel.name, face=face, bonus=modifier, total=total)
    )
    return total


def _initiative_die(play: Play, vessel: Vessel) -> int:
    purpose = Phrase("battle.phase_initiative")
    play.dice.about(Phrase("battle.dice_for", ship=vessel.name, purpose=purpose))
    return play.dice.roll(SIDES)


def _break_tie(play: Play, tied: Sequence[Vessel], details: list[Phrase]) -> list[Vessel]:
    if len(tied) == 1:
        return list(tied)
    by_face: dict[int, list[Vessel]] = {}
    for vessel in tied:
        face = _initiative_die(play, vessel)
        details.append(Phrase("battle.tie_roll", ship=vessel.name, face=face))
        by_face.setdefault(face, []).append(vessel)
    faces = sorted(by_face, reverse=True)
    return [each for face in faces for each in _break_tie(play, by_face[face], details)]


def _begin_turn(play: Play, vessel: Vessel) -> None:
    play.set_turn(Turn(ship=vessel.number))
    play.tell(Phrase("battle.turn", ship=vessel.name))


def take_helm(play: Play) -> None:
    """The plain manoeuvre roll, by whoever is free for it; or else the ship drifts."""
    command = Manoeuvre()
    if attempt := actions.legal(play.battle, command, play.rules):
        actions.spend(play, attempt)
        piloting.manoeuvre(play, command, attempt)
    else:
        piloting.drift(play)


def skip_to(play: Play, phase: Phase) -> None:
    """Moves on within the turn. The manoeuvre is rolled on the way: it is the ship's defence."""
    turn = play.battle.current
    if PHASES.index(phase) <= PHASES.index(turn.phase):
        return
    if play.acting.may_shed:
        play.put(changed(play.acting, may_shed=False))
    if phase == "attack" and not turn.flown:
        play.set_turn(changed(turn, phase="manoeuvre"))
        take_helm(play)
    play.set_turn(changed(play.battle.current, phase=phase))


def next_phase(play: Play) -> None:
    turn = play.battle.current
    if turn.phase == "attack":
        end_turn(play)
    elif turn.phase == "manoeuvre" and not turn.flown:
        take_helm(play)
    else:
        skip_to(play, PHASES[PHASES.index(turn.phase) + 1])


def end_turn(play: Play) -> None:
    if play.acting.active:
        skip_to(play, "attack")
        power.recharge(play)
    battle = play.battle
    for number in battle.order[battle.order.index(battle.current.ship) + 1 :]:
        if battle.vessel(number).active:
            _begin_turn(play, battle.vessel(number))
            return
    end_round(play)


def end_round(play: Play) -> None:
    resolve(play)
    objectives.judge(play)
    if play.battle.contested:
        begin_round(play)
    elif winner := play.battle.winner:
        play.tell(Phrase(f"battle.{winner}_wins", round=play.battle.round), mark="good")
    elif play.battle.teams_fighting:
        play.tell(Phrase("battle.undecided", round=play.battle.round))
    else:
        play.tell(Phrase("battle.nobody_wins", round=play.battle.round))


def pass_idle_phases(play: Play, round_: int) -> None:
    """Goes on to the next decision. It ends no round after `round_`, as there may never be one."""
    while play.battle.turn and not (_has_decision(play.battle, play.rules) or has_last_word(play)):
        turn, last = play.battle.turn, play.battle.order[-1]
        if play.battle.round > round_ and (turn.ship, turn.phase) == (last, "attack"):
            return
        next_phase(play)


def has_last_word(play: Play) -> bool:
    """A turn does not end by itself while somebody may walk or prepare, or the ship retreat.

    The exception is an automatic officer with nothing but the fight on its mind.
    """
    battle, vessel = play.battle, play.acting
    captained = vessel.automatic or vessel.number == play.handed_over
    if battle.current.phase != "attack" or (
        captained and vessel.level == "officer" and not battle.objectives
    ):
        return False
    free = hands.free_hands(vessel, play.rules)
    return bool(free or actions.legal(battle, Withdraw(), play.rules))


def _has_decision(battle: Battle, rules: Rules) -> bool:
    """A phase waits for those whose job it is, and for stand-ins only if the ship has none."""
    turn, vessel = battle.current, battle.acting
    if turn.phase == "engineering":
        return vessel.may_shed or any(
            _on_duty(vessel, "engineer", rules, j) for j in _ENGINEERS_JOBS
        )
    if turn.phase == "manoeuvre":
        if turn.flown:
            return bool(turn.points or turn.free_turns)
        return actions.legal(battle, Manoeuvre(), rules) is not None
    if turn.phase == "abilities":
        on_duty = _on_duty(vessel, "captain", rules, "other")
        choices = options.captains_choices(battle, rules) if on_duty else iter(())
    elif hands.free_hands(vessel, rules) and any(gunnery.bearing(battle, rules)):
        return True
    else:
        choices = options.errands(battle, rules)
    return any(actions.legal(battle, each, rules) for each in choices)


def _on_duty(vessel: Vessel, role: str, rules: Rules, job: Job) -> bool:
    on_board = [member for member, hand in enumerate(vessel.crew) if not hand.away]
    if holders := hands.in_role(vessel, role, on_board):
        return any(hands.has_action(vessel, member, rules, job) for member in holders)
    return bool(hands.spare_hands(vessel, rules, job))
