"""Every number of the game and its house rules. The values are in `data/`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase
from rules_core.sverdlovsk.grid import Diagonals

Amount: TypeAlias = Annotated[int, Between(0, 100)]
Positive: TypeAlias = Annotated[int, Between(1, 100)]
Percent: TypeAlias = Annotated[int, Between(0, 100)]
Price: TypeAlias = Annotated[int, Between(0, 10**6)]
Face: TypeAlias = Annotated[int, Between(0, 21)]

# The procedures name these entries and every stat, so a pack may change them but not remove them.
_NEEDED = {
    "table": ("critical", "fumble"),
    "role": ("captain", "pilot", "engineer", "gunner"),
    "attribute": ("agility", "attentiveness", "analysis", "authority"),
}


@dataclass(frozen=True, kw_only=True)
class PortConstants:
    """The numbers of life between battles. No battle depends on them."""

    win_pay_percent: Percent
    draw_pay_percent: Percent
    scrap_percent: Percent
    prize_percent: Percent
    resale_percent: Percent
    ransom_percent: Percent
    module_repair_percent: Percent
    hull_repair_price: Price
    treatment_price: Price
    ransom_price: Price
    hiring_price: Price
    starting_money: Price
    usual_module_price: Price
    usual_hull_price: Price
    battle_experience: Amount
    win_experience: Amount
    training_experience: Amount
    retraining_experience: Amount
    veteran_limit: Annotated[int, Between(1, 20)]


@dataclass(frozen=True, kw_only=True)
class BattleConstants:
    critical_from: Face
    fumble_on: Face
    advantage_step: Amount
    critical_dice: Annotated[int, Between(1, 10)]

    point_step: Positive
    move_cost: Positive
    turn_cost: Positive
    adrift_defence: Amount
    range_disadvantages: Amount
    precise_disadvantages: Amount
    range_band: Positive
    first_strike_advantages: Amount
    close_scan: Amount

    energy_advantages: Amount
    energy_shields: Amount
    energy_limit: Amount
    reroute_difficulty: Amount
    reroute_step: Amount

    starting_threat: Positive
    threat_growth: Amount
    threat_output: Amount
    threat_recharge: Amount
    threat_disadvantages: Amount
    repair_difficulty: Amount
    repair_step: Amount

    crew_move: Positive
    wound_disadvantages: Amount
    hack_range: Amount
    boost_mishap_margin: Positive
    boarding_range: Positive
    sabotage_difficulty: Amount
    negotiation_difficulty: Amount
    negotiation_hull_percent: Amount
    retreat_distance: Positive

    attribute_points: Amount
    attribute_limit: Annotated[int, Between(1, 20)]


@dataclass(frozen=True, kw_only=True)
class Constants(PortConstants, BattleConstants):
    """Each is explained where it is set, in `data/constants.toml`."""

    def faults(self, rules: Any) -> Iterator[Phrase]:
        if self.fumble_on >= self.critical_from:
            yield Phrase(
                "sverdlovsk_data.fumble_overlaps",
                fumble=self.fumble_on,
                critical=self.critical_from,
            )
        for kind, ids in {**_NEEDED, "stat": rules.core("stat")}.items():
            for missing in (each for each in ids if each not in getattr(rules, kind)):
                yield Phrase("sverdlovsk_data.needed", entry=f"{kind}.{missing}")
        if not rules.ship_class:
            yield Phrase("sverdlovsk_data.needed", entry="ship_class")


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The first reading of each is this edition's ruling. `data/switch.toml` describes them."""

    diagonals: Diagonals
    advantage: Literal["step", "one", "five", "extra_dice"]
    critical: Literal["natural", "must_hit", "total"]
    damaged_modules: Literal["degrade", "device_off", "all_off"]
    engineer_actions: Literal["one", "all_four", "move_plus_one"]
    long_shots: Literal["flat", "bands", "double"]
    initiative: Literal["order", "first_strike"]
    leadership: Literal["plain", "authority"]
    battlefield: Literal["full", "open_space", "to_the_end", "bare"]
    career: Literal["on", "off"]
