"""What every macro is given: the language, the rules under the build's packs, and the page."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rules_core.common.packs import Pack
from rules_core.common.wording import Lang, Phrase, Wordable, labels, say
from rules_core.games import GAMES, load_rules

# Whatever HTML, Markdown or Jinja could read as markup, in mid-line or at the start of one.
_SPECIAL = re.compile(r"""[&<>"'\\`*_{}\[\]|#!~]|^[-+=:]|(?<=\d)[.)](?= )""")
_LAYOUT = re.compile(r"\s*\n\s*")
_CONTROLS = re.compile(r"[\x00-\x20\x7f\x85\u2028\u2029]+")


def inert(text: str) -> Markup:
    """`text` as HTML that Markdown and Jinja will also leave alone."""
    return Markup(_SPECIAL.sub(lambda sign: f"&#{ord(sign[0])};", _CONTROLS.sub(" ", text)))


class Book:
    def __init__(self, lang: Lang, packs: Sequence[Pack] = (), *, offline: bool = False) -> None:
        self.lang = lang
        self.packs = tuple(packs)
        self.offline = offline
        self.page: Any = None
        """The MkDocs page being written."""
        self._rules: dict[str, Any] = {}
        self._templates = Environment(
            loader=FileSystemLoader(Path(__file__).parent / "templates"),
            undefined=StrictUndefined,
            autoescape=True,
            finalize=self.text,
        )
        self._templates.globals.update(book=self, words=labels("book", lang), phrase=Phrase)

    @property
    def game(self) -> str:
        """The game that the page belongs to, if any."""
        folder: str = self.page.file.src_uri.split("/")[0] if self.page else ""
        return folder if folder in GAMES else ""

    def rules(self, game: str = "") -> Any:
        """The `Rules` of `game`, or else of the page's game."""
        game = game or self.game
        if game not in self._rules:
            self._rules[game] = load_rules(game, self.packs)
        return self._rules[game]

    def say(self, value: Wordable) -> str:
        return say(value, self.lang)

    def text(self, value: Wordable) -> Markup:
        """`value` in the book's language, safe anywhere on a page. Markup passes unchanged."""
        return value if isinstance(value, Markup) else inert(self.say(value))

    def url(self, address: str) -> str:
        """A link from this page to an address such as `kosmos/checks/#raises`."""
        path, mark, anchor = address.partition("#")
        folder = path.strip("/")
        if self.offline:
            section = folder in ("", *GAMES, "campaign")
            path = f"{folder}/index.html".lstrip("/") if section else f"{folder}.html"
        return ("../" * self.page.url.count("/") + path or "./") + mark + anchor

    def render(self, template: str, /, **values: Any) -> Markup:
        """A file of `macros/templates/` as one line. Every value passes through `text`."""
        return Markup(_LAYOUT.sub("", self._templates.get_template(template).render(values)))
