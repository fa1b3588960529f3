"""A pack: a document that adds, changes or removes a game's entries, constants and house rules."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from rules_core.common.schema import Checked, Findings, read
from rules_core.common.wording import NO_TEXT, Phrase, Refusal, Text

PACK_FORMAT = 1
HOUSE_RULES = "house-rules"
"""The id of the pack that a group's chosen readings live in. Its house rules outrank others'."""
EVERY_ENTRY = "all"
"""In `[remove]`, in place of a list of ids."""
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def check_id(candidate: str) -> None:
    if not (candidate.isascii() and _ID.fullmatch(candidate.lower())):
        letter = re.search("[а-яё]", candidate.lower())
        cause = Phrase("packs.cyrillic_letter", letter=letter[0]) if letter else ""
        raise Refusal("packs.bad_id", name=candidate[:80], cause=cause)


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
    """Its sections, ids and entries' keys are in lower case."""
    text: Text = NO_TEXT

    def section(self, name: str) -> Mapping[str, Any]:
        table = self.document.get(name)
        return table if isinstance(table, dict) else {}


def open_pack(document: object, file: str = "") -> Pack:
    """Reads the header. The rest is checked when a `Ruleset` takes the pack in."""
    findings = Findings()
    document = _lowered(document, "", findings, levels=3)
    if not isinstance(document, dict) or "pack" not in document:
        raise Refusal("packs.no_header", file=file)
    header: Header = read(Header, document["pack"], "pack", findings)
    if findings.faults:
        raise refuse([Phrase("packs.in_file", file=file, cause=f) for f in findings.faults])
    if header.format != PACK_FORMAT:
        raise Refusal("packs.other_format", file=file, found=header.format, known=PACK_FORMAT)
    name = header.name or Text(header.id, header.id)
    game = header.game.strip().lower()
    return Pack(header.id.lower(), game, name, file or header.id, document, header.text)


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


def _lowered(value: object, path: str, findings: Findings, levels: int) -> Any:
    if not isinstance(value, dict) or not levels:
        return value
    lowered: dict[str, Any] = {}
    for key, item in value.items():
        name = key.strip().lower()
        if name in lowered:
            findings.add(path, Phrase("schema.repeated_key", name=name[:80]))
        lowered[name] = _lowered(item, f"{path}.{name[:80]}".lstrip("."), findings, levels - 1)
    return lowered
