"""Adds to the site's style sheets what the oldest supported browsers need, so authors need not.

That is a fallback for `light-dark()`, WebKit's prefixes, and nested rules that never start with a
bare tag name. Libraries that do this need Node.js, or lose the boxes that are dark in both themes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from macros.publish.files import Files

_OURS = re.compile(r"(ru/)?(app|styles)/.*\.css")
_PIECE = re.compile(
    r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^"')]*\)|[{};]|[^{};"'/u]+|.""", re.S
)
_PREFIXED = re.compile(
    r"user-select|hyphens|backdrop-filter|box-decoration-break|print-color-adjust"
    r"|mask(-(image|size|position|repeat|origin|clip))?"
)
_TAG = re.compile(r"^[a-zA-Z][\w-]*")
_USE = re.compile(r"(?<=var\()--[\w-]+")
_CALL = "light-dark("
# An empty value is a value, and `initial` is none: `var(--gw-if-dark, X)` is X or nothing.
_SWITCHES = {
    "light": ["--gw-if-light:initial", "--gw-if-dark: "],
    "dark": ["--gw-if-light: ", "--gw-if-dark:initial"],
}


@dataclass
class _Rule:
    head: str
    body: "list[_Rule | str]" = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.head}{{{_written(self.body)}}}\n"


_Block = list[_Rule | str]


def for_older_browsers(files: Files) -> Files:
    sheets = {name: _parsed(files[name].decode()) for name in files if _OURS.fullmatch(name)}
    tokens = _themed_tokens([each for sheet in sheets.values() for each in _variables(sheet)])
    result = dict(files)
    for name, sheet in sheets.items():
        block = list(_lowered(sheet, nested=False))
        if fallback := list(_without_light_dark(block, tokens)):
            block.append(_Rule(f"@supports not (color:{_CALL}red,red))", fallback))
        result[name] = _written(block).encode()
    return result


def _parsed(css: str) -> _Block:
    open_rules, text = [_Rule("")], ""
    for piece in _PIECE.findall(css):
        if piece == "{":
            open_rules[-1].body.append(rule := _Rule(text.strip()))
            open_rules.append(rule)
        elif piece in (";", "}"):
            open_rules[-1].body += [text.lstrip()] if text.strip() else []
            if piece == "}":
                open_rules.pop()
        else:
            text += "" if piece.startswith("/*") else piece
            continue
        text = ""
    return open_rules[0].body


def _written(block: _Block) -> str:
    return "".join(f"{item};" if isinstance(item, str) else str(item) for item in block)


def _variables(block: _Block) -> Iterator[tuple[str, str]]:
    for item in block:
        if isinstance(item, _Rule):
            yield from _variables(item.body)
        elif item.startswith("--"):
            yield item.partition(":")[::2]


def _themed_tokens(variables: list[tuple[str, str]]) -> list[str]:
    """The variables that use `light-dark()`, and those that are made of such."""
    tokens = {name for name, value in variables if _CALL in value}
    while more := {n for n, value in variables if tokens & set(_USE.findall(value))} - tokens:
        tokens |= more
    return sorted(tokens)


def _lowered(block: _Block, *, nested: bool) -> Iterator[_Rule | str]:
    for item in block:
        if isinstance(item, _Rule):
            head = _TAG.sub(r":is(\g<0>)", item.head) if nested else item.head
            yield _Rule(head, list(_lowered(item.body, nested=nested or head[0] != "@")))
            continue
        if _PREFIXED.fullmatch(item.partition(":")[0]):
            yield f"-webkit-{item}"
        yield item


def _without_light_dark(block: _Block, tokens: list[str]) -> Iterator[_Rule | str]:
    """Only the declarations that bear on the theme, in their rules, said another way."""
    for item in block:
        if isinstance(item, _Rule):
            if body := list(_without_light_dark(item.body, tokens)):
                yield _Rule(item.head, body)
            if any(_schemes(each) == ["light", "dark"] for each in item.body):
                dark = _Rule(item.head, [*_SWITCHES["dark"]])
                yield _Rule("@media (prefers-color-scheme:dark)", [dark])
            continue
        name, _, value = item.partition(":")
        light, dark_value = _both_readings(value.strip())
        if schemes := _schemes(item):
            yield from _SWITCHES[schemes[0]]
            # A variable is worked out where it is declared, so a box with a scheme redoes all.
            yield from map(_chosen, tokens)
        elif name in tokens:
            yield _in_one_theme(name, light, "light", tokens)
            yield _in_one_theme(name, dark_value, "dark", tokens)
            yield _chosen(name)
        elif _CALL in value:
            yield f"{name}:var(--gw-if-light,{light}) var(--gw-if-dark,{dark_value})"


def _schemes(item: _Rule | str) -> list[str]:
    is_scheme = isinstance(item, str) and item.startswith("color-scheme:")
    return re.findall("light|dark", str(item)) if is_scheme else []


def _in_one_theme(token: str, value: str, theme: str, tokens: list[str]) -> str:
    value = _USE.sub(lambda used: f"{used[0]}--{theme}" if used[0] in tokens else used[0], value)
    return f"{token}--{theme}:{value}"


def _chosen(token: str) -> str:
    return f"{token}:var(--gw-if-light,var({token}--light)) var(--gw-if-dark,var({token}--dark))"


def _both_readings(value: str) -> tuple[str, str]:
    """The value in the light theme, and in the dark one."""
    before, found, after = value.partition(_CALL)
    if not found:
        return value, value
    depth, cuts = 0, []
    for place, sign in enumerate(after):
        if sign in ",)" and depth == 0:
            cuts.append(place)
        depth += (sign == "(") - (sign == ")")
    comma, end = cuts[:2]
    light, dark = _both_readings(after[end + 1 :])
    return before + after[:comma] + light, before + after[comma + 1 : end].strip() + dark
