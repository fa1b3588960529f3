"""The way from paper to the site."""

from io import BytesIO
from urllib.parse import unquote

import segno


def address(url: str) -> dict[str, str]:
    """`url` as a link, as words to type and as a QR code."""
    code = BytesIO()
    segno.make_qr(url).save(code, kind="svg", border=0, xmldecl=False, nl=False)
    shown = unquote(url).removeprefix("https://").rstrip("/")
    return {"url": url, "shown": shown, "code": code.getvalue().decode()}
