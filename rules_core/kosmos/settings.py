"""Every number of the game, and the rulings that a group may read another way."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Protocol, TypeAlias

from rules_core.common.schema import Between
from rules_core.common.wording import Phrase

Amount: TypeAlias = Annotated[int, Between(0, 1000)]
Positive: TypeAlias = Annotated[int, Between(1, 100)]
Difficulty: TypeAlias = Annotated[int, Between(1, 100)]
Die: TypeAlias = Annotated[int, Between(2, 100)]
# The book's tables of odds grow with the square of these, and must stay quick to draw.
LadderDie: TypeAlias = Annotated[int, Between(2, 20)]
Count: TypeAlias = Annotated[int, Between(1, 10)]


@dataclass(frozen=True, kw_only=True)
class Constants:
    """A penalty is written as a positive number and subtracted where it applies."""

    # Checks
    difficulty: Difficulty
    raise_step: Positive
    wild_die: Die
    untrained_die: Die
    untrained_penalty: Amount
    help_bonus: Amount
    starting_tokens: Amount
    reroll_cost: Amount
    narration_cost: Amount
    critical_reward: Amount
    # Characters
    skill_points: Amount
    smallest_die: LadderDie
    largest_die: LadderDie
    die_step: Positive
    step_cost: Amount
    specialty_die: Die
    starting_edges: Amount
    most_flaws: Amount
    edges_per_flaw: Amount
    unique_edges: Amount
    upgrades_per_character: Amount
    capacity_bonus: Amount
    trifle_weight: Amount
    ordinary_weight: Amount
    big_weight: Amount
    # Advancement
    experience_per_job: Amount
    low_step_experience: Amount
    high_step_experience: Amount
    high_step_from: Die
    edge_experience: Amount
    flaw_experience: Amount
    specialty_experience: Amount
    most_specialties: Positive
    # Fights
    wound_limit: Positive
    wound_penalty: Amount
    shock_difficulty: Difficulty
    shock_cost: Amount
    called_shot_penalty: Amount
    small_target_penalty: Amount
    table_dice: Count
    table_die: Die
    toughness_difficulty: Difficulty
    dying_difficulty: Difficulty
    successes_to_stabilise: Count
    failures_to_die: Count
    dying_roll_cost: Amount
    vacuum_difficulty: Difficulty
    # Healing
    healing_difficulty: Difficulty
    rest_days: Positive
    knockout_minutes: Amount
    # Ships
    aimed_large_penalty: Amount
    aimed_small_penalty: Amount
    hazard_difficulty: Difficulty
    repair_difficulty: Difficulty
    repair_supplies: Amount
    overclock_difficulty: Difficulty
    overclock_bonus: Amount
    chase_lead: Positive
    chase_step: Positive
    breach_difficulty: Difficulty
    # Supplies, money and time
    starting_money: Amount
    starting_supplies: Amount
    jump_supplies: Amount
    flight_supplies: Amount
    flight_days: Positive
    supplies_per_money: Positive
    haggle_difficulty: Difficulty
    haggle_step: Amount
    lowest_price: Amount
    task_die: Die
    task_difficulty: Difficulty
    task_supplies: Amount
    captured_percent: Annotated[int, Between(0, 100)]
    # The sector
    jobs_in_port: Annotated[int, Between(0, 3)]
    pay_per_jump: Amount
    event_die: Die
    event_chance: Amount
    rescue_supplies: Amount

    @property
    def skill_dice(self) -> tuple[int, ...]:
        """The dice that a learned skill can have, smallest first."""
        return tuple(range(self.smallest_die, self.largest_die + 1, self.die_step))

    @property
    def table_roll(self) -> str:
        """The dice of the injury table and the ship damage table. They never explode."""
        return f"{self.table_dice}d{self.table_die}"

    def faults(self, rules: Any) -> Iterator[Phrase]:
        # A random table checks itself through its rows, so one with none is caught here.
        for table in ("injury", "ship_damage"):
            if not getattr(rules, table):
                yield Phrase("kosmos.empty_table", table=table)
        if self.largest_die not in self.skill_dice:
            yield Phrase(
                "kosmos.broken_ladder",
                low=self.smallest_die,
                high=self.largest_die,
                step=self.die_step,
            )


class Numbers(Protocol):
    """All that an entry needs of the rules which list it."""

    @property
    def constants(self) -> Constants: ...


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Each is described by the `switch` entry of the same name; the ruling is listed first."""

    critical_failure: Literal["both_dice", "skill_die", "either_die"]
    armour: Literal["cuts_margin", "cuts_wounds", "flat_bonus"]
    death_token: Literal["extra_roll", "stabilises"]
    medic: Literal["shared_track", "successes_only", "own_track"]
    stacking: Literal["best_tool", "everything"]
    ship_raises: Literal["one_damage", "extra_damage"]
    task_days: Literal["exploding", "plain"]
