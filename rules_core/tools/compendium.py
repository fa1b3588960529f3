"""Cards under the reader's own packs, which the built site cannot know, and a card as a post."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rules_core.book.cards import Card, cards_of, post_of
from rules_core.common.entries import known
from rules_core.common.forum import Markup, write
from rules_core.common.schema import decode
from rules_core.tools.frame.request import Request


@dataclass(frozen=True)
class Body:
    op: Literal["cards", "post"]
    game: str
    card: str = ""
    markup: Markup = "bbcode"


def _cards(request: Request, body: Body) -> list[Card]:
    return cards_of(request.rules_of(body.game), request.lang)


def _post(request: Request, body: Body) -> str:
    card = known({card.id: card for card in _cards(request, body)}, body.card)
    return write(post_of(card), body.markup, request.lang)


OPERATIONS: dict[str, Callable[[Request, Body], object]] = {"cards": _cards, "post": _post}


def answer(request: Request) -> object:
    body = decode(Body, request.body)
    return OPERATIONS[body.op](request, body)
