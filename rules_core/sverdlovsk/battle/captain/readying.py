"""Energy is set freely before a battle, and an ace does not leave it as the yard did."""

from rules_core.common.copying import changed
from rules_core.sverdlovsk.battle import power, stats
from rules_core.sverdlovsk.battle.captain.firepower import is_armed
from rules_core.sverdlovsk.battle.state import NO_ENERGY, Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.ship import Channel


def readied(vessel: Vessel, rules: Rules) -> Vessel:
    """A hit avoided or scored is worth more than an ability, and that more than shields."""
    if not (vessel.automatic and vessel.level == "ace"):
        return vessel
    output = stats.output(vessel, rules)
    costs = [rules.ability[each].cost for each in vessel.ship.abilities if each in rules.ability]
    dearest = max(costs, default=0)
    energy = NO_ENERGY
    uses: list[Channel] = ["engines", "weapons"] if is_armed(vessel, rules) else ["engines"]
    for channel in (uses * rules.constants.energy_limit)[:output]:
        energy = power.shifted(energy, channel, 1)
    if dearest <= output - energy.total:
        energy = power.shifted(energy, "abilities", dearest)
    energy = power.shifted(energy, "shields", output - energy.total)
    return changed(vessel, energy=energy, cut=NO_ENERGY, may_shed=False)
