"""A battle's ships that have records in the campaign.

The engine plays on a `Vessel`. After each command `written` puts what outlasts the battle on its
`ship`: hull, damaged modules, wounds, captivity, its loss, and at the end a report for the port.
"""

from collections.abc import Collection
from itertools import count

from rules_core.common.copying import changed
from rules_core.common.records import Records, Relabel
from rules_core.common.remembering import by_identity
from rules_core.common.wording import (
    LANGUAGES,
    NO_TEXT,
    Area,
    Phrase,
    Refusal,
    Text,
    in_both_languages,
    require,
    say,
)
from rules_core.dice.sources import Dice
from rules_core.sverdlovsk.battle import commands, power, stats
from rules_core.sverdlovsk.battle.play import Play
from rules_core.sverdlovsk.battle.state import NO_ENERGY, Battle, Damage, Hand, Status, Vessel
from rules_core.sverdlovsk.crews.crew import LONGEST_NAME, Crew, Deed, Member
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships import condition, keeping, systems
from rules_core.sverdlovsk.ships.ship import MOST_REPORTS, Loss, Report, Result, Ship, Spoil

word = Area("sverdlovsk_condition")
_LOSSES: dict[Status, Loss] = {
    "surrendered": "captured",
    "captured": "captured",
    "destroyed": "destroyed",
}


def admitted(battle: Battle, ship: Ship, rules: Rules) -> Ship:
    """The ship as it joins this battle, or the reason why it cannot."""
    for other in battle.vessels:
        if ship.id and ship.id == other.ship.id:
            raise Refusal("sverdlovsk_condition.already_here", ship=other.name)
        if ship.crew.id and ship.crew.id == other.ship.crew.id:
            raise Refusal("sverdlovsk_condition.crew_already_here", ship=other.name)
    ship = condition.as_it_sails(ship, rules)
    require(condition.why_grounded(ship, rules))
    return ship


def arrived(vessel: Vessel, name: Text, rules: Rules) -> Vessel:
    """A newcomer brings its damage and wounds along."""
    ship = vessel.ship
    vessel = _as_recorded(changed(vessel, kept=bool(ship.id)), rules)
    shields = min(vessel.shields, stats.most_shields(vessel, rules))
    return changed(vessel, shields=shields, alias=NO_TEXT if name == ship.name else name)


def why_grounded(battle: Battle, rules: Rules) -> Phrase | None:
    """A ship may be lost in another battle while this one waits to start."""
    ships = (each.ship for each in battle.vessels if each.kept and each.active)
    return next(filter(None, (condition.why_grounded(ship, rules) for ship in ships)), None)


def unique(name: Text, taken: Collection[Text]) -> Text:
    """The log must tell sister ships apart, in either language."""

    def free(text: Text) -> bool:
        return not any(say(text, lang) == say(each, lang) for each in taken for lang in LANGUAGES)

    en, ru = (name.en or name.ru)[: LONGEST_NAME - 3], (name.ru or name.en)[: LONGEST_NAME - 3]
    numbered = (Text(f"{en}-{number}", f"{ru}-{number}") for number in count(2))
    return name if free(name) else next(filter(free, numbered))


def keep(play: Play, command: commands.Keep) -> None:
    vessel = play.battle.vessel(command.ship)
    if vessel.kept:
        raise Refusal("sverdlovsk_condition.already_kept", ship=vessel.name)
    play.put(changed(vessel, kept=True, ship=_as_it_stands(vessel, play.rules)))
    play.tell(word("kept", ship=vessel.name))


def written(before: Battle, after: Battle, rules: Rules) -> Battle:
    if not any(each.kept for each in after.vessels):
        return after
    earlier = {each.ship.id: each for each in before.vessels if each.ship.id}
    vessels = (
        _filed(after, _written(earlier.get(each.ship.id), each, rules), rules)
        if each.kept
        else each
        for each in after.vessels
    )
    return changed(after, vessels=tuple(vessels))


def _written(before: Vessel | None, vessel: Vessel, rules: Rules) -> Vessel:
    """Only what has just changed: the record may know better, say of a ransom paid since."""
    old, new = vessel.ship, _as_it_stands(vessel, rules)
    if before and before.hull == vessel.hull:
        new = changed(new, hull_lost=old.hull_lost)
    if before and before.damage == vessel.damage:
        new = changed(new, damaged=old.damaged)
    if before and _LOSSES.get(before.status) == _LOSSES.get(vessel.status):
        new = changed(new, lost=old.lost)
    return vessel if new == old else changed(vessel, ship=new)


def _as_it_stands(vessel: Vessel, rules: Rules) -> Ship:
    ship = vessel.ship
    members = tuple(
        changed(member, wounded=hand.wounded, captive=hand.captive)
        for member, hand in zip(ship.crew.members, vessel.crew, strict=True)
    )
    return changed(
        ship,
        hull_lost=max(0, _standing_hull(vessel, rules) - vessel.hull),
        damaged=tuple(vessel.threat),
        lost=_LOSSES.get(vessel.status),
        crew=changed(ship.crew, members=members),
    )


def _standing_hull(vessel: Vessel, rules: Rules) -> int:
    return max(1, stats.profile(vessel, rules).standing("hull", None)[1])


def _filed(battle: Battle, vessel: Vessel, rules: Rules) -> Vessel:
    """An override may change the ending, or reopen the battle, until the report is settled."""
    reports = list(vessel.ship.reports)
    if vessel.filed and vessel.filed not in reports:
        return vessel
    due = battle.stage == "over" and condition.has_career(rules) and not vessel.awaited
    report = _report(battle, vessel, rules) if due else None
    if report == vessel.filed:
        return vessel
    if vessel.filed:
        reports.remove(vessel.filed)
    reports += [report] if report else []
    ship = changed(vessel.ship, reports=tuple(reports[-MOST_REPORTS:]))
    return changed(vessel, ship=ship, filed=report)


def _report(battle: Battle, vessel: Vessel, rules: Rules) -> Report:
    present = [each for each in battle.vessels if not each.awaited]
    side = [each for each in present if each.team == vessel.team and each.kept]
    others = [each for each in present if each.team != vessel.team]
    foes = [each for each in others if not each.derelict]
    result, scenario = _result(battle, vessel), rules.scenario.get(battle.scenario)
    # The spoils are dealt out in turn among the kept ships that hold the field.
    takers = [each.number for each in side if each.active]
    beaten = [each for each in others if each.status in ("disabled", "surrendered", "captured")]
    takes = result == "won" and vessel.number in takers
    spoils = beaten[takers.index(vessel.number) :: len(takers)] if takes else []
    against = word("against", foes=[each.name for each in (foes or others)[:3]])
    on_mission = battle.mission and vessel.team == battle.players
    return Report(
        title=battle.name or (scenario.name if scenario else in_both_languages(against)),
        result=result,
        scenario=battle.scenario[:64],
        foes=tuple(each.ship.ship_class for each in foes),
        shares=len(side),
        spoils=tuple(_spoil(each, rules) for each in spoils),
        deed=Deed(battle.mission, battle.approach, result == "won") if on_mission else None,
    )


def _result(battle: Battle, vessel: Vessel) -> Result:
    if battle.winner == vessel.team:
        return "won"
    if vessel.status == "withdrawn":
        return "escaped"
    return "lost" if battle.winner else "drawn"


def _spoil(foe: Vessel, rules: Rules) -> Spoil:
    ship = changed(_as_it_stands(foe, rules), id="", crew=Crew(), lost=None, reports=())
    return Spoil(ship=ship, prize=foe.status != "disabled", recorded=foe.kept)


def relabelled(battle: Battle, relabel: Relabel) -> Battle:
    vessels = (changed(v, ship=v.ship.relabelled(relabel)) if v.kept else v for v in battle.vessels)
    return changed(battle, vessels=tuple(vessels))


def parted(battle: Battle, before: Records, rules: Rules) -> tuple[Battle, Records]:
    records = keeping.records_of((each.ship for each in battle.vessels if each.kept), before)
    vessels = tuple(_bare(each, rules) if each.kept else each for each in battle.vessels)
    return changed(battle, vessels=vessels), records


def _bare(vessel: Vessel, rules: Rules) -> Vessel:
    """Its `hull` is only what an override put above the ship's own; its `shields`, those lost.

    Of the ship there remain ids, and the allocation of energy that the battle last saw.
    """
    ship = vessel.ship
    crew = Crew(members=tuple(Member(id=each.id) for each in ship.crew.members))
    return changed(
        vessel,
        ship=Ship(id=ship.id, crew=crew, energy=ship.energy),
        alias=NO_TEXT,
        hull=max(0, vessel.hull - _standing_hull(vessel, rules)),
        shields=max(0, stats.most_shields(vessel, rules) - vessel.shields),
    )


# Every command joins each ship twice, and seldom changes one.
_stations, _hull = by_identity(systems.stations), by_identity(condition.hull)


def joined(bare: Battle, records: Records, rules: Rules) -> Battle:
    if not any(each.kept for each in bare.vessels):
        return bare
    vessels, taken = [], {each.name for each in bare.vessels if not each.kept}
    for vessel in bare.vessels:
        if vessel.kept:
            ship = keeping.whole_ship(records, vessel.ship.id)
            name = unique(in_both_languages(condition.called(ship, rules)), taken)
            taken.add(name)
            vessel = changed(vessel, alias=NO_TEXT if name == ship.name else name)
            vessel = _rejoined(bare, vessel, ship, rules)
        vessels.append(vessel)
    return _aimed_at_what_is_there(changed(bare, vessels=tuple(vessels)), rules)


def _rejoined(battle: Battle, bare: Vessel, ship: Ship, rules: Rules) -> Vessel:
    hands = dict(zip((each.id for each in bare.ship.crew.members), bare.crew, strict=True))
    rooms, crew = len(systems.plan(ship, rules)), []
    for member, post in zip(ship.crew.members, _stations(ship, rules), strict=True):
        hand = hands.get(member.id, Hand(compartment=post))
        crew.append(hand if hand.compartment <= rooms else changed(hand, compartment=post))
    vessel = _as_recorded(changed(bare, ship=ship, crew=tuple(crew)), rules)
    shields = max(0, stats.most_shields(vessel, rules) - bare.shields)
    vessel = changed(vessel, hull=vessel.hull + bare.hull, shields=shields)
    if not battle.round and ship.energy != bare.ship.energy:
        vessel = changed(vessel, energy=ship.energy, cut=NO_ENERGY, may_shed=False)
    if ship.lost and vessel.active and battle.turn:
        vessel = changed(vessel, leaving=vessel.leaving or "withdrawn")
    return power.settle(Play(battle, Dice(), rules), vessel)


def _as_recorded(vessel: Vessel, rules: Rules) -> Vessel:
    """The record says what is damaged and who is hurt; the battle, how badly and since when."""
    ship, levels = vessel.ship, vessel.threat
    threat = condition.threat(ship, rules).items()
    return changed(
        vessel,
        hull=_hull(ship, rules),
        damage=tuple(Damage(room, levels.get(room, level)) for room, level in threat),
        crew=tuple(map(_as_they_are, vessel.crew, ship.crew.members)),
    )


def _as_they_are(hand: Hand, member: Member) -> Hand:
    return changed(
        hand,
        wounded_in=(hand.wounded_in or 0) if member.wounded else None,
        captive=member.captive,
        aboard=None if hand.captive and not member.captive else hand.aboard,
    )


def _aimed_at_what_is_there(battle: Battle, rules: Rules) -> Battle:
    """Harm that is on its way to a module since taken out falls on a random one."""

    def room(target: int, compartment: int | None) -> int | None:
        parts = stats.profile(battle.vessel(target), rules).parts
        return compartment if compartment in parts else None

    return changed(
        battle,
        shots=tuple(changed(each, aim=room(each.target, each.aim)) for each in battle.shots),
        breakages=tuple(
            changed(each, compartment=room(each.target, each.compartment))
            for each in battle.breakages
        ),
    )
