"""A save comes from anyone, so its picture is shown only if it can run and fetch nothing."""

import re

from rules_core.kosmos.people.character import Character

_EMBEDDED_RASTER = re.compile(r"data:image/(?:png|jpeg|webp|gif);base64,[A-Za-z0-9+/]+={0,2}")


def is_embedded_raster(address: str) -> bool:
    return _EMBEDDED_RASTER.fullmatch(address) is not None


def portrait(character: Character) -> str:
    """What an `<img>` may be given; empty if there is nothing safe to show."""
    return character.avatar if is_embedded_raster(character.avatar) else ""
