"""A pack: a document that adds, changes or removes a game's entries, constants and house rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from rules_core.common.schema import Checked, Findings, read
from rules_core.common.wording import NO_TEXT, Phrase, Refusal, Text

PACK_FORMAT = 1
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def check_id(candidate: str) -> None:
    if not _ID.fullmatch(candidate.lower()):
        raise Refusal("packs.bad_id", name=candidate[:80])


@dataclass(frozen=True, kw_only=True)
class Header:
    """The `[pack]` table."""

    id: Annotated[str, Checked(check_id)]
    game: str
    format: int
    name: Text = NO_TEXT
    text: Text = NO_TEXT


@dataclass(frozen=True)
class Pack:
    id: str
    game: str
    name: Text
    file: str
    """What error messages call it."""
    document: Mapping[str, Any]


def open_pack(document: object, file: str = "") -> Pack:
    """Reads the header. The rest is checked when a `Ruleset` takes the pack in."""
    if not isinstance(document, dict):
        raise Refusal("packs.no_header", file=file)
    document = lower_keys(document)
    if "pack" not in document:
        raise Refusal("packs.no_header", file=file)
    findings = Findings()
    header: Header = read(Header, document["pack"], "pack", findings)
    if findings.faults:
        raise refuse([Phrase("packs.in_file", file=file, cause=f) for f in findings.faults])
    if header.format != PACK_FORMAT:
        raise Refusal("packs.other_format", file=file, found=header.format, known=PACK_FORMAT)
    name = header.name or Text(header.id, header.id)
    return Pack(header.id.lower(), header.game.strip().lower(), name, file or header.id, document)


def refuse(faults: list[Phrase]) -> Refusal:
    return Refusal("packs.refused", count=len(faults)).listing(faults)


def lower_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    """Keys are read in any case; two that differ by case alone would hide one another."""
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        name = key.strip().lower()
        if name in lowered:
            raise Refusal("schema.repeated_key", name=name)
        lowered[name] = value
    return lowered
