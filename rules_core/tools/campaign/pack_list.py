"""The campaign's packs as the browser keeps them: those built into the site, then the reader's.

A reader's pack takes the place of a built-in one with the same game and id.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from rules_core.common.games import load_rules
from rules_core.common.packs import Pack, open_pack
from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import decode
from rules_core.common.wording import Lang, Phrase, Refusal, say
from rules_core.tools.frame.request import Request


@dataclass(frozen=True)
class Stored:
    id: str
    game: str
    text: Any
    """The document as JSON."""
    active: bool = True
    removed: bool = False


@dataclass
class Changed:
    stored: tuple[Stored, ...]
    """The reader's new list of packs, checked and ready to keep."""


@lru_cache(maxsize=32)
def opened(text: str) -> Pack:
    try:
        return open_pack(json.loads(text))
    except (json.JSONDecodeError, TypeError):
        raise Refusal("pack_page.damaged") from None


def stored(document: Mapping[str, Any]) -> Stored:
    pack = open_pack(document)
    text = json.dumps(pack.document, ensure_ascii=False, separators=(",", ":"))
    return Stored(pack.id, pack.game, text)


@dataclass(frozen=True)
class PackList:
    built_in: tuple[Stored, ...]
    own: tuple[Stored, ...]
    lang: Lang

    @classmethod
    def of(cls, request: Request) -> Self:
        texts = request.body.get("built_in", ())
        built_in = tuple(Stored(opened(text).id, opened(text).game, text) for text in texts)
        own = decode(tuple[Stored, ...], request.body.get("stored", ()))
        return cls(built_in, own, request.lang)

    def active(self, game: str) -> list[Stored]:
        own = [each for each in self.own if each.active and each.game == game]
        ids = {each.id for each in own}
        return [each for each in self.built_in if each.game == game and each.id not in ids] + own

    def find(self, game: str, key: str) -> Stored:
        for each in (*self.active(game), *self.own):
            if (each.game, each.id) == (game, key):
                return each
        raise Refusal("pack_page.gone")

    def put(self, pack: Stored) -> Self:
        """In the place of its namesake, or else last."""
        own = {(each.game, each.id): each for each in (*self.own, pack)}
        return replace(self, own=tuple(own.values()))

    def without(self, game: str, key: str) -> Self:
        return replace(self, own=tuple(p for p in self.own if (p.game, p.id) != (game, key)))

    def rules(self, game: str, files: Mapping[str, str] | None = None) -> Ruleset:
        """Refuses unless the active packs load together. `files` renames packs in the faults."""
        texts = tuple(each.text for each in self.active(game))
        packs = [opened(text) for text in texts]
        names = tuple((files or {}).get(p.id) or say(p.name, self.lang) for p in packs)
        return _rules(game, texts, names)

    def faults(self, game: str, files: Mapping[str, str] | None = None) -> tuple[Phrase, ...]:
        try:
            self.rules(game, files)
        except Refusal as refusal:
            return refusal.details or (refusal.phrase,)
        return ()


@lru_cache(maxsize=4)
def _rules(game: str, texts: tuple[str, ...], names: tuple[str, ...]) -> Ruleset:
    packs = [replace(opened(text), file=name) for text, name in zip(texts, names, strict=True)]
    return load_rules(game, packs)
