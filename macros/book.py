"""What every macro is given: the language, the rules under the build's packs, and the page."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rules_core.common.games import GAMES, load_rules
from rules_core.common.packs import Pack
from rules_core.common.wording import Lang, Phrase, Wordable, labels, say

# Whatever HTML, Markdown or Jinja could read as markup, in mid-line or at the start of one.
_SPECIAL = re.compile(r"""[&<>"'\\`*{}\[\]|#!~]|\b_+|_+\b|^[-+=:]|(?<=\d)[.)](?= )""")
_BREAK_AT_TAG = re.compile(r"(?<=>)\s*\n\s*|\s*\n\s*(?=<)")
_END_OF_CELL = re.compile(r"</(?:td|th|dt|dd|text|title)>")
_HEADING_ID = re.compile(r"\{:? *#([\w-]+)")
_CONTROLS = re.compile(r"[\x00-\x20\x7f\x85\u2028\u2029]+")


def inert(text: str) -> Markup:
    """`text` as HTML that Markdown and Jinja will also leave alone."""
    flat = _CONTROLS.sub(" ", text)
    return Markup(_SPECIAL.sub(lambda signs: "".join(f"&#{ord(s)};" for s in signs[0]), flat))


def one_line(html: str) -> Markup:
    """Trusted HTML without its line breaks and indents, which Markdown would act on."""
    # Without these tags, as when text is copied, nothing may run the words of two cells together.
    spaced = _END_OF_CELL.sub(r"\g<0> ", _BREAK_AT_TAG.sub("", html))
    return Markup(_CONTROLS.sub(" ", spaced).strip())


class Book:
    def __init__(self, lang: Lang, packs: Sequence[Pack] = ()) -> None:
        self.lang = lang
        self.packs = tuple(packs)
        self.page: Any = None
        """The MkDocs page being written."""
        self._anchors: set[str] = set()
        self._rules: dict[str, Any] = {}
        self._templates = Environment(
            loader=FileSystemLoader(Path(__file__).parent / "templates"),
            undefined=StrictUndefined,
            autoescape=True,
            # Bare numbers are coordinates and attributes, the same in every language.
            finalize=lambda value: value if isinstance(value, int | float) else self.text(value),
        )
        self._templates.globals.update(book=self, words=labels("book", lang), phrase=Phrase)

    def turn_to(self, page: Any) -> None:
        self.page = page
        self._anchors = set(_HEADING_ID.findall(page.markdown))

    def anchor(self, wanted: str, scope: str) -> str:
        """An element id that is free on this page: `wanted`, or else `scope-wanted`."""
        found, tries = wanted, 0
        while found in self._anchors:
            tries += 1
            found = f"{scope}-{wanted}" + (f"-{tries}" if tries > 1 else "")
        self._anchors.add(found)
        return found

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

    def entry(self, path: str, game: str = "") -> Any:
        """The entry `kind.id`. The text still speaks of one that a pack has removed."""
        kind, key = path.split(".")
        entries = getattr(self.rules(game), kind)
        return entries.get(key) or getattr(load_rules(game or self.game), kind)[key]

    def say(self, value: Wordable) -> str:
        return say(value, self.lang)

    def text(self, value: Wordable) -> Markup:
        """`value` in the book's language, safe anywhere on a page. Markup passes unchanged."""
        return value if isinstance(value, Markup) else inert(self.say(value))

    def url(self, address: str) -> str:
        """A link from this page to an address such as `kosmos/checks/#raises`."""
        return "../" * self.page.url.count("/") + address or "./"

    def render(self, template: str, /, **values: Any) -> Markup:
        """A file of `macros/templates/` as one line. All wording passes through `text`."""
        return one_line(self._templates.get_template(template).render(values))
