"""The envelope round everything that is saved, and its way up from older formats."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from rules_core.common.events import Event
from rules_core.common.schema import Between, decode
from rules_core.common.wording import Refusal

LONGEST_LOG = 2000
Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True)
class DiceStream:
    """Fixes the dice of the next command, so that undoing a roll does not bring new ones."""

    seed: Annotated[str, Between(0, 64)] = ""
    rolls: int = 0
    typed: Annotated[tuple[int, ...], Between(0, 1000)] = ()
    """Faces typed in for a roll that is paused, which the log has yet to mention."""


@dataclass(frozen=True, kw_only=True)
class Save:
    kind: str
    format: int
    name: Annotated[str, Between(0, 200)] = ""
    """Given by its owner; without one, a save is called after its state."""
    packs: tuple[Mapping[str, Any], ...] = ()
    state: Mapping[str, Any]
    dice: DiceStream = DiceStream()
    log: Annotated[tuple[Event, ...], Between(0, LONGEST_LOG)] = ()


def kind_of(document: Mapping[str, Any]) -> str:
    """Refuses a document that is not Greywing's."""
    keys = {key.strip().lower(): value for key, value in document.items()}
    if "pack" in keys:
        raise Refusal("saves.is_pack")
    if not isinstance(keys.get("kind"), str) or "format" not in keys:
        raise Refusal("saves.foreign")
    return str(keys["kind"]).strip().lower()


def upgraded(document: Mapping[str, Any], migrations: Sequence[Migration]) -> dict[str, Any]:
    """The document in the newest format. `migrations[0]` leads from format 1 to format 2."""
    current = {key.strip().lower(): value for key, value in document.items()}
    found, newest = current.get("format"), len(migrations) + 1
    if type(found) is not int or found < 1:
        raise Refusal("saves.bad_format")
    if found > newest:
        raise Refusal("saves.newer", found=found, known=newest)
    for step in migrations[found - 1 :]:
        current = step(copy.deepcopy(current))
    return {**current, "format": newest}


def read_part(shape: Any, data: object) -> Any:
    """Decodes a piece of a save, and calls a misfit damage."""
    try:
        return decode(shape, data)
    except Refusal as refusal:
        raise Refusal("saves.damaged").listing(refusal.details) from None
