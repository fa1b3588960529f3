"""When an enemy ship runs, and when it strikes its colours."""

from rules_core.common.entries import known
from rules_core.kosmos.aboard import manning
from rules_core.kosmos.aboard.craft import Craft
from rules_core.kosmos.fight import morale as on_foot
from rules_core.kosmos.fight.commands import SetTactic
from rules_core.kosmos.fight.conduct import ShipTactic, own_or_first, share_of
from rules_core.kosmos.ship_fight.state import Engagement


def tactic_of(scene: Engagement, craft: Craft) -> ShipTactic | None:
    if not scene.morale or craft.side == "crew":
        return None
    return own_or_first(scene.rules.ship_tactic, craft.tactic)


def _reached(craft: Craft, percent: int | None) -> bool:
    return percent is not None and len(craft.ship.damage) >= share_of(craft.strength, percent)


def try_nerves(scene: Engagement) -> None:
    for craft in scene.in_action("foes"):
        tactic = tactic_of(scene, craft)
        if tactic is None or craft.broke == "yields":
            continue
        if _reached(craft, tactic.yields_at):
            craft.broke = "yields"
            _leave(scene, craft)
            scene.report("morale.ship_yields", "good", ship=craft.name)
        elif not craft.broke and _reached(craft, tactic.runs_at):
            craft.broke = "flees"
            scene.report("morale.ship_runs", ship=craft.name)


def reach_goal(scene: Engagement, *, round_is_over: bool = False) -> bool:
    enemies = scene.in_action("foes")
    if not (enemies and on_foot.reach_goal(scene, round_is_over=round_is_over)):
        return False
    for craft in enemies:
        craft.broke = ""
        _leave(scene, craft)
    return True


def _leave(scene: Engagement, craft: Craft) -> None:
    craft.gone, craft.lead = True, 0
    manning.part(scene, craft)


def set_tactic(scene: Engagement, command: SetTactic) -> None:
    if command.who not in scene.crafts:
        on_foot.set_tactic(scene, command)
        return
    craft, tactic = scene.crafts[command.who], known(scene.rules.ship_tactic, command.tactic)
    craft.tactic, craft.broke = tactic.id, "" if craft.broke == "flees" else craft.broke
    if scene.phase == "fighting":
        scene.report("morale.tactic_set", "override", name=craft.name, tactic=tactic.name)
