"""What ends a fight before the last of a side is down: broken nerve, or a goal."""

from rules_core.common.entries import known
from rules_core.common.wording import Refusal
from rules_core.kosmos.fight.commands import SetConduct, SetGoal, SetTactic
from rules_core.kosmos.fight.conduct import Goal, Tactic, own_or_first, share_of
from rules_core.kosmos.fight.fighter import Fighter
from rules_core.kosmos.fight.scene import Scene


def tactic_of(scene: Scene, fighter: Fighter) -> Tactic | None:
    """Players, and those who fight beside them, decide for themselves."""
    if not scene.morale or fighter.player or fighter.side == "crew":
        return None
    return own_or_first(scene.rules.tactic, fighter.tactic)


def losses_borne(scene: Scene, tactic: Tactic) -> int:
    """How many of the foes are out when this tactic breaks; 0 if no losses break it."""
    count = len(scene.on("foes"))
    losses = share_of(count, tactic.at_losses)
    return losses if losses < count else 0


def try_nerves(scene: Scene) -> None:
    """One who breaks is a loss to the others, so a rout spreads at once."""
    scene.bloodied = False
    standing = scene.standing("foes")
    out = len(scene.on("foes")) - len(standing)
    for fighter in standing:
        tactic = None if fighter.broke else tactic_of(scene, fighter)
        if tactic is None:
            continue
        if 0 < tactic.at_wounds <= fighter.wounds:
            cause = "wounded"
        elif out and 0 < losses_borne(scene, tactic) <= out:
            cause = "routed"
        else:
            continue
        fighter.withdrawn, fighter.shocked, fighter.broke = True, False, tactic.breaks
        scene.report(f"morale.{cause}_{tactic.breaks}", "good", name=fighter.name)
        try_nerves(scene)
        return


def goal_of(scene: Scene) -> Goal | None:
    return scene.rules.goal.get(scene.goal) if scene.morale else None


def toll_so_far(scene: Scene) -> int:
    return max(0, scene.toll() - scene.toll_before)


def reach_goal(scene: Scene, *, round_is_over: bool = False) -> bool:
    """Whether the goal decides the fight now. If so, it is spent, and the foes are to leave."""
    goal = goal_of(scene)
    if goal is None or scene.winner:
        return False
    in_time = round_is_over and 0 < goal.after_rounds <= scene.round
    if not (in_time or (goal.at_toll and goal.at_toll <= toll_so_far(scene))):
        return False
    scene.goal, scene.winner, scene.goal_won_by = "", goal.won_by, goal.won_by
    good = goal.won_by == "crew"
    scene.report(f"morale.goal_{goal.won_by}", "good" if good else "harm", goal=goal.name)
    return True


def set_conduct(scene: Scene, command: SetConduct) -> None:
    setattr(scene, command.setting, command.value)
    if scene.phase == "fighting":
        scene.report(f"morale.{command.setting}_{'on' if command.value else 'off'}")


def set_goal(scene: Scene, command: SetGoal) -> None:
    goal = known(scene.rules.goal, command.goal) if command.goal else None
    if goal and goal.arena != scene.arena:
        raise Refusal(f"morale.only_{goal.arena}", goal=goal.name)
    scene.goal, scene.toll_before = command.goal, scene.toll()
    if scene.phase == "fighting" and goal:
        scene.report("morale.goal_set", "override", goal=goal.name)
    elif scene.phase == "fighting":
        scene.report("morale.goal_dropped", "override")


def set_tactic(scene: Scene, command: SetTactic) -> None:
    fighter, tactic = scene[command.who], known(scene.rules.tactic, command.tactic)
    fighter.tactic = tactic.id
    if scene.phase == "fighting":
        scene.report("morale.tactic_set", "override", name=fighter.name, tactic=tactic.name)
