"""A figure that tells the readings of a house rule apart."""

from dataclasses import dataclass

from rules_core.common.wording import Phrase


@dataclass(frozen=True)
class Measure:
    what: Phrase
    size: float
    is_chance: bool = False

    @property
    def figure(self) -> Phrase:
        return Phrase("house_rules.chance" if self.is_chance else "house_rules.number", n=self.size)
