"""Keeps output readable on a console that lacks some characters, such as a Windows-1251 one."""

import codecs
import io
import sys

_PLAIN = {"−": "-", "–": "-", "—": "-", "→": "->", "×": "*", "▸": ">", "≥": ">=", "≤": "<="}
_PLAIN |= {"…": "...", "№": "N", "’": "'", "\xa0": " ", **dict.fromkeys("«»“”", '"')}


def tolerate_any_encoding() -> None:
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")


def _plainly(fault: UnicodeError) -> tuple[str, int]:
    assert isinstance(fault, UnicodeEncodeError)
    lacking = fault.object[fault.start : fault.end]
    return "".join(_PLAIN.get(char, "?") for char in lacking), fault.end
