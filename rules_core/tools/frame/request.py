"""What a tool is given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from json import loads
from typing import Annotated, Any, TypeVar, cast

from rules_core.common.games import load_rules
from rules_core.common.packs import Pack, open_pack
from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import Between
from rules_core.common.wording import Lang, Refusal

R = TypeVar("R", bound=Ruleset)
T = TypeVar("T")


@dataclass(frozen=True)
class Request:
    tool: Annotated[str, Between(1, 60)]
    lang: Lang = "en"
    body: Mapping[str, Any] = field(default_factory=dict)
    packs: tuple[Any, ...] = ()
    """Each pack's document as a JSON string, so that an unchanged one is not read again."""

    def operation(self, operations: Mapping[str, T]) -> T:
        if (op := str(self.body.get("op"))) not in operations:
            raise Refusal("bridge.malformed")
        return operations[op]

    def rules(self, ruleset: type[R]) -> R:
        return cast(R, self.rules_of(ruleset.game))

    def rules_of(self, game: str) -> Ruleset:
        if not all(isinstance(text, str) for text in self.packs):
            raise Refusal("bridge.malformed")
        return _rules(game, self.packs)


@lru_cache(maxsize=4)
def _opened(texts: tuple[str, ...]) -> tuple[Pack, ...]:
    return tuple(open_pack(loads(text)) for text in texts)


@lru_cache(maxsize=4)
def _rules(game: str, texts: tuple[str, ...]) -> Ruleset:
    return load_rules(game, _opened(texts))
