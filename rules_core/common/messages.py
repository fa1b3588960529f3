"""Cuts a post into the messages that a chat takes: between lines, and a map only if it must."""

import re
from collections.abc import Iterator

FENCE = "```"


def fitted(text: str, limit: int) -> list[str]:
    messages = [""]
    for piece in _pieces(text, limit):
        if size(messages[-1]) + 1 + size(piece) <= limit:
            messages[-1] += f"\n{piece}"
        else:
            messages.append(piece)
    return [each.strip("\n") for each in messages if each.strip()]


def size(text: str) -> int:
    """As the chats count, for which an emoji is two."""
    return len(text) + sum(letter > "\uffff" for letter in text)


def _pieces(text: str, limit: int) -> Iterator[str]:
    """Each fits a message by itself."""
    for block in re.finditer(rf"(?ms)^{FENCE}\n(.*?)\n{FENCE}$|^[^\n]*$", text):
        if block[1] is None:
            yield from _wrapped(block[0], limit)
        else:
            parts = fitted(block[1], limit - 2 * len(f"{FENCE}\n"))
            yield from (f"{FENCE}\n{part}\n{FENCE}" for part in parts)


def _wrapped(line: str, limit: int) -> Iterator[str]:
    """A line that is longer than a message is cut at a space, and never after an escape."""
    while size(line) > limit:
        head = line[:limit]
        while (excess := size(head) - limit) > 0:
            head = head[: -((excess + 1) // 2)]
        head = head[: head.rfind(" ") + 1] or head.rstrip("\\") or head
        yield head
        line = line[len(head) :]
    yield line
