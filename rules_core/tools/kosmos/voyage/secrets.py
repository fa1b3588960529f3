"""What the players know of a voyage: a job's terms, and not its catch."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules_core.common.pack_excerpts import excerpt
from rules_core.common.wording import NO_TEXT
from rules_core.kosmos.rules import Rules
from rules_core.kosmos.voyage.commands import Deal
from rules_core.kosmos.voyage.state import Voyage
from rules_core.kosmos.world.secrets import as_known
from rules_core.tools.kosmos.tracker import secrets

_TERMS = ("name", "text", "pay", "jumps", "cargo")


def as_players_know(voyage: Voyage) -> Voyage:
    return replace(
        voyage,
        people=secrets.people(voyage.people),
        vessel=voyage.vessel and secrets.ship(voyage.vessel),
        sector=voyage.sector and as_known(voyage.sector),
        contracts=tuple(replace(each, catch=NO_TEXT) for each in voyage.contracts),
    )


def pack_for(known: Voyage, rules: Rules) -> Mapping[str, Any] | None:
    """A pack's jobs shrink to those on offer, which make a table of their own."""
    deal = known.purpose if isinstance(known.purpose, Deal) else None
    haggled = [deal.goods.item] if deal and deal.goods.kind == "job" else []
    offers = [each for each in dict.fromkeys([*known.offers, *haggled]) if each in rules.job]
    if not any(rules.changed("job", each) for each in offers):
        return excerpt(rules, known)
    written = rules.merged("job")
    jobs = {
        key: {field: written[key][field] for field in _TERMS if field in written[key]}
        | {"low": face, "high": max(2, face) if face == len(offers) else face}
        for face, key in enumerate(offers, 1)
    }
    return excerpt(rules, known, {"job": jobs})
