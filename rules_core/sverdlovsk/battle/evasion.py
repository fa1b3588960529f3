"""What goes into a ship's manoeuvre roll, and so what a gunner has to beat."""

from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.battle import hands, stats
from rules_core.sverdlovsk.battle.formulas import Evasion
from rules_core.sverdlovsk.battle.hands import Attempt
from rules_core.sverdlovsk.battle.state import Vessel
from rules_core.sverdlovsk.rules import Rules
from rules_core.sverdlovsk.ships.systems import energy_advantages


def has_engines(vessel: Vessel, rules: Rules) -> bool:
    return stats.profile(vessel, rules).first_working("engines") is not None


def manoeuvre_attempt(vessel: Vessel, pilot: int, rules: Rules) -> Attempt:
    attribute = rules.role["pilot"].attribute
    powered = energy_advantages(vessel.energy, "engines", rules)
    return Attempt(
        pilot,
        modifiers=hands.own_modifiers(vessel, pilot, attribute, "manoeuvrability", rules),
        advantages=hands.reason(Phrase("battle.engine_energy"), powered, "energy_worth", rules)
        + hands.own_advantages(vessel, pilot, "manoeuvre_advantage", rules),
    )


def defence_of(vessel: Vessel, rules: Rules) -> int | Evasion:
    """This round's defence, or the roll that will give it if the crew changes nothing."""
    if vessel.defence is not None:
        return vessel.defence
    pilot = hands.volunteer(vessel, "pilot", rules)
    if pilot is None or not has_engines(vessel, rules):
        return rules.constants.adrift_defence
    attempt = manoeuvre_attempt(vessel, pilot, rules)
    bonus = stats.value(vessel, "defence", rules, pilot)
    return Evasion(attempt.modifier, attempt.net_advantages, bonus)
