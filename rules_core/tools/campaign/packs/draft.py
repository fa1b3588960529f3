"""A pack being edited. It may be unsound for a while: moving a table's rows takes two steps."""

import copy
from collections.abc import Mapping
from typing import Any

from rules_core.common.games import ruleset_type
from rules_core.common.packs import Header, Pack, check_id, open_pack
from rules_core.common.ruleset import Ruleset
from rules_core.common.schema import Findings, encode, read
from rules_core.common.shapes import Shape, blanks, entry_shape, shape_of
from rules_core.common.wording import Phrase, Refusal


class Draft:
    def __init__(self, pack: Pack, others: list[Pack]) -> None:
        self.document: dict[str, Any] = dict(pack.document)
        self.ruleset = ruleset_type(pack.game)
        self.below = self.ruleset(others, checked=False)
        """The rules without this pack."""

    @property
    def pack(self) -> Pack:
        return open_pack(self.document)

    def rules(self) -> Ruleset:
        return self.ruleset([*self.below.packs, self.pack], checked=False)

    def values(self, kind: str, body: object) -> dict[str, Any] | None:
        """An entry with every field present, as a form holds it; None if it cannot be read."""
        if not isinstance(body, dict):
            return None
        entry = read(self.ruleset.kinds()[kind].shape, {**body, "id": ""}, kind, Findings())
        return dict(encode(entry)) if entry else None

    def put(self, kind: str, key: str, values: Mapping[str, Any], *, new: bool) -> None:
        """Writes just what differs from the entry underneath."""
        key, hint = key.strip().lower(), self.ruleset.kinds()[kind].shape
        check_id(key)
        if new and key in {**self.below.merged(kind), **self.rules().merged(kind)}:
            raise Refusal("pack_page.id_taken", name=key)
        shape, given = entry_shape(hint), _read(hint, {**values, "id": key}, f"{kind}.{key}")
        base = self.values(kind, self.below.merged(kind).get(key))
        changed = [f for f in shape.fields if base is None or base[f.name] != given[f.name]]
        # TOML cannot say "none", so an entry that loses a part is written anew.
        anew = base is not None and any(given[f.name] is None for f in changed)
        if base is None or anew:
            body = _shortened(shape, given)
        else:
            body = {f.name: _shortened(f.shape, given[f.name], whole=True) for f in changed}
        self._set(kind, key, body or None)
        self._mark_removed(kind, key, anew)

    def remove(self, kind: str, key: str) -> None:
        self._set(kind, key, None)
        self._mark_removed(kind, key, key in self.below.merged(kind))

    def revert(self, kind: str, key: str) -> None:
        self._set(kind, key, None)
        self._mark_removed(kind, key, False)

    def clear(self, kind: str) -> None:
        self.document.pop(kind, None)
        self._set("remove", kind, list(self.below.merged(kind)) or None)

    def set_constant(self, name: str, value: object) -> None:
        shape = self.ruleset.sections()["constants"].shape
        _read(shape, {**self.ruleset.core("constants"), name: value}, "constants")
        self._set(
            "constants", name, None if value == self.below.merged("constants")[name] else value
        )

    def describe(self, values: Mapping[str, Any]) -> None:
        given = _read(Header, {**self.document["pack"], **values}, "pack")
        self.document["pack"] = _shortened(shape_of(Header), given)

    def _set(self, section: str, key: str, value: object) -> None:
        table = copy.copy(self.document.get(section, {}))
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
        self.document[section] = table
        if not table:
            del self.document[section]

    def _mark_removed(self, kind: str, key: str, removed: bool) -> None:
        keys = self.ruleset.removed_by(self.pack, kind)
        if removed != (key in keys):
            self._set(
                "remove", kind, [*keys, key] if removed else [k for k in keys if k != key] or None
            )


def _read(hint: Any, data: Mapping[str, Any], path: str) -> Any:
    findings = Findings()
    value = read(hint, data, path, findings)
    for place in blanks(shape_of(hint), value, path):
        findings.add(place, Phrase("packs.blank"))
    if findings.faults:
        raise Refusal("schema.invalid").listing(findings.faults)
    return encode(value)


def _shortened(shape: Shape, value: Any, *, whole: bool = False) -> Any:
    """Without empty translations and, unless it is laid over another value, without defaults."""
    if shape.sort == "text":
        return {lang: text for lang, text in value.items() if text}
    if shape.item and not shape.key:
        return [_shortened(shape.item, item) for item in value]
    if shape.sort != "record":
        return value
    return {
        field.name: _shortened(field.shape, value[field.name])
        for field in shape.fields
        if whole or field.required or value[field.name] != field.default
    }
