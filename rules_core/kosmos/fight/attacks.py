"""The opposed Combat check, in which either side can be the one who gets hurt."""

from dataclasses import dataclass

from rules_core.common.entries import known
from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, require
from rules_core.kosmos.checks import judge, oppose
from rules_core.kosmos.fight import actions, falling, legal, odds
from rules_core.kosmos.fight.commands import Attack
from rules_core.kosmos.fight.fighter import Fighter, Holding, by_game_master
from rules_core.kosmos.fight.harm import UNHARMED, Harm, armour_bonus, armour_lines, harm
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Pending
from rules_core.kosmos.rerolls import Attempt

_ATTACKING, _DEFENDING = ("attacking",), ("defending",)


@dataclass(slots=True)
class Exchange:
    """How the rolls came out. With no loser it is a tie, or a miss that goes unanswered."""

    loser: Fighter | None = None
    harm: Harm = UNHARMED
    margin: int = 0
    armour: int = 0
    tie: bool = False


def can_strike_back(attacker: Fighter, defender: Fighter) -> bool:
    """The rules' answer, which the game master may overrule."""
    return defender.state == "up" and (
        defender.has_gun or "long_range" not in attacker.every_factor
    )


def prepare(scene: Scene, command: Attack) -> tuple[Attempt, Attempt | None]:
    """The attack and the defence. Someone who is down does not resist, and so does not roll."""
    attacker, defender = scene[command.who], scene[command.target]
    require(legal.attack(scene, attacker, defender))
    holding = _ATTACKING + _against(defender)
    extra = armour_lines(attacker.armour(_ATTACKING), scene.rules)
    if command.aim:
        spot = known(scene.rules.injury, command.aim)
        holding += ("called_shot",)
        extra += (Line(Phrase("fight.called_shot"), -spot.aim_penalty(scene.rules)),)
    attack = actions.prepare(scene, command, "combat", holding, extra)
    if defender.state != "up":
        return attack, None
    holding = _DEFENDING + _against(attacker)
    extra = armour_lines(defender.armour(_DEFENDING), scene.rules)
    extra += by_game_master(command.their_modifier)
    return attack, defender.attempt("combat", holding, extra=extra)


def _against(foe: Fighter) -> Holding:
    """A knife counts unless the foe has a ranged weapon in hand."""
    return () if foe.has_gun and foe.state == "up" else ("foe_without_gun",)


def strikes_back(scene: Scene, command: Attack) -> bool:
    attacker, defender = scene[command.who], scene[command.target]
    if command.strikes_back is None:
        return can_strike_back(attacker, defender)
    return command.strikes_back and defender.state == "up"


def chances(scene: Scene, command: Attack) -> odds.AttackChances:
    """Exact, before any token is spent."""
    attack, defence = prepare(scene, command)
    own = _stance(scene, attack, scene[command.who].armour(_ATTACKING))
    armour = scene[command.target].armour(_DEFENDING)
    if defence is None:
        return odds.unopposed_chances(own, armour, scene.rules)
    theirs = _stance(scene, defence, armour)
    return odds.attack_chances(own, theirs, scene.rules, strikes_back=strikes_back(scene, command))


def _stance(scene: Scene, attempt: Attempt, armour: int) -> odds.Stance:
    return odds.Stance(attempt.die, attempt.modifier - armour_bonus(armour, scene.rules), armour)


def attack(scene: Scene, command: Attack) -> None:
    own, defence = prepare(scene, command)
    attacker, defender = scene[command.who], scene[command.target]
    actions.commit(scene, command)
    answered = strikes_back(scene, command)
    if command.strikes_back is not None and answered != can_strike_back(attacker, defender):
        key = "fight.may_strike_back" if answered else "fight.cannot_strike_back"
        scene.report(key, "override", name=defender.name)
    if defence:
        actions.own_up(scene, defender, command.their_modifier)
    if command.aim:
        scene.report("fight.aims", name=attacker.name, place=scene.rules.injury[command.aim].place)
    rolls = [scene.throw(attacker, own, opposed=defence is not None)]
    difficulty = 0
    if defence:
        rolls.append(scene.throw(defender, defence, opposed=True))
    else:
        bonus = armour_bonus(defender.armour(_DEFENDING), scene.rules)
        difficulty = scene.rules.constants.difficulty + bonus
    scene.pending = Pending(
        "attack", attacker.id, tuple(rolls), defender.id, command.aim, answered, difficulty
    )


def exchange(scene: Scene, pending: Pending) -> Exchange:
    """What accepting the rolls as they stand would do."""
    rolls, rules = pending.rolls, scene.rules
    if len(rolls) > 1:
        verdict = oppose(rolls[0].check, rolls[1].check, rules)
    else:
        verdict = judge(rolls[0].check, pending.difficulty, rules)
    if verdict.outcome == "success":
        loser, holding = scene[pending.target], _DEFENDING
    elif verdict.outcome == "failure" and pending.strikes_back:
        loser, holding = scene[pending.who], _ATTACKING
    else:
        return Exchange(tie=verdict.outcome == "tie")
    margin, armour = abs(verdict.margin), loser.armour(holding)
    return Exchange(loser, harm(margin, armour, rules), margin, armour)


def settle(scene: Scene, pending: Pending) -> None:
    attacker, defender = scene[pending.who], scene[pending.target]
    result = exchange(scene, pending)
    if scene.events is not None:
        _tell(scene, pending, result)
    if result.loser is defender:
        falling.suffer(scene, defender, result.harm, attacker.nonlethal, pending.injury)
    elif result.loser is attacker:
        falling.suffer(scene, attacker, result.harm, defender.nonlethal)


def _tell(scene: Scene, pending: Pending, result: Exchange) -> None:
    attacker, defender, done = scene[pending.who], scene[pending.target], result.harm
    opposed = len(pending.rolls) > 1
    details = [] if opposed else list(actions.judged(scene, pending))
    if result.loser is None:
        key = "fight.tie" if result.tie else "fight.miss"
    else:
        what = "wounds" if done.wounds else "shock" if done.shock else "armour"
        key = f"fight.{'hit' if result.loser is defender else 'backfire'}_{what}"
        if not opposed and done.shock:
            key = "fight.hit_fallen" if done.wounds else "fight.hit_fallen_lightly"
        if opposed and not result.margin:
            details.append(Phrase("fight.specialty_takes_tie"))
        cut = result.armour - armour_bonus(result.armour, scene.rules)
        working = "fight.margin_less_armour" if cut else "fight.margin"
        details.append(Phrase(working, margin=result.margin, armour=cut, wounds=done.wounds))
    scene.report(
        key,
        "harm" if done.shock else "",
        pending.rolls,
        details,
        name=attacker.name,
        target=defender.name,
        wounds=done.wounds,
    )
