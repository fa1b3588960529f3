"""Teaches Material's search the forms of words."""

import json
from pathlib import Path

_WORD_FORMS = "scripts/word-forms.js"


def improve_search(site: Path) -> None:
    index = site / "search" / "search_index.json"
    # Escaped, each Russian letter takes six bytes.
    compact = json.dumps(json.loads(index.read_bytes()), ensure_ascii=False, separators=(",", ":"))
    index.write_text(compact, encoding="utf-8")

    addition = (site / _WORD_FORMS).read_text(encoding="utf-8")
    for worker in (site / "assets" / "javascripts" / "workers").glob("search.*.min.js"):
        code = worker.read_text(encoding="utf-8")
        if addition not in code:
            worker.write_text(f"{code}\n;{addition}", encoding="utf-8")
