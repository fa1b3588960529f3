"""An order code's outside: letters and digits that survive a forum, and how they are found again.

A code is `GW1`, its length, a checksum, and its content. The checksum notices accidents. It says
nothing of who wrote the code.
"""

import re
from dataclasses import dataclass
from zlib import crc32

from rules_core.common.wording import Refusal

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST_CODE = 120
LARGEST_THREAD_MB = 1
_PREFIX = "GW1"
_LENGTH = slice(3, 5)
_CONTENT = 11
_EXCERPT = 90

_ALIKE = dict(zip("OILАВЕКМНОРСТУХЗІЅЈ", "011ABEKMH0PCTYX31SJ", strict=True))
_PLAIN = str.maketrans(
    {
        written: meant
        for letter, meant in {**{each: each for each in SYMBOLS}, **_ALIKE}.items()
        for written in (letter, letter.lower())
    }
)
_MARKUP = re.compile(r"\[/?[a-z]{1,10}\]|</?[a-z]{1,10} ?/?>|&#?\w{2,7};", re.IGNORECASE)
_NO_SYMBOL = re.compile(f"[^{SYMBOLS}]+")
_WORD = re.compile(r"[^\W_]{6,}")
_LONG_WORD = re.compile(r"\S{24,}")
# What is left of a code that has lost its beginning. A link has small letters, and a hash no Z.
_HEADLESS = re.compile(f"(?=.*[G-Z])(?=.*[0-9])[{SYMBOLS}]{{28,{LONGEST_CODE}}}")


@dataclass
class Found:
    codes: list[str]
    """Each once, in the order in which they first stand."""
    damaged: list[str]
    """Each broken code with the words before it."""


def spelled(number: int, width: int) -> str:
    return "".join(SYMBOLS[number >> 5 * place & 31] for place in reversed(range(width)))


def number_of(symbols: str) -> int:
    """A ValueError unless they are all symbols."""
    plain = symbols.translate(_PLAIN)
    return sum(SYMBOLS.index(each) << 5 * place for place, each in enumerate(reversed(plain)))


def sealed(content: str) -> str:
    length = spelled(_CONTENT + len(content), 2)
    return f"{_PREFIX}{length}{spelled(crc32(content.encode()), 6)}{content}"


def content_of(code: str) -> str:
    if code != sealed(code[_CONTENT:]) or _NO_SYMBOL.search(code):
        raise Refusal("seats.unreadable")
    return code[_CONTENT:]


def find(thread: str) -> Found:
    """Quoting marks, line breaks, another case and Cyrillic twins do a code no harm."""
    limit = LARGEST_THREAD_MB * 2**20
    if len(thread) > limit or len(thread.encode(errors="replace")) > limit:
        raise Refusal("seats.thread_too_long", limit=LARGEST_THREAD_MB)
    text = _MARKUP.sub(" ", thread)
    plain = text.translate(_PLAIN)
    codes = _whole_codes(_NO_SYMBOL.sub("", plain))
    every_code = " ".join(codes)
    damaged: dict[str, str] = {}
    for word in _WORD.finditer(plain):
        start, end = word.span()
        is_a_code = word[0].startswith(_PREFIX) and text[start + 2] == "1"
        if not (is_a_code or _HEADLESS.fullmatch(text[start:end])) or word[0] in damaged:
            continue
        # A quotation may cut a code short, and a signature may be stuck to its end.
        if _first_code(word[0]) not in codes and word[0] not in every_code:
            before = _LONG_WORD.split(text[max(0, start - _EXCERPT) : start])[-1].split()
            damaged[word[0]] = " ".join([*before, text[start:end][:12]])
    return Found(list(codes), list(damaged.values()))


def _first_code(symbols: str) -> str:
    length = symbols[_LENGTH]
    return "" if _NO_SYMBOL.search(length) else symbols[: number_of(length)]


def _whole_codes(symbols: str) -> dict[str, None]:
    starts = (each.start() for each in re.finditer(_PREFIX, symbols))
    likely = dict.fromkeys(symbols[start : start + LONGEST_CODE] for start in starts)
    codes = map(_first_code, likely)
    return dict.fromkeys(code for code in codes if code == sealed(code[_CONTENT:]))
