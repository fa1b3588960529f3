"""The games and their kinds of save. It imports little, since the home waits for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rules_core.common.games import GAMES
from rules_core.common.wording import Labels, Phrase, labels
from rules_core.tools.controls.actions import Choice
from rules_core.tools.frame.request import Request
from rules_core.tools.registry import KINDS, game_of, name_of, page_of

_RECORDS = ("kosmos-character", "kosmos-ship", "sverdlovsk-crew", "sverdlovsk-ship")


@dataclass
class SaveKind:
    id: str
    name: Phrase
    page: str
    game: str
    record: bool
    """A person, a crew or a ship, rather than a scene."""


@dataclass
class Catalogue:
    kinds: Sequence[SaveKind]
    games: Sequence[Choice]
    words: Annotated[Labels, "frame"]


def catalogue(request: Request) -> Catalogue:
    kinds = [SaveKind(k, name_of(k), page_of(k), game_of(k), k in _RECORDS) for k in KINDS]
    games = [Choice(game, Phrase(f"games.{game}")) for game in GAMES]
    return Catalogue(kinds, games, labels("frame", request.lang))
