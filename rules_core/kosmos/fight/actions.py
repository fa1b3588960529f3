"""What goes into any roll that a combatant chooses to make, and the simpler actions."""

from rules_core.common.entries import known
from rules_core.common.modifiers import Line
from rules_core.common.wording import Phrase, Refusal, require
from rules_core.kosmos.checks import Verdict, judge
from rules_core.kosmos.fight import legal
from rules_core.kosmos.fight.commands import Rolled, ShakeOff, SkillCheck, Wield
from rules_core.kosmos.fight.fighter import Fighter, Holding, by_game_master
from rules_core.kosmos.fight.scene import Scene
from rules_core.kosmos.fight.state import Decision, Pending
from rules_core.kosmos.people import catalogue, sheet, upkeep
from rules_core.kosmos.rerolls import Attempt


def prepare(
    scene: Scene, command: Rolled, skill: str, holding: Holding, extra: tuple[Line, ...] = ()
) -> Attempt:
    """The roll with its help and gear. It changes nothing, so the odds can be shown first."""
    fighter = scene[command.who]
    helper = scene[command.helper] if command.helper else None
    if helper:
        require(legal.give_help(scene, helper, fighter, skill))
    for gear in command.using:
        require(legal.use(fighter, gear))
    extra += by_game_master(command.modifier)
    return fighter.attempt(skill, holding, helper=helper, using=command.using, extra=extra)


def commit(scene: Scene, command: Rolled, *, takes_action: bool = True) -> None:
    """Pays for a prepared roll: the action, the helper's action and the one-use gear."""
    fighter, counts_turns = scene[command.who], scene.phase == "fighting"
    if takes_action:
        fighter.acted = counts_turns
    if command.helper:
        helper = scene[command.helper]
        helper.acted = counts_turns
        scene.report("fight.helps", helper=helper.name, name=fighter.name)
    own_up(scene, fighter, command.modifier)
    for gear in dict.fromkeys(command.using) if command.using else ():
        fighter.sheet = upkeep.use_up(fighter.sheet, upkeep.UseUp((gear,)), scene.rules)
        used = catalogue.gear(fighter.sheet, scene.rules)[gear]
        scene.report("fight.uses", name=fighter.name, gear=used.name)


def own_up(scene: Scene, fighter: Fighter, modifier: int) -> None:
    """The game master's modifier to a roll goes into the log."""
    if modifier:
        scene.report("fight.roll_modified", "override", name=fighter.name, amount=modifier)


def hold_check(
    scene: Scene,
    kind: Decision,
    who: str,
    attempt: Attempt,
    difficulty: int,
    *,
    target: str = "",
    injury: str = "",
) -> None:
    """Rolls against a difficulty, and leaves the result to be accepted."""
    roll = scene.throw(scene[who], attempt)
    scene.pending = Pending(kind, who, (roll,), target, injury, difficulty=difficulty)


def verdict(scene: Scene, pending: Pending) -> Verdict:
    return judge(pending.rolls[0].check, pending.difficulty, scene.rules)


def judged(scene: Scene, pending: Pending) -> tuple[Phrase, ...]:
    """The last line of a check's arithmetic."""
    if scene.events is None:
        return ()
    result = verdict(scene, pending).phrase()
    return (Phrase("fight.against_difficulty", difficulty=pending.difficulty, result=result),)


def prepare_skill_check(scene: Scene, command: SkillCheck) -> Attempt:
    fighter = scene[command.who]
    require(legal.act(scene, fighter))
    require_skill(fighter, command.skill)
    return prepare(scene, command, command.skill, ())


def require_skill(fighter: Fighter, skill: str) -> None:
    known(sheet.skills(fighter.sheet, fighter.rules), skill)


def skill_check(scene: Scene, command: SkillCheck) -> None:
    attempt = prepare_skill_check(scene, command)
    commit(scene, command)
    usual = scene.rules.constants.difficulty
    difficulty = usual if command.difficulty is None else command.difficulty
    hold_check(scene, "check", command.who, attempt, difficulty)


def settle_skill_check(scene: Scene, pending: Pending) -> None:
    result, label = verdict(scene, pending).phrase(), pending.rolls[0].label
    details = judged(scene, pending)
    scene.report("fight.checks", rolls=pending.rolls, details=details, label=label, result=result)


def prepare_shake_off(scene: Scene, command: ShakeOff) -> Attempt:
    require(legal.shake_off(scene, scene[command.who]))
    return prepare(scene, command, "endurance", ("shaking_off",))


def shake_off(scene: Scene, command: ShakeOff) -> None:
    """One free try a turn."""
    attempt = prepare_shake_off(scene, command)
    commit(scene, command, takes_action=False)
    scene[command.who].tried_shaking_off = scene.phase == "fighting"
    difficulty = scene.rules.constants.shock_difficulty
    hold_check(scene, "shake_off", command.who, attempt, difficulty)


def settle_shake_off(scene: Scene, pending: Pending) -> None:
    fighter, rolls, details = scene[pending.who], pending.rolls, judged(scene, pending)
    if verdict(scene, pending).success:
        fighter.shocked = False
        scene.report("fight.shakes_off", "good", rolls, details, name=fighter.name)
    elif fighter.tokens >= scene.rules.constants.shock_cost or scene.phase != "fighting":
        scene.report("fight.still_shocked", "", rolls, details, name=fighter.name)
    else:
        fighter.acted, fighter.shocked = True, False
        scene.report("fight.loses_action", "", rolls, details, name=fighter.name)


def token_on_shock(scene: Scene, fighter: Fighter) -> None:
    require(legal.token_on_shock(scene, fighter))
    fighter.sheet = upkeep.buy_off_shock(fighter.sheet, upkeep.BuyOffShock(), scene.rules)
    cost = scene.rules.constants.shock_cost
    scene.report("fight.token_on_shock", "good", name=fighter.name, cost=cost)


def token_on_narration(scene: Scene, fighter: Fighter) -> None:
    require(legal.token_on_narration(scene, fighter))
    cost = scene.rules.constants.narration_cost
    fighter.tokens -= cost
    scene.report("fight.token_on_narration", name=fighter.name, cost=cost)


def pass_turn(scene: Scene, fighter: Fighter) -> None:
    """Shock wears off with the action that it takes away."""
    scene.report("fight.loses_action" if fighter.shocked else "fight.passes", name=fighter.name)
    fighter.acted, fighter.shocked = True, False


def wield(scene: Scene, command: Wield) -> None:
    fighter = scene[command.who]
    owned = {gear.id: gear for _, gear in sheet.weapons(fighter.sheet, scene.rules)}
    if command.weapon and command.weapon not in owned:
        raise Refusal("fight_refusals.no_such_gear", name=fighter.name)
    if command.weapon != fighter.weapon:
        fighter.weapon = command.weapon
        if command.weapon:
            scene.report("fight.draws", name=fighter.name, weapon=owned[command.weapon].name)
        else:
            scene.report("fight.bare_hands", name=fighter.name)
    if command.holds_back != fighter.holds_back:
        fighter.holds_back = command.holds_back
        # By the rules only bare hands have the choice; with a weapon it is the game master's call.
        if command.holds_back and command.weapon and not fighter.only_stuns:
            scene.report("fight.may_hold_back", "override", name=fighter.name)
        else:
            key = "fight.holds_back" if command.holds_back else "fight.in_earnest"
            scene.report(key, name=fighter.name)
