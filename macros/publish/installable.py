"""Makes the hosted site installable: a manifest, icons and a service worker."""

import hashlib
import json
import re
from urllib.parse import quote

import typst

from macros.publish.cache import digest
from macros.publish.files import Files
from macros.publish.pages import language_of, language_path, way_to_root
from rules_core.common.wording import LANGUAGES, Lang, labels

_WORKER = "service-worker.js"
_HEAD_START = "app/runtime/install/head-start.js"
_NIGHT = "#0c111d"
"""The header's colour, `--gw-night`."""
_ICON_SIZES = (180, 192, 512)
_OUR_TAGS = re.compile(rb"<!--install-->.*?<!--/install-->", re.DOTALL)
_HASH_DIGITS = 20
# The service worker has a type for each.
_TEXT = (".html", ".js", ".css", ".json", ".svg", ".toml", "pages.xml")
_BINARY = (".bin", ".woff2", ".png")


def plain(site: Files) -> Files:
    """The site with its pages as MkDocs wrote them, and no service worker."""
    return {
        name: _OUR_TAGS.sub(b"", content) if name.endswith(".html") else content
        for name, content in site.items()
        if name != _WORKER
    }


def installable(site: Files) -> Files:
    """May be applied again to a site that has changed since."""
    files = plain(site)
    files |= {_icon_path(size): _icon(files["images/logo.svg"], size) for size in _ICON_SIZES}
    files |= {f"{language_path(lang)}manifest.json": _manifest(lang) for lang in LANGUAGES}

    kept = [name for name in files if _is_kept_offline(name)]
    build = digest({name: _as_hashed(name, files[name]) for name in kept})[:_HASH_DIGITS]
    for name in kept:
        if name.endswith(".html"):
            files[name] = _with_our_tags(name, files[name], build, files[_HEAD_START].decode())
    hashes = {
        name: hashlib.sha256(_as_hashed(name, files[name])).hexdigest()[:_HASH_DIGITS]
        for name in kept
    }
    listing = json.dumps({"build": build, "files": hashes}, sort_keys=True)
    files[_WORKER] = f"const site = {listing};\n".encode() + files[f"app/runtime/install/{_WORKER}"]
    return files


def _is_kept_offline(name: str) -> bool:
    """All that a page can ask for. Hosts differ in what they do with the other kinds of file."""
    if name.startswith("downloads/"):
        return name.endswith(".html")
    return name.endswith((*_TEXT, *_BINARY))


def _as_hashed(name: str, content: bytes) -> bytes:
    """Git on Windows and some FTP programs rewrite line ends, so those do not count."""
    return content.replace(b"\r", b"") if name.endswith(_TEXT) else content


def _with_our_tags(name: str, page: bytes, build: str, head_start: str) -> bytes:
    root = way_to_root(name)
    head = f'<meta name="greywing-build" content="{build}" data-file="{build}/{quote(name)}">'
    top = body = ""
    # The page for a missing address is shown at any depth, where relative links lead nowhere.
    if not name.endswith("404.html"):
        head += (
            f'<meta name="theme-color" content="{_NIGHT}">'
            f'<link rel="manifest" href="{root}{language_path(language_of(name))}'
            'manifest.json">'
            f'<link rel="apple-touch-icon" href="{root}{_icon_path(180)}">'
        )
        top = f'<script data-root="{root}">{head_start}</script>'
        body = f'<script type="module" src="{root}app/runtime/install/index.js"></script>'
    # A script after a style sheet would wait for it.
    for end, tags in ((b'<meta name="viewport"', top), (b"</head>", head), (b"</body>", body)):
        page = page.replace(end, f"<!--install-->{tags}<!--/install-->".encode() + end, 1)
    return page


def _manifest(lang: Lang) -> bytes:
    root = way_to_root(f"{language_path(lang)}index.html")
    icons = [
        {
            "src": root + _icon_path(size),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": "Greywing",
        "short_name": "Greywing",
        "description": labels("book", lang)["description"],
        "lang": lang,
        "start_url": "./",
        "scope": root or "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": icons,
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2).encode()


def _icon_path(size: int) -> str:
    return f"images/icon-{size}.png"


def _icon(logo: bytes, size: int) -> bytes:
    """The logo, with enough margin for a phone to cut it to any shape."""
    source = f"""
        #set page(width: 72pt, height: 72pt, margin: 9pt, fill: rgb("{_NIGHT}"))
        #image(bytes(sys.inputs.logo), format: "svg", width: 100%)
    """
    picture = typst.compile(
        source.encode(),
        format="png",
        ppi=size,
        sys_inputs={"logo": logo.decode()},
        ignore_system_fonts=True,
    )
    assert isinstance(picture, bytes)
    return picture
