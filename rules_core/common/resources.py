"""Reads the data files that ship inside the package."""

import json
import os
from functools import cache
from typing import Any

_PACKAGE = os.path.dirname(os.path.dirname(__file__))


def _read(path: str) -> bytes:
    # The module's loader reads from a folder and from the browser's zip alike.
    content: bytes = __spec__.loader.get_data(os.path.join(_PACKAGE, *path.split("/")))  # type: ignore[union-attr]
    return content


@cache
def read_document(name: str) -> dict[str, Any]:
    """The content of `name`.toml, shared between callers: never change it.

    The browser's copy holds each file as JSON instead, which parses ten times faster.
    """
    document: dict[str, Any]
    try:
        document = json.loads(_read(f"{name}.json"))
    except OSError:
        import tomllib

        document = tomllib.loads(_read(f"{name}.toml").decode())
    return document


@cache
def read_words(area: str) -> dict[str, dict[str, str]]:
    """Every `[area.name]` under `words/`, whichever files hold them. Never change the result.

    The browser's copy has them gathered already, in one JSON file for each area.
    """
    words: dict[str, dict[str, str]] = {}
    try:
        words = json.loads(_read(f"words/{area}.json"))
    except OSError:
        for name, content in _files_of_words().items():
            if f"[{area}.".encode() in content:
                words |= read_document(name).get(area, {})
    return words


@cache
def _files_of_words() -> dict[str, bytes]:
    names = (
        f"words/{os.path.basename(folder)}/{file.removesuffix('.toml')}"
        for folder, _, files in os.walk(os.path.join(_PACKAGE, "words"))
        for file in files
        if file.endswith(".toml")
    )
    return {name: _read(f"{name}.toml") for name in sorted(names)}
