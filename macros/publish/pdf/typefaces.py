"""What the fonts can print, and how wide."""

import unicodedata
from functools import cache

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from macros.fonts import font_folders

TEXT_FAMILY = "IBM Plex Sans"
DISPLAY_FAMILY = "Exo 2"
STAND_IN = "\ufffd"


@cache
def _advances() -> dict[str, float]:
    """In em, for the widest face of the text family. Headings fall back on that family."""
    faces = []
    for file in font_folders()[0].rglob("*.ttf"):
        with TTFont(file, lazy=True) as font:
            em, metrics = font["head"].unitsPerEm, font["hmtx"]
            faces.append({chr(code): metrics[g][0] / em for code, g in font.getBestCmap().items()})
    shared = set.intersection(*map(set, faces))
    return {sign: max(face[sign] for face in faces) for sign in shared}


def width(text: str) -> float:
    advances = _advances()
    return sum(advances.get(sign, 1) for sign in text)


def printable(text: str, lacking: set[str]) -> str:
    """`text` with a stand-in for each sign that the fonts lack, which is added to `lacking`."""
    advances = _advances()
    text = unicodedata.normalize("NFC", text)
    for sign in set(text).difference(advances):
        category = unicodedata.category(sign)
        if sign.isspace():
            text = text.replace(sign, " ")
        elif category in ("Cc", "Cf") or "\ufe00" <= sign <= "\ufe0f":
            text = text.replace(sign, "")
        else:
            lacking.add(sign)
            text = text.replace(sign, STAND_IN)
    return text
