"""The campaign's home: its party and its journal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from rules_core.common.wording import Labels, Phrase, labels
from rules_core.tools.campaign.catalogue import Catalogue, catalogue
from rules_core.tools.campaign.home import journal, party
from rules_core.tools.frame.request import Request


@dataclass
class Captions:
    catalogue: Catalogue
    words: Annotated[Labels, "campaign_home", "backups", "arrivals"]


def answer(request: Request) -> object:
    return request.operation(OPERATIONS)(request)


def _words(request: Request) -> Captions:
    lang = request.lang
    words = labels("campaign_home", lang) | labels("backups", lang) | labels("arrivals", lang)
    return Captions(catalogue(request), words)


def _overtaken(request: Request) -> Phrase:
    record, place = (str(request.body[name]) for name in ("record", "place"))
    return Phrase("campaign_home.overtaken", record=record, place=place)


OPERATIONS: dict[str, Callable[[Request], object]] = {
    "words": _words,
    "overtaken": _overtaken,
    "party": party.members,
    "award": party.award,
    "tell": journal.tell,
    "note": journal.note,
    "recap": journal.recap,
}
