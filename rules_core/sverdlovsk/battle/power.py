"""Keeping a ship's energy within its output, and recharging its shields."""

from rules_core.common.copying import changed
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.battle import stats
from rules_core.sverdlovsk.battle.formulas import shields_regained
from rules_core.sverdlovsk.battle.play import Play, explain
from rules_core.sverdlovsk.battle.state import Vessel
from rules_core.sverdlovsk.ships.ship import CHANNELS, Channel, Energy

# Of channels with equal shares, the first here is the first to be cut.
_LEAST_MISSED: tuple[Channel, ...] = ("abilities", "shields", "engines", "weapons")


def shifted(energy: Energy, channel: Channel, by: int) -> Energy:
    return changed(energy, **{channel: min(100, energy.to(channel) + by)})


def switch_off(vessel: Vessel, channel: Channel, points: int = 1) -> Vessel:
    energy, cut = shifted(vessel.energy, channel, -points), shifted(vessel.cut, channel, points)
    return changed(vessel, energy=energy, cut=cut)


def in_words(energy: Energy) -> Phrase:
    return Phrase("battle.energy", **{channel: energy.to(channel) for channel in CHANNELS})


def settle(play: Play, vessel: Vessel) -> Vessel:
    """Cuts what the output no longer covers, or restores what it covers again."""
    before, output = vessel.energy.total, stats.output(vessel, play.rules)
    if before > output:
        for _ in range(before - output):
            vessel = switch_off(vessel, max(_LEAST_MISSED, key=vessel.energy.to))
        vessel = changed(vessel, may_shed=output > 0)
        text = Phrase("battle.output_falls", ship=vessel.name, output=output)
        play.confide(vessel, text, [in_words(vessel.energy)], "harm")
    elif before < output and vessel.cut.total:
        for _ in range(min(output - before, vessel.cut.total)):
            vessel = switch_off(vessel, max(reversed(_LEAST_MISSED), key=vessel.cut.to), -1)
        text = Phrase("battle.output_returns", ship=vessel.name, output=output)
        play.confide(vessel, text, [in_words(vessel.energy)], "good")
    return vessel


def recharge(play: Play) -> None:
    vessel, rules = play.acting, play.rules
    most = stats.most_shields(vessel, rules)
    if vessel.shields >= most:
        return
    limit, free = stats.value(vessel, "recharge", rules), stats.value(vessel, "restore", rules)
    if gained := shields_regained(vessel.shields, most, vessel.energy, limit, rules, free):
        shields = vessel.shields + gained
        play.put(changed(vessel, shields=shields))
        text = Phrase("battle.recharge", ship=vessel.name, gain=gained, shields=shields, most=most)
        paid = Phrase("battle.recharge_sum", energy=vessel.energy.shields, limit=max(0, limit))
        details = [paid, *explain(Phrase("battle.besides"), stats.lines(vessel, "restore", rules))]
        play.confide(vessel, text, details, "good")
