"""The campaign's packs: taking files in, switching, removing, exporting, and the editor."""

import os
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias

from rules_core.common import files
from rules_core.common.games import GAMES, load_rules, ruleset_type
from rules_core.common.packs import HOUSE_RULES, PACK_FORMAT, Pack, open_pack, refuse
from rules_core.common.toml_text import write_pack
from rules_core.common.wording import Labels, Phrase, Refusal, Wordable, labels, say
from rules_core.tools.campaign.pack_list import Changed, PackList, Stored, opened, stored
from rules_core.tools.campaign.packs.editor import edit
from rules_core.tools.campaign.saves import Download, file_name
from rules_core.tools.frame.request import Request

Note: TypeAlias = Literal["", "built_in", "replaces_built_in"]


@dataclass
class PackCard:
    id: str
    active: bool
    removed: bool
    note: Note
    name: Wordable
    text: Wordable
    contents: Sequence[Phrase]
    fixed: bool = False


@dataclass
class GamePacks:
    id: str
    name: Phrase
    packs: Sequence[PackCard]
    faults: Sequence[Phrase]


@dataclass
class View:
    games: Sequence[GamePacks]
    words: Annotated[Labels, "frame", "pack_page"]


@dataclass
class Added(Changed):
    news: Sequence[Phrase]


@dataclass
class Created(Changed):
    id: str


def answer(request: Request) -> object:
    return request.operation(OPERATIONS)(PackList.of(request), request.body)


def _view(campaign: PackList, body: Mapping[str, Any]) -> View:
    games = []
    for game in GAMES:
        active = campaign.active(game)
        built_in = [each for each in campaign.built_in if each.game == game]
        cards = [_card(each, "built_in") for each in built_in if any(each is a for a in active)]
        for each in (each for each in campaign.own if each.game == game):
            shadows = each.active and any(other.id == each.id for other in built_in)
            cards.append(_card(each, "replaces_built_in" if shadows else ""))
        cards = [card for card in cards if card.contents or card.id != HOUSE_RULES]
        games.append(GamePacks(game, Phrase(f"games.{game}"), cards, campaign.faults(game)))
    return View(games, {**labels("frame", campaign.lang), **labels("pack_page", campaign.lang)})


def _card(each: Stored, note: Note) -> PackCard:
    state = each.id, each.active, each.removed, note
    try:
        pack = opened(each.text)
    except Refusal as refusal:
        return PackCard(*state, each.id, "", [refusal.phrase])
    # Chosen readings are taken back where they were chosen, so that saves follow.
    fixed = note == "built_in" or (
        each.active and pack.id == HOUSE_RULES and pack.document.keys() <= {"pack", "house_rules"}
    )
    return PackCard(*state, pack.name, pack.text, _contents(pack), fixed)


def _contents(pack: Pack) -> list[Phrase]:
    ruleset = ruleset_type(pack.game)
    kinds = ruleset.kinds()
    counts = {name: len(pack.section(name)) for name in ruleset.sections()}
    counts["removals"] = sum(len(ruleset.removed_by(pack, kind)) for kind in kinds)
    names = {key: Phrase(f"kinds.{key}" if key in kinds else f"pack_page.{key}") for key in counts}
    return [Phrase("pack_page.count", what=names[key], n=n) for key, n in counts.items() if n]


def _take_in(campaign: PackList, body: Mapping[str, Any]) -> Added:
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
    known = {
        (each.game, each.id) for each in (*campaign.built_in, *campaign.own) if not each.removed
    }
    for pack in packs:
        campaign = campaign.put(stored(pack.document))
    for game in dict.fromkeys(pack.game for pack in packs):
        faults += campaign.faults(game, {pack.id: pack.file for pack in packs if pack.game == game})
    if faults:
        raise refuse(faults)
    news = [
        Phrase("pack_page.replaced" if (p.game, p.id) in known else "pack_page.added", name=p.name)
        for p in packs
    ]
    return Added(campaign.own, news)


def _change(**state: Any) -> Callable[[PackList, Mapping[str, Any]], Changed]:
    def change(campaign: PackList, body: Mapping[str, Any]) -> Changed:
        game = body["game"]
        own = replace(campaign, built_in=()).find(game, body["id"])
        after = campaign.put(replace(own, **state))
        # Out of packs that are broken already, every step back must stay open.
        if (state["active"] or not campaign.faults(game)) and (faults := after.faults(game)):
            key = "pack_page.cannot_switch_on" if state["active"] else "pack_page.cannot_switch_off"
            raise Refusal(key).listing(faults)
        return Changed(after.own)

    return change


def _bring_back(campaign: PackList, body: Mapping[str, Any]) -> Changed:
    """Switched on if it can be."""
    try:
        return _change(active=True, removed=False)(campaign, body)
    except Refusal:
        return _change(active=False, removed=False)(campaign, body)


def _erase(campaign: PackList, body: Mapping[str, Any]) -> Changed:
    return Changed(campaign.without(body["game"], body["id"]).own)


def _create(campaign: PackList, body: Mapping[str, Any]) -> Created:
    key, game = f"pack-{os.urandom(4).hex()}", body["game"]
    name = str(body.get("name", "")).strip() or say(Phrase("pack_page.new_pack"), campaign.lang)
    after = campaign.put(
        stored({"pack": {"id": key, "game": game, "format": PACK_FORMAT, "name": name}})
    )
    after.rules(game)
    return Created(after.own, key)


def _export(campaign: PackList, body: Mapping[str, Any]) -> Download:
    pack = opened(campaign.find(body["game"], body["id"]).text)
    try:
        text = write_pack(pack.document)
    except (AttributeError, TypeError):
        raise Refusal("pack_page.damaged") from None
    title = getattr(pack.name, campaign.lang) or pack.id
    return Download(file_name(title, f"{pack.game}.toml"), text)


OPERATIONS: dict[str, Callable[[PackList, Mapping[str, Any]], object]] = {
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
