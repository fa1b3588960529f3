"""The game's data: its numbers, its house rules and every kind of entry."""

from rules_core.common.ruleset import Ruleset, Settings
from rules_core.kosmos.settings import Constants, HouseRules

__all__ = ["Constants", "HouseRules", "Rules"]


class Rules(Ruleset):
    game = "kosmos"

    constants = Settings(Constants)
    house_rules = Settings(HouseRules)
