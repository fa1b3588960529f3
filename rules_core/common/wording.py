"""Rules return a key and arguments; this module turns them into English or Russian.

The key `notation.too_long` is the table `[notation.too_long]` in any file under `words/`; its first
part is its area. Saved logs hold keys, so a key never changes. In a sentence:

    {name}              any argument; a list is joined with commas
    {n:die|dice}        the plural form that suits n (three forms in Russian)
    {n:+}               a signed number
    {chance:%}          a probability as a percentage
    {gun:gen из ~/(~)}  a name in a Russian case, at the ~; after the /, the wording for a name
                        that `cases.toml` does not decline
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from rules_core.common.resources import read_document, read_words

Lang: TypeAlias = Literal["en", "ru"]
Labels: TypeAlias = dict[str, str]
LANGUAGES: tuple[Lang, ...] = ("en", "ru")

_KEY = re.compile(r"([a-z0-9_]+)\.(\w+)")
_PLACEHOLDER = re.compile(r"(\{(\w+)(?::([^{}]*))?\})")


class Text:
    """Words that come with the data, such as an entry's name. One language is enough."""

    __slots__ = ("en", "ru")

    def __init__(self, en: str = "", ru: str = "") -> None:
        self.en = en
        self.ru = ru

    def __bool__(self) -> bool:
        return bool(self.en or self.ru)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.en, self.ru) == (other.en, other.ru)

    def __hash__(self) -> int:
        return hash((self.en, self.ru))

    def __repr__(self) -> str:
        return f"Text(en={self.en!r}, ru={self.ru!r})"


class Phrase:
    """A sentence of the product's own, not yet in any language."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: "Wordable") -> None:
        self.key = key
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, **{self.args!r})"


class Area:
    """Makes the phrases of one area: `caption = Area("fight_page")`, then `caption("title")`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, name: str, /, **args: "Wordable") -> Phrase:
        return Phrase(f"{self.name}.{name}", **args)


Wordable: TypeAlias = "str | int | float | Text | Phrase | Sequence[Wordable]"
NO_TEXT = Text()


class Refusal(ValueError):
    """Input that cannot be used, with the cause ready to be said in either language."""

    def __init__(self, key: str, /, **args: Wordable) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, **args)
        self.details: tuple[Phrase, ...] = ()

    def listing(self, details: Sequence[Phrase]) -> "Refusal":
        """Adds one line for each separate fault."""
        self.details = tuple(details)
        return self

    def say(self, lang: Lang) -> str:
        return "\n".join([say(self.phrase, lang), *(f"- {say(d, lang)}" for d in self.details)])

    def __str__(self) -> str:
        return self.say("en")


def require(why_not: Phrase | None) -> None:
    """Refuses with this reason, if there is one."""
    if why_not:
        raise Refusal(why_not.key, **why_not.args)


def say(value: Wordable, lang: Lang) -> str:
    """Plain text, never markup: whoever shows it escapes it."""
    if isinstance(value, str):
        return value
    if isinstance(value, Phrase):
        template = sentence(value.key, lang)
        return fill(template, value.args, lang) if value.args else template
    if isinstance(value, Text):
        return (value.ru or value.en) if lang == "ru" else (value.en or value.ru)
    if isinstance(value, int | float):
        return number(value, lang)
    return ", ".join(say(part, lang) for part in value)


def in_both_languages(value: Wordable) -> Text:
    """For a name that is saved as data."""
    return Text(*(say(value, lang) for lang in LANGUAGES))


@lru_cache(maxsize=2048)
def sentence(key: str, lang: Lang) -> str:
    """The template behind a key. An unknown key, as in a hand-edited log, stands for itself."""
    match = _KEY.fullmatch(key)
    entry = read_words(match[1]).get(match[2]) if match else None
    return entry[lang] if entry else key


def labels(area: str, lang: Lang) -> Labels:
    """Every sentence of one area that takes no argument: a tool's fixed captions."""
    entries = read_words(area)
    return {name: entry[lang] for name, entry in entries.items() if "{" not in entry[lang]}


def fill(template: str, args: Mapping[str, Wordable], lang: Lang) -> str:
    """Fills the placeholders that `args` knows, in one pass, so arguments stay plain text."""
    text, placeholders = _pieces(template)
    for written, name, style, tail in placeholders:
        text += (_styled(args[name], style, lang) if name in args else written) + tail
    return text


@lru_cache(maxsize=2048)
def _pieces(template: str) -> tuple[str, list[tuple[str, str, str | None, str]]]:
    """The text before the first placeholder; then each as written, its parts, and what follows."""
    head, *rest = _PLACEHOLDER.split(template)
    return head, list(zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True))


def _styled(value: Wordable, style: str | None, lang: Lang) -> str:
    if style and "~" in style:
        return _declined(say(value, lang), style)
    if not style or not isinstance(value, int | float):
        return say(value, lang)
    if style == "+":
        return signed(value, lang)
    if style == "%":
        return percent(value, lang)
    return plural(value, style.split("|"), lang)


def _declined(name: str, style: str) -> str:
    case, _, wordings = style.partition(" ")
    declined, _, plain = wordings.partition("/")
    form = read_document("common/cases").get(name, {}).get(case)
    return declined.replace("~", form) if form else plain.replace("~", name)


def number(value: float, lang: Lang) -> str:
    """With a true minus sign; a fraction keeps up to two decimals."""
    text = str(value) if isinstance(value, int) else f"{value:.2f}".rstrip("0").rstrip(".")
    text = "0" if text == "-0" else text.replace("-", "−")
    return text.replace(".", ",") if lang == "ru" else text


def signed(value: float, lang: Lang = "en") -> str:
    text = number(value, lang)
    return text if text.startswith("−") else f"+{text}"


def percent(chance: float, lang: Lang) -> str:
    """To a tenth, but never rounding the possible to 0% or the uncertain to 100%."""
    if 0 < chance < 0.0005:
        return f"<{number(0.1, lang)}%"
    if 0.9995 <= chance < 1 - 1e-12:
        return f">{number(99.9, lang)}%"
    return f"{number(round(chance * 100, 1), lang)}%"


def plural(count: float, forms: Sequence[str], lang: Lang) -> str:
    """English forms are one|many; Russian ones are as for 1|2|5."""
    size = abs(round(count, 2))
    if lang == "en":
        index = 0 if size == 1 else 1
    elif size % 1:
        index = 1
    elif 11 <= size % 100 <= 14:
        index = 2
    else:
        index = 0 if size % 10 == 1 else 1 if 2 <= size % 10 <= 4 else 2
    return forms[min(index, len(forms) - 1)]
