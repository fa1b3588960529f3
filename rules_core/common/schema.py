"""Turns parsed TOML or JSON into frozen dataclasses and back, guided by their annotations.

One reader serves core data, packs, saves and commands, and reports every fault at once.
It knows str, int, float, bool, Literal, Text, Phrase, dataclasses, `tuple[X, ...]`,
`Mapping[str, X]`, `X | None`, Any, `Text | Phrase | str`, and unions of dataclasses told apart
by a `do` field.
"""

import dataclasses
import types
import typing
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from rules_core.common.wording import Phrase, Refusal, Text, Wordable

T = TypeVar("T")
LARGEST_NUMBER = 10**9
LONGEST_TEXT = 20_000
FAULTS_SHOWN = 100
_PLAIN = frozenset({str, int, float, bool, type(None)})
_REUSED_AT_MOST = 256
_SLIPS_IN_A_FIELD = (
    "schema.range",
    "schema.length",
    "schema.expected_integer",
    "schema.expected_number",
)


@dataclass(frozen=True)
class Between:
    """`Annotated[int, Between(1, 6)]`; on a string or a collection it bounds the length."""

    low: int
    high: int


_ANY_NUMBER = Between(-LARGEST_NUMBER, LARGEST_NUMBER)


@dataclass(frozen=True, init=False)
class Ref:
    """`Annotated[str, Ref("skill")]`: the id of an entry of one of these kinds."""

    kinds: tuple[str, ...]
    weak: bool
    """A pack may remove the entry, and whatever reads the reference does without it."""

    def __init__(self, *kinds: str, weak: bool = False) -> None:
        object.__setattr__(self, "kinds", kinds)
        object.__setattr__(self, "weak", weak)


@dataclass(frozen=True)
class Checked:
    """`Annotated[str, Checked(parse)]`: the function raises a Refusal for a bad value."""

    check: Callable[[Any], object]


class Reused:
    """`Annotated[Ship, Reused]`: a large part of a state that few commands change.

    Data equal to some that was read lately gives that same value again, unread.
    """


_data_of_reused: dict[int, object] = {}
"""By the `id` of each value that is being kept for reuse."""


@dataclass
class Findings:
    """What a reading met: its faults, and the references that are still to be looked up."""

    faults: list[Phrase] = field(default_factory=list)
    references: list[tuple[str, Ref, str]] = field(default_factory=list)
    typed: bool = False
    """The values come from a page's fields, whose reader has never seen their keys."""

    def add(self, path: str, cause: Phrase) -> None:
        # A deeper path leads into a save that came with the command, and helps to mend it.
        if self.typed and cause.key in _SLIPS_IN_A_FIELD and path.count(".") <= 2:
            path = ""
            if cause.key == "schema.range":
                cause = Phrase("schema.typed_range", **cause.args)
        self.faults.append(Phrase("schema.at", path=path, cause=cause) if path else cause)

    def add_unknown(self, path: str, key: str, name: object, known: Iterable[str]) -> None:
        # Looking for a near spelling is slow, and nobody reads past the first hundred faults.
        self.add(path, unknown(key, name, known if len(self.faults) < FAULTS_SHOWN else ()))


Reader: TypeAlias = Callable[[Any, str, Findings], Any]


def decode(shape: type[T], data: object, *, typed: bool = False) -> T:
    """`data` as a `shape`, or a Refusal that lists everything wrong with it."""
    findings = Findings(typed=typed)
    value: T = read(shape, data, "", findings)
    if findings.faults:
        raise Refusal("schema.invalid").listing(findings.faults[:FAULTS_SHOWN])
    return value


def without_paths(faults: Iterable[Phrase]) -> list[Phrase]:
    """For a reader who wrote no file, and has never seen its keys."""
    causes = (each.args["cause"] if each.key == "schema.at" else each for each in faults)
    return [each for each in causes if isinstance(each, Phrase)]


def read(shape: Any, data: object, path: str, findings: Findings) -> Any:
    """Like `decode`, but gathers the faults. The result is of no use if any was added."""
    return _reader(shape)(data, path, findings)


def encode(value: Any) -> Any:
    """Plain JSON data that `decode` turns back into an equal value."""
    return _encoded(value, {})


def encode_sharing(value: Any) -> Any:
    """Like `encode`, but a `Reused` part gives the data that is kept for it: never change it."""
    return _encoded(value, _data_of_reused)


def _encoded(value: Any, ready: Mapping[int, object]) -> Any:
    # Most of a state's thousands of values are plain, and are spared a call.
    if hasattr(value, "__dataclass_fields__"):
        return ready.get(id(value)) or {
            name: item if type(item := getattr(value, name)) in _PLAIN else _encoded(item, ready)
            for name in value.__dataclass_fields__
        }
    if isinstance(value, (tuple, list)):
        return ready.get(id(value)) or [_encoded(item, ready) for item in value] if value else []
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, Text):
        return {"en": value.en, "ru": value.ru}
    if isinstance(value, Phrase):
        return {"key": value.key, "args": _encoded(value.args, ready)}
    return {key: _encoded(item, ready) for key, item in value.items()}


def unknown(key: str, name: object, known: Iterable[str]) -> Phrase:
    """The phrase `key` about a name that is not known, with the nearest spelling that is."""
    from difflib import get_close_matches

    shown = str(name)[:80]
    cause = Phrase(key, name=shown)
    near = get_close_matches(shown.lower(), list(known), n=1)
    return Phrase("schema.did_you_mean", cause=cause, near=near[0]) if near else cause


@cache
def _reader(shape: Any) -> Reader:
    origin, args = typing.get_origin(shape), typing.get_args(shape)
    if origin is Annotated:
        return _reusing(args[0]) if args[1:] == (Reused,) else _annotated(args[0], args[1:])
    if origin is Literal:
        return _choice(args)
    if origin in (typing.Union, types.UnionType):
        return _union(args)
    if origin is tuple:
        return _sequence(args[0])
    if origin in (Mapping, dict):
        return _mapping(args[0], args[1])
    if dataclasses.is_dataclass(shape):
        return _record(shape)
    return _SIMPLE[shape]


def _expected(key: str, path: str, findings: Findings) -> Any:
    findings.add(path, Phrase(key))


def _inside(path: str, key: object) -> str:
    return f"{path}.{key!s:.80}" if path else f"{key!s:.80}"


def _string(data: Any, path: str, findings: Findings) -> Any:
    if type(data) is not str:
        return _expected("schema.expected_text", path, findings)
    if len(data) > LONGEST_TEXT:
        findings.add(path, Phrase("schema.length", low=0, high=LONGEST_TEXT, size=len(data)))
    return data


def _number(key: str, *accepted: type, bounds: Between = _ANY_NUMBER) -> Reader:
    def read_number(data: Any, path: str, findings: Findings) -> Any:
        if type(data) not in accepted:
            return _expected(key, path, findings)
        if not bounds.low <= data <= bounds.high:
            findings.add(path, Phrase("schema.range", low=bounds.low, high=bounds.high, size=data))
        return data

    return read_number


def _flag(data: Any, path: str, findings: Findings) -> Any:
    return data if type(data) is bool else _expected("schema.expected_flag", path, findings)


@dataclass(frozen=True)
class _Translations:
    en: str = ""
    ru: str = ""


def _text(data: Any, path: str, findings: Findings) -> Any:
    if type(data) is str:
        return Text(_string(data, path, findings), data)
    if type(data) is not dict:
        return _expected("schema.expected_text", path, findings)
    pair = read(_Translations, data, path, findings)
    return pair and Text(pair.en, pair.ru)


def _phrase(data: Any, path: str, findings: Findings) -> Any:
    if type(data) is not dict or type(data.get("key")) is not str:
        return _expected("schema.expected_table", path, findings)
    args = data.get("args", {})
    if type(args) is not dict:
        return _expected("schema.expected_table", path, findings)
    return Phrase(data["key"], **{name: _argument(a, path, findings) for name, a in args.items()})


def _argument(data: Any, path: str, findings: Findings) -> Wordable:
    if type(data) is list:
        return tuple(_argument(item, path, findings) for item in data)
    shape = (Phrase if "key" in data else Text) if type(data) is dict else type(data)
    argument: Wordable = read(shape if shape in _SIMPLE else str, data, path, findings)
    return argument


_SIMPLE: dict[Any, Reader] = {
    str: _string,
    int: _number("schema.expected_integer", int),
    float: _number("schema.expected_number", int, float),
    bool: _flag,
    Text: _text,
    Phrase: _phrase,
    Any: lambda data, path, findings: data,
}


def _annotated(shape: Any, marks: tuple[Any, ...]) -> Reader:
    if shape is int and len(marks) == 1 and isinstance(marks[0], Between):
        return _number("schema.expected_integer", int, bounds=marks[0])
    read_plain = _reader(shape)

    def read_marked(data: Any, path: str, findings: Findings) -> Any:
        before = len(findings.faults)
        value = read_plain(data, path, findings)
        for mark in marks:
            if value is None or len(findings.faults) > before:
                break
            if isinstance(mark, Ref):
                value = value.strip().lower()
                if value:
                    findings.references.append((path, mark, value))
            elif cause := _objection(mark, value):
                findings.add(path, cause)
        return value

    return read_marked


def _reusing(shape: Any) -> Reader:
    read_plain = _reader(shape)
    recent: deque[tuple[Any, Any, Any]] = deque()

    def read_or_reuse(data: Any, path: str, findings: Findings) -> Any:
        # Records that differ in little else are told apart at once.
        whose = data.get("id") if isinstance(data, dict) else None
        for known, value, owner in recent:
            if owner == whose and (known is data or known == data):
                return value
        before = len(findings.faults)
        value = read_plain(data, path, findings)
        if len(findings.faults) == before:
            recent.appendleft((encode_sharing(value), value, whose))
            _data_of_reused[id(value)] = recent[0][0]
            if len(recent) > _REUSED_AT_MOST:
                _data_of_reused.pop(id(recent.pop()[1]), None)
        return value

    return read_or_reuse


def _objection(mark: object, value: Any) -> Phrase | None:
    if isinstance(mark, Between):
        counted = not isinstance(value, int | float)
        size = len(value) if counted else value
        if not mark.low <= size <= mark.high:
            key = "schema.length" if counted else "schema.range"
            return Phrase(key, low=mark.low, high=mark.high, size=size)
    if isinstance(mark, Checked):
        try:
            mark.check(value)
        except Refusal as refusal:
            return refusal.phrase
    return None


def _choice(options: tuple[Any, ...]) -> Reader:
    by_spelling = {str(option).lower(): option for option in options}

    def read_choice(data: Any, path: str, findings: Findings) -> Any:
        spelling = str(data).strip().lower() if type(data) in (str, int, bool) else "…"
        if spelling in by_spelling:
            return by_spelling[spelling]
        cause = unknown("schema.unknown_value", spelling, by_spelling)
        findings.add(path, Phrase("schema.one_of", cause=cause, options=tuple(by_spelling)))
        return None

    return read_choice


def _union(members: tuple[Any, ...]) -> Reader:
    shapes = [member for member in members if member is not type(None)]
    if len(shapes) == 1:
        read_present = _reader(shapes[0])
    else:
        read_present = _argument if Phrase in shapes else _tagged(shapes)
    if len(shapes) == len(members):
        return read_present
    return lambda data, path, findings: None if data is None else read_present(data, path, findings)


def _tagged(shapes: list[Any]) -> Reader:
    by_tag = {shape.do: shape for shape in shapes}

    def read_tagged(data: Any, path: str, findings: Findings) -> Any:
        if type(data) is not dict:
            return _expected("schema.expected_table", path, findings)
        tag = str(data.get("do"))
        if tag in by_tag:
            return read(by_tag[tag], data, path, findings)
        findings.add_unknown(_inside(path, "do"), "schema.unknown_value", tag, by_tag)
        return None

    return read_tagged


def _sequence(item_shape: Any) -> Reader:
    read_item = _reader(item_shape)

    def read_sequence(data: Any, path: str, findings: Findings) -> Any:
        if type(data) not in (list, tuple):
            return _expected("schema.expected_list", path, findings)
        return tuple([read_item(x, f"{path}[{n}]", findings) for n, x in enumerate(data, 1)])

    return read_sequence


def _mapping(key_shape: Any, item_shape: Any) -> Reader:
    read_key, read_item = _reader(key_shape), _reader(item_shape)

    def read_mapping(data: Any, path: str, findings: Findings) -> Any:
        if type(data) is not dict:
            return _expected("schema.expected_table", path, findings)
        return {
            read_key(key, path, findings): read_item(item, _inside(path, key), findings)
            for key, item in data.items()
        }

    return read_mapping


@cache
def field_shapes(shape: Any) -> dict[str, Any]:
    """A dataclass's fields with their annotations."""
    hints = typing.get_type_hints(shape, include_extras=True)
    return {each.name: hints[each.name] for each in dataclasses.fields(shape)}


def required_fields(shape: Any) -> frozenset[str]:
    return frozenset(
        each.name
        for each in dataclasses.fields(shape)
        if each.default is dataclasses.MISSING and each.default_factory is dataclasses.MISSING
    )


def _record(shape: Any) -> Reader:
    required = required_fields(shape)
    readers: dict[str, Reader] = {}

    def read_record(data: Any, path: str, findings: Findings) -> Any:
        if type(data) is not dict:
            return _expected("schema.expected_table", path, findings)
        if not readers:  # Filled on first use, so that a dataclass may contain itself.
            readers.update({name: _reader(hint) for name, hint in field_shapes(shape).items()})
        before = len(findings.faults)
        values = {}
        for key, item in data.items():
            name = key if key in readers else key.strip().lower()
            if name in values:
                findings.add(path, Phrase("schema.repeated_key", name=name))
            elif name in readers:
                values[name] = readers[name](item, f"{path}.{name}" if path else name, findings)
            else:
                findings.add_unknown(path, "schema.unknown_key", key, readers)
        for name in sorted(required - values.keys()):
            findings.add(path, Phrase("schema.missing_key", name=name))
        return shape(**values) if len(findings.faults) == before else None

    return read_record
