"""Writes the TypeScript types of all that Python answers, so that `tsc` catches a mismatch.

A dataclass of `rules_core.tools.kosmos.fight` becomes `py.kosmos.fight.<Name>`. `py.Tools` has each
tool's answers, and `py.Words` each area's captions: `Annotated[Labels, "tray"]` is that area's.
"""

import dataclasses
import json
import sys
import tomllib
import typing
from collections import abc, defaultdict
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal

from rules_core.common.wording import Phrase, Text, labels
from rules_core.tools.controls.actions import Action, Command, Field
from rules_core.tools.controls.figures import Comparison, ShownFigure
from rules_core.tools.controls.notes import Budget, RuleNote
from rules_core.tools.controls.picker import PageOfParts
from rules_core.tools.frame import operations
from rules_core.tools.registry import TOOLS, Registered
from rules_core.tools.sverdlovsk.battle.seats import SeatMap

WORDS = Path(__file__).resolve().parents[1] / "rules_core" / "words"


class Wordable:
    """Stands for the alias of that name, which refers to itself."""


PLAIN = {
    **dict.fromkeys((str, Phrase, Text, Wordable), "string"),
    **dict.fromkeys((int, float), "number"),
    **dict.fromkeys((object, Any), "unknown"),
    bool: "boolean",
    NoneType: "null",
    Command: "py.Command",
}
ALIAS_NAMES = {"Wordable": Wordable, "Phrase": Phrase, "Text": Text, "Sequence": abc.Sequence}


def hints(owner: object) -> dict[str, Any]:
    return typing.get_type_hints(owner, localns=ALIAS_NAMES, include_extras=True)


def record(members: abc.Mapping[str, str]) -> str:
    return "{ " + " ".join(f"{json.dumps(key)}: {value};" for key, value in members.items()) + " }"


def words_of(areas: abc.Iterable[str]) -> str:
    return " & ".join(f'py.Words["{area}"]' for area in areas)


class Declarations:
    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.namespaces: defaultdict[str, list[str]] = defaultdict(list)

    def of(self, hint: Any) -> str:
        origin, args = typing.get_origin(hint), typing.get_args(hint)
        if origin is Annotated:
            areas = [mark for mark in args[1:] if isinstance(mark, str)]
            return words_of(areas) or self.of(args[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, args))
        if origin in (typing.Union, UnionType):
            if abc.Sequence[Wordable] in args and Phrase in args:
                args = tuple(a for a in args if a not in (int, float, abc.Sequence[Wordable]))
            return " | ".join(dict.fromkeys(map(self.of, args)))
        if origin is tuple and args[-1] is not ...:
            return f"[{', '.join(map(self.of, args))}]"
        if origin in (tuple, list, abc.Sequence):
            return f"({self.of(args[0])})[]"
        if origin in (dict, abc.Mapping):
            return f"Record<string, {self.of(args[1])}>"
        if hint in PLAIN:
            return PLAIN[hint]
        if typing.is_typeddict(hint):
            return self._declared(hint)
        if dataclasses.is_dataclass(hint) and isinstance(hint, type):
            return "py.Command" if "do" in hint.__dataclass_fields__ else self._declared(hint)
        raise TypeError(f"The bridge cannot send {hint!r}.")

    def _declared(self, shape: type) -> str:
        package = str(sys.modules[shape.__module__].__package__)
        namespace = "py" + package.removeprefix("rules_core").removeprefix(".tools")
        name = f"{namespace}.{shape.__name__}"
        if name not in self.classes:
            self.classes[name] = shape
            types = hints(shape)
            if dataclasses.is_dataclass(shape):
                types = {each.name: types[each.name] for each in dataclasses.fields(shape)}
            members = {key: self.of(hint) for key, hint in types.items()}
            self.namespaces[namespace].append(f"interface {shape.__name__} {record(members)}")
        if self.classes[name] is not shape:
            raise TypeError(f"Two classes are called {name}.")
        return name

    def returned(self, functions: abc.Mapping[Any, object]) -> str:
        """By the name of an op, or by the `do` of a command's class."""
        types = {key: self.of(hints(each)["return"]) for key, each in functions.items()}
        return record({getattr(key, "do", key): each for key, each in types.items()})

    def tool(self, listed: Registered) -> str:
        module = listed.module()
        if not listed.saved:
            return self.returned(getattr(module, "OPERATIONS", {"answer": module.answer}))
        tool = module.Tool
        asks = {name[4:]: getattr(tool, name) for name in dir(tool) if name.startswith("ask_")}
        view = self.of(hints(tool.view)["return"])
        return record({"view": view, "asks": self.returned(asks), "words": words_of(tool.captions)})


def declarations() -> str:
    found = Declarations()
    areas = {a for file in WORDS.glob("*/*.toml") for a in tomllib.loads(file.read_text("utf-8"))}
    words = {area: record(dict.fromkeys(labels(area, "en"), "string")) for area in sorted(areas)}
    tools = {name: found.tool(listed) for name, listed in TOOLS.items()}
    frame = found.returned(operations.OPERATIONS)
    for shape in (Action, Field, Comparison, ShownFigure, PageOfParts, Budget, RuleNote, SeatMap):
        found.of(shape)
    found.namespaces["py"] += [
        "const given: unique symbol",
        "/** Only Python makes one. */ interface Command { readonly [given]: true; do: string }",
        f"interface Words {record(words)}",
        f"interface Tools {record(tools)}",
        f"interface Frame {frame}",
    ]
    return "".join(
        f"declare namespace {name} {{\n  " + "\n  ".join(lines) + "\n}\n"
        for name, lines in found.namespaces.items()
    )
