"""What every action from a battle station shares: the seat, the AI, and the pilot who resists."""

from dataclasses import dataclass

from rules_core.common.wording import Phrase, Refusal, require
from rules_core.kosmos.aboard import manning
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.checks import Verdict, oppose
from rules_core.kosmos.fight import actions, legal
from rules_core.kosmos.fight.fighter import Holding, by_game_master
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt
from rules_core.kosmos.ship_fight.commands import AtStation, NamePilot
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.kosmos.ships.ship_entries import StationAction

DODGING = ("defending",)


@dataclass(frozen=True)
class Contest:
    """A roll from a station. With no pilot to resist it, it is against the usual difficulty."""

    attempt: Attempt
    resistance: tuple[Shipmate, Attempt] | None


def pilots(craft: Craft) -> list[Shipmate]:
    """Those who could fly the ship now. The AI needs a console that works, but not an empty one."""
    helms = [key for key, each in craft.works.stations.items() if "piloting" in each.actions]
    if craft.out or not helms:
        return []
    people = [hand for hand in craft.hands if hand.station in helms and hand.standing]
    return [*people, craft.ai] if craft.works.has_ai else people


def pilot(craft: Craft) -> Shipmate | None:
    """The one named, while able; otherwise the best person at the controls, and last the AI."""
    able = pilots(craft)
    for hand in able:
        if hand.id == craft.pilot:
            return hand

    def merit(hand: Shipmate) -> int:
        attempt = hand.attempt("piloting", DODGING)
        return attempt.die.sides + 2 * attempt.modifier + attempt.die.specialty

    able = [hand for hand in able if not hand.is_ai and hand.die("piloting").sides] or able
    return able[0] if len(able) == 1 else max(able, key=merit, default=None)


def name_pilot(scene: Engagement, command: NamePilot) -> None:
    craft = scene.craft(command.ship)
    if command.who and scene[command.who] not in pilots(craft):
        raise Refusal("ship_fight.not_at_controls", name=scene[command.who].name)
    craft.pilot = command.who
    if flying := pilot(craft):
        scene.report("ship_fight.takes_helm", name=flying.name, ship=craft.name)


def why_not_man(scene: Engagement, hand: Shipmate, station: str, action: StationAction) -> WhyNot:
    craft = hand.craft
    if craft.gone or craft.out:
        return Phrase("ship_fight.is_out", ship=craft.name)
    if station not in craft.stations:
        return Phrase("ship_fight.no_free_station")
    name = craft.stations[station].name
    if station not in craft.works.stations:
        return Phrase("ship_fight.is_broken", part=name)
    if action not in craft.stations[station].actions:
        return Phrase(f"ship_fight.no_{action}_here", station=name)
    if why_not := legal.act(scene, hand):
        return why_not
    if station in craft.spent:
        return Phrase("ship_fight.station_spent", station=name)
    if not hand.is_ai:
        return manning.why_not_go(scene, hand, station)
    if not craft.works.has_ai:
        return Phrase("ship_fight.ai_is_down")
    seated = craft.seated(station)
    return legal.has_turn(scene, seated) if seated else None


def target_of(scene: Engagement, hand: Shipmate, ship: str) -> Craft:
    target = scene.craft(ship)
    if target.side == hand.side:
        raise Refusal("fight_refusals.ally", name=target.name)
    if target.gone:
        raise Refusal("ship_fight.is_gone", ship=target.name)
    return target


def resistance(target: Craft, holding: Holding, modifier: int) -> tuple[Shipmate, Attempt] | None:
    flying = pilot(target)
    if flying is None:
        return None
    return flying, flying.attempt("piloting", holding, extra=by_game_master(modifier))


def take(scene: Engagement, command: AtStation) -> None:
    """Spends the station's action. The AI's is the action of whoever sits there."""
    hand = scene[command.who]
    craft = hand.craft
    if not hand.is_ai:
        manning.go(scene, hand, command.station)
    elif seated := craft.seated(command.station):
        seated.acted, seated.shocked = scene.phase == "fighting", False
        scene.report("ship_fight.stands_in", name=seated.name)
    actions.commit(scene, command, takes_action=not hand.is_ai)
    if scene.phase == "fighting":
        craft.spent += (command.station,)


def roll(scene: Engagement, command: AtStation, contest: Contest) -> None:
    if not contest.resistance:
        scene.hold(command, command.who, contest.attempt, scene.rules.constants.difficulty)
        return
    actions.own_up(scene, contest.resistance[0], command.their_modifier)
    scene.hold_opposed(command, (scene[command.who], contest.attempt), contest.resistance)


def outcome(scene: Engagement, pending: Pending) -> tuple[Verdict, tuple[Phrase, ...]]:
    """The verdict for the one who acted, and the last line of its arithmetic."""
    if len(pending.rolls) < 2:
        return actions.verdict(scene, pending), actions.judged(scene, pending)
    verdict = oppose(pending.rolls[0].check, pending.rolls[1].check, scene.rules)
    if not verdict.margin and verdict.outcome != "tie":
        return verdict, (Phrase("fight.specialty_takes_tie"),)
    return verdict, (Phrase("ship_fight.margin", margin=verdict.margin, result=verdict.phrase()),)


def require_station(scene: Engagement, command: AtStation, action: StationAction) -> str:
    """The station's compartment, if the action can be taken there."""
    hand = scene[command.who]
    require(why_not_man(scene, hand, command.station, action))
    if hand.is_ai and command.helper:
        raise Refusal("ship_fight.ai_unhelped")
    return hand.craft.stations[command.station].compartment
