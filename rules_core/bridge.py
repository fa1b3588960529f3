"""The browser's only door: one JSON request in, one JSON answer out, and no state kept.

A request names a tool of `tools/registry.py`, whose `answer(request)` returns plain data,
dataclasses, `Phrase` and `Text`. The words are chosen here, last of all.
"""

import json
from typing import Any

from rules_core.common.schema import decode
from rules_core.common.wording import Lang, Phrase, Refusal, Text, say
from rules_core.tools import registry
from rules_core.tools.frame.request import Request


def handle(message: str) -> str:
    """Answers `{"ok": ...}` or `{"error": {"key", "message", "details"}}`; never raises."""
    lang: Lang = "en"
    try:
        request = decode(Request, json.loads(message))
        lang = request.lang
        return _worded({"ok": registry.called(request.tool).module().answer(request)}, lang)
    except Refusal as caught:
        refusal = caught
    except json.JSONDecodeError:
        refusal = Refusal("bridge.malformed")
    except Exception as fault:
        refusal = Refusal("bridge.fault", cause=f"{type(fault).__name__}: {fault}"[:300])
    error = {"key": refusal.phrase.key, "message": refusal.phrase, "details": refusal.details}
    return _worded({"error": error}, lang)


def _worded(answer: object, lang: Lang) -> str:
    def plain(value: Any) -> object:
        if isinstance(value, (Phrase, Text)):
            return say(value, lang)
        if hasattr(value, "__dataclass_fields__"):
            names, own = value.__dataclass_fields__.keys(), getattr(value, "__dict__", {})
            return own if own.keys() == names else {name: getattr(value, name) for name in names}
        return dict(value.items())

    return json.dumps(answer, default=plain, ensure_ascii=False, separators=(",", ":"))
