"""MkDocs events that give one language's build what it needs in order to run in a browser."""

import json
import os
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

from macros.publish.navigation import free_navigation
from macros.publish.runtime import write_runtime
from rules_core.common.wording import Refusal


def on_config(config: Any) -> None:
    book = config.extra["book"]
    config.extra["shared_root"] = "../" if _is_one_of_two() and book.lang != "en" else ""
    if _is_one_of_two() and not os.environ.get("GREYWING_SITE_URL"):
        # The address is unknown, and the authors' local one must not be called canonical.
        config.site_url = None
    config.extra["built_in_packs"] = [
        json.dumps(pack.document, ensure_ascii=False) for pack in book.packs
    ]


@event_priority(-100)
def on_post_build(config: Any) -> None:
    free_navigation(Path(config.site_dir))
    try:
        if not _is_one_of_two():
            write_runtime(Path(config.site_dir))
    except Refusal as refusal:
        raise PluginError(refusal.say(config.extra["lang"])) from None


def _is_one_of_two() -> bool:
    """`greywing` builds both languages, and adds one runtime for the two afterwards."""
    return bool(os.environ.get("GREYWING_BOTH_LANGUAGES"))
