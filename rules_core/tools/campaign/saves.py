"""Saves on their way in and out of the browser: files, links and the campaign's backup.

In the browser a save's packs are JSON strings; in a file they are tables.
"""

import json
import re
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rules_core.common import files
from rules_core.common.games import GAMES, ruleset_type
from rules_core.common.pack_leftovers import is_leftover, leftovers
from rules_core.common.packs import open_pack
from rules_core.common.saves import kind_of, read_part, upgraded
from rules_core.common.schema import encode
from rules_core.common.wording import Lang, Phrase, Refusal, Wordable
from rules_core.tools.campaign import pack_list
from rules_core.tools.campaign.catalogue import catalogue
from rules_core.tools.frame import sharing
from rules_core.tools.frame.opening import Seat, open_save
from rules_core.tools.frame.operations import BlankSave
from rules_core.tools.frame.request import Request
from rules_core.tools.registry import KINDS, full_name_of

_PAGE_FORMAT = 2


@dataclass(frozen=True)
class CampaignPack:
    pack: int
    active: bool = True


@dataclass(frozen=True, kw_only=True)
class Backup:
    """Format 1, which programs still write and read here; the page has `app/campaign/backups/`.

    Each pack stands once in `packs`; saves and the campaign give its place there.
    """

    kind: Literal["backup"] = "backup"
    format: int = 1
    packs: tuple[Mapping[str, Any], ...] = ()
    campaign: tuple[CampaignPack, ...] = ()
    saves: tuple[Mapping[str, Any], ...] = ()


class KeptSave(BlankSave):
    packs: Sequence[str]


@dataclass
class TakenIn:
    save: KeptSave
    title: Wordable
    seat: Seat


@dataclass
class RestoredPack:
    id: str
    game: str
    active: bool
    text: str


@dataclass
class Restored:
    saves: Sequence[TakenIn]
    packs: Sequence[RestoredPack] = ()
    refused: Sequence[Phrase] = ()


@dataclass
class Download:
    file: str
    text: str
    warning: Wordable = ""


def answer(request: Request) -> object:
    return request.operation(OPERATIONS)(request)


def file_name(title: str, ending: str) -> str:
    """Keeps letters of any script, and nothing that a file system would act on."""
    stem = "-".join(re.findall(r"\w+", title))[:60].strip("-") or "greywing"
    reserved = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem)
    return f"{stem}{'_' if reserved else ''}.{ending}"


def _taken_in(document: Mapping[str, Any], lang: Lang, wanted: str = "") -> TakenIn:
    kind = kind_of(document)
    if kind == "backup":
        raise Refusal("saves.is_backup")
    if wanted and kind != wanted and kind in KINDS:
        raise Refusal("saves.other_kind", found=full_name_of(kind), wanted=full_name_of(wanted))
    opened = open_save(document, lang)
    packs = [_compact(pack) for pack in opened.save.packs]
    return TakenIn(encode(opened.save) | {"packs": packs}, opened.title, opened.seat)


def _as_document(save: Mapping[str, Any]) -> dict[str, Any]:
    return {**save, "packs": [json.loads(text) for text in save["packs"]]}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def uploaded(body: Mapping[str, Any]) -> dict[str, Any]:
    return files.parse(b64decode(body["content"]), body["file"])


def _check_stored(request: Request) -> TakenIn:
    return _taken_in(_as_document(request.body["save"]), request.lang, request.body.get("kind", ""))


def _read_file(request: Request) -> TakenIn:
    return _taken_in(uploaded(request.body), request.lang, request.body.get("kind", ""))


def _read_link(request: Request) -> TakenIn:
    document = sharing.from_link(request.body["fragment"])
    return _taken_in(document, request.lang, request.body.get("kind", ""))


def _is_for_players(request: Request) -> bool:
    return bool(read_part(Seat, request.body.get("seat") or "gm") == "players")


def _write_file(request: Request) -> Download:
    document = _as_document(request.body["save"])
    if _is_for_players(request):
        document["seat"] = "players"
    # A log would triple in size if it were indented.
    text = json.dumps(document, ensure_ascii=False, indent=None if document["log"] else 2)
    return _download(file_name(request.body["title"], f"{document['kind']}.json"), text)


def _download(file: str, text: str) -> Download:
    fits = len(text.encode(errors="replace")) < files.LARGEST_FILE
    warning = "" if fits else Phrase("saves.too_large_to_return", limit=files.LARGEST_FILE_MB)
    return Download(file, text + "\n", warning)


def _write_link(request: Request) -> str:
    body = request.body
    document = _as_document(body["save"])
    if _is_for_players(request):
        return sharing.players_link(document)
    return sharing.whole_link(document, portraits=bool(body.get("portraits", True)))


def _write_backup(request: Request) -> Download:
    """Checks nothing: a save that this version cannot open still belongs in a backup."""
    places: dict[str, int] = {}

    def place(text: str) -> int:
        return places.setdefault(text, len(places))

    campaign = tuple(CampaignPack(place(p["text"]), p["active"]) for p in request.body["packs"])
    saves = tuple(
        {**save, "packs": list(map(place, save["packs"]))} for save in request.body["saves"]
    )
    backup = Backup(packs=tuple(map(json.loads, places)), campaign=campaign, saves=saves)
    return _download(
        file_name(f"greywing-{request.body['date']}", "backup.json"), _compact(encode(backup))
    )


def _restore(request: Request) -> Restored:
    """Takes a backup or a single save. One bad save does not cost a backup the others."""
    document = uploaded(request.body)
    if kind_of(document) != "backup":
        return Restored([_taken_in(document, request.lang)])
    if document.get("format") == _PAGE_FORMAT:
        raise Refusal("saves.is_backup")
    backup: Backup = read_part(Backup, upgraded(document, ()))
    saves, packs, refused = [], [], []
    for number, save in enumerate(backup.saves, 1):
        try:
            places = read_part(tuple[int, ...], save.get("packs", []))
            saves.append(
                _taken_in({**save, "packs": [_pack_at(backup, p) for p in places]}, request.lang)
            )
        except Refusal as refusal:
            refused.append(Phrase("saves.not_restored", number=number, cause=refusal.phrase))
    for entry in backup.campaign:
        content = _pack_at(backup, entry.pack)
        pack = open_pack(content)
        ruleset_type(pack.game)
        packs.append(RestoredPack(pack.id, pack.game, entry.active, _compact(content)))
    return Restored(saves, packs, refused)


def _restored(request: Request) -> Phrase:
    return Phrase("saves.restored", added=request.body["added"], present=request.body["present"])


def _try_packs(request: Request) -> list[str]:
    return [request.rules_of(game).game for game in GAMES]


def _follow_packs(request: Request) -> list[str]:
    """The `newer` packs, those of `own` that they lack, and what `states` would otherwise lose."""
    newer, own = (
        {text: pack_list.opened(text) for text in request.body[side]} for side in ("newer", "own")
    )
    ids = {pack.id for pack in newer.values()}
    joined = newer | {t: p for t, p in own.items() if p.id not in ids and not is_leftover(p)}
    kept = leftovers(list(own.values()), list(joined.values()), request.body["states"])
    return [*joined, *map(_compact, kept)]


def _pack_at(backup: Backup, place: int) -> Mapping[str, Any]:
    if not 0 <= place < len(backup.packs):
        raise Refusal("saves.inconsistent")
    return backup.packs[place]


OPERATIONS: dict[str, Callable[[Request], object]] = {
    "catalogue": catalogue,
    "check_stored": _check_stored,
    "read_file": _read_file,
    "read_link": _read_link,
    "write_file": _write_file,
    "write_link": _write_link,
    "write_backup": _write_backup,
    "restore": _restore,
    "restored": _restored,
    "try_packs": _try_packs,
    "follow_packs": _follow_packs,
}
