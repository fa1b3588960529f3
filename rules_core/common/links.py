"""A save as the part of an address after `#save=`, which no server ever sees."""

import binascii
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from rules_core.common.files import LARGEST_FILE, LARGEST_FILE_MB, parse
from rules_core.common.wording import Refusal


def pack_link(text: str) -> str:
    packed = zlib.compress(text.encode(errors="replace"), 9)
    return urlsafe_b64encode(packed).decode().rstrip("=")


def unpack_link(fragment: str) -> dict[str, Any]:
    """Spaces and line breaks that a forum put into the link do no harm."""
    too_large = Refusal("saves.link_too_large", limit=LARGEST_FILE_MB)
    if len(fragment) > 2 * LARGEST_FILE:
        raise too_large
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode("".join(fragment.replace("%20", "").split()) + "==")
        content = unpacker.decompress(packed, LARGEST_FILE + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise Refusal("saves.link_damaged") from None
    if len(content) > LARGEST_FILE:
        raise too_large
    if not unpacker.eof:
        raise Refusal("saves.link_damaged")
    return parse(content, "#save")
