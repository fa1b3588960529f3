"""Chases and grapples."""

from rules_core.common.wording import Phrase, require
from rules_core.kosmos.aboard import manning
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.legal import WhyNot
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.ship_fight import stations
from rules_core.kosmos.ship_fight.commands import Manoeuvre, Steer
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.kosmos.ship_fight.stations import Contest
from rules_core.kosmos.ships import ship_combat

_SPEED, _BOARDING = ("speed",), ("boarding",)
# What holds for the one who acts, and for the pilot who resists. Grapples serve only the holder.
_HOLDING: dict[Manoeuvre, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "run": (_SPEED, _SPEED),
    "pursue": (_SPEED, _SPEED),
    "grapple": (_BOARDING, ()),
    "break_free": ((), _BOARDING),
}


def why_not_steer(scene: Engagement, craft: Craft, target: Craft, manoeuvre: Manoeuvre) -> WhyNot:
    grappled = scene.grappled_with(craft)
    if manoeuvre == "break_free":
        return None if target in grappled else Phrase("ship_fight.not_grappled")
    if grappled:
        return Phrase("ship_fight.is_grappled", ship=craft.name)
    if manoeuvre == "grapple":
        return Phrase("ship_fight.too_far") if craft.lead or target.lead else None
    if manoeuvre == "pursue" and not target.lead:
        return Phrase("ship_fight.no_lead", ship=target.name)
    return legal.in_fight(scene)


def prepare(scene: Engagement, command: Steer) -> Contest | None:
    """None if there is nothing to roll for: letting go, or grappling a ship that is out."""
    hand, manoeuvre = scene[command.who], command.manoeuvre
    if scene.phase == "setup":
        require(legal.in_fight(scene))
    place = stations.require_station(scene, command, "piloting")
    target = stations.target_of(scene, hand, command.target)
    require(why_not_steer(scene, hand.craft, target, manoeuvre))
    own, theirs = _HOLDING[manoeuvre]
    attempt = scene.prepare(command, "piloting", own, place)
    if hand.craft.holds == target.id or (target.out and own != _SPEED):
        return None
    return Contest(attempt, stations.resistance(target, theirs, command.their_modifier))


def steer(scene: Engagement, command: Steer) -> None:
    contest = prepare(scene, command)
    stations.take(scene, command)
    if contest:
        stations.roll(scene, command, contest)
        return
    hand, target = scene[command.who], scene.craft(command.target)
    _grip(hand.craft, target, command.manoeuvre)
    scene.report(f"ship_fight.{command.manoeuvre}_won", "good", name=hand.name, target=target.name)


def _grip(craft: Craft, target: Craft, manoeuvre: Manoeuvre) -> None:
    if manoeuvre == "grapple":
        craft.holds = target.id
        return
    for one, other in ((craft, target), (target, craft)):
        one.holds = "" if one.holds == other.id else one.holds
        one.way_in = "" if one.way_in == other.id else one.way_in


def settle(scene: Engagement, pending: Pending, command: Steer) -> None:
    hand, target, manoeuvre = scene[command.who], scene.craft(command.target), command.manoeuvre
    verdict, details = stations.outcome(scene, pending)
    runaway = hand.craft if manoeuvre == "run" else target
    if manoeuvre in ("run", "pursue"):
        fleeing, step = manoeuvre == "run", scene.rules.constants.chase_step
        runaway.lead = ship_combat.new_lead(runaway.lead, verdict, fleeing=fleeing, most=step)
    elif verdict.success:
        _grip(hand.craft, target, manoeuvre)
    needed = scene.rules.constants.chase_lead
    scene.report(
        f"ship_fight.{manoeuvre}_{'won' if verdict.success else 'lost'}",
        "good" if verdict.success else "",
        pending.rolls,
        details,
        name=hand.name,
        target=target.name,
        lead=min(runaway.lead, needed),
        needed=needed,
    )
    if ship_combat.has_escaped(runaway.lead, scene.rules):
        runaway.gone, runaway.lead = True, needed
        manning.part(scene, runaway)
        scene.report("ship_fight.escapes", ship=runaway.name)
