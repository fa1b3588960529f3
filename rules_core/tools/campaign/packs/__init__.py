"""The campaign's packs: taking files in, switching, removing, exporting, and the editor."""

import os
from base64 import b64decode
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rules_core.common import files
from rules_core.common.games import GAMES, load_rules, ruleset_type
from rules_core.common.packs import HOUSE_RULES, PACK_FORMAT, Pack, open_pack, refuse
from rules_core.common.toml_text import write_pack
from rules_core.common.wording import Phrase, Refusal, labels
from rules_core.tools.campaign.pack_list import Shelf, Stored, opened, stored
from rules_core.tools.campaign.packs.editor import edit
from rules_core.tools.campaign.saves import file_name
from rules_core.tools.frame.request import Request


def answer(request: Request) -> object:
    """An answer that has `stored` is the reader's new list of packs, checked and ready to keep."""
    operation = _OPERATIONS.get(str(request.body.get("op")))
    if operation is None:
        raise Refusal("bridge.malformed")
    return operation(Shelf.of(request), request.body)


def _view(shelf: Shelf, body: Mapping[str, Any]) -> object:
    games = []
    for game in GAMES:
        fault, active = shelf.fault(game), shelf.active(game)
        built_in = [each for each in shelf.built_in if each.game == game]
        cards = [_card(each, "built_in") for each in built_in if any(each is a for a in active)]
        for each in (each for each in shelf.own if each.game == game):
            shadows = each.active and any(other.id == each.id for other in built_in)
            cards.append(_card(each, "replaces_built_in" if shadows else ""))
        games.append(
            {
                "id": game,
                "name": Phrase(f"games.{game}"),
                "packs": [card for card in cards if card["contents"] or card["id"] != HOUSE_RULES],
                "faults": (fault.details or [fault.phrase]) if fault else [],
            }
        )
    words = {**labels("frame", shelf.lang), **labels("pack_page", shelf.lang)}
    return {"games": games, "words": words}


def _card(each: Stored, note: str) -> dict[str, Any]:
    card = {"id": each.id, "active": each.active, "removed": each.removed, "note": note}
    try:
        pack = opened(each.text)
    except Refusal as refusal:
        return {**card, "name": each.id, "text": "", "contents": [refusal.phrase]}
    # Chosen readings are taken back where they were chosen, so that saves follow.
    fixed = note == "built_in" or (
        each.active and pack.id == HOUSE_RULES and pack.document.keys() <= {"pack", "house_rules"}
    )
    return {
        **card,
        "name": pack.name,
        "text": pack.text,
        "contents": _contents(pack),
        "fixed": fixed,
    }


def _contents(pack: Pack) -> list[Phrase]:
    ruleset = ruleset_type(pack.game)
    kinds = ruleset.kinds()
    counts = {name: len(pack.section(name)) for name in ruleset.sections()}
    counts["removals"] = sum(len(ruleset.removed_by(pack, kind)) for kind in kinds)
    return [
        Phrase(
            "pack_page.count",
            what=Phrase(f"{'kinds' if name in kinds else 'pack_page'}.{name}"),
            n=count,
        )
        for name, count in counts.items()
        if count
    ]


def _take_in(shelf: Shelf, body: Mapping[str, Any]) -> object:
    """Several files come in together, since one may need another."""
    faults: list[Phrase] = []
    packs: list[Pack] = []
    for upload in body["files"]:
        try:
            pack = open_pack(
                files.parse(b64decode(upload["content"]), upload["file"]), upload["file"]
            )
            if pack.game not in GAMES:
                load_rules(GAMES[0], [pack])
        except Refusal as refusal:
            faults += refusal.details or [refusal.phrase]
            continue
        for twin in packs:
            if (twin.game, twin.id) == (pack.game, pack.id) and twin.document != pack.document:
                faults.append(Phrase("packs.same_id", name=pack.id, files=[twin.file, pack.file]))
        packs.append(pack)
    known = {(each.game, each.id) for each in (*shelf.built_in, *shelf.own) if not each.removed}
    for pack in packs:
        shelf = shelf.put(stored(pack.document))
    for game in dict.fromkeys(pack.game for pack in packs):
        try:
            shelf.rules(game, {pack.id: pack.file for pack in packs if pack.game == game})
        except Refusal as refusal:
            faults += refusal.details or [refusal.phrase]
    if faults:
        raise refuse(faults)
    news = [
        Phrase(f"pack_page.{'replaced' if (p.game, p.id) in known else 'added'}", name=p.name)
        for p in packs
    ]
    return {"stored": shelf.own, "news": news}


def _change(**state: Any) -> Callable[[Shelf, Mapping[str, Any]], object]:
    def change(shelf: Shelf, body: Mapping[str, Any]) -> object:
        game = body["game"]
        own = replace(shelf, built_in=()).find(game, body["id"])
        after = shelf.put(replace(own, **state))
        # Out of packs that are broken already, every step back must stay open.
        if (state["active"] or not shelf.fault(game)) and (fault := after.fault(game)):
            key = "cannot_switch_on" if state["active"] else "cannot_switch_off"
            raise Refusal(f"pack_page.{key}").listing(fault.details or [fault.phrase])
        return {"stored": after.own}

    return change


def _bring_back(shelf: Shelf, body: Mapping[str, Any]) -> object:
    """Switched on if it can be."""
    try:
        return _change(active=True, removed=False)(shelf, body)
    except Refusal:
        return _change(active=False, removed=False)(shelf, body)


def _erase(shelf: Shelf, body: Mapping[str, Any]) -> object:
    return {"stored": shelf.without(body["game"], body["id"]).own}


def _create(shelf: Shelf, body: Mapping[str, Any]) -> object:
    key, game = f"pack-{os.urandom(4).hex()}", body["game"]
    name = str(body.get("name", "")).strip() or key
    after = shelf.put(
        stored({"pack": {"id": key, "game": game, "format": PACK_FORMAT, "name": name}})
    )
    after.rules(game)
    return {"stored": after.own, "id": key}


def _export(shelf: Shelf, body: Mapping[str, Any]) -> object:
    pack = opened(shelf.find(body["game"], body["id"]).text)
    try:
        text = write_pack(pack.document)
    except (AttributeError, TypeError):
        raise Refusal("pack_page.damaged") from None
    title = getattr(pack.name, shelf.lang) or pack.id
    return {"file": file_name(title, f"{pack.game}.toml"), "text": text}


_OPERATIONS: dict[str, Callable[[Shelf, Mapping[str, Any]], object]] = {
    "view": _view,
    "take_in": _take_in,
    "switch_on": _change(active=True),
    "switch_off": _change(active=False),
    "remove": _change(active=False, removed=True),
    "bring_back": _bring_back,
    "erase": _erase,
    "create": _create,
    "export": _export,
    "edit": edit,
}
