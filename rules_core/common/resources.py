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
