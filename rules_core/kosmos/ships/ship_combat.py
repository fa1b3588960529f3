"""The steps of a ship fight that need no tracker: a shot, its damage, repair and the chase."""

from dataclasses import dataclass, replace

from rules_core.common.wording import Phrase, Refusal
from rules_core.dice.sources import Dice
from rules_core.kosmos.checks import Verdict
from rules_core.kosmos.people.entries import row_for
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.ships import ship_sheet, trade
from rules_core.kosmos.ships.ship import Hit, Ship
from rules_core.kosmos.ships.ship_entries import ShipDamage, Upgrade


@dataclass(frozen=True)
class Impact:
    """What one hit did. `crew_wounds` await the Endurance checks of those in `compartment`."""

    ship: Ship
    hits: tuple[Hit, ...]
    supplies_lost: int = 0
    compartment: str = ""
    crew_wounds: int = 0


def shot_damage(verdict: Verdict, weapon: Upgrade, rules: Rules) -> int:
    """How much damage a shot deals. A pilot who wins deals none in return."""
    if not verdict.success:
        return 0
    raises = verdict.raises if rules.house_rules.ship_raises == "extra_damage" else 0
    return 1 + weapon.extra_damage + raises


def roll_damage(dice: Dice, rules: Rules) -> tuple[int, ShipDamage]:
    """The total and its row. These dice never explode."""
    dice.about(Phrase("kosmos.damage_roll"))
    constants = rules.constants
    total = sum(dice.roll(constants.table_die) for _ in range(constants.table_dice))
    return total, row_for(rules.ship_damage, total)


def breakable(ship: Ship, row: ShipDamage, rules: Rules) -> tuple[str, ...]:
    """The ids of the working parts among which this row picks one."""
    if row.disables == "station":
        return tuple(station.id for station in ship_sheet.working_stations(ship, rules))
    if row.disables not in ("weapon", "system"):
        return ()
    wanted = row.disables == "weapon"
    return tuple(
        s.id for s in ship_sheet.working(ship, rules) if (s.category == "weapon") == wanted
    )


def take_hit(
    ship: Ship,
    row: ShipDamage,
    dice: Dice,
    rules: Rules,
    *,
    damage: int = 1,
    part: str = "",
    spares_crew: bool = False,
) -> Impact:
    """The first damage is the row's and the rest is structural. An aimed shot names its `part`."""
    if all(room.compartment != row.compartment for room in ship_sheet.hull(ship, rules).rooms):
        hits = (Hit(),) * damage
        return Impact(replace(ship, damage=ship.damage + hits), hits)
    parts = breakable(ship, row, rules)
    if part not in parts:
        part = _pick(parts, dice)
    hits = (Hit(row.id, part),) + (Hit(),) * (damage - 1 + row.extra_damage)
    lost = min(ship.supplies, row.supplies_lost)
    struck = replace(ship, damage=ship.damage + hits, supplies=ship.supplies - lost)
    return Impact(struck, hits, lost, row.compartment, 0 if spares_crew else row.crew_wounds)


def repaired(ship: Ship, index: int, rules: Rules, extra_strength: int = 0) -> Ship:
    """The ship after a successful Repair check on one damage."""
    if ship_sheet.is_out_of_action(ship, rules, extra_strength):
        raise Refusal("kosmos.beyond_repair")
    if not 0 <= index < len(ship.damage):
        raise Refusal("kosmos.nothing_to_repair")
    paid = trade.spend(ship, supplies=rules.constants.repair_supplies)
    return replace(paid, damage=ship.damage[:index] + ship.damage[index + 1 :])


def new_lead(lead: int, verdict: Verdict, *, fleeing: bool, most: int | None = None) -> int:
    """The runaway's lead after one side's opposed Piloting check for speed."""
    gained = 1 + verdict.raises if verdict.success else 0
    gained = gained if most is None else min(gained, most)
    return lead + gained if fleeing else max(0, lead - gained)


def has_escaped(lead: int, rules: Rules) -> bool:
    return lead >= rules.constants.chase_lead


def _pick(parts: tuple[str, ...], dice: Dice) -> str:
    if len(parts) < 2:
        return parts[0] if parts else ""
    dice.about(Phrase("kosmos.part_roll"))
    return parts[dice.roll(len(parts)) - 1]
