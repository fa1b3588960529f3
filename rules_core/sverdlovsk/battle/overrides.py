"""The game master's last word. Each override is logged like any other command."""

from rules_core.common.copying import changed
from rules_core.common.entries import known
from rules_core.common.modifiers import Effect
from rules_core.common.wording import Phrase, Refusal, in_both_languages
from rules_core.sverdlovsk.battle import commands, hands, power, stats
from rules_core.sverdlovsk.battle.boarding import compartment_name
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.resolution import fit_to_damage, leave
from rules_core.sverdlovsk.battle.setup import require_room
from rules_core.sverdlovsk.battle.state import MOST_POINTS, Battle, Breakage, Influence, Vessel
from rules_core.sverdlovsk.ships import systems
from rules_core.sverdlovsk.ships.ship import CHANNELS

_CHANNELS = {f"{channel}_energy": channel for channel in CHANNELS}
_SECRET = ("hull", "shields", *_CHANNELS)
_MOST_THREAT = 100
_MOST_INFLUENCES = 100


def override(play: Play, command: commands.Override) -> None:
    vessel, what, value = play.battle.vessel(command.ship), command.what, command.value
    quantity = Phrase(f"battle.quantity_{what}")
    if what == "threat":
        if command.compartment is None:
            raise Refusal("battle_refusals.name_compartment")
        compartment = stats.profile(vessel, play.rules).part(command.compartment).compartment
        place = compartment_name(vessel, compartment, play.rules)
        quantity = Phrase("battle.threat_in", place=place)
        vessel = vessel.with_threat(compartment, _within(value, _MOST_THREAT))
    else:
        vessel = _with_number(play, vessel, what, value)
    text = Phrase("battle.override", ship=vessel.name, quantity=quantity, value=value)
    if what in _SECRET:
        play.confide(vessel, text, mark="override")
    else:
        play.tell(text, mark="override")
    if vessel.active and not vessel.hull:
        vessel = leave(play, vessel, "disabled")
    elif vessel.status == "disabled" and what == "hull" and value:
        vessel = _back_in_action(play, vessel)
    play.put(fit_to_damage(play, vessel))
    if what == "initiative":
        play.battle = _reordered(play.battle)


def _with_number(play: Play, vessel: Vessel, what: str, value: int) -> Vessel:
    rules = play.rules
    if what == "hull":
        return changed(vessel, hull=_within(value, stats.most_hull(vessel, rules)))
    if what == "shields":
        return changed(vessel, shields=_within(value, stats.most_shields(vessel, rules)))
    if what == "repair_base":
        return changed(vessel, repair_base=_within(value, 100))
    if channel := _CHANNELS.get(what):
        has = vessel.energy.to(channel)
        _within(value, max(has, min(100, has + stats.output(vessel, rules) - vessel.energy.total)))
        return changed(vessel, energy=power.shifted(vessel.energy, channel, value - has))
    turn = play.battle.current
    if what == "initiative":
        return changed(vessel, initiative=value)
    if vessel.defence is None:
        raise Refusal("battle_refusals.not_flown")
    if what == "defence":
        return changed(vessel, defence=value)
    if turn.ship != vessel.number:
        raise Refusal("battle_refusals.not_its_turn", ship=vessel.name)
    play.set_turn(changed(turn, phase="manoeuvre", points=_within(value, MOST_POINTS)))
    return vessel


def _within(value: int, most: int) -> int:
    if not 0 <= value <= most:
        raise Refusal("battle_refusals.out_of_bounds", most=most)
    return value


def _reordered(battle: Battle) -> Battle:
    """Only the ships that are still to act change places."""
    acted = battle.order.index(battle.current.ship) + 1
    rest = sorted(battle.order[acted:], key=lambda n: -(battle.vessel(n).initiative or 0))
    return changed(battle, order=(*battle.order[:acted], *rest))


def modify(play: Play, command: commands.Modify) -> None:
    vessel, stat = play.battle.vessel(command.ship), known(play.rules.stat, command.stat)
    source = f"gm.{stat.id}"
    if command.amount:
        if len(vessel.influences) >= _MOST_INFLUENCES:
            raise Refusal("battle_refusals.too_many_effects", most=_MOST_INFLUENCES)
        effect, author = Effect(stat.id, command.amount), Phrase("battle.game_master")
        name = in_both_languages(author)
        vessel = vessel.with_influence(
            Influence(source=source, name=name, effects=(effect,), rounds=command.rounds)
        )
        change = play.rules.describe_effect(effect)
        text = Phrase("battle.modified", ship=vessel.name, effect=change, rounds=command.rounds)
    else:
        kept = tuple(each for each in vessel.influences if each.source != source)
        vessel = changed(vessel, influences=kept)
        text = Phrase("battle.unmodified", ship=vessel.name, stat=stat.name)
    play.tell(text, mark="override")
    play.put(fit_to_damage(play, vessel))


def override_hit(play: Play, command: commands.OverrideHit) -> None:
    hits = list(play.battle.hits)
    if command.hit >= len(hits):
        raise Refusal("battle_refusals.no_such_hit")
    hit = hits[command.hit] = changed(hits[command.hit], damage=command.damage)
    play.battle = changed(play.battle, hits=tuple(hits))
    target = play.battle.vessel(hit.target).name
    text = Phrase("battle.hit_overridden", target=target, weapon=hit.name, damage=hit.damage)
    play.tell(text, mark="override")


def override_shot(play: Play, command: commands.OverrideShot) -> None:
    shots = list(play.battle.shots)
    if command.shot >= len(shots):
        raise Refusal("battle_refusals.no_such_shot")
    shot = shots[command.shot]
    check = changed(shot.check, modifier=shot.check.modifier + command.total - shot.check.total)
    shots[command.shot] = changed(shot, check=check)
    play.battle = changed(play.battle, shots=tuple(shots))
    target = play.battle.vessel(shot.target).name
    text = Phrase("battle.shot_overridden", target=target, weapon=shot.name, total=check.total)
    play.tell(text, mark="override")


def set_status(play: Play, command: commands.SetStatus) -> None:
    vessel = play.battle.vessel(command.ship)
    if command.status not in ("withdrawn", "destroyed", "awaited"):
        require_room(play, vessel.cell, but=vessel.number)
    status = Phrase(f"battle.status_{command.status}")
    play.tell(Phrase("battle.status_set", ship=vessel.name, status=status), mark="override")
    if command.status == "active" and not vessel.active:
        play.put(_back_in_action(play, changed(vessel, hull=max(1, vessel.hull))))
    else:
        play.put(changed(vessel, status=command.status, leaving=None))


def _back_in_action(play: Play, vessel: Vessel) -> Vessel:
    play.tell(Phrase("battle.now_active", ship=vessel.name), mark="good")
    return changed(vessel, status="active", leaving=None)


def set_hand(play: Play, command: commands.SetHand) -> None:
    vessel = play.battle.vessel(command.ship)
    hands.require_member(vessel, command.member)
    hand, changes = vessel.crew[command.member], []
    if command.compartment is not None:
        if command.compartment > (rooms := len(systems.plan(vessel.ship, play.rules))):
            raise Refusal("battle_refusals.no_compartment", count=rooms)
        hand = changed(hand, compartment=command.compartment, aboard=None, captive=False)
        changes.append(compartment_name(vessel, command.compartment, play.rules))
    if command.wounded is not None:
        hand = changed(hand, wounded_in=play.battle.round if command.wounded else None)
        changes.append(Phrase("battle.hand_wounded" if command.wounded else "battle.hand_well"))
    if command.has_action is not None:
        hand = changed(hand, spent=() if command.has_action else ("other",))
        changes.append(Phrase("battle.hand_free" if command.has_action else "battle.hand_spent"))
    if changes:
        play.put(vessel.with_hand(command.member, hand))
        member = vessel.member_name(command.member)
        text = Phrase("battle.hand_set", ship=vessel.name, member=member, changes=tuple(changes))
        play.tell(text, mark="override")


def add_fault(play: Play, command: commands.AddFault) -> None:
    vessel = play.battle.vessel(command.ship)
    _ = play.battle.current  # Refuses outside a running battle.
    if not vessel.active:
        raise Refusal("battle_refusals.out_of_battle", ship=vessel.name)
    fault = Breakage(target=vessel.number, table="fumble")
    play.battle = changed(play.battle, breakages=(*play.battle.breakages, fault))
    play.tell(Phrase("battle.fault_added", ship=vessel.name), mark="override")
