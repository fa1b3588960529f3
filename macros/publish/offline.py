"""Turns the hosted site into the copy that opens from a folder, where nothing can be fetched."""

import base64
import json
import posixpath
import re
from collections.abc import Callable
from html import escape, unescape

from macros.publish.cache import digest
from macros.publish.files import Files
from macros.publish.pages import way_to_root

_PARTS = "app/runtime/from-file/"
_RELATIVE_IMPORT = re.compile(r"""(\b(?:from|import)\s*\(?\s*(["'`]))(\.\.?/[^"'`]+)(?=\2)""")
_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_LINK = re.compile(r'(\s(?:href|data-twin-page)=")([^"]*)')
_ENTRY = re.compile(
    r'(<link rel="modulepreload"[^>]*>\s*)*<script type="module" src="[^"]*app/main\.js"></script>'
)
# Left switched on in a file, it ends Material's stream of pages before the first one.
_INSTANT_NAVIGATION = re.compile(r'"navigation\.instant[\w.]*", ')
_HOSTED_ONLY = ("404.html", "pages.xml", "sitemap.xml", "sitemap.xml.gz", ".nojekyll")


def offline_copy(site: Files) -> Files:
    modules = {name: site[name].decode() for name in site if _is_module(name)}
    runtime = {name: site[name] for name in site if _is_runtime(name)}
    build = digest(site)[:12]
    files = {
        name: _page(name, content.decode(), build) if name.endswith(".html") else content
        for name, content in site.items()
        if name not in modules and name not in runtime and not name.endswith(_HOSTED_ONLY)
    }
    frame_script = _inlined(f"{_PARTS}storage-frame.js", modules)
    files["storage.html"] = (
        f'<!doctype html><meta charset="utf-8"><title>Greywing</title>'
        f'<script type="module" src="{frame_script}"></script>'
    ).encode()
    files["modules.js"] = _modules_script(modules)
    files["runtime.js"] = _runtime_script(runtime, modules)
    return files


def _is_module(name: str) -> bool:
    return name.startswith(("app/", "vendor/")) and name.endswith(".js")


def _is_runtime(name: str) -> bool:
    return name.startswith("runtime/") and not name.endswith("LICENSE")


def _page(name: str, html: str, build: str) -> bytes:
    root = way_to_root(name)
    html = _LINK.sub(lambda link: link[1] + escape(file_address(unescape(link[2]))), html)
    html = html.replace("</head>", f'<meta name="greywing-build" content="{build}"></head>', 1)
    html = _INSTANT_NAVIGATION.sub("", html)
    html = _ENTRY.sub(f'<script src="{root}modules.js"></script>', html)
    return html.encode()


def file_address(address: str) -> str:
    """A link to a folder must name its `index.html`: there is no server to choose it."""
    path = re.split("[?#]", address)[0]
    if not path or ":" in path or posixpath.basename(path) not in ("", ".", ".."):
        return address
    return f"{path.rstrip('/')}/index.html{address[len(path) :]}"


def _linked(name: str, modules: dict[str, str], address_of: Callable[[str], str]) -> str:
    """The module's source, with each relative import turned into an address that needs no base."""

    def absolute(found: re.Match[str]) -> str:
        return found[1] + address_of(posixpath.normpath(f"{posixpath.dirname(name)}/{found[3]}"))

    return _RELATIVE_IMPORT.sub(absolute, modules[name])


def _modules_script(modules: dict[str, str]) -> bytes:
    def mapped(name: str) -> str:
        return f"greywing/{name}"

    sources = {mapped(name): _linked(name, modules, mapped) for name in modules}
    sources[mapped("app/runtime/spawn.js")] = sources[mapped(f"{_PARTS}spawn.js")]
    loader = modules[f"{_PARTS}modules.js"]
    return f"{{\nconst sources = {json.dumps(sources)};\n{loader}}}\n".encode()


def _inlined(name: str, modules: dict[str, str]) -> str:
    """An address that holds the module and its imports, for where there is no import map."""
    # The imports of types may go round in circles.
    code = {name: _JSDOC.sub("", modules[name])}
    source = _linked(name, code, lambda other: _inlined(other, modules)).encode()
    return f"data:text/javascript;base64,{base64.b64encode(source).decode()}"


def _runtime_script(runtime: Files, modules: dict[str, str]) -> bytes:
    files = {
        name.removeprefix("runtime/"): (
            f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"
        )
        for name, content in runtime.items()
    }
    payload = {"worker": _inlined("app/runtime/worker/index.js", modules), "files": files}
    return f"window.greywingRuntime = {json.dumps(payload)};\n".encode()
