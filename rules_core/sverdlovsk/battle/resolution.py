"""The end of a round: old threat grows, and then all of the round's harm lands at once."""

from collections import defaultdict
from collections.abc import Sequence

from rules_core.common.copying import changed
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.battle import gunnery, power, stats
from rules_core.sverdlovsk.battle.boarding import compartment_name
from rules_core.sverdlovsk.battle.formulas import absorb
from rules_core.sverdlovsk.battle.play import Play, describe
from rules_core.sverdlovsk.battle.state import Breakage, Damage, Hit, Influence, Status, Vessel
from rules_core.sverdlovsk.entries import Mishap
from rules_core.sverdlovsk.ships import deck, systems

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)


def resolve(play: Play) -> None:
    gunnery.judge_waiting(play)
    hits: dict[int, list[Hit]] = defaultdict(list)
    breakages: dict[int, list[Breakage]] = defaultdict(list)
    for hit in play.battle.hits:
        hits[hit.target].append(hit)
    for breakage in play.battle.breakages:
        breakages[breakage.target].append(breakage)
    key = "battle.resolution" if hits or breakages else "battle.quiet_resolution"
    play.tell(Phrase(key, round=play.battle.round))
    vessels = [
        _resolve_ship(play, each, hits[each.number], breakages[each.number])
        if each.active
        else _next_round(each)
        for each in play.battle.vessels
    ]
    play.battle = changed(play.battle, vessels=tuple(vessels), hits=(), breakages=(), turn=None)


def _resolve_ship(
    play: Play, vessel: Vessel, hits: Sequence[Hit], breakages: Sequence[Breakage]
) -> Vessel:
    if hits:
        vessel = _take_hits(play, vessel, hits)
    if not vessel.hull:
        return _next_round(leave(play, vessel, "disabled"))
    if vessel.leaving:
        return _next_round(leave(play, vessel, vessel.leaving))
    vessel = _grow_threat(play, _heal(play, vessel))
    for breakage in breakages:
        vessel = _break(play, vessel, breakage)
    return fit_to_damage(play, _next_round(vessel))


def leave(play: Play, vessel: Vessel, status: Status) -> Vessel:
    play.tell(Phrase(f"battle.now_{status}", ship=vessel.name), mark="harm")
    return changed(vessel, status=status, leaving=None)


def fit_to_damage(play: Play, vessel: Vessel) -> Vessel:
    """Shields and energy go no higher than the modules that still work allow."""
    most = stats.most_shields(vessel, play.rules)
    if vessel.shields > most:
        vessel = changed(vessel, shields=most)
        play.confide(vessel, Phrase("battle.shields_shrink", ship=vessel.name, shields=most))
    return power.settle(play, vessel)


def _take_hits(play: Play, vessel: Vessel, hits: Sequence[Hit]) -> Vessel:
    armour = stats.value(vessel, "armour", play.rules)
    dealt = [max(0, hit.damage - armour) for hit in hits]
    damage, drain = sum(dealt), sum(hit.drain for hit in hits)
    pierce = sum(min(hit.pierce, each) for hit, each in zip(hits, dealt, strict=True))
    loss = absorb(vessel.shields, vessel.hull, damage, pierce=pierce, drain=drain)
    vessel = changed(vessel, shields=vessel.shields - loss.shields, hull=vessel.hull - loss.hull)
    details = [Phrase("battle.hits_sum", hits=tuple(hit.damage for hit in hits))]
    traits = {"armour": -armour, "pierce": pierce, "drain": drain}
    details += [Phrase(f"battle.by_{trait}", amount=n) for trait, n in traits.items() if n]
    details.append(Phrase("battle.loss", shields=loss.shields, hull=loss.hull))
    taken = Phrase("battle.takes", ship=vessel.name, damage=damage)
    text = Phrase("battle.left_with", taken=taken, shields=vessel.shields, hull=vessel.hull)
    play.confide(vessel, text, details, "harm", outwardly=taken)
    return vessel


def _heal(play: Play, vessel: Vessel) -> Vessel:
    patients = [
        member
        for member, hand in enumerate(vessel.crew)
        if hand.wounded_in is not None and hand.wounded_in < play.battle.round and not hand.away
    ]
    for member in patients and patients[: max(0, stats.value(vessel, "heal", play.rules))]:
        vessel = vessel.with_hand(member, changed(vessel.crew[member], wounded_in=None))
        text = Phrase("battle.healed", ship=vessel.name, member=vessel.member_name(member))
        play.tell(text, mark="good")
    return vessel


def _grow_threat(play: Play, vessel: Vessel) -> Vessel:
    growth = play.rules.constants.threat_growth
    if not (vessel.damage and growth):
        return vessel
    damage = tuple(Damage(each.compartment, each.threat + growth) for each in vessel.damage)
    levels = tuple(
        Phrase(
            "battle.threat_level",
            place=compartment_name(vessel, each.compartment, play.rules),
            level=each.threat,
        )
        for each in damage
    )
    play.tell(Phrase("battle.threat_grows", ship=vessel.name, levels=levels), mark="harm")
    return changed(vessel, damage=damage)


def _break(play: Play, vessel: Vessel, breakage: Breakage) -> Vessel:
    fitted = list(stats.profile(vessel, play.rules).parts)
    if not fitted:
        return vessel
    compartment = breakage.compartment
    if breakage.threat:
        compartment = compartment or _pick(play, vessel, fitted)
        vessel = _damage(play, vessel, compartment, breakage.threat)
    if breakage.table is None:
        return vessel
    table = play.rules.table[breakage.table]
    face = _roll(play, table.die, Phrase("battle.dice_for", ship=vessel.name, purpose=table.name))
    row = table.row(face)
    details = [Phrase("battle.table_roll", table=table.name, die=table.die, face=face)]
    if row.effects:
        source = f"table.{table.id}"
        influence = Influence(source=source, name=row.name, effects=row.effects, waiting=True)
        vessel = vessel.with_influence(influence)
        details += describe(influence, play.rules)
    play.tell(Phrase("battle.mishap", ship=vessel.name, name=row.name, text=row.text), details)
    if row.threat or row.spreads or row.wounds:
        vessel = _suffer(play, vessel, compartment or _pick(play, vessel, fitted), row)
    return vessel


def _suffer(play: Play, vessel: Vessel, compartment: int, mishap: Mishap) -> Vessel:
    rules = play.rules
    if mishap.threat:
        vessel = _damage(play, vessel, compartment, mishap.threat)
    fitted = stats.profile(vessel, rules).parts
    if mishap.spreads and compartment in fitted:
        beside = deck.neighbours(systems.plan(vessel.ship, rules), compartment)
        if nearby := [number for number in beside if number in fitted]:
            threat = rules.constants.starting_threat
            vessel = _damage(play, vessel, _pick(play, vessel, nearby), threat)
    for member, hand in enumerate(vessel.crew):
        if mishap.wounds and hand.compartment == compartment and not hand.away:
            vessel = vessel.with_hand(member, changed(hand, wounded_in=play.battle.round))
            text = Phrase("battle.takes_wound", ship=vessel.name, member=vessel.member_name(member))
            play.tell(text, mark="harm")
    return vessel


def _pick(play: Play, vessel: Vessel, compartments: Sequence[int]) -> int:
    if len(compartments) == 1:
        return compartments[0]
    purpose = Phrase("battle.dice_module", ship=vessel.name, numbers=tuple(compartments))
    return compartments[_roll(play, len(compartments), purpose) - 1]


def _roll(play: Play, sides: int, purpose: Phrase) -> int:
    """Whoever throws real dice is told how to get one that no set has."""
    die = next(each for each in _REAL_DICE if each >= sides)
    if die != sides:
        purpose = Phrase("battle.dice_odd", purpose=purpose, sides=sides, die=die)
    play.dice.about(purpose)
    return play.dice.roll(sides)


def _damage(play: Play, vessel: Vessel, compartment: int, threat: int) -> Vessel:
    level = vessel.threat.get(compartment, 0) + threat
    place = compartment_name(vessel, compartment, play.rules)
    play.tell(Phrase("battle.damaged", ship=vessel.name, place=place, level=level), mark="harm")
    return vessel.with_threat(compartment, level)


def _next_round(vessel: Vessel) -> Vessel:
    influences = tuple(
        changed(each, waiting=False, rounds=each.rounds - (not each.waiting))
        for each in vessel.influences
        if each.waiting or each.rounds > 1
    )
    crew = tuple([changed(hand, spent=()) if hand.spent else hand for hand in vessel.crew])
    return changed(vessel, influences=influences, crew=crew, defence=None)
