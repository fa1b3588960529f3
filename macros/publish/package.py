"""The browser's copy of `rules_core`, and which of its files a first roll reads."""

import json
import os
import subprocess
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

import rules_core
from macros.publish.cache import digest, made_once
from macros.publish.files import Files, files_in

_PACKAGE = Path(rules_core.__file__).resolve().parent
_NOT_FOR_THE_BROWSER = ("cli.py", "terminal/", "_book/", "words/build/")
_REHEARSAL = Path(__file__).with_name("first_roll.py")


def browser_package() -> Files:
    """The package's sources, with each TOML file as JSON, which Python reads much faster."""
    sources = _sources()
    files = {
        f"rules_core/{name}": content
        for name, content in sources.items()
        if not name.endswith(".toml")
    }
    documents: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for name in (name for name in sources if name.endswith(".toml")):
        document = tomllib.loads(sources[name].decode("utf-8-sig"))
        if name.startswith("words/"):
            for area, words in document.items():
                documents[f"words/{area}"] |= words
        else:
            documents[name.removesuffix(".toml")] = document
    for name, document in documents.items():
        text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        files[f"rules_core/{name}.json"] = text.encode()
    return files


def read_by_a_first_roll() -> set[str]:
    """Found by making such rolls, so that no list has to be kept as the package grows."""

    def rehearse() -> Files:
        environment = os.environ | {"PYTHONPATH": str(_PACKAGE.parent)}
        command = [sys.executable, "-P", str(_REHEARSAL)]
        return {"names": subprocess.check_output(command, env=environment)}

    recipe = digest(_sources() | {"": _REHEARSAL.read_bytes()})
    return set(json.loads(made_once(f"first-roll/{recipe}", rehearse)["names"]))


def _sources() -> Files:
    # Git on Windows checks files out with other line ends.
    return {
        name: path.read_bytes().replace(b"\r\n", b"\n")
        for name, path in files_in(_PACKAGE).items()
        if path.suffix in (".py", ".json", ".toml") and not name.startswith(_NOT_FOR_THE_BROWSER)
    }
