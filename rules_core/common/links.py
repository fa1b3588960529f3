"""A save as the letters and digits after `#save`, which no server ever sees.

They are the number of a dictionary, the count of those to come, and the deflated save with its
checksum. The first release wrote base64 instead, which never begins with a digit.
Every table here, and every dictionary, is part of the format: see `docs/dev/sharing.md`.
"""

import binascii
import json
import re
import zlib
from base64 import urlsafe_b64decode
from typing import Any

from rules_core.common.files import LARGEST_FILE, LARGEST_FILE_MB, parse
from rules_core.common.resources import read_document
from rules_core.common.wording import Phrase, Refusal

_DICTIONARY_OF = {"kosmos": "2", "sverdlovsk": "3"}
_DICTIONARIES = ("2", "3")
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_COUNT_WIDTH = 4
_BLOCK = 32
_WIDTHS = [-(-size * 43 // _BLOCK) for size in range(_BLOCK + 1)]
"""How many digits a block of so many bytes takes."""
_CHECKSUM = 4
# Russian takes one byte a letter this way, where UTF-8 takes two.
_ONE_BYTE = "".join(map(chr, range(ord("А"), ord("я") + 1))) + "Ёё«»—–’“”…№−×"
_NARROWED = {ord(letter): 128 + place for place, letter in enumerate(_ONE_BYTE)}
_WIDENED = {byte: letter for letter, byte in _NARROWED.items()}


def pack_link(text: str, game: str = "kosmos") -> str:
    """`text` is JSON."""
    number, content = _DICTIONARY_OF[game], _narrowed(text)
    packer = zlib.compressobj(9, wbits=-15, memLevel=9, zdict=_dictionary(number))
    packed = packer.compress(content) + packer.flush()
    packed += zlib.crc32(packed).to_bytes(_CHECKSUM)
    blocks = (packed[at : at + _BLOCK] for at in range(0, len(packed), _BLOCK))
    digits = "".join(_spelled(int.from_bytes(each), _WIDTHS[len(each)]) for each in blocks)
    return f"{number}{_spelled(len(digits), _COUNT_WIDTH)}{digits}"


def unpack_link(fragment: str) -> dict[str, Any]:
    """Takes the whole address too. Whatever a chat put into it, or after it, does no harm."""
    if len(fragment) > 2 * LARGEST_FILE:
        raise Refusal("saves.link_too_large", limit=LARGEST_FILE_MB)
    text = re.sub("%(?:25)*([0-9A-Fa-f]{2})", lambda found: chr(int(found[1], 16)), fragment)
    text = re.sub(r"[^A-Za-z0-9_-]", "", text.rpartition("#save")[2])
    try:
        content = _read(re.sub("[_-]", "", text)) if text[:1].isdigit() else _read_released(text)
    except Refusal:
        raise
    except (binascii.Error, ValueError, OverflowError, zlib.error):
        raise Refusal("saves.link_damaged") from None
    return parse(content, "#save")


def _read(text: str) -> bytes:
    number, head = text[0], 1 + _COUNT_WIDTH
    if number not in _DICTIONARIES:
        raise Refusal("saves.link_damaged").listing([Phrase("sharing.link_unknown")])
    count = _value(text[1:head].ljust(_COUNT_WIDTH, "0"))
    if len(text) < head + count:
        cut = Phrase("sharing.link_cut", missing=head + count - len(text))
        raise Refusal("saves.link_damaged").listing([cut])
    digits, width = text[head : head + count], _WIDTHS[_BLOCK]
    blocks = (digits[at : at + width] for at in range(0, count, width))
    packed = b"".join(_value(each).to_bytes(_WIDTHS.index(len(each))) for each in blocks)
    packed, checksum = packed[:-_CHECKSUM], packed[-_CHECKSUM:]
    if zlib.crc32(packed) != int.from_bytes(checksum):
        raise Refusal("saves.link_damaged")
    return (
        _inflated(packed, -15, _dictionary(number)).decode("latin-1").translate(_WIDENED).encode()
    )


def _read_released(text: str) -> bytes:
    # One digit too many cannot be decoded, and what follows the stream's end is ignored.
    return _inflated(urlsafe_b64decode(text + "A" * (len(text) % 4 == 1) + "=="), 15, b"")


def _inflated(packed: bytes, window: int, dictionary: bytes) -> bytes:
    unpacker = zlib.decompressobj(window, dictionary)
    content = unpacker.decompress(packed, LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise Refusal("saves.link_too_large", limit=LARGEST_FILE_MB)
    if not unpacker.eof:
        raise Refusal("saves.link_damaged")
    return content


def _narrowed(text: str) -> bytes:
    whole = text.encode(errors="replace").decode()
    escaped = re.sub(f"[^\0-\x7f{_ONE_BYTE}]+", lambda found: json.dumps(found[0])[1:-1], whole)
    return escaped.translate(_NARROWED).encode("latin-1")


def _dictionary(number: str) -> bytes:
    return _narrowed("".join(read_document(f"common/link_dictionaries/{number}")["pieces"]))


def _spelled(value: int, width: int) -> str:
    digits = []
    for _ in range(width):
        value, digit = divmod(value, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _value(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * len(_DIGITS) + _VALUES[digit]
    return value
