"""Everything that can be done in a fight. `who` is always a combatant's id."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.common.schema import Between
from rules_core.kosmos.fight.harm import Scar
from rules_core.kosmos.fight.state import MOST_COMBATANTS, Ids, Modifier, Side, Source
from rules_core.kosmos.people.character import Character, Name, Possession, State
from rules_core.kosmos.rerolls import Accept, Reroll, SetTotal, Who
from rules_core.kosmos.settings import Die
from rules_core.kosmos.ships.ship import Ship

Count: TypeAlias = Annotated[int, Between(1, 10**6)]

# Setting up


@dataclass(frozen=True, kw_only=True)
class AddCharacters:
    sheets: Annotated[tuple[Character, ...], Between(1, MOST_COMBATANTS)]
    side: Side = "crew"
    source: Source | None = None
    do: Literal["add_characters"] = "add_characters"


@dataclass(frozen=True)
class AddParty:
    """Of all the campaign's characters, the players' living ones."""

    sheets: Annotated[tuple[Character, ...], Between(0, 1000)] = ()
    do: Literal["add_party"] = "add_party"


@dataclass(frozen=True)
class AddCrew:
    """Everyone alive aboard a saved ship."""

    ship: Ship
    side: Side = "crew"
    do: Literal["add_crew"] = "add_crew"


@dataclass(frozen=True)
class Keep:
    """Gives a record to someone, or to a ship, that has lived in this scene alone."""

    who: Who
    do: Literal["keep"] = "keep"


@dataclass(frozen=True, kw_only=True)
class AddReady:
    """A hero or a foe of the book."""

    kind: Literal["hero", "foe"]
    entry: Name
    side: Side
    count: Count = 1
    do: Literal["add_ready"] = "add_ready"


@dataclass(frozen=True, kw_only=True)
class AddQuick:
    """A foe who has one die for every skill that a fight calls on."""

    name: Name = ""
    sides: Die
    specialty: bool = False
    gear: Annotated[tuple[Possession, ...], Between(0, 10)] = ()
    side: Side = "foes"
    count: Count = 1
    do: Literal["add_quick"] = "add_quick"


@dataclass(frozen=True)
class AddEncounter:
    encounter: Name
    do: Literal["add_encounter"] = "add_encounter"


@dataclass(frozen=True)
class Remove:
    who: Who
    do: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Rename:
    who: Who
    name: Name
    do: Literal["rename"] = "rename"


@dataclass(frozen=True)
class SetOpening:
    first: Side
    ambusher: Who = ""
    do: Literal["set_opening"] = "set_opening"


@dataclass(frozen=True)
class SetFactor:
    """For one combatant, or for everyone if `who` is empty."""

    factor: Name
    holds: bool
    who: Who = ""
    do: Literal["set_factor"] = "set_factor"


@dataclass(frozen=True)
class SetConduct:
    setting: Literal["morale", "foes_play_themselves"]
    value: bool
    do: Literal["set_conduct"] = "set_conduct"


@dataclass(frozen=True)
class SetGoal:
    goal: Name = ""
    do: Literal["set_goal"] = "set_goal"


@dataclass(frozen=True)
class SetTactic:
    """Of a person, or in a ship fight of a ship."""

    who: Who
    tactic: Name
    do: Literal["set_tactic"] = "set_tactic"


# The course of the fight


@dataclass(frozen=True)
class PlayTurn:
    """The rest of the side's turn goes by the tactic, stopping for the players' decisions."""

    do: Literal["play_turn"] = "play_turn"


@dataclass(frozen=True)
class Flow:
    """`next_fight` keeps the crew as they are and clears the field of foes."""

    step: Literal["start", "end_turn", "finish", "next_day", "next_fight"]
    do: Literal["flow"] = "flow"


@dataclass(frozen=True)
class Note:
    """A line of the game master's own for the log."""

    text: Annotated[str, Between(1, 1000)]
    do: Literal["note"] = "note"


# What a combatant does


@dataclass(frozen=True, kw_only=True)
class Rolled:
    who: Who
    helper: Who = ""
    using: Ids = ()
    """One-use gear to spend on the roll."""
    modifier: Modifier = 0
    """The game master's, for this roll."""


@dataclass(frozen=True, kw_only=True)
class Attack(Rolled):
    target: Who
    aim: Name = ""
    """The row of the injury table that a called shot is aimed at."""
    strikes_back: bool | None = None
    """Whether a winning defender hurts the attacker; None leaves it to the rules."""
    their_modifier: Modifier = 0
    do: Literal["attack"] = "attack"


@dataclass(frozen=True, kw_only=True)
class ShakeOff(Rolled):
    do: Literal["shake_off"] = "shake_off"


@dataclass(frozen=True, kw_only=True)
class FightForLife(Rolled):
    do: Literal["fight_for_life"] = "fight_for_life"


@dataclass(frozen=True, kw_only=True)
class FirstAid(Rolled):
    target: Who
    do: Literal["first_aid"] = "first_aid"


@dataclass(frozen=True, kw_only=True)
class Heal(Rolled):
    target: Who
    do: Literal["heal"] = "heal"


@dataclass(frozen=True, kw_only=True)
class Vacuum(Rolled):
    """A turn in vacuum without a suit. The check takes no action."""

    do: Literal["vacuum"] = "vacuum"


@dataclass(frozen=True, kw_only=True)
class SkillCheck(Rolled):
    """Any other action."""

    skill: Name
    difficulty: Annotated[int, Between(-100, 1000)] | None = None
    do: Literal["skill_check"] = "skill_check"


@dataclass(frozen=True)
class SpendToken:
    who: Who
    on: Literal["shock", "death", "narration"]
    do: Literal["spend_token"] = "spend_token"


@dataclass(frozen=True)
class Wield:
    who: Who
    weapon: Name = ""
    holds_back: bool = False
    do: Literal["wield"] = "wield"


Deed: TypeAlias = Literal["pass", "withdraw", "return", "wake", "freeze", "thaw"]


@dataclass(frozen=True)
class Do:
    """What takes no roll."""

    who: Who
    deed: Deed
    do: Literal["deed"] = "deed"


# The game master's overrides

Number: TypeAlias = Literal[
    "wounds",
    "tokens",
    "bonus",
    "armour",
    "wound_limit",
    "successes",
    "failures",
    "medic_successes",
    "medic_failures",
]
Flag: TypeAlias = Literal["shocked", "surprised", "acted", "player", "treated"]


@dataclass(frozen=True)
class SetNumber:
    who: Who
    number: Number
    value: Annotated[int, Between(-1000, 1000)]
    do: Literal["set_number"] = "set_number"


@dataclass(frozen=True)
class SetFlag:
    who: Who
    flag: Flag
    value: bool
    do: Literal["set_flag"] = "set_flag"


@dataclass(frozen=True)
class SetState:
    who: Who
    state: State
    do: Literal["set_state"] = "set_state"


@dataclass(frozen=True)
class SetSide:
    who: Who
    side: Side
    do: Literal["set_side"] = "set_side"


@dataclass(frozen=True)
class SetSkill:
    who: Who
    skill: Name
    sides: Die | None
    """None makes it untrained."""
    specialty: bool = False
    do: Literal["set_skill"] = "set_skill"


@dataclass(frozen=True)
class SetInjury:
    who: Who
    injury: Name
    scar: Scar
    do: Literal["set_injury"] = "set_injury"


@dataclass(frozen=True)
class SetTurn:
    round: Count
    turn: Side
    do: Literal["set_turn"] = "set_turn"


Command: TypeAlias = (
    AddCharacters
    | AddParty
    | AddCrew
    | Keep
    | AddReady
    | AddQuick
    | AddEncounter
    | Remove
    | Rename
    | SetOpening
    | SetFactor
    | SetConduct
    | SetGoal
    | SetTactic
    | PlayTurn
    | Flow
    | Note
    | Attack
    | ShakeOff
    | FightForLife
    | FirstAid
    | Heal
    | Vacuum
    | SkillCheck
    | SpendToken
    | Wield
    | Do
    | Reroll
    | Accept
    | SetTotal
    | SetNumber
    | SetFlag
    | SetState
    | SetSide
    | SetSkill
    | SetInjury
    | SetTurn
)
