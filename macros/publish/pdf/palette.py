"""Reads the light theme out of the site's style sheets, so that print has no palette of its own."""

import re
from functools import cache

from macros.publish.files import PROJECT

_STYLES = PROJECT / "docs" / "theme" / "styles"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# Rules inside `@media` or another rule are indented, and do not match.
_RULE = re.compile(r"^([^\s@}][^{}]*)\{([^{}]*)\}", re.MULTILINE)
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;]+);")
_COLOUR = re.compile(r"(?:light-dark\()?(#[0-9a-f]+)")
_VARIABLE = re.compile(r"var\(--gw-([\w-]+)\)")
_DRAWING_CLASS = re.compile(r"\.(gw-(?:d|sky)-[\w-]+)")


def _rules(*sheets: str) -> list[tuple[str, dict[str, str]]]:
    css = "\n".join((_STYLES / sheet).read_text(encoding="utf-8") for sheet in sheets)
    found = _RULE.findall(_COMMENT.sub("", css))
    return [(selector.strip(), dict(_DECLARATION.findall(body))) for selector, body in found]


@cache
def colours(game: str) -> dict[str, str]:
    """Each `--gw-name` as `name`."""
    return {
        name.removeprefix("--gw-"): colour[1]
        for selector, declarations in _rules("tokens.css")
        if selector == ":root" or f'[data-game="{game}"]' in selector
        for name, value in declarations.items()
        if (colour := _COLOUR.match(value))
    }


@cache
def drawing_styles(game: str) -> dict[str, dict[str, str]]:
    """The SVG attributes that each class of a diagram stands for."""
    styles: dict[str, dict[str, str]] = {}
    for selector, declarations in _rules("figures.css", "home.css"):
        for name in _DRAWING_CLASS.findall(selector):
            styles.setdefault(name, {}).update(
                (key, _resolved(value, game)) for key, value in declarations.items()
            )
    return styles


def _resolved(value: str, game: str) -> str:
    plain = _VARIABLE.sub(lambda variable: colours(game)[variable[1]], value)
    return plain.replace("currentcolor", "currentColor")
