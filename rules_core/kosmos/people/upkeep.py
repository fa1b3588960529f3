"""The commands of the sheet in play: tokens, wounds, shock, dying, injuries and one-use gear."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from rules_core.common.entries import known
from rules_core.common.schema import Between, Ref
from rules_core.common.wording import Refusal
from rules_core.kosmos.fight import dying
from rules_core.kosmos.fight.harm import mended
from rules_core.kosmos.people import sheet
from rules_core.kosmos.people.character import CLEAN_TRACK, Character, Count, Few, Hurt, State
from rules_core.kosmos.people.entries import GearId, row_for
from rules_core.kosmos.people.lists import Place, item_at, with_at, without_at
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.settings import Amount


@dataclass(frozen=True)
class ChangeTokens:
    by: Annotated[int, Between(-1000, 1000)]
    do: Literal["tokens"] = "tokens"


def change_tokens(character: Character, command: ChangeTokens, rules: Rules) -> Character:
    held = sheet.tokens(character, rules)
    if held + command.by < 0:
        raise Refusal("kosmos_building.too_few_tokens", needed=-command.by, held=held)
    return replace(character, tokens=held + command.by)


@dataclass(frozen=True)
class SetWounds:
    wounds: Annotated[int, Between(0, 100)]
    do: Literal["wounds"] = "wounds"


def set_wounds(character: Character, command: SetWounds, rules: Rules) -> Character:
    if command.wounds < character.wounds:
        healed = mended(character, character.wounds - command.wounds)
        healed = healed if healed.wounds else replace(healed, days_rested=0)
        return _put(healed, "up") if healed.stabilised else healed
    return replace(character, wounds=command.wounds)


@dataclass(frozen=True)
class SetShock:
    shocked: bool
    do: Literal["shock"] = "shock"


def set_shock(character: Character, command: SetShock, rules: Rules) -> Character:
    return replace(character, shocked=command.shocked)


@dataclass(frozen=True)
class BuyOffShock:
    do: Literal["buy_off_shock"] = "buy_off_shock"


def buy_off_shock(character: Character, command: BuyOffShock, rules: Rules) -> Character:
    if not character.shocked:
        return character
    paid = change_tokens(character, ChangeTokens(-rules.constants.shock_cost), rules)
    return replace(paid, shocked=False)


@dataclass(frozen=True)
class SetState:
    state: State
    do: Literal["state"] = "state"


def set_state(character: Character, command: SetState, rules: Rules) -> Character:
    return character if command.state == character.state else _put(character, command.state)


def _put(character: Character, state: State) -> Character:
    return replace(character, state=state, track=CLEAN_TRACK, in_cryopod=False, stabilised=False)


@dataclass(frozen=True)
class SetTrack:
    count: Literal["successes", "failures", "medic_successes", "medic_failures"]
    value: Count
    do: Literal["track"] = "track"


def set_track(character: Character, command: SetTrack, rules: Rules) -> Character:
    if character.state != "dying":
        raise Refusal("fight_refusals.not_dying", name=character.name)
    track = replace(character.track, **{command.count: command.value})
    match dying.fate(track, rules):
        case "stable":
            return replace(_put(character, "unconscious"), stabilised=True)
        case "dead":
            return _put(character, "dead")
    return replace(character, track=track)


@dataclass(frozen=True)
class SetMark:
    mark: Literal["in_cryopod", "stabilised", "treated", "non_player"]
    on: bool
    do: Literal["mark"] = "mark"


def set_mark(character: Character, command: SetMark, rules: Rules) -> Character:
    if command.on and command.mark == "in_cryopod" and character.state != "dying":
        raise Refusal("fight_refusals.not_dying", name=character.name)
    if command.on and command.mark == "stabilised":
        character = _put(character, "unconscious")
    return replace(character, **{command.mark: command.on})  # type: ignore[arg-type]


@dataclass(frozen=True)
class SetRest:
    days: Amount
    do: Literal["rest"] = "rest"


def set_rest(character: Character, command: SetRest, rules: Rules) -> Character:
    return replace(character, days_rested=command.days)


@dataclass(frozen=True)
class Injure:
    """By its id, or by the total rolled on the injury table."""

    id: Annotated[str, Ref("injury")] = ""
    total: Amount = 0
    do: Literal["injure"] = "injure"


def injure(character: Character, command: Injure, rules: Rules) -> Character:
    injury = known(rules.injury, command.id) if command.id else row_for(rules.injury, command.total)
    return replace(character, injuries=(*character.injuries, Hurt(injury.id)))


@dataclass(frozen=True)
class MarkInjury:
    place: Place
    lasting: bool
    do: Literal["mark_injury"] = "mark_injury"


def mark_injury(character: Character, command: MarkInjury, rules: Rules) -> Character:
    hurt = replace(item_at(character.injuries, command.place), lasting=command.lasting)
    return replace(character, injuries=with_at(character.injuries, command.place, hurt))


@dataclass(frozen=True)
class CureInjury:
    place: Place
    do: Literal["cure"] = "cure"


def cure_injury(character: Character, command: CureInjury, rules: Rules) -> Character:
    return replace(character, injuries=without_at(character.injuries, command.place))


@dataclass(frozen=True)
class UseUp:
    """Spends one of each of these things, from what is at hand."""

    gear: Annotated[tuple[GearId, ...], Few]
    do: Literal["use_up"] = "use_up"


def use_up(character: Character, command: UseUp, rules: Rules) -> Character:
    for key in command.gear:
        owned = next((o for o, gear in sheet.at_hand(character, rules) if gear.id == key), None)
        if owned is None:
            raise Refusal("kosmos_building.none_left")
        place, fewer = character.gear.index(owned), replace(owned, count=owned.count - 1)
        character = replace(character, gear=with_at(character.gear, place, fewer))
    return character
