"""All that is wrong with a ruleset's packs, found in one pass and laid at each one's door."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any, Protocol, TypeAlias

from rules_core.common.packs import EVERY_ENTRY, HOUSE_RULES, Pack
from rules_core.common.schema import Findings, read
from rules_core.common.shapes import blanks, shape_of
from rules_core.common.wording import Phrase

Touch: TypeAlias = tuple[Pack, bool, Any]
"""A pack, whether it removes the entry, and the value that it gives, if any."""
Touches: TypeAlias = Mapping[str, list[Touch]]


class Layered(Protocol):
    """Sections of data with packs laid over them: all that the checks know of a ruleset."""

    packs: tuple[Pack, ...]

    def sections(self) -> Mapping[str, Any]: ...
    def kinds(self) -> Mapping[str, Any]: ...
    def core(self, section: str) -> Mapping[str, Any]: ...
    def removed_by(self, pack: Pack, kind: str) -> list[str]: ...


def find_faults(rules: Layered) -> list[Phrase]:
    findings, touches = Findings(), _touches(rules)
    loaded = {name: section.load(rules, findings) for name, section in rules.sections().items()}
    removers = _check_references(rules, loaded, touches, findings)
    _check_blanks(rules, loaded, findings)
    _check_meaning(rules, loaded, findings)
    return [
        *(_in(pack.file, fault) for pack in rules.packs for fault in _layout_faults(rules, pack)),
        *_clashes(rules, touches),
        *(_in(_files(fault, rules, touches, removers), fault) for fault in findings.faults),
    ]


def _in(file: str | list[str], fault: Phrase) -> Phrase:
    return Phrase("packs.in_file", file=file, cause=fault)


def _touches(rules: Layered) -> Touches:
    """For each `section.key`, what the packs do to it."""
    touches: dict[str, list[Touch]] = {}
    kinds = rules.kinds()
    for section in rules.sections():
        for pack in rules.packs:
            removed = dict.fromkeys(rules.removed_by(pack, section) if section in kinds else ())
            for key, value in {**removed, **pack.section(section)}.items():
                touches.setdefault(f"{section}.{key}", []).append((pack, key in removed, value))
    return touches


def _check_references(
    rules: Layered, loaded: Mapping[str, Any], touches: Touches, findings: Findings
) -> dict[str, list[Touch]]:
    """Returns, by the path of a reference, the removals that broke it."""
    removers = {}
    for path, reference, key in findings.references:
        kinds = [kind for kind in reference.kinds if kind in loaded]
        if any(key in loaded[kind] for kind in kinds):
            continue
        if reference.weak and any(key in rules.core(kind) for kind in kinds):
            continue
        if removals := [touch for kind in kinds for touch in touches.get(f"{kind}.{key}", ())]:
            removers[path] = removals
            findings.add(path, Phrase("packs.still_needed", name=key))
        else:
            known = (each for kind in kinds for each in loaded[kind])
            findings.add_unknown(path, "packs.unknown_id", key, known)
    return removers


def _check_blanks(rules: Layered, loaded: Mapping[str, Any], findings: Findings) -> None:
    for kind, section in rules.kinds().items():
        shape = shape_of(section.shape)
        for key in dict.fromkeys(key for pack in rules.packs for key in pack.section(kind)):
            for path in blanks(shape, loaded[kind].get(key), f"{kind}.{key}"):
                findings.add(path, Phrase("packs.blank"))


def _check_meaning(rules: Layered, loaded: Mapping[str, Any], findings: Findings) -> None:
    sound = not findings.faults
    for section, value in loaded.items():
        parts = value.items() if isinstance(value, Mapping) else [("", value)]
        for key, part in parts:
            try:
                faults = list(part.faults(rules)) if hasattr(part, "faults") else []
            except (AttributeError, LookupError, TypeError):
                # It leant on something unreadable, which has been reported already.
                if sound:
                    raise
                continue
            for fault in faults:
                findings.add(f"{section}.{key}" if key else section, fault)


def _layout_faults(rules: Layered, pack: Pack) -> list[Phrase]:
    findings, sections, kinds = Findings(), rules.sections(), rules.kinds()
    for name, table in pack.document.items():
        if name not in sections and name not in ("pack", "remove"):
            findings.add_unknown("", "packs.unknown_section", name, [*sections, "remove"])
        elif not isinstance(table, dict):
            findings.add(name, Phrase("schema.expected_table"))
        elif name in kinds:
            for key in (key for key, body in table.items() if _holds_null(body)):
                findings.add(f"{name}.{key[:80]}", Phrase("packs.null"))
    for kind, keys in pack.section("remove").items():
        if kind not in kinds:
            findings.add_unknown("remove", "packs.unknown_section", kind, kinds)
        elif str(keys).strip().lower() != EVERY_ENTRY:
            read(tuple[str, ...], keys, f"remove.{kind}", findings)
            core = rules.core(kind)
            for key in rules.removed_by(pack, kind):
                # Removing what another pack adds is reported as a clash.
                foreign = any(key in each.section(kind) for each in rules.packs if each is not pack)
                if key not in core and not foreign:
                    findings.add_unknown(f"remove.{kind}", "packs.unknown_id", key, core)
    return findings.faults


def _holds_null(value: object) -> bool:
    """JSON has a null and TOML has none, and every pack must be able to go back to TOML."""
    if isinstance(value, dict | list):
        return any(map(_holds_null, value.values() if isinstance(value, dict) else value))
    return value is None


def _clashes(rules: Layered, touches: Touches) -> Iterator[Phrase]:
    for one, other in combinations(rules.packs, 2):
        if one.id == other.id and one.document != other.document:
            yield Phrase("packs.same_id", name=one.id, files=[one.file, other.file])
    for path, touched in touches.items():
        if path.startswith("house_rules.") and touched[-1][0].id == HOUSE_RULES:
            continue
        for (one, *change), (other, *other_change) in combinations(touched, 2):
            if change != other_change:
                for place in _disputed(path, change, other_change):
                    yield Phrase("packs.clash", path=place, files=[one.file, other.file])


def _disputed(path: str, one: list[Any], other: list[Any]) -> list[str]:
    """Two packs may change different keys of one entry."""
    (removes, body), (other_removes, other_body) = one, other
    if removes or other_removes or not isinstance(body, dict) or not isinstance(other_body, dict):
        return [path]
    return [f"{path}.{key}" for key, value in body.items() if other_body.get(key, value) != value]


def _files(fault: Phrase, rules: Layered, touches: Touches, removers: Touches) -> list[str]:
    """The packs that may be to blame: the fewest that the fault's path allows."""
    path = str(fault.args["path"])
    section, key, field, *_ = [*path.split("[")[0].split("."), "", ""]
    touched = touches.get(f"{section}.{key}", [])
    giving = [each for each in touched if isinstance(each[2], dict) and field in each[2]]
    packs = (
        [pack for pack, _, _ in (*(giving or touched), *removers.get(path, ()))]
        or [p for p in rules.packs if section in p.document or section in p.section("remove")]
        or rules.packs
    )
    return list(dict.fromkeys(pack.file for pack in packs)) or [f"{section}.toml"]
