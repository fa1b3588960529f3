"""A link by which the game master asks for one roll. Whoever opens it rolls their own sheet."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rules_core.common import links
from rules_core.common.entries import readable
from rules_core.common.saves import read_part
from rules_core.common.schema import Between, decode, encode
from rules_core.common.wording import Phrase, Refusal, Wordable
from rules_core.tools.controls.actions import Choice

HARDEST = 100


@dataclass(frozen=True)
class Call:
    """Links hold these fields: a new one needs a default that never changes."""

    check: Annotated[str, Between(0, 64)]
    difficulty: Annotated[int, Between(1, HARDEST)]
    note: Annotated[str, Between(0, 200)] = ""

    def asked(self, checks: Mapping[str, Wordable]) -> Phrase:
        if self.check not in checks:
            raise Refusal("sharing.unknown_check", check=readable(self.check))
        return Phrase("sharing.called", check=checks[self.check], difficulty=self.difficulty)


@dataclass
class Draft:
    call: Call
    checks: Sequence[Choice]
    hardest: int
    asked: Phrase
    code: str


def draft(checks: Mapping[str, Wordable], difficulty: int, args: Mapping[str, Any]) -> Draft:
    """`args` are the fields of a `Call` that have been chosen so far."""
    usual = {"check": next(iter(checks)), "difficulty": max(1, min(HARDEST, difficulty))}
    call = decode(Call, {**usual, **args}, typed=True)
    code = links.pack_link(json.dumps(encode(call), ensure_ascii=False, separators=(",", ":")))
    return Draft(call, [Choice(*e) for e in checks.items()], HARDEST, call.asked(checks), code)


def read(args: Mapping[str, Any]) -> Call:
    call: Call = read_part(Call, links.unpack_link(str(args.get("code"))))
    return call
