"""The form of each action that is the ship's own, with its exact chances."""

from collections.abc import Callable
from math import fsum

from rules_core.common.wording import Area, Phrase, Wordable
from rules_core.kosmos import check_odds, facts
from rules_core.kosmos.aboard import manning, upkeep
from rules_core.kosmos.aboard.commands import Move
from rules_core.kosmos.aboard.craft import Craft, Shipmate
from rules_core.kosmos.checks import Verdict, oppose_margin
from rules_core.kosmos.fight.state import other
from rules_core.kosmos.ship_fight import boarding, gunnery, overclocking, piloting, stations, tactic
from rules_core.kosmos.ship_fight.commands import Breach, Manoeuvre, Overclock, Shoot, Steer
from rules_core.kosmos.ship_fight.state import Engagement
from rules_core.kosmos.ship_fight.stations import Contest
from rules_core.kosmos.ships import ship_combat
from rules_core.kosmos.ships.ship import Hit
from rules_core.kosmos.ships.ship_entries import StationAction
from rules_core.kosmos.ships.ship_sheet import systems
from rules_core.tools.controls.actions import (
    Choice,
)
from rules_core.tools.kosmos.aboard import ships
from rules_core.tools.kosmos.tracker.forms import Form, ShownForm, rating

caption = Area("fight_page")
phrase = Area("ship_fight_page")

_MANOEUVRES: tuple[Manoeuvre, ...] = ("pursue", "run", "grapple", "break_free")


def _verdicts(form: Form, scene: Engagement, contest: Contest) -> list[tuple[Verdict, float]]:
    """Every way that the roll can go, with its chance."""
    own, rules = contest.attempt, scene.rules
    if not contest.resistance:
        form.check(scene, own, rules.constants.difficulty)
        counts = check_odds.successes(own.die, own.modifier, None, rules)
        return [
            (Verdict("success", n - 1) if n else Verdict("failure"), p) for n, p in counts.items()
        ]
    theirs = contest.resistance[1]
    form.rolls(scene, own, theirs)
    margins = check_odds.margins(own.die, own.modifier, theirs.die, theirs.modifier, rules)
    specialties = own.die.specialty, theirs.die.specialty
    return [(oppose_margin(margin, *specialties, rules), p) for margin, p in margins.items()]


def _target(form: Form, scene: Engagement, craft: Craft, usual: Craft | None) -> Craft | None:
    there = [each for each in scene.ships(other(craft.side)) if not each.gone]
    choices = [Choice(each.id, each.name) for each in there]
    form.why_not = None if there else phrase("no_target")
    return scene.crafts.get(form.choose("target", choices, usual.id if usual else None))


def _station(
    form: Form, scene: Engagement, hand: Shipmate, station: str, action: StationAction
) -> str:
    """Someone away from the consoles runs to a free one."""
    if station:
        return station
    choices = [
        Choice(key, each.name, stations.why_not_man(scene, hand, key, action))
        for key, each in hand.craft.stations.items()
    ]
    return str(form.choose("station", choices))


def _title(hand: Shipmate, target: Craft | None) -> Wordable:
    return caption("acts_on", name=hand.name, target=target.name) if target else hand.name


def _aim(form: Form, scene: Engagement, target: Craft | None) -> tuple[str, str]:
    rules = scene.rules
    rows = [
        Choice(row.id, phrase("aim_at", damage=row.name, amount=-row.aim_penalty(rules)))
        for row in rules.ship_damage.values()
    ]
    aim = form.choose("aim", [Choice("", phrase("no_aim")), *rows])
    if not aim or not target:
        return "", ""
    row = rules.ship_damage[aim]
    if effects := facts.damage_facts(row, rules):
        form.notes.append(phrase("aim_effects", effects=effects))
    if row.compartment not in target.rooms:
        form.notes.append(phrase("no_such_room"))
    parts = ship_combat.breakable(target.ship, row, rules)
    choices = [Choice(part, upkeep.hit_name(target, Hit(aim, part))) for part in parts]
    return aim, form.choose("part", choices)


def _shoot(form: Form, scene: Engagement, hand: Shipmate, station: str) -> ShownForm:
    craft, rules = hand.craft, scene.rules
    station = _station(form, scene, hand, station, "shooting")
    target = _target(form, scene, craft, tactic.weakest(scene, craft))
    guns = systems(craft.ship, rules, "weapon")
    choices = [Choice(gun.id, gun.name, gunnery.why_not_fire(craft, gun.id)) for gun in guns]
    best = gunnery.best_weapon(craft)
    weapon = form.choose("weapon", choices, best.id if best else None, always=True)
    aim, part = _aim(form, scene, target)
    command = Shoot(
        **form.aid(scene, hand, "shooting"),
        their_modifier=form.number("their_modifier", 0, -100, 100),
        station=station,
        target=target.id if target else "",
        weapon=weapon,
        aim=aim,
        part=part,
    )
    if (contest := form.tried(gunnery.prepare, scene, command)) and target:
        gun = rules.upgrade[weapon]
        dealt = [
            (ship_combat.shot_damage(v, gun, rules), p) for v, p in _verdicts(form, scene, contest)
        ]
        form.chance(phrase("chance_hit"), fsum(p for damage, p in dealt if damage))
        if rules.house_rules.ship_raises == "extra_damage" or gun.extra_damage:
            form.figure(phrase("mean_damage"), phrase("number", n=fsum(d * p for d, p in dealt)))
        if not target.out and (out := gunnery.chance_to_disable(target, dealt, aim)) > 1e-9:
            form.chance(phrase("chance_out"), out)
        if gun.supplies_per_shot:
            form.notes.append(Phrase("ship_fight.shot_cost", cost=gun.supplies_per_shot))
    return form.view(phrase("shoot"), command, _title(hand, target))


def _steer(form: Form, scene: Engagement, hand: Shipmate, station: str) -> ShownForm:
    craft, rules = hand.craft, scene.rules
    station = _station(form, scene, hand, station, "piloting")
    usual = next(iter(scene.grappled_with(craft)), None) or tactic.weakest(scene, craft)
    target = _target(form, scene, craft, usual)
    choices = [
        Choice(m, phrase(m), piloting.why_not_steer(scene, craft, target, m) if target else None)
        for m in _MANOEUVRES
    ]
    manoeuvre = form.choose("manoeuvre", choices, "run" if craft.lead else None, look="segments")
    command = Steer(
        **form.aid(scene, hand, "piloting"),
        their_modifier=form.number("their_modifier", 0, -100, 100),
        station=station,
        target=target.id if target else "",
        manoeuvre=manoeuvre,
    )
    if contest := form.tried(piloting.prepare, scene, command):
        verdicts = _verdicts(form, scene, contest)
        form.chance(caption("chance_success"), fsum(p for v, p in verdicts if v.success))
        if manoeuvre == "run":
            step = rules.constants.chase_step
            leads = (
                (ship_combat.new_lead(craft.lead, v, fleeing=True, most=step), p)
                for v, p in verdicts
            )
            away = fsum(p for lead, p in leads if ship_combat.has_escaped(lead, rules))
            if ship_combat.has_escaped(craft.lead + step, rules):
                form.chance(phrase("chance_escape"), away)
    elif not form.why_not:
        form.notes.append(phrase("no_roll"))
    return form.view(phrase(manoeuvre), command, _title(hand, target))


def _overclock(form: Form, scene: Engagement, hand: Shipmate, station: str) -> ShownForm:
    bonus, done = scene.rules.constants.overclock_bonus, Phrase("ship_fight.already_overclocked")
    choices = [
        Choice(e, phrase(f"boost_{e}", bonus=bonus), done if e in hand.craft.boosts else None)
        for e in ("shooting", "piloting")
    ]
    boost = form.choose("boost", choices, look="segments")
    command = Overclock(boost=boost, **form.aid(scene, hand, "repair"))
    if attempt := form.tried(overclocking.prepare, scene, command):
        chances = form.success(scene, attempt, scene.rules.constants.overclock_difficulty)
        form.chance(phrase("chance_overload"), chances.critical_failure, "bad")
    return form.view(phrase("overclock"), command)


def _breach(form: Form, scene: Engagement, hand: Shipmate, station: str) -> ShownForm:
    target = _target(form, scene, hand.craft, next(iter(scene.grappled_with(hand.craft)), None))
    attempts = {skill: hand.attempt(skill, boarding.BOARDING) for skill in ("repair", "computers")}
    choices = [Choice(skill, attempt.skill) for skill, attempt in attempts.items()]
    best = max(attempts, key=lambda skill: rating(attempts[skill]))
    skill = form.choose("skill", choices, best, look="segments")
    command = Breach(
        target=target.id if target else "", skill=skill, **form.aid(scene, hand, skill)
    )
    if attempt := form.tried(boarding.prepare, scene, command):
        form.success(scene, attempt, scene.rules.constants.breach_difficulty)
    return form.view(phrase("breach"), command, _title(hand, target))


def _move(form: Form, scene: Engagement, hand: Shipmate, station: str) -> ShownForm:
    places = [
        Choice(each.id, each.name, manning.why_not_move(scene, hand, str(each.id)))
        for each in ships.places(hand.craft)
    ]
    place = form.choose("place", places)
    form.why_not = manning.why_not_move(scene, hand, place)
    form.notes.append(phrase("move_hint"))
    return form.view(phrase("move"), Move(hand.id, place))


FORMS: dict[str, Callable[[Form, Engagement, Shipmate, str], ShownForm]] = {
    "shoot": _shoot,
    "steer": _steer,
    "repair": lambda form, scene, hand, _: ships.repair_form(form, scene, hand),
    "overclock": _overclock,
    "breach": _breach,
    "move": _move,
}
